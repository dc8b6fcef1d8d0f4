#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

/// The Hamming distance of two ASCII words of the same size, and nothing for any other two.
/// It is much faster than splitting the words into letters.
inline std::optional<std::uint32_t> ascii_hamming(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return std::nullopt;
  std::uint32_t distance = 0, bits = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    distance += a[i] != b[i] ? 1 : 0;
    bits |= static_cast<unsigned char>(a[i] | b[i]);
  }
  return bits < 0x80 ? std::optional{distance} : std::nullopt;
}

/// Finds the neighbors of any word. For an unlisted word it tries each move, using the index's
/// GapTables once they are built, and until then every letter of the alphabet. It holds one
/// thread's buffers.
class NeighborFinder {
 public:
  explicit NeighborFinder(const IndexData& index) : index_{index} {}

  /// The dictionary words one step from `word`, alphabetically.
  /// Valid until the next call.
  std::span<const WordId> of(const AnyWord& word);

 private:
  void try_every_letter(std::ptrdiff_t length);
  void try_edited();
  void try_anagrams();

  const IndexData& index_;
  const WordTable* forms_ = nullptr;
  Letters alphabet_, letters_, edited_;
  std::string form_;
  std::vector<WordId> found_;
  CancelPoller poller_;
};

}  // namespace ladder
