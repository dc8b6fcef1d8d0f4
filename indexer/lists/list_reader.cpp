#include <ladder/list_reader.hpp>

#include <algorithm>
#include <deque>
#include <utility>

#include "common/text/decode.hpp"
#include "common/text/lines.hpp"
#include "common/words/quote.hpp"
#include "indexer/lists/collector.hpp"
#include "indexer/lists/source.hpp"
#include "indexer/lists/text/hunspell.hpp"

namespace ladder {
namespace {

using Role = ListReport::Role;

std::string extension_of(std::string_view name) {
  std::string lower = ascii_lower(name);
  if (lower.ends_with(".gz")) lower.resize(lower.size() - 3);
  return std::filesystem::path{lower}.extension().string();
}

void check(const ReadOptions& options) {
  if (options.min_letters > options.max_letters) {
    throw Error{ErrorCode::invalid_argument,
                "--min-letters is more than --max-letters, so no word could pass. Change one."};
  }
  const char mark = options.format.decimal_mark.value_or('.');
  if (mark != '.' && mark != ',') {
    throw Error{ErrorCode::invalid_argument, R"(--decimal-mark must be "." or ",".)"};
  }
}

/// Whether the order of a list is plainly the alphabet's, and so says nothing of commonness.
bool is_alphabetical(const WordList& words) {
  std::size_t ascending = 0;
  for (std::size_t i = 1; i < words.size(); ++i) ascending += words[i - 1] < words[i] ? 1 : 0;
  return words.size() >= 20 && 10 * ascending >= 9 * words.size();
}

[[noreturn]] void refuse_empty(const ListReport& report) {
  std::string message = report.name + " has no words";
  std::string remedy = "Give a list with one word a line.";
  const auto most = std::max_element(
      report.skipped.begin(), report.skipped.end(),
      [](const Skipped& one, const Skipped& other) { return one.count < other.count; });
  if (most != report.skipped.end()) {
    message += ": skipped " + with_commas(most->count) + " " + std::string{describe(most->reason)} +
               ", such as " + most->examples.front();
    if (most->reason == SkipReason::outside_alphabet) remedy = "--alphabet any admits those.";
    if (most->reason == SkipReason::white_space) remedy = "--layout words splits those.";
    if (most->reason == SkipReason::invalid_utf8) remedy = "Name its encoding with --encoding.";
    if (most->reason >= SkipReason::capitalized) remedy = "Loosen that filter.";
  }
  throw Error{ErrorCode::bad_list, message + ". " + remedy};
}

/// Whether any entry was a word, even one that a filter then dropped.
bool had_words(const ListReport& report) {
  return report.words + report.duplicates > 0 ||
         (!report.skipped.empty() && report.skipped.back().reason >= SkipReason::capitalized);
}

}  // namespace

class ListReader::State {
 public:
  explicit State(const ReadOptions& options)
      : options_{options}, words_{options.spelling}, excluded_{options.spelling} {
    check(options);
    for (const auto& path : options.exclude) read_file(path, Role::exclude, excluded_);
    for (const std::string& word : options.exclude_words) excluded_.add(word);
  }

  WordList& words() { return words_; }

  void read_file(const std::filesystem::path& path, Role role, WordList& into) {
    const File file = File::open_or_stdin(path);
    EncodingHint hint{options_.format.encoding, role != Role::words};
    if (hint.name.empty()) hint = {lists::affix_file_encoding(path), true};
    read(read_list_bytes(file), file.name(), hint, role, into);
  }

  void read_bytes(std::string bytes, std::string_view name) {
    read(std::move(bytes), printable(name), {options_.format.encoding}, Role::words, words_);
  }

  void add(std::string_view entry, std::optional<double> frequency) {
    if (!given_) {
      reports_.push_back({.name = "the list", .encoding = "UTF-8", .layout = "words in memory"});
      given_.emplace(collector(words_, reports_.back()));
    }
    given_->add(entry, frequency);
  }

  ReadResult finish() {
    refuse_if_all_lack(lacking_words_);
    refuse_if_all_lack(lacking_frequencies_);
    if (given_) given_->finish();
    if (words_.empty()) {
      const bool none = reports_.empty() || reports_.back().role != Role::words;
      refuse_empty(none ? ListReport{.name = "the list"} : reports_.back());
    }
    if (!options_.frequencies.empty()) {
      take_frequencies();
    } else if (options_.ranked) {
      words_.rank_by_order();
      warn_if_alphabetical(words_);
    }
    return {std::move(words_), {reports_.begin(), reports_.end()}};
  }

 private:
  [[nodiscard]] bool wants_frequencies(Role role) const {
    return !options_.ranked &&
           role == (options_.frequencies.empty() ? Role::words : Role::frequencies);
  }

  [[nodiscard]] ListFormat format(Role role) const {
    ListFormat format = role == Role::words ? options_.format : ListFormat{};
    format.frequency_column = wants_frequencies(role) ? options_.format.frequency_column : "none";
    format.decimal_mark = options_.format.decimal_mark;
    return format;
  }

