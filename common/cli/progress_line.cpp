#include "common/cli/progress_line.hpp"

#include <unistd.h>

#include <algorithm>
#include <string>

#include "common/cli/output.hpp"

namespace ladder::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds first_delay{500};
constexpr std::chrono::milliseconds redraw_delay{100};
constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine() : next_draw_{Clock::now() + first_delay} {}

void ProgressLine::erase() {
  if (drawn_) print_error(erase_line);
  drawn_ = false;
}

Progress ProgressLine::listener() {
  if (::isatty(STDERR_FILENO) == 0) return {};
  return [this](std::string_view task, std::uint64_t done, std::uint64_t total) {
    if (Clock::now() < next_draw_) return;
    next_draw_ = Clock::now() + redraw_delay;
    drawn_ = true;
    const std::uint64_t percent = 100 * done / std::max<std::uint64_t>(total, 1);
    print_error(std::string{erase_line}.append(task) + ": " + std::to_string(percent) + '%');
  };
}

}  // namespace ladder::cli
