#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

#include "common/format/word_table.hpp"
#include "common/graph/graph.hpp"

namespace ladder {

/// The words of one ladder, in order.
using Path = std::vector<WordId>;

/// Which of the shortest ladders a question needs.
enum class Need {
  first,
  all,
  second_words,  ///< The second word of each. No walk confirms them, so each must lead to the goal.
};

/// Guides a walk to a goal (one word or several), which is set by *aiming* the engine.
/// closer_than(word) returns a predicate that says whether a neighbor of `word` is a step closer.
/// `word` is always a start that the engine was aimed from, or a word that a predicate accepted.
///
/// walk() and LayerGraph do the rest, so every engine gives the same answers. An engine may also
/// define next(word) or steps(word), as fast paths for walk() and for counting its steps.
template <class Type>
concept Engine = requires(Type& engine, WordId word) {
  { engine.is_goal(word) } -> std::same_as<bool>;
  { engine.closer_than(word)(word) } -> std::same_as<bool>;
};

/// The first neighbor of `word` that passes a test, or no_word.
WordId first_neighbor(const Graph& graph, WordId word, auto test) {
  const auto neighbors = graph.neighbors(word);
  const auto found = std::ranges::find_if(neighbors, test);
  return found == neighbors.end() ? no_word : *found;
}

/// Calls visit(word) for each word after `from` on the alphabetically first of the shortest ladders
/// to the goal. False if it does not arrive, as in a forged index.
bool walk(const Graph& graph, Engine auto& engine, WordId from, auto visit) {
  for (std::uint32_t steps = 0; !engine.is_goal(from); ++steps) {
    if constexpr (requires { engine.next(from); }) {
      from = engine.next(from);
    } else {
      from = first_neighbor(graph, from, engine.closer_than(from));
    }
    if (from == no_word || steps == graph.size()) return false;
    visit(from);
  }
  return true;
}

}  // namespace ladder
