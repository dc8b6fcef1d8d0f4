#pragma once

// The "labels" section. A word's label holds its distances to some hubs, which are words of its
// component. Any two labels share a hub that is on a shortest ladder between their words, so the
// words' distance is the smallest sum of their two distances to a shared hub.
//
// Hubs are numbered in the order in which they were chosen. A label is a *row* of distances to the
// first row_hubs hubs, then an *entry* (hub and distance) for each other hub, and then a checksum.

#include <algorithm>
#include <cstdint>
#include <span>

#include "common/format/hash.hpp"

namespace ladder::layout {

/// The number of hubs in a row, at one byte each, and the row's size in 32-bit cells.
inline constexpr std::uint32_t row_hubs = 128;
inline constexpr std::uint32_t hub_row_cells = row_hubs / 4;

/// The distance to a hub that is not in a label. Every real distance is smaller.
inline constexpr std::uint8_t far = 255;

inline constexpr std::uint32_t most_hubs = 1U << 24;

constexpr std::uint32_t hub_entry(std::uint32_t hub, std::uint32_t steps) {
  return hub << 8 | steps;
}
constexpr std::uint32_t hub_of(std::uint32_t entry) { return entry >> 8; }
constexpr std::uint8_t steps_of(std::uint32_t entry) { return entry & 0xFFU; }

/// The expected value of a label's last cell.
inline std::uint32_t label_checksum(std::span<const std::uint32_t> label) {
  return static_cast<std::uint32_t>(checksum(std::as_bytes(label.first(label.size() - 1))));
}

/// The shortest distance between two words through one of the hubs in their rows.
inline std::uint32_t steps_through_rows(const std::uint8_t* a, const std::uint8_t* b) {
  std::uint8_t least = far;
  for (std::uint32_t hub = 0; hub < row_hubs; ++hub) {
    const std::uint8_t room = far - a[hub];
    const std::uint8_t rest = b[hub] < room ? b[hub] : room;
    const std::uint8_t sum = a[hub] + rest;
    least = sum < least ? sum : least;
  }
  return least;
}

/// The same through one word's entries. `spread` has the other word's distances, indexed by hub.
inline std::uint32_t steps_through_entries(std::span<const std::uint32_t> entries,
                                           const std::uint8_t* spread) {
  const auto through = [&](std::size_t i) -> std::uint32_t {
    return spread[hub_of(entries[i])] + steps_of(entries[i]);
  };
  std::uint32_t least = far;
  std::size_t i = 0;
  for (; i + 4 <= entries.size(); i += 4) {  // Unrolled to shorten the dependency chain.
    least = std::min(least, std::min(std::min(through(i), through(i + 1)),
                                     std::min(through(i + 2), through(i + 3))));
  }
  for (; i < entries.size(); ++i) least = std::min(least, through(i));
  return least;
}

}  // namespace ladder::layout
