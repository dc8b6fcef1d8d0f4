#include "query/questions/ask.hpp"

#include <algorithm>
#include <utility>

#include "common/words/quote.hpp"
#include "query/questions/query.hpp"

namespace ladder {

Answer ask(Dictionary& dictionary, const Parameters& given, const AskOptions& options) {
  constexpr std::size_t usual_bytes = 256;
  constexpr std::size_t wrapping_bytes = 48;
  given.check_complete();
  Query query{dictionary, given};
  query.work = options.work;
  query.most_bytes = options.most_bytes;
  query.out.reserve(usual_bytes);
  const auto is_list = [&] { return given.question().is_list && query.media_type == json_type; };

  std::string body;
  query.write = [&body, &options](std::string_view lines) {
    if (body.size() + lines.size() + wrapping_bytes > options.most_bytes) return false;
    body += lines;
    return true;
  };
  bool truncated = false;
  try {
    query.answer();
    truncated = query.is_truncated();
  } catch (const Error& error) {
    truncated = options.keep_partial_list && !body.empty() && is_list();
    if (error.code() != ErrorCode::cancelled || !truncated) throw;
  }

  if (is_list()) {
    if (!body.empty()) body.pop_back();
    std::ranges::replace(body, '\n', ',');
    body = "{\"results\":[" + body + "],\"truncated\":" + (truncated ? "true" : "false") + "}\n";
  } else if (truncated || !query.write(query.out)) {
    throw Error{ErrorCode::limit, "The answer is larger than " + byte_size(options.most_bytes) +
                                      ", which is the most that is sent. Use ladder-query."};
  }
  return {std::move(body), query.media_type};
}

}  // namespace ladder
