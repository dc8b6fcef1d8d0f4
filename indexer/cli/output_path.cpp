#include "indexer/cli/output_path.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include <ladder/error.hpp>

#include "common/format/layout.hpp"
#include "common/os/file.hpp"
#include "common/words/quote.hpp"

namespace ladder::cli {
namespace {

[[noreturn]] void refuse_output(const std::string& fact) {
  throw Error{ErrorCode::invalid_argument, fact + ". Name a file for the index with -o."};
}

bool is_same_file(const std::filesystem::path& input, const struct stat& output) {
  struct stat status {};
  const int result = input == "-" ? fstat(STDIN_FILENO, &status) : stat(input.c_str(), &status);
  return result == 0 && status.st_dev == output.st_dev && status.st_ino == output.st_ino;
}

/// True of an empty file too, and of an index that is cut short: those may be built again.
bool begins_as_index(const std::filesystem::path& path) {
  std::array<char, sizeof layout::magic> start{};
  const std::size_t size = File::open(path).read_some(start);
  return std::memcmp(start.data(), &layout::magic, size) == 0;
}

}  // namespace

std::filesystem::path default_output(const std::filesystem::path& list) {
  if (list == "-") refuse_output("standard input has no name to give the index");
  const std::string name = list.filename().string();
  return name.substr(0, name.find('.', 1)) + ".ladder";
}

void check_output(const std::filesystem::path& output,
                  const std::vector<std::filesystem::path>& inputs) {
  if (output.empty()) refuse_output("the output's name is empty");
  if (output == "-") refuse_output("an index cannot go to standard output");
  const std::string name = name_of(output);
  struct stat status {};
  if (stat(output.c_str(), &status) != 0) {
    // Fail now, and not after the work, if the folder is missing.
    const std::filesystem::path folder = output.parent_path() / ".";
    if (access(folder.c_str(), F_OK) != 0) throw_io_error("write", name, errno);
    return;
  }
  for (const auto& input : inputs) {
    if (is_same_file(input, status)) refuse_output(name + " is an input, and would be overwritten");
  }
  if (!S_ISREG(status.st_mode)) {
    refuse_output(name + (S_ISDIR(status.st_mode) ? " is a folder" : " is not a regular file"));
  }
  if (!begins_as_index(output)) {
    throw Error{ErrorCode::invalid_argument,
                name + " exists and is not an index, so it was left alone. Remove it, or name " +
                    "another file with -o."};
  }
}

}  // namespace ladder::cli
