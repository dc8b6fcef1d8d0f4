#pragma once

// A list that is being read, and a reader for each layout. Readers take cleaned text, add its
// entries to the Source, and throw Error if the text is ambiguous.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/list_reader.hpp>

#include "common/words/lettering.hpp"
#include "indexer/pipeline/turkish_check.hpp"

namespace ladder::lists {

using Role = ListReport::Role;

/// What all the lists of one ListReader share.
struct Job {
  ReadOptions options;
  WordList excluded{options.spelling};
  std::optional<WordList> only{};
  /// If set, collects every entry that is valid in a query, in order and with repeats.
  std::optional<std::vector<std::string>> verbatim{};
  bool keeps_all = false;  ///< `verbatim` collects invalid entries too.
};

/// Filters the entries of one list into a WordList, and fills in its ListReport.
class Source {
 public:
  /// The arguments must outlive the Source.
  Source(Job& shared, WordList& into, ListReport& own_report);

  void add(std::string_view entry, std::optional<double> frequency = std::nullopt);
  void skip(SkipReason reason, std::string_view entry);

  /// The filter that drops `entry`, if any. An entry that is not a word is left to the WordList.
  std::optional<SkipReason> filter(std::string_view entry);

  /// Chooses the Merge from the frequency column's heading: counts add up, and scores do not.
  void merge_as(std::string_view heading);

  /// Checks the result of any layout's reader: fails if it found no words, or lost many.
  void refuse_losses() const;

  /// Adds notes and warnings about the whole list. Fails if it needs --turkish.
  void finish() const;

  [[nodiscard]] bool detects() const { return format.layout == ListLayout::detect; }
  [[nodiscard]] bool is_spreadsheet() const { return extension == ".csv" || extension == ".tsv"; }

  [[noreturn]] void fail(const std::string& fact, const std::string& remedy,
                         ErrorCode code = ErrorCode::bad_list) const {
    throw Error{code, report.name + ": " + fact + ". " + remedy + "."};
  }
  void warn(const std::string& text) const { report.warnings.push_back(report.name + ": " + text); }
  void note(const std::string& text) const { report.notes.push_back(text); }

  /// Fails, and suggests `option`, or `edit` for a secondary list, which takes no options.
  [[noreturn]] void ambiguous(const std::string& fact, const std::string& option,
                              const char* edit = R"(Save it with a "word" column)") const {
    fail(fact, is_main ? "Choose with " + option : edit);
  }

  /// Sets `missing` and fails. Call it before adding any entry. `present` names the actual columns.
  [[noreturn]] void lacks(std::string ListFormat::*option, const std::string& present) const;

  /// For a list with one column, whose heading may start `text`: fails if an option names another.
  void refuse_columns(std::string_view text = {}) const;

  Job& job;
  WordList& words;
  ListReport& report;
  bool is_main = report.role == Role::words;  ///< Not secondary, so every option applies.
  Alphabet alphabet = job.options.spelling.alphabet;
  ListFormat format;                    ///< The format options that apply to this list.
  std::string extension;                ///< In lower case, as in ".csv", and not counting ".gz".
  std::filesystem::path hunspell;       ///< Its path, if it is a .dic file beside its .aff file.
  bool is_table = false;                ///< Its entries are cells or strings, and not whole lines.
  std::optional<std::size_t> phonemes;  ///< Of the next entry, in a pronouncing dictionary.
  Lettering lettering{words.spelling()};
  mutable std::string ListFormat::*missing = nullptr;  ///< The option whose column is not there.
  bool is_retry = false;  ///< It lacks the column that --column names, and is read without it.
  std::uint64_t entries = 0;

 private:
  bool is_filtered_;
  bool wants_frequencies_;
  bool headed_ = false;
  std::uint64_t usable_ = 0;  // The entries that were kept, or were dropped only by a filter.
  std::uint64_t lost_ = 0;    // Skipped entries that may contain a word: see is_whole_entry.
  std::uint64_t lost_to_commas_ = 0;
  std::uint64_t hyphenated_ = 0;  // If most entries are, the hyphens may mark syllables.
  std::uint64_t capitalized_ = 0;
  TurkishCheck turkish_;
  std::string first_capitalized_;
  std::string word_;
};

/// The first few names, as in "a, b and c".
std::string listed(std::vector<std::string> names);

/// A clause such as ": skipped 5 with white space". Empty if nothing was skipped.
std::string describe_most_skipped(const ListReport& report);

/// The text without its section letters, if it has any. Fails if its headings could be words.
std::optional<std::string> without_section_headings(std::string_view text, const Source& source);
/// For a list that is not a table. Fails if the first line could be a header or a word.
std::string_view without_header(std::string_view text, Source& source);
/// Removes titles, Markdown code blocks, and headings such as "Week 1".
void drop_titles(std::string& text, const Source& source);
/// Removes numbering and bullets, if most lines have them.
bool drop_markers(std::string& text);

/// Decides which layout the text has, unless an option says.
void read_layout(std::string_view text, Source& source);
void read_pattern(std::string_view text, Source& source);
void read_sounds(std::string_view text, Source& source);  ///< A word gets its first pronunciation.

/// A value of JSON, or a literal of a program. An object keeps its members in order.
struct Value {
  enum Kind { string, bare, array, object } kind;
  std::string text{};  ///< Of a string or a number.
  std::string key{};   ///< Of a member of an object.
  std::vector<Value> items{};

  [[nodiscard]] bool is_container() const { return kind >= array; }
};

/// Gives an array of the values in JSON or JSON Lines, or an object of a program's variables.
Value parse_values(std::string_view text, const Source& source);
/// Whether the text begins with an array or an object, or is a program that has one.
bool looks_like_json(std::string_view text, const Source& source);
void read_json(std::string_view text, Source& source);

/// The encoding that the .aff file beside a .dic file declares. Empty for any other file.
std::string hunspell_encoding(const std::filesystem::path& path);
bool looks_like_hunspell(std::string_view text, const Source& source);
void read_hunspell(std::string_view text, Source& source);

}  // namespace ladder::lists
