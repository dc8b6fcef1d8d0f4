#include "common/os/mapped_file.hpp"

#include <sys/stat.h>
#if defined(_WIN32)
#include <io.h>
#endif

#include <algorithm>
#include <utility>

#include <boost/interprocess/mapped_region.hpp>

namespace ladder {
namespace {

namespace interprocess = boost::interprocess;

/// What mapped_region takes. A file_mapping would open the path again, which may be a pipe's.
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

/// 0 for anything but a regular file.
std::size_t size_of(const File& file) {
  struct stat status {};
  const bool regular = ::fstat(file.descriptor(), &status) == 0 && S_ISREG(status.st_mode);
  return regular ? static_cast<std::size_t>(status.st_size) : 0;
}

}  // namespace

SharedBytes share(std::vector<std::byte> bytes) {
  const auto owner = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
  return {owner, *owner};
}

SharedBytes map_file(const File& file) try {
  const auto region = std::make_shared<const interprocess::mapped_region>(
      Mappable{file.descriptor()}, interprocess::read_private);
  return {region, {static_cast<const std::byte*>(region->get_address()), region->get_size()}};
} catch (const interprocess::interprocess_exception&) {
  return {};
}

void read_up_to(const File& file, std::size_t size, std::vector<std::byte>& bytes) {
  constexpr std::size_t block = 1 << 16;
  bytes.reserve(std::min(size, size_of(file) + block));
  while (bytes.size() < size) {
    const std::size_t had = bytes.size();
    bytes.resize(had + std::min(block, size - had));
    const std::span room{reinterpret_cast<char*>(bytes.data()) + had, bytes.size() - had};
    bytes.resize(had + file.read_some(room));
    if (bytes.size() == had) return;
  }
}

}  // namespace ladder
