#pragma once

// Text as a Table, which refers to the text and to `source`.

#include "indexer/lists/source.hpp"
#include "indexer/lists/table/table.hpp"
#include "indexer/lists/text/census.hpp"

namespace ladder::lists {

/// CSV and its kin. A cell in double quotes may hold the delimiter, line ends and doubled quotes.
Table delimited_table(const Body& body, char delimiter, const Source& source);

/// Columns parted by spaces. Beside numbers, a phrase stays one cell.
Table spaced_table(const Body& body, const Census& census, const Source& source);

}  // namespace ladder::lists
