#include "query/index/mapped_archive.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <ladder/error.hpp>

#include "common/format/hash.hpp"
#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

Error damage(const std::string& name, std::string_view fact) {
  return {ErrorCode::damaged_index, name + " is damaged: " + std::string{fact} +
                                        ". Copy it again, or rebuild it with ladder-index."};
}

}  // namespace

layout::Header MappedArchive::read_header(std::span<const std::byte> bytes,
                                          const std::string& name) {
  layout::Header header{};
  if (!bytes.empty()) std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof header));
  if (header.magic != layout::magic) {
    throw Error{ErrorCode::not_an_index,
                bytes.empty() ? name + " is empty, so not an index. Build one with ladder-index."
                              : name + " is not an index. Build one with: ladder-index " + name};
  }
  if (bytes.size() < sizeof header) throw damage(name, "it is cut short");
  if (header.format_version == 0) throw damage(name, "it has no format version");
  if (header.format_version > layout::format_version) {
    throw Error{ErrorCode::unsupported_version,
                name + " has format version " + std::to_string(header.format_version) +
                    ", and this release reads up to " + std::to_string(layout::format_version) +
                    ". Upgrade Ladder, or rebuild the index with this ladder-index."};
  }
  return header;
}

MappedArchive::MappedArchive(std::span<const std::byte> bytes, std::string name)
    : bytes_{bytes}, name_{std::move(name)} {
  const layout::Header header = read_header(bytes_, name_);
  if (header.file_bytes != bytes_.size()) {
    reject(std::string{bytes_.size() < header.file_bytes ? "it is cut short" : "it is too long"} +
           ", and should have " + counted(header.file_bytes, "byte"));
  }
  std::uint64_t end = layout::front_bytes(header.section_count);
  expect(end <= bytes_.size(), "its directory does not fit in it");
  directory_ = {reinterpret_cast<const layout::Entry*>(bytes_.data() + sizeof header),
                header.section_count};
  expect(checksum(std::as_bytes(directory_)) == header.checksum,
         "its directory fails its checksum");
  check_padding(sizeof header + directory_.size_bytes());

  for (const layout::Entry& entry : directory_) {
    const std::uint64_t room = bytes_.size() - end;
    expect(entry.offset == end && entry.bytes <= room && layout::padded(entry.bytes) <= room,
           "a section is out of place");
    end += layout::padded(entry.bytes);
  }
  expect(end == bytes_.size(), "it has bytes that belong to no section");
  checked_ = CheckedParts{directory_.size()};
}

void MappedArchive::check_every_section() const {
  for (const layout::Entry& entry : directory_) check(entry);
}

void MappedArchive::reject(std::string_view fact) const { throw damage(name_, fact); }

const layout::Entry* MappedArchive::find(std::string_view tag, layout::Presence presence) const {
  const auto entry =
      std::ranges::find(directory_, layout::spelled<std::uint64_t>(tag), &layout::Entry::tag);
  if (entry != directory_.end()) return &*entry;
  if (presence == layout::Presence::required) reject("it has no section " + quote(tag));
  return nullptr;
}

void MappedArchive::check(const layout::Entry& entry) const {
  if (entry.bytes >= 1 << 20) check_cancelled();
  if (checksum(bytes_.subspan(entry.offset, entry.bytes)) != entry.checksum) {
    const std::string_view tag{reinterpret_cast<const char*>(&entry.tag), sizeof entry.tag};
    reject("its section " + quote(tag.substr(0, tag.find('\0'))) + " fails its checksum");
  }
  check_padding(entry.offset + entry.bytes);
}

void MappedArchive::check_padding(std::size_t from) const {
  const auto padding = bytes_.subspan(from, layout::padded(from) - from);
  expect(std::ranges::all_of(padding, [](std::byte byte) { return byte == std::byte{0}; }),
         "its padding is not blank");
}

}  // namespace ladder
