#pragma once

// Reads a batch that is a table. Line numbers are preserved for error messages.

#include <optional>
#include <string>
#include <string_view>

#include "common/text/decode.hpp"

namespace ladder::cli {

/// The batch as lines of a start, a goal and perhaps an answer, separated by tabs. `columns` is
/// "A,B" or "A,B,C", each a number or a heading. A heading implies a header. Without `columns`,
/// headings such as "from" and "to" say where the fields are. Throws Error for a column that is not
/// there.
ByteSource pairs_of_table(ByteSource batch, const std::string& name, bool header,
                          std::optional<std::string_view> columns, bool with_answers = false);

/// The batch as it is, with a note if its first line looks like a header.
ByteSource noting_header(ByteSource batch, const std::string& name);

}  // namespace ladder::cli
