#pragma once

#include <cstdint>
#include <span>

#include <ladder/rules.hpp>

namespace ladder {

/// An undirected graph in compressed-sparse-row form. It owns nothing.
struct Graph {
  std::span<const std::uint32_t> starts;  ///< Where each word's neighbors start, and then the end.
  std::span<const WordId> targets;        ///< Every word's neighbors, in ascending order.

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }

  [[nodiscard]] std::span<const WordId> neighbors(WordId word) const {
    return {targets.data() + starts[word], targets.data() + starts[word + 1]};
  }
};

}  // namespace ladder
