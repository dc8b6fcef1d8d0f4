#pragma once

// The roles and definitions of words, which games and puzzles use.

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ladder {

/// Entries need not be normalized, and those that are not in the dictionary are ignored.
/// A plain value.
struct RoleLists {
  using List = std::optional<std::vector<std::string>>;

  /// Words that everyone knows. Every puzzle can be solved with these.
  List familiar{};
  /// Words that may start or end a puzzle; the familiar ones by default.
  List answers{};
  /// Words that are accepted from a player, but never shown in a puzzle or a clue.
  List sensitive{};
  /// Words and their definitions, in UTF-8. A word's first definition is kept, on one line.
  std::vector<std::pair<std::string, std::string>> definitions{};
};

/// An empty path names no file. A plain value.
struct RoleFiles {
  std::filesystem::path familiar{}, answers{}, sensitive{};
  /// A word and its definition on each line.
  std::filesystem::path definitions{};
  /// An iconv name, for those of the files that are not UTF-8.
  std::string encoding{};
};

/// Reads each file as any word list is read, and appends any warnings to `warnings`.
/// Throws Error: io, bad_list or limit.
RoleLists read_roles(const RoleFiles& files, std::vector<std::string>& warnings);

}  // namespace ladder
