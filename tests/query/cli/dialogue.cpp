#include "tests/query/cli/dialogue.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "common/words/quote.hpp"

namespace ladder::test {
namespace {

constexpr int timeout_ms = 60'000;

void require(bool succeeded, const std::string& what) {
  if (!succeeded) throw std::runtime_error{what};
}

// Like forkpty, with a pipe each way.
pid_t fork_with_pipes(int& to_child, int& from_child) {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  require(::pipe2(input.data(), O_CLOEXEC) == 0 && ::pipe2(output.data(), O_CLOEXEC) == 0,
          "cannot make a pipe");
  const pid_t child = ::fork();
  if (child == 0) {
    ::dup2(input[0], STDIN_FILENO);
    ::dup2(output[1], STDOUT_FILENO);
    ::dup2(output[1], STDERR_FILENO);
  }
  ::close(input[0]);
  ::close(output[1]);
  to_child = input[1];
  from_child = output[0];
  return child;
}

}  // namespace

Dialogue::Dialogue(const std::filesystem::path& folder, const std::string& command, Link link) {
  const std::string script = "export PATH='" LADDER_BINARY_DIR
                             "/bin':\"$PATH\" TERM=xterm; "
                             "unset NO_COLOR; cd '" +
                             folder.string() + "' && exec env " + command;
  if (link == Link::terminal) {
    const winsize size{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    child_ = ::forkpty(&from_child_, nullptr, nullptr, &size);
    if (child_ > 0) to_child_ = ::dup(from_child_);
  } else {
    child_ = fork_with_pipes(to_child_, from_child_);
  }
  require(child_ >= 0, "cannot start " + command);
  if (child_ > 0) return;
  ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  ::_exit(127);
}

Dialogue::~Dialogue() {
  if (child_ > 0) {
    ::kill(child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
  }
  if (to_child_ >= 0) ::close(to_child_);
  ::close(from_child_);
}

void Dialogue::send(std::string_view text) const {
  require(std::cmp_equal(::write(to_child_, text.data(), text.size()), text.size()), "cannot send");
}

void Dialogue::expect(std::string_view phrase) {
  while (transcript_.find(phrase, expected_) == std::string::npos) {
    require(read_more(), "no " + quote(phrase) + " in: " + printable(transcript_));
  }
  expected_ = transcript_.find(phrase, expected_) + phrase.size();
}

void Dialogue::wait_for_editor() const {
  termios settings{};
  for (int waited_ms = 0; waited_ms < timeout_ms; ++waited_ms) {
    require(::tcgetattr(to_child_, &settings) == 0, "there is no terminal");
    if ((settings.c_lflag & ICANON) == 0) return;
    ::poll(nullptr, 0, 1);
  }
  require(false, "no line editor started.");
}

int Dialogue::finish() {
  ::close(std::exchange(to_child_, -1));
  while (read_more()) {
  }
  int status = 0;
  ::waitpid(std::exchange(child_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Dialogue::read_more() {
  pollfd ready{.fd = from_child_, .events = POLLIN, .revents = 0};
  require(::poll(&ready, 1, timeout_ms) == 1, "silence after: " + printable(transcript_));
  std::array<char, 4096> buffer{};
  const ssize_t bytes = ::read(from_child_, buffer.data(), buffer.size());
  if (bytes > 0) transcript_.append(buffer.data(), static_cast<std::size_t>(bytes));
  return bytes > 0;
}

}  // namespace ladder::test
