#pragma once

// Reads word lists in their common formats, detects each one's layout, and reports what it
// decided. The structs are plain values: copy them freely, between threads too.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/error.hpp>
#include <ladder/rules.hpp>
#include <ladder/word_list.hpp>

namespace ladder {

/// How a list arranges its words.
enum class ListLayout {
  detect,       ///< Decide from the file as a whole.
  lines,        ///< One word per line. Phrases are skipped.
  words,        ///< Many words per line, separated by spaces, commas or semicolons.
  table,        ///< Columns: CSV, TSV, or "word count".
  definitions,  ///< A word begins each line, and the rest is ignored.
  json,         ///< JSON, or an array in source code.
  hunspell,     ///< A Hunspell .dic file. Its .aff file gives the forms of its stems.
  graphbase,    ///< The Stanford GraphBase's words.dat.
};

/// Reads the name of a layout, as spelled above. Throws Error (invalid_argument) for any other.
ListLayout parse_list_layout(std::string_view name);

/// Reads "sum" or "max". Throws Error (invalid_argument) for any other name.
Merge parse_merge(std::string_view name);

/// Overrides detection. A field that is left at its default is detected.
struct ListFormat {
  /// An iconv name. A byte-order mark overrides it.
  std::string encoding{};
  ListLayout layout = ListLayout::detect;
  /// The column of words: a number from 1, a heading or JSON key, or "all".
  std::string column{};
  /// The column of frequencies: a number from 1, a heading or JSON key, or "none".
  std::string frequency_column{};
  /// Whether the first row is a header.
  std::optional<bool> header{};
  /// '.' or ',', in frequencies.
  std::optional<char> decimal_mark{};
  /// A Perl-compatible regular expression, in place of `layout` and `column`. Each match is an
  /// entry: group 1 is the word, and any group 2 its frequency.
  std::string pattern{};
  /// Reads the marks and counts of the GraphBase's words.dat as frequencies.
  bool weights = false;
  /// Under Spelling::sounds, the column of pronunciations: a number from 1, or a heading.
  std::string sounds_column{};
  /// Reads only the stems of a Hunspell dictionary, and not the forms that its affixes make.
  bool stems = false;
};

struct ReadOptions {
  Spelling spelling{};
  /// Applies to the main lists. *Secondary* lists (`exclude`, `only` and `frequencies`) have their
  /// layouts detected, and use `encoding` only if they are not UTF-8. If `frequencies` is set, then
  /// `frequency_column`, `decimal_mark` and `weights` apply to that list.
  ListFormat format{};

  /// Drops entries with a capital letter: names, in most lists.
  bool skip_capitalized = false;
  std::size_t min_letters = 1;
  std::size_t max_letters = ladder::max_letters;
  /// Lists of words to leave out.
  std::vector<std::filesystem::path> exclude{};
  /// More words to leave out. They need not be normalized.
  std::vector<std::string> exclude_words{};

  /// Ranks the words by their order, the most common first. With `frequencies`, by the
  /// order of that list.
  bool ranked = false;
  /// A second list to take frequencies from, in place of any that the words came with.
  std::filesystem::path frequencies{};
  /// Unless set: max under a heading such as "zipf" or "score", and otherwise sum.
  std::optional<Merge> merge{};

  /// If there are any, a word is kept only if one of these lists has it, or `only_words` does.
  std::vector<std::filesystem::path> only{};
  /// If set, more words that may be kept. They need not be normalized.
  std::optional<std::vector<std::string>> only_words{};
};

/// Why an entry was left out. A later release may add more.
enum class SkipReason {
  outside_alphabet,
  white_space,
  control,
  invalid_utf8,
  too_long,
  no_word,  ///< A row of a table has an empty cell in the column of words.
  capitalized,
  too_few_letters,
  too_many_letters,
  excluded,
  not_alone,   ///< A Hunspell stem that is forbidden, or is only a part of words.
  not_listed,  ///< ReadOptions::only does not have it.
};

/// Completes "12 entries ...", as in "with white space". The text is static.
std::string_view describe(SkipReason reason);

struct Skipped {
  SkipReason reason{};
  std::uint64_t count = 0;
  std::vector<std::string> examples{};  ///< The first few, in quotes.
};

/// How one list was read. All its text is safe to print on a terminal.
struct ListReport {
  enum class Role { words, exclude, frequencies, only };

  std::string name{};
  Role role = Role::words;
  std::string encoding{};        ///< As in "UTF-16LE, gzip".
  std::string layout{};          ///< As in "one word per line".
  std::uint64_t words = 0;       ///< The entries that were new words.
  std::uint64_t duplicates = 0;  ///< The entries that were words already read.
  std::vector<Skipped> skipped{};
  std::vector<std::string> notes{};     ///< What else was decided, and options that may help.
  std::vector<std::string> warnings{};  ///< Possible problems. Each names the list.
};

/// The report as ladder-index prints it: a few lines, without the warnings.
std::string to_string(const ListReport& report);

struct ReadResult {
  WordList words;                   ///< Never empty.
  std::vector<ListReport> reports;  ///< One for each list, in the order of reading.
};

struct ListEntries {
  std::vector<std::string> entries;  ///< As they were written, in order and with repeats.
  ListReport report;
};

/// Collects words from files and from memory, through one set of filters. It copies what it is
/// given. One thread may use it at a time.
///
/// Every function throws Error: io, bad_list for a list that is empty, malformed or ambiguous,
/// limit, or invalid_argument. After that, or after finish(), the reader can only be destroyed.
class ListReader {
 public:
  /// Reads the lists to exclude.
  explicit ListReader(const ReadOptions& options = {});
  ListReader(ListReader&& other) noexcept;
  ListReader& operator=(ListReader&& other) noexcept;
  ListReader(const ListReader&) = delete;
  ListReader& operator=(const ListReader&) = delete;
  ~ListReader();

  /// Reads a list. "-" is standard input.
  void read_file(const std::filesystem::path& path);

  /// Reads the contents of a list. `name` is for messages, and its extension is a hint.
  void read_bytes(std::string bytes, std::string_view name);

  /// Adds one entry, if it is a word and passes the filters. Such entries share a report.
  void add(std::string_view entry, std::optional<double> frequency = std::nullopt);

  /// Reads the list of frequencies, and returns the result. It is an error to have no words,
  /// or to have named a column that none of the lists has.
  [[nodiscard]] ReadResult finish();

  /// Reads one list of words for a query. Entries outside the alphabet are kept, an empty list is
  /// not an error, and the encoding applies only if the list is not UTF-8. With `keep_all`, phrases
  /// and all other entries are kept too, and a table row with no word gives an empty entry. With
  /// another `role`, the layout is always detected, as it is for a secondary list.
  static ListEntries read_entries(const std::filesystem::path& path, ReadOptions options = {},
                                  bool keep_all = false,
                                  ListReport::Role role = ListReport::Role::words);

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Reads each list with one ListReader, and throws as it does. Calls are independent of each other.
ReadResult read_lists(const std::vector<std::filesystem::path>& paths,
                      const ReadOptions& options = {});

}  // namespace ladder
