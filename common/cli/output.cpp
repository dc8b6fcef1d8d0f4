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

}  // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void note(std::string_view message) {
  print_error(std::string{program_name()}.append(": ").append(message).append("\n"));
}

void print_error(std::string_view text) {
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void set_program_name(std::string_view name) { program_name() = name; }

}  // namespace ladder::cli
