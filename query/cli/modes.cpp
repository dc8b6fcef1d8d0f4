// Which words, options and formats go with which question.

#include "query/cli/modes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "common/words/quote.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/request.hpp"

namespace ladder::cli {
namespace {

// A set of modes has a bit for each.
enum ModeBit : unsigned {
  ladder = 1U << 0U,
  length = 1U << 1U,
  count = 1U << 2U,
  all = 1U << 3U,
  hint = 1U << 4U,
  check = 1U << 5U,
  contains = 1U << 6U,
  neighbors = 1U << 7U,
  distances = 1U << 8U,
  puzzle = 1U << 9U,
  stats = 1U << 10U,
  measures = 1U << 11U,
  exports = 1U << 12U,
  info = 1U << 13U,
  verify = 1U << 14U,
};

constexpr unsigned batched = ladder | length | count;  // With no words, these read pairs.
constexpr unsigned paired = batched | all | hint;
constexpr unsigned searching = paired | check | distances;
constexpr unsigned formatted = ~exports;

struct WordCount {
  std::size_t least;
  std::size_t most;
  std::string_view phrase;
};

constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();
constexpr WordCount no_words{0, 0, "no words"};
constexpr WordCount one_word{1, 1, "one word"};
constexpr WordCount two_words{2, 2, "two words"};
constexpr WordCount some_words{1, no_limit, "the words of a ladder"};
constexpr WordCount any_words{0, no_limit, "any words"};

struct Mode {
  ModeBit bit;
  std::string_view flag;  // Empty for the mode that needs none.
  WordCount words;
  std::string_view example;  // What may follow the flag.
  Status (*answer)(const Request&);
};

constexpr auto modes = std::to_array<Mode>({
    {ladder, "", two_words, "cold warm", answer_ladder},
    {length, "length", two_words, "cold warm", answer_length},
    {count, "count", two_words, "cold warm", answer_count},
    {all, "all", two_words, "cold warm", answer_all},
    {hint, "hint", two_words, "cold warm", answer_hint},
    {check, "check", some_words, "cat cot dot dog", answer_check},
    {contains, "contains", one_word, "cold", answer_contains},
    {neighbors, "neighbors", one_word, "cold", answer_neighbors},
    {distances, "distances", one_word, "cold", answer_distances},
    {puzzle, "puzzle", no_words, "--steps 4 --to warm", answer_puzzle},
    {stats, "stats", no_words, "-i words.ladder", answer_stats},
    {measures, "measures", any_words, "cold warm", answer_measures},
    {exports, "export", no_words, "edges -i words.ladder", answer_export},
    {verify, "verify", no_words, "-i words.ladder", answer_verify},
    {info, "info", no_words, "-i words.ladder", answer_info},
});

// The modes that an option or a format goes with.
struct Use {
  std::string_view name;
  unsigned modes;
};

// --index and --threads go with every mode.
constexpr auto option_uses = std::to_array<Use>({
    {"batch", batched | measures},
    {"words-file", measures},
    {"encoding", searching | measures},
    {"format", formatted},
    {"limit", all},
    {"require", searching},
    {"avoid", searching},
    {"avoid-file", searching},
    {"via", paired},
    {"top", searching | puzzle},
    {"prefer", ladder | length},
    {"cost", ladder | length},
    {"steps", puzzle},
    {"letters", puzzle},
    {"to", puzzle},
    {"unique", puzzle},
    {"number", puzzle},
    {"seed", puzzle},
    {"date", puzzle},
});

constexpr auto format_uses = std::to_array<Use>({
    {"text", formatted},
    {"tsv", formatted},
    {"json", formatted},
    {"dot", all},
    {"svg", all},
});

std::string title(const Mode& mode) {
  return mode.flag.empty() ? "a plain ladder" : "--" + std::string{mode.flag};
}

// As in "--length, --count or --all".
std::string titles(unsigned set) {
  std::string text;
  for (const Mode& mode : modes) {
    if ((set & mode.bit) == 0) continue;
    set &= ~mode.bit;
    if (!text.empty()) text += set == 0 ? " or " : ", ";
    text += title(mode);
  }
  return text;
}

const Mode& choose_mode(const std::vector<std::string>& given) {
  const Mode* chosen = modes.data();
  for (const Mode& mode : modes) {
    if (std::find(given.begin(), given.end(), mode.flag) == given.end()) continue;
    if (chosen->bit == verify && mode.bit == info) continue;  // Check it, and then describe it.
    if (chosen->bit != ladder) {
      refuse(title(*chosen) + " and " + title(mode) +
             " are different questions. Ask one at a time.");
    }
    chosen = &mode;
  }
  return *chosen;
}

void check_use(const Mode& mode, const Use& use, std::string_view prefix) {
  if ((use.modes & mode.bit) != 0) return;
  const std::string option = std::string{prefix} + std::string{use.name};
  const std::string remedy =
      use.modes == formatted ? "Leave it out." : "It goes with " + titles(use.modes) + ".";
  refuse(option + " does not go with " + title(mode) + ". " + remedy);
}

void check_options(const Mode& mode, const std::vector<std::string>& given) {
  for (const std::string& option : given) {
    for (const Use& use : option_uses) {
      if (use.name == option) check_use(mode, use, "--");
    }
  }
}

void check_format(const Mode& mode, const Arguments& arguments) {
  const auto name = arguments.text("format");
  if (!name) return;
  const auto* use = std::find_if(format_uses.begin(), format_uses.end(),
                                 [&](const Use& format) { return format.name == *name; });
  if (use == format_uses.end()) {
    refuse("--format cannot be " + quote(*name) +
           ". Choose text, tsv or json; or, with --all, dot or svg.");
  }
  check_use(mode, *use, "--format ");
  if (use->modes == all && arguments.has("limit")) {
    refuse("--limit does not go with --format " + *name +
           ", which draws every shortest ladder. Leave one of them out.");
  }
}

// What somebody who gave the wrong number of words may have meant.
std::string advice(const Mode& mode, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word.ends_with(".ladder")) return "Name an index with: -i " + printable(word);
  }
  if (mode.bit == ladder && words.size() > 2) {
    return "To judge a ladder use --check, and to pass through a word use --via.";
  }
  const std::string flag = mode.flag.empty() ? "" : title(mode) + " ";
  return "Try: ladder-query " + flag + std::string{mode.example};
}

