// AtomicFile for Windows. It has no unnamed files, so the bytes go to a temporary one, and it
// cannot replace a file that is open or mapped.

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <system_error>

#include "common/os/atomic_file.hpp"
#include "common/words/quote.hpp"

namespace ladder {

AtomicFile::AtomicFile(const std::filesystem::path& path) : path_{path}, file_{create()} {}

AtomicFile::~AtomicFile() {
  file_ = {-1, {}};
  if (!temporary_.empty()) ::_wunlink(temporary_.c_str());
}

File AtomicFile::create() {
  static std::atomic<unsigned> serial{0};
  while (true) {
    temporary_ = path_.parent_path() / (".ladder-" + std::to_string(::_getpid()) + '-' +
                                        std::to_string(serial++) + ".tmp");
    const int descriptor =
        ::_wopen(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_BINARY | O_NOINHERIT,
                 S_IREAD | S_IWRITE);
    const int number = errno;
    if (descriptor >= 0) return {descriptor, name_of(path_)};
    if (number != EEXIST) throw_io_error("write", name_of(path_), number);
  }
}

void AtomicFile::commit() {
  if (::_commit(file_.descriptor()) != 0) throw_io_error("write", file_.name(), errno);
  file_ = {-1, {}};
  std::error_code error;
  std::filesystem::rename(temporary_, path_, error);
  if (error) throw_io_error("replace", name_of(path_), error.default_error_condition().value());
  temporary_.clear();
}

}  // namespace ladder

#endif
