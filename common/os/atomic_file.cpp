#include "common/os/atomic_file.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <string>

#include <ladder/error.hpp>

#include "common/words/quote.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

constexpr mode_t everyone_may_read_and_write = 0666;  // Before the umask.

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// The file that `path` resolves to, so that a symbolic link stays a link, even one to no file yet.
fs::path replaceable_file(fs::path path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::status_known(status)) throw_io_error("write", name_of(path), error.value());
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    throw Error{ErrorCode::io,
                "cannot replace " + name_of(path) + ": it is not a regular file. Name a file."};
  }
  // A cycle of links has no known status, so this ends.
  for (fs::path next; next = fs::read_symlink(path, error), !error;)
    path = path.parent_path() / next;
  return path;
}

/// Gives a file the owner, group and permissions of `old`, as far as this process may.
void inherit(int descriptor, const struct stat& old) {
  constexpr auto same = static_cast<uid_t>(-1);
  [[maybe_unused]] const int group = ::fchown(descriptor, same, old.st_gid);
  ::fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  [[maybe_unused]] const int owner = ::fchown(descriptor, old.st_uid, same);
}

/// Calls `create` with new names beside `path` until one is free. It fails as a system call does.
template <class Create>
fs::path create_beside(const fs::path& path, Create create) {
  static std::atomic<unsigned> serial{0};
  while (true) {
    fs::path name = folder_of(path) / (".ladder-" + std::to_string(::getpid()) + '-' +
                                       std::to_string(serial++) + ".tmp");
    if (create(name.c_str()) >= 0) return name;
    if (errno != EEXIST) throw_io_error("write", name_of(path), errno);
  }
}

std::string link_to(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

/// Blocks this thread's signals while it lives.
class SignalsBlocked {
 public:
  SignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

/// The temporary file that an interrupt removes, kept where a signal handler may read it.
/// The name has this process's id in it, so it does no harm once the file has gone.
struct {
  std::atomic<bool> wanted{false};
  std::array<char, PATH_MAX> name{};
} leftover;

void remove_leftover_and_exit(int number) {
  if (leftover.name.front() != '\0') ::unlink(leftover.name.data());
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

}  // namespace

std::string owner_of(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return std::to_string(status.st_uid) + ':' + std::to_string(status.st_gid);
}

void AtomicFile::clean_up_on_interrupt() {
  leftover.wanted = true;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = remove_leftover_and_exit;
    ::sigaction(number, &action, nullptr);
  }
}

AtomicFile::AtomicFile(const fs::path& path) : path_{replaceable_file(path)}, file_{create()} {}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

File AtomicFile::create() {
  int descriptor = -1;
#if defined(O_TMPFILE)
  // A file with no name vanishes however the process ends.
  descriptor = ::open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC,
                      everyone_may_read_and_write);
  File unnamed{descriptor, name_of(path_)};
  if (descriptor >= 0 && ::access(link_to(descriptor).c_str(), F_OK) == 0) return unnamed;
#endif
  const SignalsBlocked blocked;  // Until an interrupt would find the name.
  temporary_ = create_beside(path_, [&](const char* name) {
    descriptor = ::open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, everyone_may_read_and_write);
    return descriptor;
  });
  if (leftover.wanted) {
    leftover.name[temporary_.native().copy(leftover.name.data(), leftover.name.size() - 1)] = '\0';
  }
  return {descriptor, name_of(path_)};
}

void AtomicFile::commit() {
  struct stat old {};
  if (::stat(path_.c_str(), &old) == 0) inherit(file_.descriptor(), old);
  if (::fsync(file_.descriptor()) != 0) throw_io_error("write", file_.name(), errno);
  {
    const SignalsBlocked
        blocked;  // An interrupt between the link and the rename would leave the link.
    if (temporary_.empty()) {
      temporary_ = create_beside(path_, [from = link_to(file_.descriptor())](const char* name) {
        return ::linkat(AT_FDCWD, from.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
      });
    }
    if (std::rename(temporary_.c_str(), path_.c_str()) != 0) {
      throw_io_error("write", file_.name(), errno);
    }
    temporary_.clear();
  }
  // Some file systems cannot sync a folder, and some folders cannot be read.
  const File folder{::open(folder_of(path_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), {}};
  if (folder.descriptor() >= 0 && ::fsync(folder.descriptor()) != 0 && errno != EINVAL) {
    throw_io_error("sync the folder of", file_.name(), errno);
  }
}

}  // namespace ladder