  lists::Collector collector(WordList& into, ListReport& report) const {
    const lists::Filters filters{options_.skip_capitalized, options_.min_letters,
                                 options_.max_letters, excluded_.empty() ? nullptr : &excluded_};
    return {into, report.role == Role::words ? filters : lists::Filters{},
            wants_frequencies(report.role), report};
  }

  void read(std::string bytes, const std::string& name, const EncodingHint& hint, Role role,
            WordList& into) {
    const DecodedText decoded = decode_text(std::move(bytes), name, hint);
    ListReport& report = reports_.emplace_back(ListReport{
        .name = name, .role = role, .encoding = decoded.encoding, .warnings = decoded.warnings});
    lists_of_words_ += role == Role::words ? 1 : 0;
    read_decoded(decoded.text, format(role), into, report);
  }

  /// A list of words that lacks a named column is read without that option, as another may have it.
  void read_decoded(std::string_view text, ListFormat format, WordList& into, ListReport& report) {
    const ListReport unread = report;
    try {
      collect(text, format, into, report);
    } catch (const lists::MissingColumn& missing) {
      if (report.role != Role::words) throw;
      std::string& column = missing.words ? format.column : format.frequency_column;
      report = unread;
      if (missing.table) {
        report.warnings.push_back(report.name + " has no column " + quote(column) +
                                  ", so its columns were detected.");
      }
      column.clear();
      (missing.words ? lacking_words_ : lacking_frequencies_).emplace_back(missing.what());
      try {
        read_decoded(text, format, into, report);
      } catch (const Error& error) {
        if (error.code() != ErrorCode::bad_list) throw;
        throw Error{ErrorCode::bad_list, missing.what()};
      }
    }
  }

  void collect(std::string_view text, const ListFormat& format, WordList& into,
               ListReport& report) {
    lists::Collector entries = collector(into, report);
    lists::read_entries(
        text, {extension_of(report.name), format, options_.spelling.alphabet, entries, report});
    entries.finish();
    if (had_words(report)) return;
    if (report.role != Role::exclude) refuse_empty(report);
    report.warnings.push_back(report.name + " has no words, so it excludes none.");
  }

  void refuse_if_all_lack(const std::vector<std::string>& refusals) const {
    if (!refusals.empty() && refusals.size() == lists_of_words_) {
      throw Error{ErrorCode::bad_list, refusals.front()};
    }
  }

  void take_frequencies() {
    WordList known{options_.spelling};
    read_file(options_.frequencies, Role::frequencies, known);
    ListReport& report = reports_.back();
    if (!known.has_frequencies()) {
      if (!options_.ranked && is_alphabetical(known)) {
        throw Error{ErrorCode::bad_list,
                    report.name + " has no frequencies, and its order is alphabetical. Give " +
                        "--frequencies a list with counts, or one with the commonest word first."};
      }
      report.notes.emplace_back("Its order gives the ranks: the nth word has frequency 1/n.");
      warn_if_alphabetical(known);
    }
    std::uint64_t matched = 0;
    for (std::size_t i = 0; i < known.size(); ++i) {
      const auto position = words_.find(known[i]);
      const std::optional<double> frequency =
          known.has_frequencies() ? known.frequency(i) : 1 / static_cast<double>(i + 1);
      if (!position || !frequency) continue;
      words_.add_frequency(*position, *frequency);
      ++matched;
    }
    if (matched == 0) {
      throw Error{ErrorCode::bad_list, report.name + " has a frequency for none of the words. " +
                                           "Give --frequencies a list in the same language."};
    }
    report.notes.push_back("It has a frequency for " + with_commas(matched) + " of " +
                           counted(words_.size(), "word") + "; any others rank last.");
  }

  void warn_if_alphabetical(const WordList& ranked) {
    if (!is_alphabetical(ranked)) return;
    reports_.back().warnings.push_back(
        reports_.back().name + " is in alphabetical order, but --ranked takes the first word " +
        "to be the commonest. Try --frequencies with a second list.");
  }

  ReadOptions options_;
  WordList words_;
  WordList excluded_;
  std::deque<ListReport> reports_;  // Collectors point into it.
  std::optional<lists::Collector> given_;
  std::size_t lists_of_words_ = 0;
  // A refusal for each of them that lacks the --column, or the --frequency-column.
  std::vector<std::string> lacking_words_;
  std::vector<std::string> lacking_frequencies_;
};

ListReader::ListReader(const ReadOptions& options) : state_{std::make_unique<State>(options)} {}
ListReader::ListReader(ListReader&& other) noexcept = default;
ListReader& ListReader::operator=(ListReader&& other) noexcept = default;
ListReader::~ListReader() = default;

void ListReader::read_file(const std::filesystem::path& path) {
  state_->read_file(path, Role::words, state_->words());
}

void ListReader::read_bytes(std::string bytes, std::string_view name) {
  state_->read_bytes(std::move(bytes), name);
}

void ListReader::add(std::string_view entry, std::optional<double> frequency) {
  state_->add(entry, frequency);
}

ReadResult ListReader::finish() { return state_->finish(); }

ReadResult read_lists(const std::vector<std::filesystem::path>& paths, const ReadOptions& options) {
  ListReader reader{options};
  for (const auto& path : paths) reader.read_file(path);
  return reader.finish();
}

}  // namespace ladder
