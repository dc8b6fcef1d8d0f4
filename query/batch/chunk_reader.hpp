#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

/// Whole lines of a batch, each ended by '\n'.
struct Chunk {
  std::vector<char> buffer;
  std::size_t size = 0;
  std::uint64_t first_line = 1;

  [[nodiscard]] std::string_view lines() const { return {buffer.data(), size}; }
};

/// Cuts a stream into chunks. It accepts any line ends, and drops the excess of an overlong line.
class ChunkReader {
 public:
  using Read = std::function<std::size_t(std::span<char>)>;

  /// `read` must outlive it.
  explicit ChunkReader(const Read& read) : read_{read} {}

  /// Waits for at least one line, and takes all that have come. False at the end of the stream.
  bool next(Chunk& chunk);

 private:
  std::size_t unify_line_ends(std::span<char> text);

  const Read& read_;
  std::string partial_;  // The start of a line whose end has not come.
  std::uint64_t next_line_ = 1;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace ladder
