#pragma once

#include <string>

namespace ladder {

/// The routes in OpenAPI 3.1, from the table of questions.
std::string describe_routes();

}  // namespace ladder
