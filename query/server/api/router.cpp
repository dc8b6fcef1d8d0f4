#include "query/server/api/router.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "common/words/strings.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/openapi.hpp"
#include "query/questions/text/json.hpp"
#include "query/server/api/files.hpp"

namespace ladder::server {
namespace {

constexpr std::string_view health_path = "/healthz";
constexpr std::string_view description_path = "/openapi.json";
constexpr std::string_view question_prefix = "/v1/";

struct Target {
  std::string_view path;
  std::string_view query;
};

Target split_target(std::string_view target) {
  const std::size_t mark = target.find('?');
  const std::string_view path = target.substr(0, mark);
  return {path.empty() || path == "/" ? "/index.html" : path,
          mark == std::string_view::npos ? "" : target.substr(mark + 1)};
}

std::string decode(std::string_view encoded) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      text += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const std::string_view digits = encoded.substr(at + 1, 2);
    unsigned char byte = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() < 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) {
      refuse(quote(encoded) + " has a bad escape. Write a percent sign as %25.");
    }
    text += static_cast<char>(byte);
    at += 2;
  }
  return text;
}

/// The parameters in a query string, decoded as browsers encode forms.
Parameters read_query_string(const Question& question, std::string_view query) {
  Parameters given{question, Parameters::by_name};
  for (const std::string_view pair : parted(query, '&')) {
    const std::string_view name = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(name.size() + 1, pair.size()));
    if (!pair.empty()) given.add(decode(name), decode(value));
  }
  given.check_complete();
  for (const Option& option : question.options) {
    const bool is_bounded = option.kind == Option::texts && option.most < given.all().size();
    if (is_bounded && given[TextsOption{option}].size() > option.most) {
      refuse(quote(option.name) + " takes at most " + counted(option.most, "word") +
             ". Ask in parts.");
    }
  }
  return given;
}

template <class Entry>
const Entry* find_entry(std::span<const Entry> entries, std::string_view key,
                        std::string_view Entry::*field) {
  const auto found = std::ranges::find(entries, key, field);
  return found == entries.end() ? nullptr : &*found;
}

Response not_found(std::string_view path) {
  std::string message = "There is nothing at " + quote(path) + ". The routes are: /, ";
  for (const Question& question : questions()) {
    message.append(question_prefix).append(question.name).append(", ");
  }
  message.append(health_path).append(", ").append(description_path).append(".");
  return error_response(Status::not_found, message);
}

/// The cause may name a file, so it is for the operator and not the client.
Response internal_error(const std::exception& cause) {
  cli::note(std::string{"a request failed: "} + cause.what());
  return error_response(Status::internal_error, "The server failed. Its log says why.");
}

/// The response to the exception that is being handled.
Response explain_failure(const Index& index) {
  try {
    throw;
  } catch (const Error& error) {
    if (error.code() == ErrorCode::damaged_index) return internal_error(error);
    if (error.code() == ErrorCode::cancelled) {
      return error_response(
          Status::unavailable,
          "The server ran out of time for this request. Ask for less, or try again later.");
    }
    // Where the index is kept is not the client's business.
    std::string message = error.what();
    if (const std::string& file = Internals::data(index).file().name();
        message.starts_with(file + " has no ")) {
      message.replace(0, file.size(), "This dictionary");
    }
    return error_response(Status::bad_request, message);
  } catch (const std::exception& error) {
    return internal_error(error);
  }
}

bool is_slow(const Parameters& given) {
  const auto is_slow_option = [](const auto& entry) { return entry.first->is_slow; };
  return given.question().is_slow || std::ranges::any_of(given.all(), is_slow_option);
}

Outcome start(const Question& question, std::string_view query,
              const std::shared_ptr<ServedDictionary>& dictionary) {
  constexpr std::size_t short_query = 256;
  Job job{dictionary, read_query_string(question, query), query.size() > short_query};
  job.is_slow = job.is_slow || is_slow(job.given);

  // A quick question is at most a few passes over the graph, and usually takes a microsecond,
  // which is less than it costs to hand it to another thread.
  constexpr std::uint64_t small_graph = 1'000'000;
  const IndexInfo& info = dictionary->index().info();
  if (job.is_slow || info.words + info.edges > small_graph) return job;
  return perform(job, {Clock::time_point::max()});
}

}  // namespace

Response error_response(Status status, std::string_view message) {
  Response response{.body = "", .status = status};
  JsonObject{response.body}.add("error", message).end_line();
  return response;
}

Response perform(const Job& job, const Ticket& ticket) try {
  Answer answer = job.dictionary->answer(job.given, ticket);
  return {std::move(answer.body), answer.media_type, Status::ok, true};
} catch (...) {
  return explain_failure(job.dictionary->index());
}

Outcome route(const Request& request, const std::shared_ptr<ServedDictionary>& dictionary) try {
  const auto [path, query] = split_target(request.target);
  const Question* const question =
      path.starts_with(question_prefix)
          ? find_entry(questions(), path.substr(question_prefix.size()), &Question::name)
          : nullptr;
  const bool is_known = question != nullptr || path == health_path || path == description_path;
  const BuiltInFile* const file =
      is_known ? nullptr : find_entry(built_in_files(), path, &BuiltInFile::path);
  if (!is_known && file == nullptr) return not_found(path);

  if (request.method == "OPTIONS") return Response{"", "", Status::no_content};
  if (request.method != "GET" && request.method != "HEAD") {
    return error_response(Status::method_not_allowed,
                          "Use GET, with the parameters in the address.");
  }
  if (request.has_body) refuse("No route takes a body. Put the parameters in the address.");

  if (question != nullptr) return start(*question, query, dictionary);
  if (file != nullptr) return Response{std::string{file->bytes}, file->type};
  return Response{path == health_path ? "{\"status\":\"ok\"}\n" : describe_routes()};
} catch (...) {
  return explain_failure(dictionary->index());
}

}  // namespace ladder::server
