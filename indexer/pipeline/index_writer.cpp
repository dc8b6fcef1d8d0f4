#include <array>
#include <span>
#include <vector>

#include "common/format/hash.hpp"
#include "indexer/pipeline/archive.hpp"

namespace ladder::layout {

/// Saves an array that begins `offset` bytes past an aligned place, and then its padding.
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

}  // namespace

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
  with_archive(sink, [&](auto& archive) {
    archive.save_binary(&header, sizeof header);
    layout::save_padded(archive, entries, sizeof header);
    archive& contents;
  });
  return end;
}

}  // namespace ladder
