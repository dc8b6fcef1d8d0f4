#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

#include "common/graph/graph.hpp"

namespace ladder {

/// The words of one ladder, in order.
using Path = std::vector<WordId>;

/// Knows the way to a goal, which is one word or several. closer_than(word) gives a test of that
/// word's neighbors: whether each is a step closer. It is asked only about a word from which the
/// engine was aimed, or one that such a test has passed.
///
/// walk() and LayerGraph do the rest, so every engine gives the same answers.
template <class Type>
concept Engine = requires(Type& engine, WordId word) {
  { engine.is_goal(word) } -> std::same_as<bool>;
  { engine.closer_than(word)(word) } -> std::same_as<bool>;
};

/// Calls visit(word) for each word after `from` on the alphabetically first of the shortest ladders
/// to the goal. False if it does not arrive, as only in a forged index.
///
/// An engine that has a quicker way to a word's first closer neighbor offers it as next(word).
template <class Visit>
bool walk(const Graph& graph, Engine auto& engine, WordId from, Visit visit) {
  for (std::uint32_t steps = 0; !engine.is_goal(from); ++steps) {
    if (steps == graph.size()) return false;
    if constexpr (requires { engine.next(from); }) {
      from = engine.next(from);
    } else {
      const auto neighbors = graph.neighbors(from);
      const auto next = std::ranges::find_if(neighbors, engine.closer_than(from));
      if (next == neighbors.end()) return false;
      from = *next;
    }
    visit(from);
  }
  return true;
}

}  // namespace ladder
