#include <ladder/list_reader.hpp>

#include <algorithm>
#include <deque>
#include <utility>

#include "common/text/decode.hpp"
#include "common/text/lines.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/source.hpp"

namespace ladder {
namespace {

using Role = ListReport::Role;

std::string extension_of(std::string_view name) {
  std::string lower = ascii_lower(name);
  if (lower.ends_with(".gz")) lower.resize(lower.size() - 3);
  return std::filesystem::path{lower}.extension().string();
}

void check(const ReadOptions& options) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw Error{ErrorCode::invalid_argument, message};
  };
  const ListFormat& format = options.format;
  require(options.min_letters <= options.max_letters,
          "--min-letters is more than --max-letters, so no word could pass. Change one.");
  require(format.decimal_mark.value_or('.') == '.' || format.decimal_mark == ',',
          R"(--decimal-mark must be "." or ",".)");
  require(format.pattern.empty() || (format.layout == ListLayout::detect && format.column.empty()),
          "--pattern says where the words are, so leave out --layout and --column.");
  require(options.spelling.sounds || format.sounds_column.empty(),
          "--sounds-column goes with --sounds. Add it.");
  require(!format.weights || !options.ranked,
          "--weights and --ranked each give the ranks. Give one of them.");
}

/// Whether the order of a list is plainly the alphabet's, and so says nothing of commonness.
bool is_alphabetical(const WordList& words) {
  std::size_t ascending = 0;
  for (std::size_t i = 1; i < words.size(); ++i) ascending += words[i - 1] < words[i] ? 1 : 0;
  return words.size() >= 20 && 10 * ascending >= 9 * words.size();
}

[[noreturn]] void refuse_list(const std::string& message) {
  throw Error{ErrorCode::bad_list, message};
}

}  // namespace

class ListReader::State {
 public:
  explicit State(const ReadOptions& options)
      : options_{options}, words_{options.spelling}, filters_{WordList{options.spelling}} {
    check(options);
    for (const auto& path : options.exclude) read_file(path, Role::exclude, filters_.excluded);
    for (const std::string& word : options.exclude_words) filters_.excluded.add(word);
    if (options.only.empty() && !options.only_words) return;
    WordList& only = filters_.only.emplace(options.spelling);
    for (const auto& path : options.only) read_file(path, Role::only, only);
    for (const std::string& word : options.only_words.value_or(std::vector<std::string>{})) {
      if (!options.skip_capitalized || !has_capital(word)) only.add(word);
    }
  }

  WordList& words() { return words_; }

  ListEntries read_entries(const std::filesystem::path& path, bool keep_all) {
    keeps_all_ = keep_all;
    std::vector<std::string> entries;
    verbatim_ = &entries;
    read_file(path, Role::words, words_);
    refuse_if_all_lack(lacking_words_);
    return {std::move(entries), reports_.back()};
  }

  void read_file(const std::filesystem::path& path, Role role, WordList& into) {
    const File file = File::open_or_stdin(path);
    const std::string declared = lists::hunspell_encoding(path);
    EncodingHint hint{options_.format.encoding, role != Role::words || verbatim_ != nullptr};
    if (hint.name.empty()) hint = {declared, true};
    read(decode_text(read_list_bytes(file), file.name(), hint), file.name(),
         declared.empty() ? "" : path, role, into);
  }

  void read_bytes(std::string bytes, std::string_view name) {
    read(decode_text(std::move(bytes), printable(name), {options_.format.encoding}),
         printable(name), {}, Role::words, words_);
  }

  void add(std::string_view entry, std::optional<double> frequency) {
    if (!given_) {
      reports_.push_back({.name = "the list", .encoding = "UTF-8", .layout = "words in memory"});
      given_.emplace(words_, options_, filters_, wants_frequencies(Role::words), reports_.back());
    }
    given_->add(entry, frequency);
  }

