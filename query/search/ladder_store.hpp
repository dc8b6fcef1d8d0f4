#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/ladder_view.hpp>

#include "query/index/index_data.hpp"

namespace ladder {

/// Whether no result refers to a buffer any more, so that it may be written again.
template <class Buffer>
bool is_unshared(const std::shared_ptr<Buffer>& buffer) {
  // Releasing the copy orders this thread after any other that has just released its own.
  return std::shared_ptr{buffer}.use_count() == 2;
}

/// Makes LadderViews, and holds the words of those that must stay valid.
///
/// Ladders are appended to a block, which each of them keeps alive. Two blocks take turns, so a new
/// one is allocated only when a caller still holds a ladder from hundreds of calls ago.
class LadderStore {
 public:
  /// `index` must outlive it.
  explicit LadderStore(const Index& index) : index_{index} {}

  /// The ladder with the ids of `path`, or with none and a reason.
  LadderView keep(const AnyWord& from, const AnyWord& to, std::span<const WordId> path,
                  Reason reason);

  /// These two make a view of words that are kept elsewhere. Until it has its words, it is empty.
  static void set_ends(LadderView& ladder, std::string_view from, std::string_view to,
                       Reason reason) {
    ladder.from_ = from;
    ladder.to_ = to;
    ladder.length_ = 0;
    ladder.reason_ = reason;
  }
  static void set_words(LadderView& ladder, const IndexData& index, const WordId* between,
                        std::size_t length) {
    ladder.index_ = &index;
    ladder.between_ = between;
    ladder.length_ = length;
  }

  static void set_owner(LadderView& ladder, std::shared_ptr<const void> owner) {
    ladder.owner_ = std::move(owner);
  }

 private:
  struct Block {
    Index index;
    std::vector<WordId> cells;  // Ids, and the text of unlisted ends.
  };

  /// The first `cells` free cells, in a block that has that many.
  WordId* take(std::size_t cells);

  const Index& index_;
  std::shared_ptr<Block> block_, other_;
  std::size_t used_ = 0;
};

}  // namespace ladder
