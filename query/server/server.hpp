#pragma once

// The server: its options and fixed limits, which docs/server.md lists, and its built-in files.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::server {

using Clock = std::chrono::steady_clock;

/// The request line and the header fields together.
inline constexpr std::size_t max_header_bytes = std::size_t{16} << 10;
/// No route takes a body. One up to this size is still read, so that the connection can be reused.
inline constexpr std::size_t max_body_bytes = std::size_t{1} << 10;
inline constexpr std::size_t max_answer_bytes = std::size_t{1} << 20;

struct Settings {
  std::filesystem::path index;
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::vector<std::string> allowed_origins;  ///< "*" allows them all.
  std::size_t max_connections = 1024;
  /// How long a client may take to send a whole request, or to receive a whole answer.
  Clock::duration idle_timeout = std::chrono::seconds{15};
  /// How long a request may spend queued and running.
  Clock::duration work_timeout = std::chrono::seconds{10};
  unsigned threads = 1;  ///< In each pool.
};

struct BuiltInFile {
  std::string_view path;  ///< As in "/solve.js".
  std::string_view type;
  std::string_view bytes;
};

/// The web page's files. EmbedFiles.cmake generates the definition.
std::span<const BuiltInFile> built_in_files();

/// Loads the index, listens, logs the address, and serves until SIGTERM or SIGINT; it then finishes
/// the open requests and returns. SIGHUP loads the index again. Throws Error if it cannot start.
void serve(const Settings& settings);

}  // namespace ladder::server
