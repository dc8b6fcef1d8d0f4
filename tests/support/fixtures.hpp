#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/error.hpp>
#include <ladder/index.hpp>
#include <ladder/indexer.hpp>

namespace ladder::test {

using Words = std::vector<std::string>;

/// The words of "hot dot dog".
Words split(std::string_view text);

/// The inverse of split.
std::string join(const Words& words);

WordList list_of(const Words& words, const Spelling& spelling = {});

/// An index built in memory.
Index index_of(const WordList& words, const BuildOptions& options = {});

/// The index of "hot dot dog".
Index index_of(std::string_view words, const BuildOptions& options = {});

/// The Error that `action` throws, if it throws one.
std::optional<Error> error_of(const std::function<void()>& action);

/// Whether `action` throws an Error with this code, and with `phrase` in its message.
bool fails_with(ErrorCode code, const std::function<void()>& action, std::string_view phrase = {});

std::string read_file(const std::filesystem::path& path);

/// A new folder, which is removed with this object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

  /// Creates or overwrites a file, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view bytes);

 private:
  std::filesystem::path path_;
};

}  // namespace ladder::test
