#include "tests/support/fixtures.hpp"

#include <fstream>
#include <iterator>
#include <random>
#include <sstream>
#include <stdexcept>

namespace ladder::test {

Words split(std::string_view text) {
  std::istringstream stream{std::string{text}};
  return {std::istream_iterator<std::string>{stream}, {}};
}

std::string join(const Words& words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

WordList list_of(const Words& words, const Spelling& spelling) {
  WordList list{spelling};
  for (const std::string& word : words) list.add(word);
  return list;
}

Index index_of(const WordList& words, const BuildOptions& options) {
  return Index::from_bytes(build_index(words, options));
}

Index index_of(std::string_view words, const BuildOptions& options) {
  return index_of(list_of(split(words)), options);
}

std::optional<Error> error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

bool fails_with(ErrorCode code, const std::function<void()>& action, std::string_view phrase) {
  const std::optional<Error> error = error_of(action);
  return error && error->code() == code &&
         std::string_view{error->what()}.find(phrase) != std::string_view::npos;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) throw std::runtime_error{"cannot read " + path.string()};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

TempFolder::TempFolder() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("ladder-test-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) {
  std::ofstream file{path_ / name, std::ios::binary};
  if (!(file << bytes << std::flush)) throw std::runtime_error{"cannot write a test's file"};
  return path_ / name;
}

}  // namespace ladder::test
