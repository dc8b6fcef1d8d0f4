#include "query/batch/batch.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <vector>

#include "common/os/parallel.hpp"
#include "query/batch/chunk_answerer.hpp"
#include "query/batch/chunk_reader.hpp"

namespace ladder {
namespace {

/// Each thread reads a chunk, answers it, and leaves the answers in a ring of slots. Whichever
/// thread fills the oldest slot writes out all that are ready, so none waits for its turn.
class Pipeline {
 public:
  Pipeline(const BatchStreams& streams, unsigned threads)
      : streams_{streams}, reader_{streams.read}, slots_(std::size_t{4} * threads) {}

  void work(ChunkAnswerer& answerer) {
    // A small chunk means that the input has run dry, as when a program drives us line by line.
    // Then no other thread starts to wait for more, since nothing could wake it if this one fails.
    constexpr std::size_t small_chunk = 4096;
    Chunk chunk;
    while (true) {
      std::unique_lock reading{read_mutex_};
      Slot* const slot = claim_slot();
      if (slot == nullptr) return;
      try {
        slot->is_last = !reader_.next(chunk);
        if (!slot->is_last && chunk.size >= small_chunk) reading.unlock();
        if (!slot->is_last) answerer.answer(chunk, slot->answers);
      } catch (...) {
        slot->failure = std::current_exception();
      }
      hand_in(*slot);
    }
  }

  /// Once the threads have ended: the number of bad lines, or the failure that ended the batch.
  [[nodiscard]] std::uint64_t result() const {
    if (failure_) std::rethrow_exception(failure_);
    return bad_lines_;
  }

 private:
  struct Slot {
    Answers answers;
    std::exception_ptr failure;  // Comes after the answers.
    bool is_last = false;
    bool is_ready = false;
  };

  /// The slot for the next chunk, once it is free. Null if there are to be no more.
  Slot* claim_slot() {
    std::unique_lock lock{mutex_};
    slot_freed_.wait(lock, [this] { return stopped_ || claimed_ - written_ < slots_.size(); });
    return stopped_ ? nullptr : &slots_[claimed_++ % slots_.size()];
  }

  void hand_in(Slot& slot) {
    std::unique_lock lock{mutex_};
    slot.is_ready = true;
    stopped_ = stopped_ || slot.is_last || slot.failure;
    if (writing_) return;
    writing_ = true;
    while (!failure_ && slots_[written_ % slots_.size()].is_ready) {
      Slot& oldest = slots_[written_ % slots_.size()];
      lock.unlock();
      write(oldest);
      lock.lock();
      failure_ = oldest.failure;
      stopped_ = stopped_ || failure_;
      oldest.is_ready = false;
      ++written_;
      slot_freed_.notify_all();
    }
    writing_ = false;
  }

  void write(Slot& slot) {
    Answers& answers = slot.answers;
    try {
      for (const auto& [line, problem] : answers.complaints) streams_.complain(line, problem);
      if (!answers.lines.empty()) streams_.write(answers.lines);
    } catch (...) {
      slot.failure = std::current_exception();
    }
    bad_lines_ += answers.complaints.size();
    answers.lines.clear();
    answers.complaints.clear();
  }

  const BatchStreams& streams_;
  std::mutex read_mutex_;
  ChunkReader reader_;

  std::mutex
      mutex_;  // Guards what follows, and is_ready. A slot is its claimer's, then the writer's.
  std::condition_variable slot_freed_;
  std::vector<Slot> slots_;
  std::uint64_t claimed_ = 0;
  std::uint64_t written_ = 0;
  bool writing_ = false;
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
