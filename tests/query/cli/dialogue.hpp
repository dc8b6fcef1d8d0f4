#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ladder::test {

/// A running shell command that a test talks to. Its standard output and error arrive together.
/// The built programs are first on its path. It is killed if it outlives this object.
class Dialogue {
 public:
  enum class Link { pipes, terminal };

  Dialogue(const std::filesystem::path& folder, const std::string& command, Link link);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  void send(std::string_view text) const;

  /// Waits for `phrase` to follow the last one that was expected. If the command ends first, or is
  /// silent for a minute, it throws with all that the command wrote.
  void expect(std::string_view phrase);

  /// Waits until a line editor has taken the terminal's keys, before which they may be lost.
  void wait_for_editor() const;

  /// Closes its input, if that is a pipe, waits for it to end, and returns its status.
  int finish();

  /// All that it has written. A terminal ends lines with "\r\n".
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
