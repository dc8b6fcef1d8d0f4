#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "query/questions/question.hpp"

namespace ladder {

struct BatchOptions {
  std::string_view question = "ladder";  ///< Any question that has a handler for batches.
  Format format = Format::tsv;
  SearchOptions search{};
  unsigned threads = 0;  ///< 0 for every core.
};

/// Where a batch comes from and goes to. No callback is called by two threads at once, and `write`
/// and `complain` never overlap.
struct BatchStreams {
  /// Waits for some UTF-8, but not for a full buffer. Returns how many bytes; 0 is the end.
  std::function<std::size_t(std::span<char> buffer)> read;
  /// Takes whole lines of answers, in order. What has been read is answered without waiting for
  /// more.
  std::function<void(std::string_view lines)> write;
  /// Receives each bad line's number, from 1, and its problem, in order.
  std::function<void(std::uint64_t line, std::string_view problem)> complain;
};

/// Answers each line of a batch, in constant memory, and returns the number of bad lines.
/// Throws Error for bad options or a damaged index, and whatever the streams throw.
std::uint64_t run_batch(const Index& index, const BatchOptions& options,
                        const BatchStreams& streams);

}  // namespace ladder
