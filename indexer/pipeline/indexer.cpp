// Runs the stages of building, and saves the file.

#include <ladder/indexer.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "common/format/hash.hpp"
#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"
#include "indexer/pipeline/archive.hpp"

namespace ladder::layout {

/// Saves an array that begins `offset` bytes past an aligned offset, and then its padding.
template <class Archive, class Item>
void save_padded(Archive& archive, std::span<const Item> items, std::size_t offset = 0) {
  static constexpr std::array<char, alignment> zeros{};
  const std::size_t end = offset + items.size_bytes();
  archive.save_binary(items.data(), items.size_bytes());
  archive.save_binary(zeros.data(), static_cast<std::size_t>(padded(end) - end));
}

template <class Archive, class Item>
void serialize(Archive& archive, Section<Item>& section, unsigned /*version*/) {
  save_padded(archive, section.items);
}

}  // namespace ladder::layout

// With these traits an archive adds no bytes of its own, so the file is the same under any Boost.
BOOST_CLASS_IMPLEMENTATION(ladder::layout::Contents, object_serializable)
BOOST_CLASS_TRACKING(ladder::layout::Contents, track_never)

template <class Item>
struct boost::serialization::implementation_level_impl<const ladder::layout::Section<Item>>
    : mpl::int_<object_serializable> {};

template <class Item>
struct boost::serialization::tracking_level_impl<const ladder::layout::Section<Item>>
    : mpl::int_<track_never> {};

namespace ladder {
namespace {

/// Each edge is stored from both ends, under 32-bit offsets.
constexpr std::uint64_t most_edges = 2'000'000'000;

/// For fewer words than this, starting a thread takes longer than the work that it would do.
constexpr std::size_t least_parallel_words = 1000;

/// An archive that saves nothing, but lists the sections.
struct DirectoryArchive {
  std::vector<layout::Entry> entries;

  template <class Item>
  DirectoryArchive& operator&(const layout::Section<Item>& section) {
    check_cancelled();
    const auto bytes = std::as_bytes(section.items);
    const auto tag = layout::spelled<std::uint64_t>(section.tag);
    if (section.is_stored()) entries.push_back({tag, 0, bytes.size(), checksum(bytes)});
    return *this;
  }
};

/// Saves the header, the directory and the sections, and returns the size of the file.
std::uint64_t save_index(layout::Contents& contents, const ByteSink& sink) {
  DirectoryArchive directory;
  contents.serialize(directory, layout::format_version);
  std::uint64_t end = layout::front_bytes(directory.entries.size());
  for (layout::Entry& entry : directory.entries) {
    entry.offset = end;
    end += layout::padded(entry.bytes);
  }
  const std::span<const layout::Entry> entries{directory.entries};
  const layout::Header header{layout::magic, layout::format_version,
                              static_cast<std::uint32_t>(entries.size()),
                              checksum(std::as_bytes(entries)), end};
  SinkArchive archive{sink};
  archive.save_binary(&header, sizeof header);
  layout::save_padded(archive, entries, sizeof header);
  archive& contents;
  return end;
}

BuildSummary build(const WordList& words, const BuildOptions& options, const ByteSink& sink) {
  if (words.empty()) throw Error{ErrorCode::bad_list, "there are no words to index. Give some."};
  if (options.moves == Moves{.change = false}) {
    refuse("an index needs a move. Allow at least one.");
  }
  const bool is_small = options.threads == 0 && words.size() < least_parallel_words;
  Draft draft{words, options, is_small ? 1 : options.threads};
  const EdgeGroups groups = find_edges(draft);
  if (const auto limit = std::min(options.max_edges, most_edges); groups.edges() > limit) {
    const auto* or_raise = ", or raise max-edges if you have 32 bytes of memory for each edge.";
    throw Error{ErrorCode::limit, "these words make " + counted(groups.edges(), "edge") +
                                      ", and the limit is " + with_commas(limit) +
                                      ". Leave out the shortest words" +
                                      (groups.edges() <= most_edges ? or_raise : ".")};
  }
  add_graph(draft, groups, number_words(draft, groups));
  add_words(draft);
  add_tables(draft);
  add_hops(draft);
  add_labels(draft);
  draft.summary.words = words.size();
  draft.summary.edges = groups.edges();
  draft.summary.file_bytes = save_index(draft.contents, sink);
  return draft.summary;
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
