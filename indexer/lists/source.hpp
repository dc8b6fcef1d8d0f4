#pragma once

// One list that is being read, and the readers of each layout. They take tidy text, hand its
// entries to the collector, and throw Error where it could be read in two ways.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <ladder/list_reader.hpp>

#include "indexer/lists/collector.hpp"

namespace ladder::lists {

/// A list lacks the column that an option names. It is thrown before any entry is collected.
struct MissingColumn : Error {
  MissingColumn(const std::string& message, bool of_words, bool of_table)
      : Error{ErrorCode::bad_list, message}, words{of_words}, table{of_table} {}

  bool words;  ///< The option is --column, and not --frequency-column.
  bool table;  ///< The list has other columns.
};

struct Source {
  const ReadOptions& options;
  ListFormat format;               ///< As much of the options' as applies to this list.
  std::string extension;           ///< In lower case, as in ".csv", and not counting ".gz".
  std::filesystem::path hunspell;  ///< The list's path, if it is a .dic file beside its .aff file.
  std::string_view start;          ///< Of its text.
  Collector& entries;
  ListReport& report;
  bool is_table = false;  ///< Set once it has been read as one.

  /// Whether --column and the like apply to this list.
  [[nodiscard]] bool takes_options() const { return report.role == ListReport::Role::words; }
  [[nodiscard]] bool detects() const { return format.layout == ListLayout::detect; }
  [[nodiscard]] bool is_spreadsheet() const { return extension == ".csv" || extension == ".tsv"; }
  [[nodiscard]] Alphabet alphabet() const { return options.spelling.alphabet; }

  [[nodiscard]] std::string message(const std::string& fact, const std::string& remedy) const {
    return report.name + ": " + fact + ". " + remedy + ".";
  }
  [[noreturn]] void fail(const std::string& fact, const std::string& remedy) const {
    throw Error{ErrorCode::bad_list, message(fact, remedy)};
  }
  [[noreturn]] void pass_limit(const std::string& fact,
                               const std::string& remedy = "Save its words one a line") const {
    throw Error{ErrorCode::limit, report.name + " " + fact + ". " + remedy + "."};
  }
  void warn(const std::string& text) const { report.warnings.push_back(report.name + ": " + text); }
  void note(const std::string& text) const { report.notes.push_back(text); }

  /// Fails, where the remedy is an option that only the lists of words take.
  [[noreturn]] void ambiguous(const std::string& fact, const std::string& option) const;

  /// Where a list has at most one column, with this heading, refuses the options that name another.
  void refuse_columns(std::string_view heading = {}) const;

  /// The one check on every reading: fails if it gave no words, or lost many.
  void refuse_losses() const;

  /// As in: , or use --pattern '...', which finds words such as "cat".
  [[nodiscard]] std::string pattern_advice() const;
};

/// The first few of `count` names, as in "a, b and c".
std::string listed(std::size_t count, const std::function<std::string(std::size_t)>& name);

/// As in: skipped 5 with white space, such as "ice cream". Something must have been skipped.
std::string describe_most_skipped(const ListReport& report);

/// Decides which layout the text has, unless an option says.
void read_layout(std::string_view text, Source& source);

void read_pattern(std::string_view text, Source& source);

/// Gives each word its first pronunciation. `words` is where the source's entries go.
void read_sounds(std::string_view text, Source& source, WordList& words);

/// Whether the text begins with an array or an object, or is a program that has one.
bool looks_like_json(std::string_view text, const Source& source);
void read_json(std::string_view text, Source& source);

/// What the .aff file beside a .dic file declares. Empty for any other file.
std::string hunspell_encoding(const std::filesystem::path& path);
bool looks_like_hunspell(std::string_view text, const Source& source);
void read_hunspell(std::string_view text, Source& source);

}  // namespace ladder::lists
