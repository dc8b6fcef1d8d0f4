#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "indexer/lists/source.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {

struct Header {
  std::vector<std::string> headings;  ///< Empty if there is no header.
  std::size_t rows = 0;               ///< The header, and any titles above it.
};

/// Tells the header from the data by how it differs from the rows below, and by its names.
Header find_header(const Table& table, const Source& source);

}  // namespace ladder::lists
