#pragma once

// The randomness of puzzles. Published puzzles depend on every bit of it: never change it.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace ladder {

/// A hash of two numbers, by SplitMix64's step.
constexpr std::uint64_t mix(std::uint64_t key, std::uint64_t value) {
  std::uint64_t bits = key + (value + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// The number at `position` when [0, size) is shuffled by `key`, without shuffling the rest.
/// A Feistel network permutes a slightly larger range, and is applied until it lands in this one.
constexpr std::uint64_t shuffled(std::uint64_t position, std::uint64_t size, std::uint64_t key) {
  constexpr std::uint64_t rounds = 8;
  const int half = std::max(2, (static_cast<int>(std::bit_width(size - 1)) + 1) / 2);
  const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
  do {
    std::uint64_t high = position >> half;
    std::uint64_t low = position & mask;
    for (std::uint64_t round = 0; round < rounds; ++round) {
      high = std::exchange(low, high ^ (mix(mix(key, round), low) & mask));
    }
    position = high << half | low;
  } while (position >= size);
  return position;
}

}  // namespace ladder
