#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/ladder_view.hpp>

#include "query/index/index_data.hpp"

namespace ladder {

/// Whether no result refers to a buffer any more, so that it may be written again.
bool is_unshared(const auto& buffer) {
  // Releasing the copy orders this thread after any other that has just released its own.
  return std::shared_ptr{buffer}.use_count() == 2;
}

/// Reads the words of a question, and holds what its result points to.
///
/// Ladders are appended to a block, which each of them keeps alive. Two blocks alternate, so a new
/// one is allocated only when a caller still holds a ladder from hundreds of calls ago.
class ResultStore {
 public:
  /// `index` must outlive it.
  explicit ResultStore(const Index& index) : index_{index}, data_{Internals::data(index)} {}

  /// The previous question's words stay valid during this one, whose arguments may point to them.
  void begin_question() {
    unlisted_.swap(previous_unlisted_);
    unlisted_.clear();
  }

  /// Throws Error (invalid_word).
  AnyWord read(std::string_view word) {
    const WordId id = data_.find(word, normalized_);
    if (id == no_word) return {unlisted_.emplace_front(normalized_), id};
    return {data_.words()[id], id};
  }

  /// The same, with what WordTable::prepare returned.
  [[gnu::always_inline]] AnyWord read(std::string_view word, std::uint64_t hash) {
    const WordId id = data_.words().find(word, hash);
    return id != no_word ? AnyWord{data_.words()[id], id} : read(word);
  }

  /// A ladder that stays valid, with the ids of `path`, or with none and a reason.
  LadderView keep(const AnyWord& from, const AnyWord& to, std::span<const WordId> path,
                  Reason reason);

 private:
  struct Block {
    Index index;
    std::vector<WordId> cells;  // Ids, and the text of unlisted ends.
  };

  const Index& index_;
  const IndexData& data_;
  std::string normalized_;
  std::forward_list<std::string> unlisted_, previous_unlisted_;
  std::shared_ptr<Block> block_, other_;
  std::size_t used_ = 0;  // Of the cells of block_.
};

}  // namespace ladder
