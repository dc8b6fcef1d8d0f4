#include "query/batch/chunk_reader.hpp"

#include <algorithm>
#include <cstring>

#include "common/os/simd.hpp"
#include "query/batch/pair_line.hpp"

namespace ladder {
namespace {

/// Enough that handing a chunk over costs little, and few enough that its answers stay in the
/// cache.
constexpr std::size_t read_bytes = 32768;

/// A line that is cut to this is still seen to be too long.
constexpr std::size_t kept_line_bytes = max_attempt_bytes + 1;

std::uint32_t count_lines(std::string_view text) {
  return vectorized([text] {
    std::uint32_t count = 0;
    for (const char byte : text) count += byte == '\n' ? 1 : 0;
    return count;
  });
}

}  // namespace

bool ChunkReader::next(Chunk& chunk) {
  std::vector<char>& buffer = chunk.buffer;
  std::size_t size = partial_.size();
  buffer.resize(std::max(buffer.size(), size));
  std::ranges::copy(partial_, buffer.begin());
  for (chunk.size = 0; chunk.size == 0;) {
    if (ended_) return false;
    const std::size_t had = std::min(size, kept_line_bytes);
    buffer.resize(std::max(buffer.size(), had + read_bytes));
    const std::size_t received = read_({&buffer[had], read_bytes});
    size = had + unify_line_ends({&buffer[had], received});
    ended_ = received == 0;
    if (ended_ && size > 0) buffer[size++] = '\n';
    const std::size_t last_end = std::string_view{&buffer[had], size - had}.rfind('\n');
    if (last_end != std::string_view::npos) chunk.size = had + last_end + 1;
  }
  partial_.assign(buffer.data() + chunk.size, buffer.data() + size);
  chunk.first_line = next_line_;
  next_line_ += count_lines(chunk.lines());
  return true;
}

/// Turns "\r\n" and "\r" into "\n" in place, without waiting to see what follows a "\r".
/// Returns the new size.
std::size_t ChunkReader::unify_line_ends(std::span<char> text) {
  if (!after_return_ && std::memchr(text.data(), '\r', text.size()) == nullptr) return text.size();
  std::size_t size = 0;
  bool after_return = after_return_;
  for (const char byte : text) {
    text[size] = byte == '\r' ? '\n' : byte;
    size += after_return && byte == '\n' ? 0 : 1;
    after_return = byte == '\r';
  }
  after_return_ = after_return;
  return size;
}

}  // namespace ladder
