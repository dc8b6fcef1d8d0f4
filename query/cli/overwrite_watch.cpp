#include "query/cli/overwrite_watch.hpp"

#include <unistd.h>

#include <csignal>
#include <string>

#include "common/cli/command_line.hpp"
#include "common/cli/output.hpp"
#include "query/index/index_data.hpp"

namespace ladder::cli {
namespace {

struct Watched {
  Index index;
  std::string message;
};

// It is never freed, since a signal may come at any time.
const Watched* watched = nullptr;

void on_crash(int signal) {
  stop_if_overwritten();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

}  // namespace

// All of it is async-signal-safe.
void stop_if_overwritten() {
  if (watched == nullptr || !watched->index.file_changed()) return;
  [[maybe_unused]] const auto written =
      ::write(STDERR_FILENO, watched->message.data(), watched->message.size());
  ::_exit(failed);
}

void watch_for_overwrite(const Index& index) {
  watched = new Watched{index, "ladder-query: " + Internals::data(index).file().name() +
                                   " was overwritten while it was in use. Run the command again. "
                                   "To replace an index safely, use mv rather than cp.\n"};
  set_output_check(stop_if_overwritten);
  for (const int signal : {SIGBUS, SIGSEGV, SIGABRT})
    static_cast<void>(std::signal(signal, on_crash));
}

}  // namespace ladder::cli