  ReadResult finish() {
    refuse_if_all_lack(lacking_words_);
    refuse_if_all_lack(lacking_frequencies_);
    if (given_) given_->finish();
    if (words_.empty()) {
      if (reports_.empty() || reports_.back().role != Role::words ||
          reports_.back().skipped.empty())
        refuse_list("the list has no words. Give it some.");
      refuse_list(reports_.back().name +
                  " has no words: " + lists::describe_most_skipped(reports_.back()) +
                  ". Loosen the filters, or use --alphabet any.");
    }
    if (!options_.frequencies.empty()) {
      take_frequencies();
    } else if (options_.ranked) {
      words_.rank_by_order();
      warn_if_alphabetical(words_);
    }
    if (options_.format.weights && !words_.has_frequencies()) {
      refuse_list(
          "--weights needs a list in the form of the GraphBase's words.dat. Leave it out, "
          "or add --layout graphbase.");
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
    format.weights = options_.format.weights;
    format.stems = options_.format.stems;
    return format;
  }

  void read(const DecodedText& decoded, const std::string& name,
            const std::filesystem::path& hunspell, Role role, WordList& into) {
    ListReport& report = reports_.emplace_back(ListReport{name, role, decoded.encoding});
    lists_of_words_ += role == Role::words ? 1 : 0;
    lists::Collector entries{into, options_, filters_, wants_frequencies(role), report};
    entries.verbatim = verbatim_;
    entries.keeps_all = keeps_all_;
    lists::Source source{options_,
                         format(role),
                         extension_of(name),
                         hunspell,
                         std::string_view{decoded.text}.substr(0, 1 << 15),
                         entries,
                         report};
    if (options_.spelling.sounds && role == Role::words && verbatim_ == nullptr) {
      lists::read_sounds(decoded.text, source, into);
      return entries.finish();
    }
    source.format.pattern.empty() ? read_layout(decoded.text, source)
                                  : lists::read_pattern(decoded.text, source);
    source.refuse_losses();
    entries.finish();
    if (entries.tally.entries == 0 && role == Role::exclude)
      report.warnings.push_back(name + " has no words, so it excludes none.");
  }

  /// A list of words that lacks a named column is read without that option, as another may have it.
  void read_layout(std::string_view text, lists::Source& source) {
    const ListReport unread = source.report;
    try {
      lists::read_layout(text, source);
    } catch (const lists::MissingColumn& missing) {
      if (!source.takes_options()) throw;
      std::string& column = missing.words ? source.format.column : source.format.frequency_column;
      source.report = unread;
      if (missing.table)
        source.warn("there is no column " + quote(column) + ", so its columns were detected.");
      column.clear();
      (missing.words ? lacking_words_ : lacking_frequencies_).emplace_back(missing.what());
      try {
        read_layout(text, source);
      } catch (const Error& error) {
        if (error.code() != ErrorCode::bad_list) throw;
        refuse_list(missing.what());
      }
    }
  }

  void refuse_if_all_lack(const std::vector<std::string>& refusals) const {
    if (!refusals.empty() && refusals.size() == lists_of_words_) refuse_list(refusals.front());
  }

  void take_frequencies() {
    WordList known{options_.spelling};
    read_file(options_.frequencies, Role::frequencies, known);
    ListReport& report = reports_.back();
    if (!known.has_frequencies()) {
      if (!options_.ranked && is_alphabetical(known)) {
        refuse_list(report.name + " has no frequencies, and its order is alphabetical. Give " +
                    "--frequencies a list with counts, or one with the commonest word first.");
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
      refuse_list(report.name + " has a frequency for none of the words. " +
                  "Give --frequencies a list in the same language.");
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
  lists::Filters filters_;
  std::deque<ListReport> reports_;  // Collectors point into it.
  std::optional<lists::Collector> given_;
  std::vector<std::string>* verbatim_ = nullptr;
  bool keeps_all_ = false;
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

ListEntries ListReader::read_entries(const std::filesystem::path& path, ReadOptions options,
                                     bool keep_all) {
  options.format.frequency_column = "none";
  return State{options}.read_entries(path, keep_all);
}

ReadResult read_lists(const std::vector<std::filesystem::path>& paths, const ReadOptions& options) {
  ListReader reader{options};
  for (const auto& path : paths) reader.read_file(path);
  return reader.finish();
}

}  // namespace ladder
