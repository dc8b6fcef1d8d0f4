// A batch is read in chunks of lines, which threads answer in parallel and write in order.

#include "query/batch/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/os/parallel.hpp"
#include "common/os/simd.hpp"
#include "query/batch/pair_line.hpp"
#include "query/batch/plain_batch.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/text/json.hpp"

namespace ladder {
namespace {

/// Whole lines of a batch, each ended by '\n', and then PlainBatch::padding bytes.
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
      kept = std::min(text.size(), max_attempt_bytes + 1);  // So it stays over the limit.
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
    text.append(PlainBatch::padding, '\0');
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

/// What to print for one chunk. It belongs to the thread that claimed it, and once it is ready, to
/// the one that writes.
struct Answers {
  std::string lines;
  std::vector<std::pair<std::uint64_t, std::string>> bad_lines;  ///< Line number and message.
  std::exception_ptr failure;  ///< Thrown after the lines are written.
  bool is_ready = false;
};

/// Answers the lines of a batch, a group of rows at a time. It holds one thread's buffers.
class ChunkAnswerer {
 public:
  /// Throws Error for options that the question refuses, so that they fail even an empty batch.
  ChunkAnswerer(const Index& index, const BatchOptions& options)
      : question_{find_question(options.question)},
        format_{options.format},
        searcher_{index, options.search},
        is_plain_{PlainBatch::supports(index, options)},
        // With a next-hop table, a group is fastest if it fits the L1 cache. Without one, it takes
        // more pairs to hide the latency of memory.
        pairs_(Internals::data(index).contents().hops.items.empty() ? 256 : 128) {
    std::string ignored;
    answer_rows(0, 0, ignored);
  }

  /// Replaces `answers`. Throws Error (damaged_index), having answered the lines before it.
  void answer(const Chunk& chunk, Answers& answers) {
    const Alphabet alphabet = searcher_.index().info().spelling.alphabet;
    const bool has_attempts = question_.batch_of_attempts != nullptr;
    answers.lines.clear();
    answers.bad_lines.clear();
    line_ = chunk.first_line;
    std::size_t rows = 0;
    for (std::string_view lines{chunk.lines.data(), chunk.lines.size() - PlainBatch::padding};
         !lines.empty();) {
      if (rows == pairs_.size()) answer_group(std::exchange(rows, 0), answers);
      if (!has_attempts && take_plain_pair(lines, pairs_[rows])) {
        ++rows;
        continue;
      }
      const std::string_view text = lines.substr(0, lines.find('\n'));
      lines.remove_prefix(text.size() + 1);
      const PairLine line = (has_attempts ? split_attempt_line : split_pair_line)(text, alphabet);
      if (line.kind == PairLine::Kind::pair) {
        attempts_[rows] = {line.pair.from, line.pair.to, line.answer};
        pairs_[rows++] = line.pair;
      } else {
        answer_group(std::exchange(rows, 0), answers);
        if (line.kind == PairLine::Kind::bad) add_bad_line(line_, line.problem, answers);
        ++line_;
      }
    }
    answer_group(rows, answers);
  }

 private:
  /// One invalid word fails a whole group, whose rows are then answered one by one.
  void answer_group(std::size_t rows, Answers& answers) {
    const std::size_t old_size = answers.lines.size();
    try {
      if (rows > 0) answer_rows(0, rows, answers.lines);
    } catch (const Error&) {
      answers.lines.resize(old_size);
      for (std::size_t row = 0; row < rows; ++row) {
        try {
          answer_rows(row, 1, answers.lines);
        } catch (const Error& error) {
          if (error.code() != ErrorCode::invalid_word) throw;
          add_bad_line(line_ + row, error.what(), answers);
        }
      }
    }
    line_ += rows;
  }

  void answer_rows(std::size_t first, std::size_t count, std::string& out) {
    // A small batch never fills a group, and so does not pay for the set-up.
    if (is_plain_ && !plain_ && count == pairs_.size()) plain_.emplace(searcher_, question_);
    if (plain_) {
      vectorized([&] { plain_->answer({&pairs_[first], count}, out); });
    } else if (question_.batch_of_attempts != nullptr) {
      question_.batch_of_attempts(searcher_, {&attempts_[first], count}, format_, out);
    } else {
      question_.batch(searcher_, {&pairs_[first], count}, format_, out);
    }
  }

