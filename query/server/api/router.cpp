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
#include "query/questions/ask.hpp"
#include "query/questions/text/json.hpp"

namespace ladder::server {
namespace {

constexpr std::string_view question_prefix = "/v1/";

// Content security policies. A worksheet has its own styles, and loads nothing.
constexpr const char* data_policy = "default-src 'none'; frame-ancestors 'none'";
constexpr const char* worksheet_policy =
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

Response make_response(http::status status, std::string body, std::string_view type = json_type,
                       const char* html_policy = page_policy) {
  Response response{status, 11, std::move(body)};
  if (status != http::status::no_content) {
    response.set(http::field::content_type, boost::beast::string_view{type.data(), type.size()});
    response.content_length(response.body().size());
  }
  response.set(http::field::cache_control, "no-cache");  // A reload or a new day changes answers.
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Content-Security-Policy",
               type.starts_with("text/html") ? html_policy : data_policy);
  if (status == http::status::no_content || status == http::status::method_not_allowed) {
    response.set(http::field::allow, allowed_methods);
  }
  if (status == http::status::service_unavailable) response.set(http::field::retry_after, "2");
  return response;
}

/// The path and the query string of a target, which may be a whole URL.
std::pair<std::string_view, std::string_view> split_target(boost::beast::string_view target) {
  const auto scheme = target.substr(0, target.find("://") + 3);
  if (boost::beast::iequals(scheme, "http://") || boost::beast::iequals(scheme, "https://")) {
    target.remove_prefix(std::min(target.find_first_of("/?", scheme.size()), target.size()));
  }
  const std::string_view path = view(target.substr(0, target.find('?')));
  return {path.empty() || path == "/" ? "/index.html" : path,
          view(target.substr(std::min(path.size() + 1, target.size())))};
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
      refuse(quote(encoded) + " has an invalid percent-encoding. Write a percent sign as %25.");
    }
    text += static_cast<char>(byte);
    at += 2;
  }
  return text;
}

/// The parameters in a query string, decoded as browsers encode forms.
Parameters read_query_string(const Question& question, std::string_view query) {
  Parameters given{question, Parameters::api};
  for (const std::string_view pair : split_at(query, '&')) {
    const std::string_view name = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(name.size() + 1, pair.size()));
    if (!pair.empty()) given.add(decode(name), decode(value));
  }
  given.check_complete();
  for (const Option& option : question.options) {
    if (option.kind != Option::texts || given.all().size() <= option.most) continue;
    if (given[TextsOption{option}].size() > option.most) {
      refuse(quote(option.name) + " takes at most " + counted(option.most, "word") +
             ". Split the request.");
    }
  }
  return given;
}

Response unknown_path(std::string_view path) {
  std::string message = "There is nothing at " + quote(path) + ". The routes are: /, ";
  for (const Question& question : questions()) {
    message.append(question_prefix).append(question.name).append(", ");
  }
  return error_response(http::status::not_found, message + "/healthz, /openapi.json.");
}

/// The cause may name a file, so it is for the operator and not the client.
Response internal_error(const std::exception& cause) {
  cli::note(std::string{"a request failed: "} + cause.what());
  return error_response(http::status::internal_server_error,
                        "Internal error. The server's log has the cause.");
}

/// The response to the exception that is being handled.
Response explain_failure(const Index& index) try { throw; } catch (const Error& error) {
  if (error.code() == ErrorCode::damaged_index) return internal_error(error);
  if (error.code() == ErrorCode::cancelled) {
    return error_response(
        http::status::service_unavailable,
        "The server ran out of time for this request. Ask for less, or try again later.");
  }
  // Do not reveal the index's path to the client.
  std::string message = error.what();
  if (const std::string& file = Internals::data(index).file().name();
      message.starts_with(file + " has no ")) {
    message.replace(0, file.size(), "This dictionary");
  }
  return error_response(http::status::bad_request, message);
} catch (const std::exception& error) {
  return internal_error(error);
}

std::variant<Response, Job> dispatch(const Question& question, std::string_view query,
                                     const std::shared_ptr<ServedDictionary>& dictionary) {
  constexpr std::size_t short_query = 256;
  Job job{dictionary, read_query_string(question, query),
          question.is_slow || question.is_list || query.size() > short_query};
  for (const auto& [option, value] : job.given.all()) job.is_slow |= option->is_slow;

  // A quick question needs at most a few passes over the graph, and usually takes a microsecond. On
  // a small graph, that is cheaper than handing it to another thread.
  constexpr std::uint64_t small_graph = 1'000'000;
  const IndexInfo& info = dictionary->index().info();
  if (job.is_slow || info.words + info.edges > small_graph) return job;
  return perform(job, {Clock::time_point::max()});
}

}  // namespace

Response error_response(http::status status, std::string_view message) {
  std::string body;
  JsonObject{body}.add("error", message).end_line();
  return make_response(status, std::move(body));
}

Response perform(const Job& job, const StopCondition& stop) try {
  Answer answer = job.dictionary->answer(job.given, stop);
  return make_response(http::status::ok, std::move(answer.body), answer.media_type,
                       worksheet_policy);
} catch (...) {
  return explain_failure(job.dictionary->index());
}

std::variant<Response, Job> route(const Request& request, bool has_body,
                                  const std::shared_ptr<ServedDictionary>& dictionary) try {
  using enum http::status;
  const auto [path, query] = split_target(request.target());
  const auto name = path.starts_with(question_prefix) ? path.substr(question_prefix.size()) : "";
  const auto question = std::ranges::find(questions(), name, &Question::name);
  const auto file = std::ranges::find(built_in_files(), path, &BuiltInFile::path);
  const bool is_question = question != questions().end();
  const bool is_file = file != built_in_files().end();
  if (!is_question && !is_file && path != "/healthz" && path != "/openapi.json") {
    return unknown_path(path);
  }

  if (request.method() == http::verb::options) return make_response(no_content, "");
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    return error_response(method_not_allowed, "Use GET, with the parameters in the URL.");
  }
  if (has_body) refuse("No route takes a body. Put the parameters in the URL.");

  if (is_question) return dispatch(*question, query, dictionary);
  if (is_file) return make_response(ok, std::string{file->bytes}, file->type);
  return make_response(ok, path == "/healthz" ? "{\"status\":\"ok\"}\n" : describe_routes());
} catch (...) {
  return explain_failure(dictionary->index());
}

}  // namespace ladder::server
