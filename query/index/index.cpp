#include <ladder/index.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "common/os/atomic_file.hpp"
#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "query/index/index_data.hpp"
#include "query/index/neighbor_finder.hpp"

namespace ladder {
namespace {

constexpr const char* unnamed = "the index in memory";

/// Reads no further than the header says, so that a wrong file is refused however long it is.
SharedBytes read_index(const File& file) {
  std::vector<std::byte> bytes;
  read_up_to(file, sizeof(layout::Header), bytes);
  const layout::Header header = MappedArchive::read_header(bytes, file.name());
  read_up_to(file, header.file_bytes + 1, bytes);
  return share(std::move(bytes));
}

WordId valid_id(WordId id, const IndexData& index) {
  if (id < index.words().size()) return id;
  refuse("no word has the id " + std::to_string(id) + ": " + index.file().name() + " has " +
         counted(index.words().size(), "word") + ".");
}

/// The checks that opening skips, because they are slow and not needed for memory safety.
void verify_word(const IndexData& index, const Place& place, WordId id) {
  check_cancelled();
  const MappedArchive& file = index.file();
  const WordTable& words = index.words();
  // Checks on letters are skipped for a word that the indexer's Unicode may have split differently.
  const auto may_differ = [&words, version = index.contents().unicode.items](WordId word) {
    return !splits_alike(words[word], {version.data(), version.size()});
  };
  file.expect(words.find(words[id]) == id, "one of its words cannot be looked up");
  file.expect(index.info().spelling.sounds || may_differ(id) ||
                  index.forms().find(index.lettering().form(words[id])) == id,
              "one of its words cannot be looked up by its letters");
  file.expect(id == place.first || words[id - 1] < words[id], "its words are out of order");

  const auto neighbors = index.graph().neighbors(id);
  file.expect(std::ranges::adjacent_find(neighbors, std::greater_equal{}) == neighbors.end(),
              "a list of neighbors is out of order");
  for (const WordId neighbor : neighbors) {
    file.expect(std::ranges::binary_search(index.graph().neighbors(neighbor), id),
                "an edge goes one way only");
    file.expect(
        neighbor < id || may_differ(id) || may_differ(neighbor) ||
            index.lettering().one_step_apart(words[id], words[neighbor], index.info().moves),
        "an edge joins words that are not one step apart");
  }

  if (index.labels().serve(place)) static_cast<void>(index.labels().of(id, place.size));
  if (!place.has_table()) return;
  file.expect(layout::residue(index.tables().distance_row(place, id), id - place.first) == 0,
              "its tables give a word a nonzero distance to itself");
  static_cast<void>(index.tables().hop_row(place, id));
}

}  // namespace

Index Index::open(const FilePath& path) {
  const File file = File::open(path);
  return Index{std::make_shared<const IndexData>(read_index(file), file.name())};
}

Index Index::open_mapped(const FilePath& path) {
  const auto file = std::make_shared<const File>(File::open(path));
  SharedBytes bytes = map_file(file);
  if (!bytes.owner) bytes = read_index(*file);
  return Index{std::make_shared<const IndexData>(std::move(bytes), file->name())};
}

Index Index::from_bytes(std::vector<std::byte> bytes) {
  return Index{std::make_shared<const IndexData>(share(std::move(bytes)), unnamed)};
}

Index Index::view_bytes(std::span<const std::byte> bytes) {
  if (reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(std::uint64_t) != 0) {
    refuse("the bytes of an index must be aligned to 8. Copy them with Index::from_bytes.");
  }
  return Index{std::make_shared<const IndexData>(SharedBytes{nullptr, bytes}, unnamed)};
}

const IndexInfo& Index::info() const { return data_->info(); }

bool Index::file_changed() const noexcept { return data_->file_changed(); }

void Index::verify() const {
  data_->file().check_every_section();
  data_->components().for_each(1, [this](const Place& place) {
    for (WordId id = place.first; place.contains(id); ++id) verify_word(*data_, place, id);
  });
  for (WordId id = 0; id < size(); ++id) static_cast<void>(definition(id));
  const auto is_rank = [this](std::uint32_t rank) { return rank >= 1 && rank <= size(); };
  data_->file().expect(std::ranges::all_of(data_->ranks(), is_rank), "a rank is out of range");
}

void Index::save(const FilePath& path) const {
  data_->file().check_every_section();
  const std::span<const std::byte> bytes = data_->file().bytes();
  AtomicFile file{path};
  file.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  file.commit();
}

std::uint32_t Index::size() const { return data_->words().size(); }

std::string Index::normalize(std::string_view text) const {
  std::string word;
  const WordId id = data_->find(text, word);
  return id == no_word ? word : std::string{data_->words()[id]};
}

std::vector<std::string> Index::letters(std::string_view word) const {
  const std::string normalized = normalize(word);
  const Letters letters = data_->lettering().display_letters(normalized);
  return {letters.begin(), letters.end()};
}

std::optional<WordId> Index::find(std::string_view word) const {
  std::string normalized;
  const WordId id = data_->find(word, normalized);
  if (id == no_word) return std::nullopt;
  return id;
}

std::string_view Index::word(WordId id) const { return data_->words()[valid_id(id, *data_)]; }

std::vector<std::string_view> Index::neighbors(std::string_view word) const {
  std::string normalized;
  const WordId id = data_->find(word, normalized);
  std::vector<std::string_view> words;
  NeighborFinder finder{*data_};
  for (const WordId neighbor : finder.of({normalized, id})) {
    words.push_back(data_->words()[neighbor]);
  }
  return words;
}

std::span<const WordId> Index::neighbor_ids(WordId id) const {
  return data_->graph().neighbors(valid_id(id, *data_));
}

std::optional<std::uint32_t> Index::rank(WordId id) const {
  valid_id(id, *data_);
  if (!info().has_ranks) return std::nullopt;
  return data_->ranks()[id];
}

std::optional<double> Index::frequency(WordId id) const {
  const std::uint64_t wanted = rank(id).value_or(0);
  const auto tiers = data_->contents().tiers.items;
  const auto tier = std::ranges::lower_bound(tiers, wanted, {}, &layout::Tier::rank);
  if (tier == tiers.end() || tier->rank != wanted) return std::nullopt;
  return tier->frequency;
}

Roles Index::roles(WordId id) const {
  valid_id(id, *data_);
  const std::span<const std::uint8_t> all = data_->roles();
  const std::uint8_t bits = all.empty() ? 0 : all[id];
  return {(bits & layout::familiar) != 0, (bits & layout::answer) != 0,
          (bits & layout::sensitive) != 0};
}

std::optional<std::string_view> Index::definition(WordId id) const {
  valid_id(id, *data_);
  if (!info().has_definitions) return std::nullopt;
  const auto starts = data_->file().use(data_->contents().definition_starts);
  const auto text = data_->file().use(data_->contents().definitions);
  data_->file().expect(starts[id] <= starts[id + 1] && starts[id + 1] <= text.size(),
                       "a definition is out of bounds");
  if (starts[id] == starts[id + 1]) return std::nullopt;
  return std::string_view{text.data() + starts[id], starts[id + 1] - starts[id]};
}

std::uint32_t Index::count_top(std::uint32_t top) const {
  const auto admitted = [top](std::uint32_t rank) { return rank <= top; };
  return static_cast<std::uint32_t>(std::ranges::count_if(data_->ranks("top"), admitted));
}

Component Index::component(WordId id) const {
  const Place place = data_->components().of(valid_id(id, *data_));
  return {place.first, place.size};
}

std::vector<Component> Index::components() const {
  std::vector<Component> all;
  all.reserve(info().components);
  data_->components().for_each(1, [&](const Component& component) { all.push_back(component); });
  return all;
}

std::vector<WordId> Index::alphabetical_ids() const {
  std::vector<WordId> ids(size());
  std::iota(ids.begin(), ids.end(), 0);
  data_->sort_alphabetically(ids);
  return ids;
}

}  // namespace ladder
