#include "query/server/api/router.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/server/api/files.hpp"

namespace ladder::server {
namespace {

constexpr std::string_view health_path = "/healthz";

struct Target {
  std::string_view path;
  std::string_view query;
};

Target split_target(std::string_view target) {
  const std::size_t mark = target.find('?');
  std::string_view path = target.substr(0, mark);
  if (constexpr std::string_view scheme = "http://"; path.starts_with(scheme)) {  // From a proxy.
    path.remove_prefix(std::min(path.find('/', scheme.size()), path.size()));
  }
  return {path.empty() || path == "/" ? "/index.html" : path,
          mark == std::string_view::npos ? "" : target.substr(mark + 1)};
}

template <class Entry>
const Entry* find_path(std::span<const Entry> entries, std::string_view path) {
  const auto found = std::ranges::find(entries, path, &Entry::path);
  return found == entries.end() ? nullptr : &*found;
}

Response not_found(std::string_view path) {
  std::string message = "There is nothing at " + quote(path) + ". The routes are: /, ";
  for (const Question& question : questions()) message.append(question.path).append(", ");
  message.append(health_path).append(", /openapi.json.");
  return error_response(Status::not_found, message);
}

/// The cause may name a file, so it is for the operator and not the client.
Response internal_error(const std::exception& cause) {
  cli::note(std::string{"a request failed: "} + cause.what());
  return error_response(Status::internal_error, "The server failed. Its log says why.");
}

/// The response to the exception that is being handled.
Response explain_failure() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return error_response(refusal.status(), refusal.what());
  } catch (const Error& error) {
    if (error.code() == ErrorCode::damaged_index) return internal_error(error);
    if (error.code() == ErrorCode::needs_ranks) {  // Its own message names the file.
      return error_response(Status::bad_request,
                            "This dictionary has no ranks. Leave out top, prefer=common and "
                            "cost=rarity.");
    }
    return error_response(Status::bad_request, error.what());
  } catch (const std::exception& error) {
    return internal_error(error);
  }
}

Response answer(const Question& question, const Inquiry& inquiry) {
  Response response = question.answer(inquiry);
  if (response.body.size() > max_answer_bytes) {
    throw Refusal{"The answer is larger than " + byte_size(max_answer_bytes) +
                  ", which is the most that the server sends. Use ladder-query."};
  }
  return response;
}

/// An unlisted word's neighbors are found by trying each letter of the alphabet at each place.
bool has_unlisted_word(const Parameters& parameters, const Index& index) {
  const auto is_unlisted = [&](std::string_view word) { return !index.contains(word); };
  if (!parameters.has("word")) {
    return is_unlisted(parameters.text("from")) || is_unlisted(parameters.text("to"));
  }
  return std::ranges::any_of(parameters.texts("word"), is_unlisted);
}

Lane lane_for(const Question& question, const Parameters& parameters, std::string_view query,
              const Index& index) {
  // Within these, the worst plain search takes a few milliseconds, and most take a microsecond.
  constexpr std::uint64_t few_edges = 1'000'000;
  constexpr std::size_t short_query = 256;

  if (question.lane != Lane::lookup) return question.lane;
  if (has_search_options(parameters) || query.size() > short_query) return Lane::search;
  const bool is_short = index.info().edges <= few_edges && !has_unlisted_word(parameters, index);
  return is_short ? Lane::instant : Lane::lookup;
}

Outcome ask(const Question& question, std::string_view query,
            const std::shared_ptr<Dictionary>& dictionary) {
  Parameters parameters{query, question.parameters};
  const Lane lane = lane_for(question, parameters, query, dictionary->index());
  if (lane == Lane::instant) return answer(question, {*dictionary, parameters, {}});
  return Job{lane, [&question, dictionary, given = std::move(parameters)](Deadline deadline) {
               try {
                 deadline.check();
                 return answer(question, {*dictionary, given, deadline});
               } catch (...) {
                 return explain_failure();
               }
             }};
}

}  // namespace

Outcome route(const Request& request, const std::shared_ptr<Dictionary>& dictionary) try {
  const auto [path, query] = split_target(request.target);
  const bool is_health = path == health_path;
  const Question* const question = is_health ? nullptr : find_path(questions(), path);
  const BuiltInFile* const file =
      is_health || question != nullptr ? nullptr : find_path(built_in_files(), path);
  if (!is_health && question == nullptr && file == nullptr) return not_found(path);

  if (request.method == "OPTIONS") return Response{"", "", Status::no_content};
  if (request.method != "GET" && request.method != "HEAD") {
    throw Refusal{"Use GET, with the parameters in the address.", Status::method_not_allowed};
  }
  if (request.has_body) throw Refusal{"No route takes a body. Put the parameters in the address."};

  if (question != nullptr) return ask(*question, query, dictionary);
  if (file != nullptr) return Response{std::string{file->bytes}, file->type};
  return Response{"{\"status\":\"ok\"}\n"};
} catch (...) {
  return explain_failure();
}

}  // namespace ladder::server
