#include "common/os/mapped_file.hpp"

#include <sys/stat.h>
#if defined(_WIN32)
#include <io.h>
#endif

#include <algorithm>
#include <cstdint>
#include <utility>

#include <boost/interprocess/mapped_region.hpp>

namespace ladder {
namespace {

namespace interprocess = boost::interprocess;

/// Lets mapped_region use an open descriptor. A file_mapping would reopen the path, perhaps a pipe.
struct Mappable {
  int descriptor;
  [[nodiscard]] interprocess::mapping_handle_t get_mapping_handle() const {
#if defined(_WIN32)
    return {reinterpret_cast<void*>(::_get_osfhandle(descriptor)), false};
#else
    return {descriptor, false};
#endif
  }
};

/// A file's size and modification time. A write changes them; renaming a file over it does not.
struct FileStamp {
  std::uint64_t size = 0;  // 0 for anything but a regular file.
  std::int64_t seconds = 0, nanoseconds = 0;

  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const File& file) {
  struct stat status {};
  if (::fstat(file.descriptor(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  FileStamp stamp{static_cast<std::uint64_t>(status.st_size), status.st_mtime};
#if defined(__linux__)
  stamp.nanoseconds = status.st_mtim.tv_nsec;
#endif
  return stamp;
}

}  // namespace

SharedBytes share(std::vector<std::byte> bytes) {
  const auto owner = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
  return {owner, *owner};
}

SharedBytes map_file(const std::shared_ptr<const File>& file) try {
  const FileStamp stamp = stamp_of(*file);
  const auto region = std::make_shared<const interprocess::mapped_region>(
      Mappable{file->descriptor()}, interprocess::read_private);
  const std::span bytes{static_cast<const std::byte*>(region->get_address()), region->get_size()};
  // `cp -p` can preserve the size and the time, so compare the header too, which has a checksum.
  const auto head = bytes.first(std::min<std::size_t>(bytes.size(), 64));
  return {region, bytes, [file, stamp, head, old_head = std::vector(head.begin(), head.end())] {
            return stamp_of(*file) != stamp || !std::ranges::equal(head, old_head);
          }};
} catch (const interprocess::interprocess_exception&) {
  return {};
}

void read_up_to(const File& file, std::size_t size, std::vector<std::byte>& bytes) {
  constexpr std::size_t block = 1 << 16;
  bytes.reserve(std::min<std::uint64_t>(size, stamp_of(file).size + block));
  while (bytes.size() < size) {
    const std::size_t had = bytes.size();
    bytes.resize(had + std::min(block, size - had));
    const std::span room{reinterpret_cast<char*>(bytes.data()) + had, bytes.size() - had};
    bytes.resize(had + file.read_some(room));
    if (bytes.size() == had) return;
  }
}

}  // namespace ladder