  void add_bad_line(std::uint64_t line, std::string_view problem, Answers& answers) const {
    answers.bad_lines.emplace_back(line, problem);
    if (format_ == Format::json) {
      return JsonObject{answers.lines}.add("error", problem).add("line", line).end_line();
    }
    if (format_ == Format::tsv) answers.lines.append(question_.batch_columns - 1, '\t');
    answers.lines += '\n';
  }

  const Question& question_;
  Format format_;
  Searcher searcher_;
  bool is_plain_;
  std::optional<PlainBatch> plain_;
  std::vector<WordPair> pairs_;  // Room for one group, as is attempts_.
  std::vector<Attempt> attempts_{pairs_.size()};
  std::uint64_t line_ = 1;  // The number of the group's first line.
};

/// Each thread reads a chunk, answers it, and leaves the answers in a ring of slots. Whichever
/// thread fills the oldest slot writes out all that are ready, so no thread waits to write.
class Pipeline {
 public:
  Pipeline(const BatchStreams& streams, unsigned threads)
      : streams_{streams}, slots_(std::size_t{4} * threads) {}

  /// Throws what ends the batch. The answers that come before a failure are still written.
  void work(ChunkAnswerer& answerer) try {
    // A small chunk means that no more input is ready, as when a program sends one line at a time.
    // Then the read lock is kept: another thread blocked in a read could not be woken on failure.
    constexpr std::size_t small_chunk = 4096;
    for (Chunk chunk;;) {
      std::unique_lock reading{read_mutex_};
      if (!await_free_slot() || !reader_.next(chunk)) return;
      Answers& slot = slots_[claimed_++ % slots_.size()];
      if (chunk.lines.size() >= small_chunk) reading.unlock();
      try {
        answerer.answer(chunk, slot);
      } catch (...) {
        slot.failure = std::current_exception();
      }
      submit(slot);
    }
  } catch (...) {
    const std::lock_guard lock{mutex_};
    stopped_ = true;
    slot_freed_.notify_all();
    throw;
  }

  [[nodiscard]] std::uint64_t bad_lines() const { return bad_lines_; }

 private:
  /// False if the batch has failed.
  bool await_free_slot() {
    std::unique_lock lock{mutex_};
    slot_freed_.wait(lock, [this] { return stopped_ || claimed_ - written_ < slots_.size(); });
    return !stopped_;
  }

  void submit(Answers& slot) {
    std::unique_lock lock{mutex_};
    slot.is_ready = true;
    stopped_ = stopped_ || slot.failure;
    // Clearing is_ready claims the oldest slot, so only one thread writes, and none after a
    // failure.
    while (std::exchange(slots_[written_ % slots_.size()].is_ready, false)) {
      Answers& oldest = slots_[written_ % slots_.size()];
      lock.unlock();
      bad_lines_ += oldest.bad_lines.size();
      for (const auto& [line, problem] : oldest.bad_lines) streams_.complain(line, problem);
      if (!oldest.lines.empty()) streams_.write(oldest.lines);
      if (oldest.failure) std::rethrow_exception(oldest.failure);
      lock.lock();
      ++written_;
      slot_freed_.notify_all();
    }
  }

  const BatchStreams& streams_;
  std::vector<Answers> slots_;

  std::mutex read_mutex_;  // Guards the next two.
  ChunkReader reader_{streams_};
  std::uint64_t claimed_ = 0;

  std::mutex mutex_;  // Guards what follows, and Answers::is_ready.
  std::condition_variable slot_freed_;
  std::uint64_t written_ = 0;
  bool stopped_ = false;
  std::uint64_t bad_lines_ = 0;
};

}  // namespace

std::uint64_t run_batch(const Index& index, const BatchOptions& options,
                        const BatchStreams& streams) {
  const unsigned threads = thread_count(options.threads);
  Pipeline pipeline{streams, threads};
  parallel_for(threads, {threads}, [&](std::size_t /*job*/, unsigned /*worker*/) {
    ChunkAnswerer answerer{index, options};
    pipeline.work(answerer);
  });
  return pipeline.bad_lines();
}

}  // namespace ladder
