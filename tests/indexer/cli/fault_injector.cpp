// With LD_PRELOAD, makes one of the system calls that write an index go wrong.
//   FAULT_AT=N      the Nth open for writing, write to a file, fsync, link or rename, from 1
//   FAULT_SIGNAL=S  raises this signal just before it; without this, it fails with ENOSPC
//   FAULT_NAMED=1   the file system has no O_TMPFILE

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>

namespace {

int setting(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? 0 : static_cast<int>(std::strtol(value, nullptr, 10));
}

template <class... Arguments>
int call(long number, Arguments... arguments) {
  return static_cast<int>(syscall(number, arguments...));
}

/// Whether this call is to fail.
bool strikes() {
  static int calls = 0;
  if (++calls != setting("FAULT_AT")) return false;
  if (const int number = setting("FAULT_SIGNAL")) return kill(getpid(), number) != 0;
  errno = ENOSPC;
  return true;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" {

int open(const char* path, int flags, ...) {
  if ((flags & O_WRONLY) == 0) return call(SYS_openat, AT_FDCWD, path, flags, 0666);
  if ((flags & O_TMPFILE) == O_TMPFILE && setting("FAULT_NAMED") != 0) {
    errno = EOPNOTSUPP;
    return -1;
  }
  std::va_list rest;
  va_start(rest, flags);
  const unsigned mode = va_arg(rest, unsigned);
  va_end(rest);
  const bool named = (flags & O_CREAT) != 0;
  return named && strikes() ? -1 : call(SYS_openat, AT_FDCWD, path, flags, mode);
}

ssize_t write(int file, const void* bytes, size_t size) {
  // Sanitizers write to pipes of their own, and those cannot seek.
  const bool is_index = file > STDERR_FILENO && lseek(file, 0, SEEK_CUR) >= 0;
  return is_index && strikes() ? -1 : syscall(SYS_write, file, bytes, size);
}

int fsync(int file) { return strikes() ? -1 : call(SYS_fsync, file); }

int linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) {
  return strikes() ? -1 : call(SYS_linkat, from_folder, from, to_folder, to, flags);
}

int rename(const char* from, const char* to) {
  return strikes() ? -1 : call(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
