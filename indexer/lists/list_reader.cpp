#include <ladder/list_reader.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "common/text/decode.hpp"
#include "common/text/lines.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/source.hpp"

namespace ladder {
namespace {

using lists::Role;

void require(bool holds, const std::string& message, ErrorCode code = ErrorCode::bad_list) {
  if (!holds) throw Error{code, message};
}

void check(const ReadOptions& options) {
  const auto allow = [](bool ok, auto fault) { require(ok, fault, ErrorCode::invalid_argument); };
  const ListFormat& format = options.format;
  allow(options.min_letters <= options.max_letters,
        "--min-letters is more than --max-letters, so no word could pass. Change one.");
  allow(format.decimal_mark.value_or('.') == '.' || format.decimal_mark == ',',
        R"(--decimal-mark must be "." or ",".)");
  allow(format.pattern.empty() || (format.layout == ListLayout::detect && format.column.empty()),
        "--pattern says where the words are, so leave out --layout and --column.");
  allow(options.spelling.sounds || format.sounds_column.empty(),
        "--sounds-column goes with --sounds. Add it.");
  allow(!format.weights || !options.ranked, "--weights and --ranked each give ranks. Give one.");
}

}  // namespace

ListLayout parse_list_layout(std::string_view name) {
  static constexpr std::array names{"detect",      "lines", "words",    "table",
                                    "definitions", "json",  "hunspell", "graphbase"};
  const std::size_t index = std::ranges::find(names, name) - names.begin();
  if (index < names.size()) return static_cast<ListLayout>(index);
  const std::string advice = "Give --layout one of: " + joined(names, ", ", " or ") + ".";
  refuse(quote(name) + " is not a layout. " + advice);
}

Merge parse_merge(std::string_view name) {
  if (name == "sum" || name == "max") return name == "sum" ? Merge::sum : Merge::max;
  refuse("--merge takes sum or max, not " + quote(name) + ".");
}

std::string_view describe(SkipReason reason) {
  static constexpr std::array phrases{"with digits or punctuation",
                                      "with white space",
                                      "with a control character",
                                      "with bytes that are not text",
                                      "too long for a word",
                                      "with an empty word cell",
                                      "with a capital letter (--skip-capitalized)",
                                      "with too few letters (--min-letters)",
                                      "with too many letters (--max-letters)",
                                      "on a list to leave out (--exclude)",
                                      "that Hunspell does not accept as words",
                                      "not on the list to keep (--only)"};
  return phrases.at(static_cast<std::size_t>(reason));
}

std::string to_string(const ListReport& report) {
  constexpr std::array roles{"", " (to exclude)", " (for frequencies)", " (to keep)"};
  std::string text = report.name + roles.at(static_cast<std::size_t>(report.role));
  text +=
      ": " + report.encoding + "; " + report.layout + "\n  kept " + counted(report.words, "word");
  if (report.duplicates > 0) text += ", and merged " + counted(report.duplicates, "duplicate");
  text += '\n';
  for (const Skipped& kind : report.skipped) {
    text.append("  skipped " + with_commas(kind.count) + " ").append(describe(kind.reason)) += ": ";
    text += joined(kind.examples, ", ") + (kind.count > kind.examples.size() ? ", ...\n" : "\n");
  }
  for (const std::string& note : report.notes) text += "  " + note + "\n";
  return text;
}

class ListReader::State : public lists::Job {
 public:
  explicit State(ReadOptions given) : Job{std::move(given)} {
    check(options);
    for (const auto& path : options.exclude) read_file(path, Role::exclude, excluded);
    for (const std::string& word : options.exclude_words) excluded.add(word);
    if (!options.only.empty() || options.only_words) only.emplace(options.spelling);
    for (const auto& path : options.only) read_file(path, Role::only, *only);
    for (const std::string& word : options.only_words.value_or(std::vector<std::string>{})) {
      if (!options.skip_capitalized || !has_capital(word)) only->add(word);
    }
  }

  void read_file(const std::filesystem::path& path, Role role, WordList& into) {
    const File file = File::open_or_stdin(path);
    const std::string declared = lists::hunspell_encoding(path);
    EncodingHint hint{options.format.encoding, role != Role::words || verbatim};
    if (hint.name.empty()) hint = {declared, true};
    const DecodedText decoded = decode_text(read_list_bytes(file), file.name(), hint);
    read(decoded, file.name(), role, into, declared.empty() ? "" : path);
  }

  /// A main list that lacks a named column is reread without that option, as another may have it.
  void read(const DecodedText& decoded, const std::string& name, Role role, WordList& into,
            const std::filesystem::path& hunspell = {}) {
    reports.push_back({name, role, decoded.encoding});
    lists::Source source{*this, into, reports.back()};
    const std::filesystem::path lower = ascii_lower(name);
    source.extension = (lower.extension() == ".gz" ? lower.stem() : lower).extension().string();
    source.hunspell = hunspell;
    lists_ += source.is_main ? 1 : 0;
    auto reader = source.format.pattern.empty() ? lists::read_layout : lists::read_pattern;
    if (options.spelling.sounds && source.is_main && !verbatim) reader = lists::read_sounds;
    for (std::string cause;; source.report.notes.clear()) {
      try {
        reader(decoded.text, source);
        source.refuse_losses();
        return source.finish();
      } catch (const Error& error) {
        const auto option = std::exchange(source.missing, nullptr);
        require(option != nullptr || cause.empty() || error.code() != ErrorCode::bad_list, cause);
        if (option == nullptr || option == &ListFormat::sounds_column || !source.is_main) throw;
        source.is_retry |= option == &ListFormat::column;
        const std::string column = std::exchange(source.format.*option, {});
        if (source.is_table) source.warn("with no column " + quote(column) + ", one was detected.");
        lacking_[option == &ListFormat::column ? 0 : 1].push_back(cause = error.what());
      }
    }
  }

