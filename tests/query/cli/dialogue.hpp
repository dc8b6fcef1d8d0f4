#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ladder::test {

/// An interactive shell command under test. Its standard output and error are merged.
/// The built programs are first on its path. It is killed if it outlives this object.
class Dialogue {
 public:
  enum class Link { pipes, terminal };

  Dialogue(const std::filesystem::path& folder, const std::string& command, Link link);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  void send(std::string_view text) const;

  /// Waits for `phrase` to appear after the previous expected one. If the command exits first, or
  /// is silent for a minute, throws an error that contains all of its output.
  void expect(std::string_view phrase);

  /// Waits until a line editor has put the terminal in raw mode. Keys sent earlier may be lost.
  void wait_for_editor() const;

  /// Closes its input, if that is a pipe, waits for it to end, and returns its status.
  int finish();

  /// All of its output so far. A terminal ends lines with "\r\n".
  [[nodiscard]] const std::string& transcript() const { return transcript_; }

 private:
  bool read_more();

  pid_t child_ = -1;
  int to_child_ = -1;
  int from_child_ = -1;
  std::string transcript_;
  std::size_t expected_ = 0;
};

}  // namespace ladder::test
