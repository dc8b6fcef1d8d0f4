// ladder-serve: the command line.

#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdint>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

#include "common/cli/command_line.hpp"
#include "common/cli/output.hpp"
#include "common/os/parallel.hpp"
#include "common/words/quote.hpp"
#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"
#include "query/server/server.hpp"

namespace ladder::server {
namespace {

cli::Manual manual() {
  constexpr std::string_view serving = "Serving";
  constexpr std::string_view limits = "Limits";
  // clang-format off
  const std::vector<cli::Flag> flags{
    {"index", "FILE", "The index; by default $LADDER_INDEX, else the bundled English one", serving, 'i'},
    {"dictionary", "english|games", "Use a bundled dictionary", serving, 'd'},
    {"host", "ADDRESS", "The address to listen on; by default 127.0.0.1, for local clients only", serving},
    {"port", "N", "The port; 8080 by default, and 0 for any free one", serving},
    {"allow-origin", "ORIGIN", "Let pages from this origin call the server, or from any with '*'; may be repeated", serving, 0, true},
    {"max-connections", "N", "The maximum number of open connections; 1024 by default", limits},
    {"idle-timeout", "SECONDS", "How long a client may take to send a request or to receive an answer; 15 by default", limits},
    {"work-timeout", "SECONDS", "How long a request may take, including time in the queue; 10 by default", limits},
    {"threads", "N", "Threads in each of the two pools, for quick and slow requests; by default one per core", limits}};
  // clang-format on
  return {
      .usages = {"[OPTIONS]"},
      .description =
          "Serve word ladders over HTTP, with a page to solve, play and explore.\n"
          "The page is at /, and JSON under /v1/, as /openapi.json describes.\n"
          "SIGHUP loads the index again. SIGTERM finishes the open requests, and stops.",
      .flags = flags,
      .examples = {{"ladder-serve", "Serve the English list on port 8080"},
                   {"ladder-serve -i french.ladder --host 0.0.0.0", "Serve other machines too"},
                   {"ladder-serve --allow-origin https://example.com",
                    "Be the back end of a game on another site"}},
  };
}

void read_seconds(const cli::Arguments& arguments, const std::string& option,
                  Clock::duration& duration) {
  const auto text = arguments.text(option);
  if (!text) return;
  double seconds = 0;
  const char* const end = text->data() + text->size();
  const bool is_number = std::from_chars(text->data(), end, seconds).ptr == end;
  const bool in_range = 0.001 <= seconds && seconds <= 86'400;
  if (!is_number || !in_range) {
    refuse("--" + option + " takes seconds, from 0.001 to 86400, not " + quote(*text) + ".");
  }
  duration = std::chrono::round<Clock::duration>(std::chrono::duration<double>{seconds});
}

/// Validates `origin`, and converts it to the form that browsers send. No other form would match.
std::string read_origin(const std::string& origin) {
  if (origin == "*") return origin;
  const std::regex form{
      R"((([a-z][a-z0-9+.-]*)://(?:[a-z0-9._-]+|\[[a-f0-9:.]+\]))(?::0*(\d{1,5}))?)"};
  std::smatch parts;
  if (!std::regex_match(origin, parts, form)) {
    refuse(quote(origin) +
           " is not an origin. Give --allow-origin a scheme and a host in lower case, with any "
           "port and no path, as in https://example.com:8443.");
  }
  const std::string port = parts[3];
  const bool is_default = port.empty() || (parts[2] == "http" && port == "80") ||
                          (parts[2] == "https" && port == "443");
  return parts.str(1) + (is_default ? "" : ":" + port);
}

/// Raises the limit on open files to fit `wanted` connections, and returns how many do fit.
std::size_t raise_file_limit(std::size_t wanted) {
  constexpr rlim_t other_files = 24;
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  files.rlim_cur = files.rlim_max;
  if (::setrlimit(RLIMIT_NOFILE, &files) != 0) ::getrlimit(RLIMIT_NOFILE, &files);
  const std::size_t room = std::max(files.rlim_cur, other_files + 1) - other_files;
  if (room >= wanted) return wanted;
  cli::note("the limit on open files leaves room for only " + counted(room, "connection") +
            ". Raise it with ulimit -n.");
  return room;
}

Settings read_settings(const cli::Arguments& arguments) {
  if (!arguments.operands.empty()) {
    refuse(quote(arguments.operands.front()) + " is not an option. Name an index with -i FILE.");
  }
  Settings settings;
  settings.host = arguments.text("host").value_or(settings.host);
  if (settings.host.empty()) refuse("--host is empty. Give an address, such as 127.0.0.1.");
  settings.port =
      static_cast<std::uint16_t>(arguments.number("port", 0, UINT16_MAX).value_or(settings.port));
  for (const std::string& origin : arguments.texts("allow-origin")) {
    settings.allowed_origins.push_back(read_origin(origin));
  }
  settings.max_connections =
      raise_file_limit(arguments.number("max-connections", 1).value_or(settings.max_connections));
  read_seconds(arguments, "idle-timeout", settings.idle_timeout);
  read_seconds(arguments, "work-timeout", settings.work_timeout);
  settings.threads = thread_count(arguments.threads());
  settings.index = index_path(arguments.text("index"), arguments.text("dictionary"));
  return settings;
}

}  // namespace
}  // namespace ladder::server

int main(int argc, char** argv) {
  using namespace ladder;
  const auto run = [](const cli::Arguments& arguments) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // Survive a closed standard error.
    server::serve(server::read_settings(arguments));
    return cli::answered;
  };
  return cli::run_program("ladder-serve", server::manual, argc, argv, run);
}