  void refuse_if_all_lack_a_column() const {
    for (const auto& errors : lacking_) {
      if (!errors.empty()) require(errors.size() < lists_, errors[0]);
    }
  }

  /// For a list whose order gives the ranks. Alphabetical order says nothing about frequency.
  void check_order(const WordList& list) {
    std::size_t ascending = 0;
    for (std::size_t i = 1; i < list.size(); ++i) ascending += list[i - 1] < list[i] ? 1 : 0;
    if (list.size() < 20 || 10 * ascending < 9 * list.size()) return;
    const std::string fact = reports.back().name + " is in alphabetical order, ";
    require(options.ranked, fact + "and has no counts. Give --frequencies a list that has them.");
    reports.back().warnings.push_back(fact + "but --ranked takes the first word to be the " +
                                      "most common. Try --frequencies with a second list.");
  }

  void take_frequencies() {
    WordList known{options.spelling};
    read_file(options.frequencies, Role::frequencies, known);
    ListReport& report = reports.back();
    if (!known.has_frequencies()) {
      report.notes.emplace_back("Its order gives the ranks: the nth word has frequency 1/n.");
      check_order(known);
    }
    std::uint64_t matched = 0;
    for (std::size_t i = 0; i < known.size(); ++i) {
      const auto position = words.find(known[i]);
      if (!position || (known.has_frequencies() && !known.frequency(i))) continue;
      words.add_frequency(*position, known.frequency(i).value_or(1 / static_cast<double>(i + 1)));
      ++matched;
    }
    require(matched > 0, report.name + " has a frequency for none of the words. " +
                             "Give --frequencies a list in the same language.");
    report.notes.push_back("It has a frequency for " + with_commas(matched) + " of " +
                           counted(words.size(), "word") + "; any others rank last.");
  }

  WordList words{options.spelling};
  std::deque<ListReport> reports;  // Each Source points into it.
  std::optional<lists::Source> in_memory;

 private:
  std::size_t lists_ = 0;
  // An error for each main list that lacks the column of --column, or of --frequency-column.
  std::array<std::vector<std::string>, 2> lacking_;
};

ListReader::ListReader(const ReadOptions& options) : state_{std::make_unique<State>(options)} {}
ListReader::ListReader(ListReader&& other) noexcept = default;
ListReader& ListReader::operator=(ListReader&& other) noexcept = default;
ListReader::~ListReader() = default;

void ListReader::read_file(const std::filesystem::path& path) {
  state_->read_file(path, Role::words, state_->words);
}

void ListReader::read_bytes(std::string bytes, std::string_view name) {
  const EncodingHint hint{state_->options.format.encoding};
  const std::string shown = printable(name);
  state_->read(decode_text(std::move(bytes), shown, hint), shown, Role::words, state_->words);
}

void ListReader::add(std::string_view entry, std::optional<double> frequency) {
  if (!state_->in_memory) {
    state_->reports.push_back({"the list", Role::words, "UTF-8", "words in memory"});
    state_->in_memory.emplace(*state_, state_->words, state_->reports.back());
  }
  state_->in_memory->add(entry, frequency);
}

ReadResult ListReader::finish() {
  State& state = *state_;
  state.refuse_if_all_lack_a_column();
  if (state.in_memory) state.in_memory->finish();
  const ListReport last = state.reports.empty() ? ListReport{"the list"} : state.reports.back();
  require(!state.words.empty(), last.name + " has no words" + lists::describe_most_skipped(last) +
                                    ". Add some, loosen the filters, or use --alphabet any.");
  if (!state.options.frequencies.empty()) {
    state.take_frequencies();
  } else if (state.options.ranked) {
    state.words.rank_by_order();
    state.check_order(state.words);
  }
  require(!state.options.format.weights || state.words.has_frequencies(),
          "--weights needs the GraphBase's words.dat. Leave it out, or add --layout graphbase.");
  return {std::move(state.words), {state.reports.begin(), state.reports.end()}};
}

ListEntries ListReader::read_entries(const std::filesystem::path& path, ReadOptions options,
                                     bool keep_all, Role role) {
  State state{std::move(options)};
  state.verbatim.emplace();
  state.keeps_all = keep_all;
  state.read_file(path, role, state.words);
  state.refuse_if_all_lack_a_column();
  return {std::move(*state.verbatim), state.reports.back()};
}

ReadResult read_lists(const std::vector<std::filesystem::path>& paths, const ReadOptions& options) {
  ListReader reader{options};
  for (const auto& path : paths) reader.read_file(path);
  return reader.finish();
}

}  // namespace ladder
