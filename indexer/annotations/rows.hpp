#pragma once

// For files that say more of a word than its frequency. Every failure throws Error.

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::lists {

struct TextRow {
  std::size_t line;                  ///< Counted from 1.
  std::vector<std::string> cells;    ///< Trimmed and without their quotes, but not normalized.
  std::vector<std::string> columns;  ///< As the delimiter parts it, whatever the Split; or none.
};

struct TextRows {
  std::string name;  ///< Printable.
  std::vector<TextRow> rows;
  std::vector<std::string> warnings;
};

enum class Split {
  cells,          ///< At the delimiter that most lines have, or else at spaces.
  word_and_rest,  ///< Into two cells, the second perhaps empty. "read(2)" gives the word "read".
};

/// Each line of a file that is not blank or a comment, decoded as any list is. A header is a row
/// like any other. `encoding` applies only if the file is not UTF-8.
TextRows read_rows(const std::filesystem::path& path, Split split,
                   const std::string& encoding = {});

/// The first column of `header` that has one of these names, in any case.
std::optional<std::size_t> column_named(const TextRow& header,
                                        std::initializer_list<std::string_view> names);

}  // namespace ladder::lists
