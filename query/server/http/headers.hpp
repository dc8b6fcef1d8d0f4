#pragma once

// Which header fields a response has, apart from those that frame it.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "query/server/api/router.hpp"

namespace ladder::server {

using AddField = std::function<void(std::string_view name, std::string_view value)>;

/// Gives the fields about the content, its safety, and the status.
void add_response_fields(const Response& response, const AddField& add);

/// Gives the fields that let a page from `origin` read the response, if it is one of `allowed`.
void add_cross_origin_fields(const Response& response, std::string_view origin,
                             std::span<const std::string> allowed, const AddField& add);

}  // namespace ladder::server
