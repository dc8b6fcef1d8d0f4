#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "common/os/simd.hpp"
#include "query/batch/batch.hpp"
#include "query/batch/pair_line.hpp"

namespace ladder {

/// Whole lines of a batch, each ended by '\n'.
struct Chunk {
  std::string lines;
  std::uint64_t first_line = 1;
};

/// Cuts a stream into chunks. It accepts any line ends, and drops the excess of an overlong line.
class ChunkReader {
 public:
  explicit ChunkReader(const BatchStreams& streams) : streams_{streams} {}

  /// Waits for at least one line, and takes all that have arrived. False at the end of the stream,
  /// and after a read has thrown.
  bool next(Chunk& chunk) {
    // Large enough that a chunk's locking costs little, and small enough to stay in the cache.
    constexpr std::size_t read_bytes = 32768;
    std::string& text = chunk.lines = partial_;
    std::size_t kept = 0;
    do {
      if (ended_) return false;
      ended_ = true;
      kept = std::min(text.size(), max_attempt_bytes + 1);  // Still too long, once it is cut.
      text.resize(kept + read_bytes);
      text.resize(kept + streams_.read({&text[kept], read_bytes}));
      ended_ = text.size() == kept;
      unify_line_ends(text, kept);
      if (ended_ && kept > 0) text += '\n';
    } while (text.find('\n', kept) == std::string::npos);

    partial_ = text.substr(text.rfind('\n') + 1);
    text.resize(text.size() - partial_.size());
    chunk.first_line = next_line_;
    next_line_ += vectorized([lines = std::string_view{text}] {
      std::uint32_t count = 0;
      for (const char byte : lines) count += byte == '\n' ? 1 : 0;
      return count;
    });
    return true;
  }

 private:
  /// Turns "\r\n" and "\r" into "\n" from `start` on, without waiting to see what follows a "\r".
  void unify_line_ends(std::string& text, std::size_t start) {
    if (!after_return_ && text.find('\r', start) == std::string::npos) return;
    char* end = &text[start];
    bool after_return = after_return_;
    for (const char byte : std::string_view{text}.substr(start)) {
      *end = byte == '\r' ? '\n' : byte;
      end += after_return && byte == '\n' ? 0 : 1;
      after_return = byte == '\r';
    }
    after_return_ = after_return;
    text.resize(end - text.data());
  }

  const BatchStreams& streams_;
  std::string partial_;  // The start of a line whose end has not arrived.
  std::uint64_t next_line_ = 1;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace ladder
