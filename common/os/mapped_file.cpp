#include "common/os/mapped_file.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace ladder {
namespace {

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

SharedBytes map_file(const File& file) {
  const std::size_t size = size_of(file);
  void* const start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.descriptor(), 0);
  if (start == MAP_FAILED) return {};
  return {std::shared_ptr<void>{start, [size](void* mapping) { ::munmap(mapping, size); }},
          {static_cast<const std::byte*>(start), size}};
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
