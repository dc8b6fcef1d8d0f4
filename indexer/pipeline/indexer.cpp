#include <ladder/indexer.hpp>

#include <algorithm>
#include <string>

#include "common/format/word_table.hpp"
#include "common/os/atomic_file.hpp"
#include "common/os/cancel.hpp"
#include "common/words/moves.hpp"
#include "common/words/quote.hpp"
#include "indexer/pipeline/find_edges.hpp"
#include "indexer/pipeline/index_writer.hpp"
#include "indexer/pipeline/ranking.hpp"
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
                  (edges <= most_edges ? ", or raise --max-edges if you have 80 bytes of memory "
                                         "for each edge."
                                       : ".")};
}

/// The "text" and "words" sections.
struct Text {
  std::string bytes;
  std::vector<std::uint32_t> starts{0};
};

Text text_in_order(const WordList& words, std::span<const std::uint32_t> positions) {
  Text text;
  text.starts.reserve(positions.size() + 1);
  for (const std::uint32_t position : positions) {
    check_cancelled(text.starts.size());
    text.bytes += words[position];
    text.starts.push_back(static_cast<std::uint32_t>(text.bytes.size()));
  }
  return text;
}

std::vector<std::uint64_t> list_anagrams(const WordTable& words) {
  std::vector<std::uint64_t> items(words.size());
  Letters letters;
  for (WordId id = 0; id < words.size(); ++id) {
    check_cancelled(id);
    split_letters(words[id], letters);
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
  const Text text = text_in_order(words, graph.positions);
  const WordTable table{text.bytes, text.starts, {}};
  const auto slots = table.make_slots();
  const auto anagrams = options.moves.anagram ? list_anagrams(table) : std::vector<std::uint64_t>{};
  const Ranking ranking = rank_words(words, graph.positions);
  const Tables tables = build_tables(graph, options);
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
  contents.anagrams.items = anagrams;
  contents.ranks.items = ranking.ranks;
  contents.tiers.items = ranking.tiers;
  contents.tables.items = tables.cells;

  return {.words = words.size(),
          .edges = found.cliques.edges(),
          .components = graph.component_sizes.size(),
          .largest_component = graph.component_sizes.front(),
          .table_bytes = contents.tables.items.size_bytes(),
          .table_words = tables.words,
          .full_table_bytes = tables.full_bytes,
          .file_bytes = save_index(contents, sink)};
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
