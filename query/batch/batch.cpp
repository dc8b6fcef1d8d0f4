#include "query/batch/batch.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>
#include <vector>

#include "common/os/parallel.hpp"
#include "query/batch/chunk_answerer.hpp"

namespace ladder {
namespace {

/// Each thread reads a chunk, answers it, and leaves the answers in a ring of slots. Whichever
/// thread fills the oldest slot writes out all that are ready, so none waits for its turn.
class Pipeline {
 public:
  Pipeline(const BatchStreams& streams, unsigned threads)
      : streams_{streams}, slots_(std::size_t{4} * threads) {}

  /// A failed read is thrown at once, and the other threads still write the answers before it.
  void work(ChunkAnswerer& answerer) {
    // A small chunk means that the input has run dry, as when a program drives us line by line.
    // Then no other thread starts to wait for more, since nothing could wake it if this one fails.
    constexpr std::size_t small_chunk = 4096;
    for (Chunk chunk;;) {
      std::unique_lock reading{read_mutex_};
      if (!await_free_slot() || !reader_.next(chunk)) return;
      Slot& slot = slots_[claimed_++ % slots_.size()];
      if (chunk.lines.size() >= small_chunk) reading.unlock();
      try {
        answerer.answer(chunk, slot);
      } catch (...) {
        slot.failure = std::current_exception();
      }
      submit(slot);
    }
  }

  /// Once the threads have ended: the number of bad lines, or the failure that ended the batch.
  [[nodiscard]] std::uint64_t result() const {
    if (failure_) std::rethrow_exception(failure_);
    return bad_lines_;
  }

 private:
  /// It belongs to the thread that claimed it, and once it is ready, to the one that writes.
  struct Slot : Answers {
    std::exception_ptr failure;  // Comes after the answers.
    bool is_ready = false;
  };

  /// False if the batch has failed.
  bool await_free_slot() {
    std::unique_lock lock{mutex_};
    slot_freed_.wait(lock, [this] { return stopped_ || claimed_ - written_ < slots_.size(); });
    return !stopped_;
  }

  void submit(Slot& slot) {
    std::unique_lock lock{mutex_};
    slot.is_ready = true;
    stopped_ = stopped_ || slot.failure;
    // While the oldest slot is being written it is not ready, so there is only one writer.
    while (!failure_ && std::exchange(slots_[written_ % slots_.size()].is_ready, false)) {
      Slot& oldest = slots_[written_ % slots_.size()];
      lock.unlock();
      write(oldest);
      lock.lock();
      failure_ = oldest.failure;
      stopped_ = stopped_ || failure_;
      ++written_;
      slot_freed_.notify_all();
    }
  }

  void write(Slot& slot) try {
    bad_lines_ += slot.bad_lines.size();
    for (const auto& [line, problem] : slot.bad_lines) streams_.complain(line, problem);
    if (!slot.lines.empty()) streams_.write(slot.lines);
    slot.lines.clear();
    slot.bad_lines.clear();
  } catch (...) {
    slot.failure = std::current_exception();
  }

  const BatchStreams& streams_;
  std::vector<Slot> slots_;

  std::mutex read_mutex_;  // Guards the next two.
  ChunkReader reader_{streams_};
  std::uint64_t claimed_ = 0;

  std::mutex mutex_;  // Guards what follows, and Slot::is_ready.
  std::condition_variable slot_freed_;
  std::uint64_t written_ = 0;
  bool stopped_ = false;
  std::exception_ptr failure_;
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
  return pipeline.result();
}

}  // namespace ladder
