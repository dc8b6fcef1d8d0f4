#pragma once

#include <ladder/index.hpp>

namespace ladder {

/// The library's access to what an Index is a handle to.
struct Internals {
  static const IndexData& data(const Index& index) { return *index.data_; }
};

}  // namespace ladder
