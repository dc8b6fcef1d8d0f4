#pragma once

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

/// One list that is being read: what is known of it, and where its entries go.
struct Source {
  std::string extension;  ///< In lower case, as in ".csv", and not counting ".gz".
  ListFormat format;
  Alphabet alphabet;
  Collector& entries;
  ListReport& report;

  /// Whether --column and the like apply to this list.
  [[nodiscard]] bool takes_options() const { return report.role == ListReport::Role::words; }

  /// Whether --column gives this heading, in any case.
  [[nodiscard]] bool is_named_column(std::string_view heading) const;

  /// Throws Error (bad_list): "<name>: <fact>. <remedy>."
  [[noreturn]] void fail(const std::string& fact, const std::string& remedy) const;

  /// The message that fail() throws.
  [[nodiscard]] std::string message(const std::string& fact, const std::string& remedy) const {
    return report.name + ": " + fact + ". " + remedy + ".";
  }

  /// Fails, where the remedy is an option that only the lists of words take.
  [[noreturn]] void ambiguous(const std::string& fact, const std::string& option) const;

  /// Where a list has at most one column, with this heading, refuses the options that name another.
  void refuse_columns(std::string_view heading = {}) const;

  void warn(const std::string& text) const { report.warnings.push_back(report.name + ": " + text); }
  void note(const std::string& text) const { report.notes.push_back(text); }
};

/// Whether an option's value is `heading`, in any case. A number and "all" are never headings.
bool names_heading(std::string_view value, std::string_view heading);

/// Decides the layout of tidy text, and hands its entries to the collector.
void read_entries(std::string_view text, const Source& source);

}  // namespace ladder::lists
