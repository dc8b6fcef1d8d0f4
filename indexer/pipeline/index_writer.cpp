#include "indexer/pipeline/index_writer.hpp"

#include <vector>

#include "common/format/checksum.hpp"
#include "common/os/cancel.hpp"
#include "indexer/pipeline/saving_archive.hpp"

namespace ladder {
namespace {

/// An archive that saves nothing, but lists where each section will go.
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

std::uint64_t save_index(layout::Contents contents, const ByteSink& sink) {
  DirectoryArchive directory;
  contents.serialize(directory, layout::format_version);
  std::uint64_t end = layout::front_bytes(directory.entries.size());
  for (layout::Entry& entry : directory.entries) {
    entry.offset = end;
    end += layout::padded(entry.bytes);
  }
  const auto entries = std::as_bytes(std::span{directory.entries});
  const layout::Header header{layout::magic, layout::format_version,
                              static_cast<std::uint32_t>(directory.entries.size()),
                              checksum(entries), end};
  save_archive(header, directory.entries, contents, sink);
  return end;
}

}  // namespace ladder
