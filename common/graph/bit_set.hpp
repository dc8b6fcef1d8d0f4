#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace ladder {

/// A set of the numbers below 512. Unlike std::bitset's, its operators always compile to
/// vector instructions.
struct alignas(64) BitSet {
  static constexpr std::size_t capacity = 512;

  /// GCC keeps a vector in memory if it is wider than a register, so a set is two of AVX2's width.
  using Half = std::uint64_t __attribute__((vector_size(32)));

  union {
    Half halves[2]{};
    std::array<std::uint64_t, capacity / 64> bits;
  };

  BitSet() = default;
  BitSet(const Half& low, const Half& high) : halves{low, high} {}
  // GCC's default copy goes through the stack, 16 bytes at a time.
  BitSet(const BitSet& set) : BitSet{set.halves[0], set.halves[1]} {}
  BitSet& operator=(const BitSet& set) {  // NOLINT(bugprone-unhandled-self-assignment)
    halves[0] = set.halves[0];
    halves[1] = set.halves[1];
    return *this;
  }

  [[nodiscard]] bool has(std::size_t n) const { return ((bits[n / 64] >> (n % 64)) & 1U) != 0; }
  void add(std::size_t n) { bits[n / 64] |= std::uint64_t{1} << (n % 64); }

  [[nodiscard]] bool empty() const {
    const Half any = halves[0] | halves[1];
    return (any[0] | any[1] | any[2] | any[3]) == 0;
  }

  BitSet operator&(const BitSet& other) const {
    return {halves[0] & other.halves[0], halves[1] & other.halves[1]};
  }
  BitSet operator|(const BitSet& other) const {
    return {halves[0] | other.halves[0], halves[1] | other.halves[1]};
  }
  BitSet operator^(const BitSet& other) const {
    return {halves[0] ^ other.halves[0], halves[1] ^ other.halves[1]};
  }
  BitSet operator~() const { return {~halves[0], ~halves[1]}; }
  BitSet& operator|=(const BitSet& other) { return *this = *this | other; }

  /// Calls visit(n) for each member, in ascending order.
  void for_each(auto visit) const {
    for (std::size_t i = 0; i < bits.size(); ++i) {
      for (std::uint64_t rest = bits[i]; rest != 0; rest &= rest - 1) {
        visit(i * 64 + std::countr_zero(rest));
      }
    }
  }
};

inline std::uint32_t size_of(const BitSet& set) {
  int size = 0;
  for (const std::uint64_t bits : set.bits) size += std::popcount(bits);
  return static_cast<std::uint32_t>(size);
}

}  // namespace ladder
