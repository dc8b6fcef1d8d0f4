#include "query/search/engines/layer_graph.hpp"

#include <algorithm>

#include <boost/multiprecision/cpp_int.hpp>

namespace ladder {
namespace {

using boost::multiprecision::cpp_int;

/// cpp_int::str() would link in the standard streams, which are large in WebAssembly.
std::string in_decimal(cpp_int number) {
  constexpr std::uint32_t block = 1'000'000'000;
  std::string digits;
  for (; number >= block; number /= block) {
    check_cancelled();
    digits.insert(0, std::to_string(block + integer_modulus(number, block)), 1);
  }
  return std::to_string(static_cast<std::uint32_t>(number)) + digits;
}

}  // namespace

void LayerGraph::start(WordId word) {
  word_count_ = layer_ = 0;
  step_count_ = 0;
  extend(word);
}

void LayerGraph::extend(WordId word) {
  room_for(word_count_ - layer_);
  for (; layer_ < word_count_; ++layer_) steps_[step_count_++] = {layer_, word_count_};
  if (words_.size() == word_count_) words_.emplace_back();
  words_[word_count_++] = word;
}

/// Adds the targets of some new steps as a layer, and points the steps at their positions.
void LayerGraph::add_layer(std::size_t first_step, std::size_t end_step, WordId first_word) {
  const std::size_t most = word_count_ + end_step - first_step;
  if (words_.size() < most) words_.resize(2 * most);
  const std::uint32_t layer = layer_ = word_count_;
  std::uint32_t count = layer;
  for (Step& step : std::span{steps_}.subspan(first_step, end_step - first_step)) {
    // A stale position is outside the layer or holds another word. The word is then appended.
    const WordId word = words_[count] = step.to;
    std::uint32_t& position = positions_[word - first_word];
    const std::uint32_t known = layer + std::min(position - layer, count - layer);
    step.to = position =
        known + ((count - known) & -static_cast<std::uint32_t>(words_[known] != word));
    count += step.to == count ? 1 : 0;
  }
  word_count_ = count;
  step_count_ = end_step;
}

void LayerGraph::prune() {
  std::vector<bool> arrives(word_count_);
  arrives.back() = true;
  for (std::size_t i = step_count_; i-- > 0;) {
    check_cancelled(i);
    if (arrives[steps_[i].to]) arrives[steps_[i].from] = true;
  }
  steps_.resize(step_count_);
  step_count_ -= std::erase_if(steps_, [&](Step step) {
    poller_.add_work();
    return !arrives[step.to];
  });
}

void LayerGraph::append_commonest(std::span<const std::uint32_t> ranks, Path& path) {
  constexpr std::uint64_t nowhere = std::uint64_t{1} << 63;
  const std::uint32_t last = word_count_ - 1;
  sums_.assign(word_count_, nowhere);
  sums_[last] = 0;
  nexts_.resize(word_count_);
  for (std::size_t i = step_count_; i-- > 0;) {
    check_cancelled(i);
    const auto [from, to] = steps_[i];
    const std::uint64_t sum = sums_[to] + (to == last ? 0 : ranks[words_[to]]);
    nexts_[from] = sum <= sums_[from] ? to : nexts_[from];
    sums_[from] = std::min(sum, sums_[from]);
  }
  for (std::uint32_t position = 0; position != last; position = nexts_[position])
    path.push_back(words_[position]);
  path.push_back(words_[last]);
}

std::string LayerGraph::count(std::span<const Step> steps, std::size_t words) {
  std::vector<std::uint64_t> counts(words);
  counts.front() = 1;
  bool overflows = false;
  for (std::size_t i = 0; i < steps.size() && !overflows; ++i) {
    check_cancelled(i);
    const auto [from, to] = steps[i];
    counts[to] += counts[from];
    overflows = counts[to] < counts[from];
  }
  if (!overflows) return std::to_string(counts.back());

  std::vector<cpp_int> big_counts(words);
  big_counts.front() = 1;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    check_cancelled(i);
    const auto [from, to] = steps[i];
    big_counts[to] += big_counts[from];
    // Free each count after its last use, or a long chain would need quadratic memory.
    if (i + 1 < steps.size() && steps[i + 1].from != from) cpp_int{}.swap(big_counts[from]);
  }
  return in_decimal(big_counts.back());
}

}  // namespace ladder
