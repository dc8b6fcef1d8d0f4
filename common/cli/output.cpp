#include "common/cli/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "common/os/file.hpp"

namespace ladder::cli {
namespace {

constexpr std::chrono::milliseconds redraw_delay{100};
constexpr std::string_view erase_line = "\r\x1b[K";

std::string_view program_name = "ladder";
void (*output_check)() = [] {};

}  // namespace

void print(std::string_view text) {
  output_check();
  write_all(STDOUT_FILENO, text, "standard output");
}

void note(std::string_view message) {
  output_check();
  print_error(std::string{program_name}.append(": ").append(message).append("\n"));
}

void print_error(std::string_view text) {
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void set_output_check(void (*check)()) { output_check = check; }

void set_program_name(std::string_view name) { program_name = name; }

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
