#include "common/cli/output.hpp"

#include <unistd.h>

#include <cstdio>

#include "common/os/file.hpp"

namespace ladder::cli {
namespace {

std::string_view& program_name() {
  static std::string_view name = "ladder";
  return name;
}

void (*output_check)() = [] {};

}  // namespace

void print(std::string_view text) {
  output_check();
  write_all(STDOUT_FILENO, text, "standard output");
}

void note(std::string_view message) {
  output_check();
  print_error(std::string{program_name()}.append(": ").append(message).append("\n"));
}

void print_error(std::string_view text) {
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void set_output_check(void (*check)()) { output_check = check; }

void set_program_name(std::string_view name) { program_name() = name; }

}  // namespace ladder::cli