void check_words(const Mode& mode, const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands();
  if ((mode.bit & batched) != 0) {
    if (words.empty()) return;
    if (arguments.has("batch")) {
      refuse("--batch reads its pairs from the file, but " + quote(words.front()) +
             " was given too. Give two words or --batch, not both.");
    }
  }
  if (words.size() >= mode.words.least && words.size() <= mode.words.most) return;
  refuse(title(mode) + " takes " + std::string{mode.words.phrase} + ", but got " +
         (words.empty() ? "none" : std::to_string(words.size())) + ". " + advice(mode, words));
}

void check_inputs(const Mode& mode, const Arguments& arguments) {
  std::vector<std::string> files = arguments.texts("avoid-file");
  if (auto file = arguments.text("words-file")) files.push_back(std::move(*file));
  if (auto file = arguments.text("batch")) {
    files.push_back(std::move(*file));
  } else if ((mode.bit & batched) != 0 && arguments.operands().empty()) {
    files.emplace_back("-");
  }
  if (std::count(files.begin(), files.end(), "-") > 1) {
    refuse("standard input can be read only once, but two inputs need it. Put one in a file.");
  }
  if (files.empty() && arguments.has("encoding")) {
    refuse("--encoding is for a batch or a list of words, and none is read. Leave it out.");
  }
}

}  // namespace

Status run_mode(const Arguments& arguments) {
  const std::vector<std::string> given = arguments.given();
  const Mode& mode = choose_mode(given);
  check_options(mode, given);
  check_format(mode, arguments);
  check_words(mode, arguments);
  check_inputs(mode, arguments);
  return mode.answer(Request{arguments});
}

}  // namespace ladder::cli
