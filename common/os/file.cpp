#include "common/os/file.hpp"

#include <fcntl.h>
#include <unistd.h>
#if defined(_WIN32)
#include <filesystem>
#else
#include <poll.h>
#endif

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <ladder/error.hpp>

#include "common/words/quote.hpp"

namespace ladder {
namespace {

std::string_view remedy_for(int number) {
  switch (number) {
    case ENOENT:
    case ENOTDIR:
    case ENAMETOOLONG:
      return "Check the path.";
    case EISDIR:
      return "Name a file, not a folder.";
    case EACCES:
    case EPERM:
    case EROFS:
      return "Check the permissions, or use another folder.";
    case ENOSPC:
#if defined(EDQUOT)
    case EDQUOT:
#endif
    case EFBIG:
      return "Free some space, or write to another disk.";
    case ENOMEM:
      return "Free some memory, or raise the memory limit.";
    default:
      return "Check the file and its device, and try again.";
  }
}

/// On Windows and macOS, one read or write transfers at most INT_MAX bytes.
unsigned capped_size(std::size_t size) {
  return static_cast<unsigned>(std::min<std::size_t>(size, 1 << 30));
}

#if defined(_WIN32)

int open_to_read(const FilePath& path) {
  const std::filesystem::path wide = path;
  return ::_wopen(wide.c_str(), O_RDONLY | O_BINARY | O_NOINHERIT);
}

int copy_of_stdin() { return ::_setmode(STDIN_FILENO, O_BINARY) < 0 ? -1 : ::_dup(STDIN_FILENO); }

#else

int open_to_read(const FilePath& path) {
  return ::open(path.string().c_str(), O_RDONLY | O_CLOEXEC);
}

int copy_of_stdin() { return ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); }

#endif

/// Handles a failed read or write: returns when it can be retried, and throws otherwise.
void wait_or_throw([[maybe_unused]] int descriptor, std::string_view action,
                   std::string_view name) {
  if (errno == EINTR) return;
  if (errno != EAGAIN) throw_io_error(action, name, errno);
#if !defined(_WIN32)  // An inherited descriptor may be non-blocking.
  pollfd request{descriptor, action == "read" ? short{POLLIN} : short{POLLOUT}, 0};
  ::poll(&request, 1, -1);
#endif
}

}  // namespace

void throw_io_error(std::string_view action, std::string_view name, int number) {
  std::string message = "cannot ";
  message.append(action).append(" ").append(name).append(": ");
  message.append(std::generic_category().message(number)).append(". ").append(remedy_for(number));
  throw Error{ErrorCode::io, message};
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), capped_size(bytes.size()));
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else {
      wait_or_throw(descriptor, "write", name);
    }
  }
}

File File::open(const FilePath& path) {
  std::string name = name_of(path);
  const int descriptor = open_to_read(path);
  if (descriptor < 0) throw_io_error("open", name, errno);
  return {descriptor, std::move(name)};
}

File File::open_or_stdin(const FilePath& path) {
  if (path.string() != "-") return open(path);
  const int descriptor = copy_of_stdin();
  if (descriptor < 0) throw_io_error("read", "standard input", errno);
  return {descriptor, "standard input"};
}

File::File(int descriptor, std::string name) noexcept
    : descriptor_{descriptor}, name_{std::move(name)} {}

File::File(File&& other) noexcept
    : descriptor_{std::exchange(other.descriptor_, -1)}, name_{std::move(other.name_)} {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  name_.swap(other.name_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::size_t File::read_some(std::span<char> buffer) const {
  while (true) {
    const ssize_t size = ::read(descriptor_, buffer.data(), capped_size(buffer.size()));
    if (size >= 0) return size;
    wait_or_throw(descriptor_, "read", name_);
  }
}

}  // namespace ladder
