#pragma once

#include <string_view>

#include "query/questions/parameters.hpp"

namespace ladder::server {

/// The parameters in a query string, decoded as browsers encode forms.
/// Throws Error (invalid_argument).
Parameters read_query_string(const Question& question, std::string_view query);

}  // namespace ladder::server
