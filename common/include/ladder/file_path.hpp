#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ladder {

/// Matches std::filesystem::path, without the compile time of including <filesystem>.
template <class Type>
concept StandardPath = requires(const Type& path) { path.u8string(); };

/// A file path that owns its text, which is UTF-8 on Windows. It converts implicitly from strings,
/// and from and to std::filesystem::path.
class FilePath {
 public:
  FilePath(const char* text) : text_{text} {}
  FilePath(std::string text) : text_{std::move(text)} {}
  FilePath(std::string_view text) : text_{text} {}
  FilePath(const StandardPath auto& path) {
    for (const char8_t byte : path.u8string()) text_ += static_cast<char>(byte);
  }
  /// From a std::filesystem::directory_entry.
  template <class Entry>
    requires StandardPath<decltype(std::declval<Entry>().path())>
  FilePath(const Entry& entry) : FilePath{entry.path()} {}

  template <StandardPath Path>
  operator Path() const {
    return std::u8string{text_.begin(), text_.end()};
  }

  [[nodiscard]] const std::string& string() const { return text_; }

 private:
  std::string text_;
};

}  // namespace ladder
