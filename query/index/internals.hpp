#pragma once

#include <ladder/index.hpp>

namespace ladder {

/// The library's access to what an Index is a handle to.
struct Internals {
  static const IndexData& data(const Index& index) { return *index.data_; }

  /// Of a LadderView that is not empty.
  template <class View>
    requires requires(View view) { view.between(); }
  static const IndexData& data(const View& ladder) {
    return *ladder.index_;
  }
};

}  // namespace ladder
