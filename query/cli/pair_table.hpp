#pragma once

// A batch that is a table. Its lines keep their numbers, for the messages about them.

#include <optional>
#include <string>
#include <string_view>

#include "common/text/text_stream.hpp"

namespace ladder::cli {

/// The batch without its header, and with only its pairs. `columns` is "A,B", each a number or a
/// heading. A heading implies a header. Throws Error for a column that is not there.
ByteSource pairs_of_table(ByteSource batch, const std::string& name, bool header,
                          std::optional<std::string_view> columns);

/// The batch as it is, with a note if its first line looks like a header.
ByteSource noting_header(ByteSource batch, const std::string& name);

}  // namespace ladder::cli
