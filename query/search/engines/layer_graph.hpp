#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"
#include "query/search/engines/engine.hpp"

namespace ladder {

/// All the best ladders between two words: their words, a layer at a time, and the steps from
/// each layer to the next. It holds one thread's buffers.
class LayerGraph {
 public:
  /// Positions in words().
  struct Step {
    std::uint32_t from, to;
  };

  /// Begins with the ladder of one word.
  void start(WordId word);

  /// Extends every ladder by one step, to `word`.
  void extend(WordId word);

  /// Extends the ladders from their last word, `from`, to `to`. The engine's goal is `to`, and
  /// `starts` is `from`; an unlisted end is replaced by its neighbors. `range` covers their
  /// components. Returns false, and changes nothing, if no ladder reaches `to`.
  bool extend(const Graph& graph, Engine auto& engine, std::span<const WordId> starts,
              Component range, const AnyWord& from, const AnyWord& to) {
    if (positions_.size() < range.size) positions_.resize(range.size);
    const auto had = std::tuple{word_count_, step_count_, layer_};
    const auto give_up = [&] {
      std::tie(word_count_, step_count_, layer_) = had;
      return false;
    };
    const std::size_t most_words = word_count_ + range.size;
    if (!from.listed()) {
      Step* out = room_for(starts.size());
      for (const WordId word : starts) *out++ = {layer_, word};
      add_layer(step_count_, step_count_ + starts.size(), range.first);
    }
    while (!engine.is_goal(words_[layer_])) {
      const std::size_t first_step = step_count_;
      for (std::uint32_t position = layer_; position < word_count_; ++position) {
        const auto neighbors = graph.neighbors(words_[position]);
        const auto is_closer = engine.closer_than(words_[position]);
        poller_.add_work(neighbors.size());
        Step* out = room_for(neighbors.size());
        for (const WordId neighbor : neighbors) {  // This does not branch on the test.
          *out = {position, neighbor};
          out += is_closer(neighbor) ? 1 : 0;
        }
        step_count_ = out - steps_.data();
      }
      if (step_count_ == first_step || word_count_ > most_words) return give_up();
      add_layer(first_step, step_count_, range.first);
    }
    if (!to.listed()) extend(no_word);
    return layer_ + 1 == word_count_ || give_up();
  }

  /// The start is the first, and the end is the last. Until prune(), some may lead nowhere.
  [[nodiscard]] std::span<const WordId> words() const { return {words_.data(), word_count_}; }

  /// Ordered by `from`, and then alphabetically.
  [[nodiscard]] std::span<const Step> steps() const { return {steps_.data(), step_count_}; }

  /// Drops the steps that are on no ladder.
  void prune();

  /// Appends the alphabetically first of the ladders whose words in between have the least sum of
  /// `ranks`.
  void append_commonest(std::span<const std::uint32_t> ranks, Path& path);

  /// The number of ladders along `steps` from the first of `words` words to the last, in decimal.
  static std::string count(std::span<const Step> steps, std::size_t words);

 private:
  Step* room_for(std::size_t more) {
    if (steps_.size() < step_count_ + more) grow_cancellably(steps_, 2 * (step_count_ + more));
    return steps_.data() + step_count_;
  }
  void add_layer(std::size_t first_step, std::size_t end_step, WordId first_word);

  std::vector<WordId> words_;
  std::vector<Step> steps_;
  std::uint32_t word_count_ = 0;
  std::size_t step_count_ = 0;
  std::uint32_t layer_ = 0;               // Where the last layer begins.
  std::vector<std::uint32_t> positions_;  // Where each word of a range was last put. Never cleared.
  std::vector<std::uint64_t> sums_;
  std::vector<std::uint32_t> nexts_;
  CancelPoller poller_;
};

}  // namespace ladder
