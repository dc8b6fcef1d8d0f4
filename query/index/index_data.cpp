#include "query/index/index_data.hpp"

#include <utility>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "query/index/near_words.hpp"
#include "query/index/sound_table.hpp"

namespace ladder {
namespace {

/// Whether `starts` runs from 0 to `end`, by steps of at least `least` and at most `most`.
bool partitions(std::span<const std::uint32_t> starts, std::size_t end, std::uint32_t least,
                std::uint32_t most) {
  return starts.front() == 0 && starts.back() == end && vectorized([=] {
           unsigned wrong = 0;
           for (std::size_t i = 1; i < starts.size(); ++i) {
             wrong |= static_cast<unsigned>(starts[i] < starts[i - 1]) |
                      static_cast<unsigned>(starts[i] - starts[i - 1] - least > most - least);
           }
           return wrong == 0;
         });
}

bool has_slack(const auto& section, const MappedArchive& file) {
  const std::byte* const end = std::as_bytes(section.items).data() + section.items.size_bytes();
  return file.bytes().data() + file.bytes().size() - end >= std::ptrdiff_t{IndexData::slack};
}

layout::Contents load_contents(const MappedArchive& file) {
  layout::Contents contents;
  contents.serialize(file, layout::format_version);

  file.expect(contents.rules.items.size() == 1, "it has no rules");
  if ((contents.rules.items[0] & ~layout::every_rule) != 0) {
    throw Error{ErrorCode::unsupported_version,
                file.name() +
                    " follows rules from a later release. Upgrade Ladder, or rebuild "
                    "the index with this ladder-index."};
  }
  const std::size_t starts = contents.word_starts.items.size();
  file.expect(starts >= 2 && starts <= no_word / 4, "its number of words is wrong");
  const std::size_t words = starts - 1;
  const bool has_anagrams = layout::moves_in(contents.rules.items[0]).anagram;
  file.expect(contents.neighbor_starts.items.size() == starts &&
                  contents.slots.items.size() > words && contents.slots.items.size() <= no_word &&
                  contents.anagrams.items.size() == (has_anagrams ? words : 0) &&
                  (contents.ranks.items.empty() || contents.ranks.items.size() == words),
              "its sections disagree on the number of words");
  const std::size_t defined = contents.definition_starts.items.size();
  file.expect(contents.roles.items.size() == (contents.role_lists.items.empty() ? 0 : words) &&
                  (defined == 0 || defined == starts),
              "its roles or definitions are not those of its words");
  file.expect(has_slack(contents.text, file) && has_slack(contents.neighbors, file),
              "its sections are out of order");
  file.expect(partitions(contents.word_starts.items, contents.text.items.size(), 1, max_word_bytes),
              "a word is out of bounds");
  file.expect(partitions(contents.neighbor_starts.items, contents.neighbors.items.size(), 0,
                         static_cast<std::uint32_t>(words - 1)),
              "a list of neighbors is out of bounds");
  return contents;
}

std::optional<WordTable> load_forms(const layout::Contents& contents, const MappedArchive& file) {
  const auto starts = contents.form_starts.items;
  if (starts.empty() && (contents.rules.items[0] & layout::sounds) == 0) return std::nullopt;
  file.expect(starts.size() == contents.word_starts.items.size() &&
                  contents.form_slots.items.size() <= no_word &&
                  partitions(starts, contents.forms.items.size(), 1, max_word_bytes),
              "the letters of a word are out of bounds");
  return WordTable{contents.forms.items, starts, contents.form_slots.items};
}

Spelling load_spelling(const layout::Contents& contents, const MappedArchive& file) {
  const std::uint32_t rules = contents.rules.items[0];
  const auto lists = contents.letter_rules.items;
  try {
    if (lists.empty() == ((rules & layout::own_letters) == 0)) {
      return read_letter_rules({lists.data(), lists.size()}, layout::spelling_in(rules));
    }
  } catch (const Error&) {  // Its message is about build options, which do not apply here.
  }
  file.reject("its rules for letters are invalid");
}

bool edges_stay_in_components(const Graph& graph, const ComponentMap& components) {
  return vectorized([&] {
    unsigned wrong = 0;
    WordId first_alone = 0;
    components.for_each(2, [&](const Place& place) {
      first_alone = place.first + place.size;
      const std::size_t end = graph.starts[first_alone];
      // Most components fit in one block, so few branches mispredict. It may read into `slack`.
      for (std::size_t block = graph.starts[place.first]; block < end; block += 16) {
        const WordId* const targets = graph.targets.data() + block;
        const auto count = static_cast<std::uint32_t>(end - block);
#pragma GCC unroll 2  // Fully unrolled, it would not be vectorized.
        for (std::uint32_t i = 0; i < 16; ++i) {
          wrong |= unsigned{i < count} & unsigned{!place.contains(targets[i])};
        }
      }
    });
    return wrong == 0 && graph.starts[first_alone] == graph.targets.size();
  });
}

IndexInfo describe(const IndexData& index) {
  const layout::Contents& contents = index.contents();
  const std::uint32_t lists = contents.role_lists.items.empty() ? 0 : contents.role_lists.items[0];
  IndexInfo info{.format_version = layout::format_version,
                 .words = index.words().size(),
                 .edges = contents.neighbors.items.size() / 2,
                 .largest_component = index.components().of(0).size,
                 .table_bytes = contents.tables.items.size_bytes(),
                 .file_bytes = index.file().bytes().size(),
                 .moves = layout::moves_in(contents.rules.items[0]),
                 .spelling = load_spelling(contents, index.file()),
                 .has_ranks = !contents.ranks.items.empty(),
                 .has_frequencies = !contents.tiers.items.empty(),
                 .has_familiar = (lists & layout::familiar) != 0,
                 .has_answers = (lists & layout::answer) != 0,
                 .has_sensitive = (lists & layout::sensitive) != 0,
                 .has_definitions = !contents.definition_starts.items.empty()};
  for (const layout::Run& run : contents.runs.items) {
    info.components += run.components;
    if (run.has_tables != 0) info.table_words += std::uint64_t{run.components} * run.component_size;
  }
  info.label_bytes = contents.label_starts.items.size_bytes() + contents.labels.items.size_bytes();
  for (auto starts = contents.label_starts.items; starts.size() > 1; starts = starts.subspan(1)) {
    info.label_words += starts[0] < starts[1] ? 1 : 0;
  }
  return info;
}

}  // namespace

IndexData::IndexData(SharedBytes bytes, std::string name)
    : bytes_{std::move(bytes)},
      file_{bytes_.bytes, std::move(name)},
      contents_{load_contents(file_)},
      words_{contents_.text.items, contents_.word_starts.items, contents_.slots.items},
      forms_{load_forms(contents_, file_)},
      graph_{contents_.neighbor_starts.items, contents_.neighbors.items},
      components_{contents_, file_},
      info_{describe(*this)},
      lettering_{info_.spelling, words_, forms_} {
  file_.expect(edges_stay_in_components(graph_, components_), "an edge leaves its component");
}

Letters IndexData::alphabet() const {
  return split_at({contents_.alphabet.items.data(), contents_.alphabet.items.size()}, '\n');
}

const SoundTable& IndexData::sounds() const {
  const std::scoped_lock lock{making_tables_};
  if (!sounds_) sounds_ = std::make_shared<const SoundTable>(contents_, alphabet(), info_.spelling);
  return *sounds_;
}

const WordTable& IndexData::forms() const {
  if (info_.spelling.sounds) return sounds().forms();
  return forms_ ? *forms_ : words_;
}

const NearWords& IndexData::near_words() const {
  const std::scoped_lock lock{making_tables_};
  if (!near_words_) {
    near_words_ = std::make_shared<const NearWords>(words_, lettering_, alphabet());
  }
  return *near_words_;
}

void IndexData::sort_alphabetically(std::span<WordId> ids) const {
  sort_cancellably(ids, [this](WordId a, WordId b) { return words_[a] < words_[b]; });
}

std::span<const std::uint32_t> IndexData::ranks(std::string_view purpose) const {
  if (info_.has_ranks) return ranks();
  throw Error{ErrorCode::needs_ranks,
              file_.name() + " has no ranks, which " + std::string{purpose} +
                  " needs. Use a dictionary made from a list that has frequencies or is ranked."};
}

WordId IndexData::normalize_and_find(std::string_view text, std::string& normalized) const {
  if (info_.spelling.sounds && is_transcription(text)) {
    const std::string form = sounds().form_of(text);
    normalized = '/' + form + '/';
    return sounds().forms().find(form);
  }
  normalize_or_throw(text, info_.spelling, normalized);
  if (forms_ && !info_.spelling.sounds) return forms_->find(normalized);
  return normalized == text ? no_word : words_.find(normalized);
}

}  // namespace ladder
