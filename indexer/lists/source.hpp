#pragma once

#include <string>
#include <string_view>

#include <ladder/list_reader.hpp>

#include "indexer/lists/collector.hpp"

namespace ladder::lists {

/// One list that is being read: what is known of it, and where its entries go.
struct Source {
  std::string extension;  ///< In lower case, as in ".csv", and not counting ".gz".
  ListFormat format;
  Alphabet alphabet;
  Collector& entries;
  ListReport& report;

  /// Throws Error (bad_list): "<name>: <fact>. <remedy>."
  [[noreturn]] void fail(const std::string& fact, const std::string& remedy) const;

  /// The same, where the remedy is an option that only the lists of words take.
  [[noreturn]] void ambiguous(const std::string& fact, const std::string& option) const;

  void warn(const std::string& text) const { report.warnings.push_back(report.name + ": " + text); }
  void note(const std::string& text) const { report.notes.push_back(text); }
};

/// Decides the layout of tidy text, and hands its entries to the collector.
void read_entries(std::string_view text, const Source& source);

}  // namespace ladder::lists
