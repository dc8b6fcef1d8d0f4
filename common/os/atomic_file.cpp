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

/// Follows symbolic links, even dangling ones, so that the target is replaced and not the link.
fs::path replaceable_file(fs::path path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::status_known(status)) throw_io_error("write", name_of(path), error.value());
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    throw Error{ErrorCode::io,
                "cannot replace " + name_of(path) + ": it is not a regular file. Name a file."};
  }
  // This terminates: a cycle of links has no known status, and was rejected above.
  for (fs::path next; next = fs::read_symlink(path, error), !error;)
    path = path.parent_path() / next;
  return path;
}

/// Copies the owner, group and permissions of `old`, as far as this process is allowed to.
void copy_permissions(int descriptor, const struct stat& old) {
  constexpr auto same = static_cast<uid_t>(-1);
  [[maybe_unused]] const int group = ::fchown(descriptor, same, old.st_gid);
  ::fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  [[maybe_unused]] const int owner = ::fchown(descriptor, old.st_uid, same);
}

/// Tries temporary names in the folder of `path`. create(name) returns -1 and sets errno on
/// failure.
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

/// Blocks all signals on this thread for its lifetime.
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

/// The temporary file to remove on an interrupt, in static storage for the signal handler. The name
/// includes the process id, so a stale one cannot match another process's file.
struct {
  std::atomic<bool> enabled{false};
  std::array<char, PATH_MAX> name{};
} cleanup;

void clean_up_and_exit(int number) {
  if (cleanup.name.front() != '\0') ::unlink(cleanup.name.data());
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
  cleanup.enabled = true;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // Keep ignoring it, as nohup expects.
    action.sa_handler = clean_up_and_exit;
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
  // An unnamed file disappears even if the process is killed.
  descriptor = ::open(folder_of(path_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC,
                      everyone_may_read_and_write);
  File unnamed{descriptor, name_of(path_)};
  if (descriptor >= 0 && ::access(link_to(descriptor).c_str(), F_OK) == 0) return unnamed;
#endif
  const SignalsBlocked blocked;  // Until the name is stored for the signal handler.
  temporary_ = create_beside(path_, [&](const char* name) {
    descriptor = ::open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, everyone_may_read_and_write);
    return descriptor;
  });
  if (cleanup.enabled) {
    cleanup.name[temporary_.native().copy(cleanup.name.data(), cleanup.name.size() - 1)] = '\0';
  }
  return {descriptor, name_of(path_)};
}

void AtomicFile::commit() {
  struct stat old {};
  if (::stat(path_.c_str(), &old) == 0) copy_permissions(file_.descriptor(), old);
  if (::fsync(file_.descriptor()) != 0) throw_io_error("write", file_.name(), errno);
  {
    const SignalsBlocked blocked;  // An interrupt after linkat would leave the temporary name.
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
