#include <ladder/indexer.hpp>

#include <algorithm>
#include <string>

#include "common/format/word_table.hpp"
#include "common/os/atomic_file.hpp"
#include "common/os/cancel.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/lettering.hpp"
#include "common/words/moves.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/unicode.hpp"
#include "indexer/pipeline/find_edges.hpp"
#include "indexer/pipeline/hop_builder.hpp"
#include "indexer/pipeline/index_writer.hpp"
#include "indexer/pipeline/label_builder.hpp"
#include "indexer/pipeline/ranking.hpp"
#include "indexer/pipeline/role_sections.hpp"
#include "indexer/pipeline/table_builder.hpp"
#include "indexer/pipeline/word_graph.hpp"
#include "indexer/pipeline/word_order.hpp"

namespace ladder {
namespace {

/// Each edge is stored from both ends, under 32-bit offsets.
constexpr std::uint64_t most_edges = 2'000'000'000;

void check_request(const WordList& words, const BuildOptions& options) {
  if (words.empty()) throw Error{ErrorCode::bad_list, "there are no words to index. Give some."};
  if (options.moves == Moves{.change = false}) {
    throw Error{ErrorCode::invalid_argument, "an index needs a move. Allow at least one."};
  }
}

void check_edges(std::uint64_t edges, const BuildOptions& options) {
  const std::uint64_t limit = std::min(options.max_edges, most_edges);
  if (edges <= limit) return;
  throw Error{ErrorCode::limit,
              "these words make " + counted(edges, "edge") + ", and the limit is " +
                  with_commas(limit) + ". Leave out the shortest words with --min-letters" +
                  (edges <= most_edges ? ", or raise --max-edges if you have 16 bytes of memory "
                                         "for each edge."
                                       : ".")};
}

/// The "text" and "words" sections, or "forms" and "fstarts".
struct Text {
  std::string bytes;
  std::vector<std::uint32_t> starts{0};
};

template <class TextAt>
Text text_in_order(std::span<const std::uint32_t> positions, TextAt text_at) {
  Text text;
  text.starts.reserve(positions.size() + 1);
  for (const std::uint32_t position : positions) {
    check_cancelled(text.starts.size());
    text.bytes += text_at(position);
    if (text.bytes.size() > UINT32_MAX) {
      throw Error{ErrorCode::limit, "these words take over 4 GiB as text. Keep fewer."};
    }
    text.starts.push_back(static_cast<std::uint32_t>(text.bytes.size()));
  }
  return text;
}

/// The sections that say what the letters of each word are. Most indexes need none.
struct LetterSections {
  LetterSections(const WordList& words, std::span<const std::uint32_t> positions)
      : rules{write_letter_rules(words.spelling())} {
    if (words.spelling().sounds) {
      forms = text_in_order(positions, [&](std::size_t at) { return words.sounds(at); });
    } else if (shows_true_spelling(words.spelling())) {
      forms = text_in_order(positions, [&](std::size_t at) { return words[at]; });
      slots = WordTable{forms.bytes, forms.starts, {}}.make_slots();
    }
  }

  void add_to(layout::Contents& contents) const {
    contents.letter_rules.items = rules;
    contents.forms.items = forms.bytes;
    contents.form_starts.items = forms.starts;
    contents.form_slots.items = slots;
  }

  std::string rules;
  Text forms{{}, {}};
  std::vector<std::uint32_t> slots;
};

std::vector<std::uint64_t> list_anagrams(const Text& forms, const Spelling& spelling) {
  const WordTable words{forms.bytes, forms.starts, {}};
  const Lettering lettering{spelling};
  std::vector<std::uint64_t> items(words.size());
  Letters letters;
  for (WordId id = 0; id < words.size(); ++id) {
    check_cancelled(id);
    lettering.split(words[id], letters);
    items[id] = layout::anagram_item(anagram_key(letters), id);
  }
  sort_cancellably(items);
  return items;
}

BuildSummary build(const WordList& words, const BuildOptions& options, const ByteSink& sink) {
  check_request(words, options);
  const FoundEdges found = find_edges(words, options);
  check_edges(found.cliques.edges(), options);
  const WordGraph graph = make_word_graph(found.cliques, alphabetical_order(words));
  const Text text = text_in_order(graph.positions, [&](std::size_t at) { return words.shown(at); });
  const LetterSections letters{words, graph.positions};
  const WordTable table{text.bytes, text.starts, {}};
  const auto slots = table.make_slots();
  const auto anagrams =
      options.moves.anagram
          ? list_anagrams(letters.forms.starts.empty() ? text : letters.forms, words.spelling())
          : std::vector<std::uint64_t>{};
  const Ranking ranking = rank_words(words, graph.positions);
  const RoleSections roles{words, graph.positions, options.roles};
  const Tables tables = build_tables(graph, options);
  const auto hops = build_hops(graph.view(), tables, options);
  const LabelSections labels = build_labels(graph.view(), tables.runs, options);
  const std::uint32_t rules = layout::rule_bits(options.moves, words.spelling());

  layout::Contents contents;
  contents.rules.items = {&rules, 1};
  contents.runs.items = tables.runs;
  contents.text.items = text.bytes;
  contents.word_starts.items = text.starts;
  contents.slots.items = slots;
  contents.neighbor_starts.items = graph.starts;
  contents.neighbors.items = graph.targets;
  contents.alphabet.items = found.alphabet;
  letters.add_to(contents);
  if (!is_ascii(text.bytes)) contents.unicode.items = unicode_version();
  contents.anagrams.items = anagrams;
  contents.ranks.items = ranking.ranks;
  contents.tiers.items = ranking.tiers;
  contents.tables.items = tables.cells;
  contents.hops.items = hops;
  contents.label_starts.items = labels.starts;
  contents.labels.items = labels.cells;
  roles.add_to(contents);

  return {.words = words.size(),
          .edges = found.cliques.edges(),
          .components = graph.component_sizes.size(),
          .largest_component = graph.component_sizes.front(),
          .table_bytes = contents.tables.items.size_bytes(),
          .table_words = tables.words,
          .full_table_bytes = tables.full_bytes,
          .file_bytes = save_index(contents, sink),
          .roles = roles.counts(),
          .labels = labels.summary};
}

}  // namespace

BuildSummary write_index(const WordList& words, const std::filesystem::path& path,
                         const BuildOptions& options) {
  AtomicFile file{path};
  const BuildSummary summary =
      build(words, options, [&](std::string_view bytes) { file.write(bytes); });
  file.commit();
  return summary;
}

std::vector<std::byte> build_index(const WordList& words, const BuildOptions& options) {
  std::vector<std::byte> file;
  build(words, options, [&](std::string_view text) {
    const auto bytes = std::as_bytes(std::span{text});
    file.insert(file.end(), bytes.begin(), bytes.end());
  });
  return file;
}

}  // namespace ladder
