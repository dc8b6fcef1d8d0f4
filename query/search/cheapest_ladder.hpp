#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <ladder/search_options.hpp>

#include "common/words/letters.hpp"
#include "query/search/leg_solver.hpp"

namespace ladder {

/// Finds the cheapest ladder under a Cost, by Dijkstra's algorithm from its far end.
/// It holds one thread's buffers.
class CheapestLadder {
 public:
  /// All three must outlive it.
  CheapestLadder(const IndexData& index, const WordFilter& filter, LegSolver& legs)
      : index_{index}, filter_{filter}, legs_{legs} {}

  /// Appends the best ladder between two different words, if there is one.
  /// The index has ranks if `cost` or `prefer` needs them.
  bool append(const AnyWord& from, const AnyWord& to, Cost cost, Prefer prefer, Path& path);

 private:
  /// What ladders are compared by, in this order.
  struct Price {
    std::uint64_t cost = ~std::uint64_t{0};
    std::uint64_t steps = 0;
    std::uint64_t ranks = 0;

    auto operator<=>(const Price&) const = default;
  };

  /// The best way from a word to the far end, the word's own rank included.
  struct Way {
    Price price;
    WordId next = no_word;  // no_word is the far end itself.
  };

  Price with_step(Price price, std::string_view from, std::string_view to);
  void offer(WordId word, Price rest, std::string_view next_text, WordId next);
  Way& way_from(WordId word);

  const IndexData& index_;
  const WordFilter& filter_;
  LegSolver& legs_;
  Cost cost_ = Cost::steps;
  Prefer prefer_ = Prefer::alphabetical;
  std::vector<std::uint32_t> slots_;  // For each word, 1 plus its place in ways_, or 0.
  std::vector<std::pair<WordId, Way>> ways_;
  std::vector<std::pair<Price, WordId>> heap_;
  std::vector<WordId> seconds_;
  Letters before_, after_;
};

}  // namespace ladder
