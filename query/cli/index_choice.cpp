#include <csignal>
#include <filesystem>
#include <system_error>

#include <ladder/indexer.hpp>
#include <ladder/list_reader.hpp>

#include "common/words/lettering.hpp"
#include "common/words/spelling.hpp"
#include "query/cli/command.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/dictionary.hpp"

namespace ladder::cli {
namespace {

/// Also accepts a pasted array, as in ["hot", "dot"]. Each word was typed on purpose, so it may
/// have digits or punctuation.
WordList words_of(std::string_view text) {
  constexpr std::string_view delimiters = ",; \t\r\n[]\"";
  if (text.find_first_not_of(delimiters) == text.npos)
    refuse("--words has no words. Give some, as in: hot,dot,dog");
  ListReader reader{{.spelling = {.alphabet = Alphabet::any}}};
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(delimiters));
    if (!word.empty()) reader.add(word);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  ReadResult read = reader.finish();
  for (const Skipped& kind : read.reports.front().skipped) {
    refuse("--words has an entry " + std::string{describe(kind.reason)} + ": " +
           kind.examples.front() + ". Leave it out.");
  }
  return std::move(read.words);
}

/// With --list the only move is to change a letter, so a ladder needs only the words as long as its
/// ends. Options that use ranks or name other words need the whole list.
ReadOptions words_that_matter(const Parameters& given) {
  const auto needs_all = [](const auto& entry) {
    return entry.first->is_slow || entry.first->name == option::avoid_file.name;
  };
  const Option* const from = given.option(option::from.name);
  if (!given.has(option::from) || from->place != Option::operand ||
      std::ranges::any_of(given.all(), needs_all)) {
    return {};
  }
  const auto letters = [](std::string_view text) {
    std::string word;
    normalize_or_throw(text, {}, word);
    return std::max<std::size_t>(Lettering{}.count(word), 1);
  };
  const auto [fewest, most] =
      std::minmax({letters(given[option::from]), letters(given[option::to])});
  return {.min_letters = fewest, .max_letters = most};
}

WordList read_words(const std::string& path, const ReadOptions& options) {
  ListReader reader{options};
  reader.read_file(path);
  ReadResult read = reader.finish();
  for (const std::string& warning : read.reports.front().warnings) note(warning);
  return std::move(read.words);
}

WordList words_of_list(const std::string& path, const Parameters& given) {
  std::error_code ignored;
  const bool can_read_twice = path != "-" && std::filesystem::is_regular_file(path, ignored);
  try {
    if (can_read_twice) return read_words(path, words_that_matter(given));
  } catch (const Error& error) {
    // The list may just have no word of that length. Any other error recurs below.
    if (error.code() != ErrorCode::bad_list) throw;
  }
  try {
    return read_words(path, {});
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_list) throw;
    throw Error{error.code(), std::string{error.what()} +
                                  " --list takes no options of its own: give them to "
                                  "ladder-index, and name its index with -i."};
  }
}

Index open_or_build(const Arguments& arguments, const Parameters& given) {
  std::vector<std::string> chosen;
  for (const std::string name : {"index", "dictionary", "list", "words"}) {
    if (arguments.has(name)) chosen.push_back("--" + name);
  }
  if (chosen.size() > 1) {
    refuse(joined(chosen, ", ", " and ") + " each choose the index. Give only one of them.");
  }
  const auto list = arguments.text("list");
  const auto words = arguments.text("words");
  if (!list && !words) {
    const std::string path = index_path(arguments.text("index"), arguments.text("dictionary"));
    try {
      return Index::open_mapped(path);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::not_an_index || !arguments.has("index")) throw;
      throw Error{error.code(), std::string{error.what()} +
                                    "\nOr use a word list as it is, with: --list " +
                                    printable(path)};
    }
  }
  BuildOptions options{.threads = arguments.threads()};
  if (!given.has(option::batch)) options.max_table_bytes = 0;  // Tables pay off only for a batch.
  return Index::from_bytes(
      build_index(words ? words_of(*words) : words_of_list(*list, given), options));
}

struct Watched {
  Index index;
  std::string message;
};

// Never freed, since a signal handler may read it at any time.
const Watched* watched = nullptr;

void on_crash(int signal) {
  stop_if_overwritten();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

}  // namespace

// This must stay async-signal-safe.
void stop_if_overwritten() {
  if (watched == nullptr || !watched->index.file_changed()) return;
  [[maybe_unused]] const auto written =
      ::write(STDERR_FILENO, watched->message.data(), watched->message.size());
  ::_exit(failed);
}

Index open_chosen_index(const Arguments& arguments, const Parameters& given) {
  Index index = open_or_build(arguments, given);
  watched = new Watched{index, "ladder-query: " + Internals::data(index).file().name() +
                                   " was overwritten while it was in use. Run the command again. "
                                   "To replace an index safely, use mv rather than cp.\n"};
  set_output_check(stop_if_overwritten);
  for (const int signal : {SIGBUS, SIGSEGV, SIGABRT})
    static_cast<void>(std::signal(signal, on_crash));
  return index;
}

}  // namespace ladder::cli
