#pragma once

// The routes under /v1/. Each reads its parameters, asks the library, and renders the answer as
// ladder-query does. openapi.json describes them.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "query/server/api/deadline.hpp"
#include "query/server/api/dictionary.hpp"
#include "query/server/api/message.hpp"
#include "query/server/api/parameters.hpp"

namespace ladder::server {

/// Where work is done. Each lane has its own threads, so a request waits only behind its own kind.
enum class Lane : std::uint8_t {
  instant,  ///< On the network thread, since handing it over would cost more than doing it.
  lookup,   ///< One plain search. It is `instant` where that is sure to be short.
  search,   ///< A search with options, or one that visits a whole component.
  puzzle,
  stats,
};

/// What a question is answered from.
struct Inquiry {
  Dictionary& dictionary;
  const Parameters& parameters;
  Deadline deadline;
};

struct Question {
  std::string_view path;
  Lane lane;
  Response (*answer)(const Inquiry&);  ///< Throws Refusal and Error.
  std::vector<Parameter> parameters;
};

std::span<const Question> questions();

/// Whether the parameters narrow a search or change its costs, which rules out the tables.
bool has_search_options(const Parameters& parameters);

}  // namespace ladder::server
