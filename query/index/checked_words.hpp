#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <ladder/rules.hpp>

namespace ladder {

/// The words whose rows in some section have been checked. Checking each at its first use means
/// that opening an index reads none of them. Threads may share it.
class CheckedWords {
 public:
  explicit CheckedWords(std::size_t words) : bits_(words / 64 + 1) {}

  /// Calls `check`, which throws if the row is damaged, unless that row has passed already.
  void check_once(WordId word, auto check) const {
    // The bits publish nothing, since the rows never change.
    if (((bits_[word / 64].load(std::memory_order_relaxed) >> (word % 64)) & 1U) != 0) return;
    check();
    bits_[word / 64].fetch_or(std::uint64_t{1} << (word % 64), std::memory_order_relaxed);
  }

 private:
  mutable std::vector<std::atomic<std::uint64_t>> bits_;
};

}  // namespace ladder
