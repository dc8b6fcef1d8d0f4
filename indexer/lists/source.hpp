#pragma once

#include <cstddef>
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

/// One list that is being read: what is known of it, and where its entries go.
struct Source {
  std::string extension;  ///< In lower case, as in ".csv", and not counting ".gz".
  ListFormat format;
  Alphabet alphabet;
  /// Hunspell's verdict on a stem. Set for a .dic file that has its .aff file.
  std::function<bool(std::string_view)> spells;
  Collector& entries;
  ListReport& report;

  /// Whether --column and the like apply to this list.
  [[nodiscard]] bool takes_options() const { return report.role == ListReport::Role::words; }
  [[nodiscard]] bool is_spreadsheet() const { return extension == ".csv" || extension == ".tsv"; }

  /// "<name>: <fact>. <remedy>."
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

  /// Fails, where the remedy is an option that only the lists of words take.
  [[noreturn]] void ambiguous(const std::string& fact, const std::string& option) const;

  /// Where a list has at most one column, with this heading, refuses the options that name another.
  void refuse_columns(std::string_view heading = {}) const;

  void warn(const std::string& text) const { report.warnings.push_back(report.name + ": " + text); }
  void note(const std::string& text) const { report.notes.push_back(text); }
};

/// Whether an option's value is `heading`, in any case. A number and "all" are never headings.
bool names_heading(std::string_view value, std::string_view heading);

/// The first few of `count` names, as in "a, b and c".
std::string listed(std::size_t count, const std::function<std::string(std::size_t)>& name);

/// As in: skipped 5 with white space, such as "ice cream". Something must have been skipped.
std::string describe_most_skipped(const ListReport& report);

/// Decides the layout of tidy text, and hands its entries to the collector. It may change the text.
void read_layout(std::string& text, const Source& source);

/// The same, by --pattern.
void read_pattern(std::string_view text, const Source& source);

/// As in: , or --pattern '...' finds words such as "cat". Empty unless one finds words that are
/// new.
std::string pattern_advice(std::string_view text, const Source& source);

/// Once a list is read: what to tell the user if much of it gave no words, with the options that
/// may settle it. Empty if all is well.
std::string find_doubt(std::string_view text, const Source& source);

}  // namespace ladder::lists
