#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "query/index/index_data.hpp"
#include "query/search/engines/label_engine.hpp"

namespace ladder {

/// Walks by hub labels that take turns, so that the label which each needs next comes from memory
/// while the others work. It holds one thread's buffers.
class LabelWalks {
 public:
  /// Between two different words of a component that has labels.
  struct Walk {
    std::size_t pair;  ///< The caller's own number.
    Component component;
    WordId from;
    WordId to;
    std::size_t second = 0;  ///< Where the words after the first are put.
    std::size_t length = 0;  ///< 0 if it did not arrive, as in a forged index.
  };

  explicit LabelWalks(const IndexData& index) : index_{index} {}

  /// Sets each walk's length. Throws Error.
  void measure(std::span<Walk> walks);

  /// The same, and appends their words to `path`.
  void run(std::span<Walk> walks, Path& path);

 private:
  /// The engine of one of the walks. It asks for what a later one begins with.
  LabelEngine engine_for(std::span<const Walk> walks, std::size_t nth);

  const IndexData& index_;
  LabelBufferPool pool_;
};

}  // namespace ladder
