#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "query/index/index_data.hpp"

namespace ladder {

/// Turns the words of a question into AnyWords, and keeps the text of the unlisted ones.
class EndReader {
 public:
  explicit EndReader(const IndexData& index) : index_{index} {}

  /// Begins a question. The AnyWords of the one before stay valid through it, since its words may
  /// be the very text that they point to.
  void begin_question() {
    current_ ^= 1U;
    used_ = 0;
  }

  /// Throws Error (invalid_word).
  AnyWord read(std::string_view word) {
    const WordId id = index_.find(word, normalized_);
    return {id != no_word ? index_.words()[id] : keep_normalized(), id};
  }

  /// The same, with what WordTable::prepare returned.
  [[gnu::always_inline]] AnyWord read(std::string_view word, std::uint64_t hash) {
    const WordId id = index_.words().find(word, hash);
    return id != no_word ? AnyWord{index_.words()[id], id} : read(word);
  }

 private:
  std::string_view keep_normalized() {
    std::deque<std::string>& texts = texts_[current_];
    if (used_ == texts.size()) texts.emplace_back();
    return texts[used_++] = normalized_;
  }

  const IndexData& index_;
  std::string normalized_;
  std::array<std::deque<std::string>, 2> texts_;
  unsigned current_ = 0;
  std::size_t used_ = 0;
};

}  // namespace ladder
