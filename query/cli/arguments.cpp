// Turns the table of questions into flags, and a command line into a question and its parameters.

#include <array>

#include "query/cli/command.hpp"

namespace ladder::cli {
namespace {

bool needs_no_flag(const Question& question) { return question.name == default_question().name; }

std::string title(const Question& question) {
  return needs_no_flag(question) ? "a ladder query" : "--" + std::string{question.name};
}

/// The option that the question's own flag takes as its value, or null.
const Option* value_after(const Question& question) {
  const auto found = std::ranges::find(question.options, Option::after_question, &Option::place);
  return found == question.options.end() ? nullptr : &*found;
}

/// What the question's flag needs after it, as in " FROM TO" and " --steps N".
std::string what_follows(const Question& question) {
  std::string text;
  for (const Option& option : question.options) {
    if (!option.required && option.place != Option::operand) continue;
    std::string value = std::string{option.value} + (option.kind == Option::texts ? "..." : "");
    if (option.place == Option::own_flag) value = "--" + std::string{option.name} + ' ' + value;
    text += option.required ? ' ' + value : " [" + value + ']';
  }
  return text;
}

bool takes_flag(const Question& question, std::string_view name) {
  return std::ranges::any_of(question.options, [name](const Option& option) {
    return option.name == name && option.place == Option::own_flag;
  });
}

const Question& choose_question(const Arguments& arguments) {
  const Question* chosen = &default_question();
  if (arguments.options.empty()) return *chosen;
  for (const Question& question : questions()) {
    if (!arguments.has(std::string{question.name}) || takes_flag(*chosen, question.name)) continue;
    if (!needs_no_flag(*chosen)) {
      refuse(title(*chosen) + " and " + title(question) +
             " are different questions. Ask one at a time.");
    }
    chosen = &question;
  }
  return *chosen;
}

void read_flag(const std::string& name, const std::vector<std::string>& values, Parameters& given) {
  const Question& question = given.question();
  if (takes_flag(question, name)) {
    for (const std::string& value : values) given.add(name, value);
    return;
  }
  std::vector<std::string> takers;
  for (const Question& other : questions()) {
    if (takes_flag(other, name)) takers.push_back(title(other));
  }
  if (takers.empty()) return;  // An option of the program itself, such as --index.
  refuse("--" + name + " does not go with " + title(question) + ". It goes with " +
         joined(takers, ", ", " or ") + ".");
}

/// Advice for a user who gave the wrong number of words.
std::string advice(const Question& question, const std::vector<std::string>& words,
                   std::size_t least) {
  for (const std::string& word : words) {
    if (word.ends_with(".ladder")) return "Name an index with: -i " + printable(word);
    if (word.ends_with(".txt")) return "Name a word list with --list, or a batch with --batch.";
  }
  if (needs_no_flag(question) && words.size() > 2) {
    return "To judge a ladder use --check, and to pass through a word use --via.";
  }
  const std::array<std::string, 3> examples{what_follows(question), " cold", " cold warm"};
  return "Try: ladder-query" + (needs_no_flag(question) ? "" : " " + title(question)) +
         examples.at(least);
}

void read_words(const std::vector<std::string>& words, Parameters& given) {
  const Question& question = given.question();
  // With --from or --to, the ladder to check may be empty.
  const bool has_task = given.has(option::from) || given.has(option::to);
  if (words.empty() && (question.batch != nullptr || given.has(option::batch) || has_task)) return;
  std::size_t least = 0;
  bool repeats = false;
  auto word = words.begin();
  for (const Option& option : question.options) {
    if (option.place != Option::operand) continue;
    least += option.required ? 1 : 0;
    repeats = option.kind == Option::texts;
    if (word != words.end()) given.add(option.name, *word++);
    while (repeats && word != words.end()) given.add(option.name, *word++);
  }
  if (least > 0 && given.has(option::batch)) {
    refuse("--batch reads its words from the file, but " + quote(words.front()) +
           " was given too. Give words or --batch, not both.");
  }
  if (words.size() >= least && word == words.end()) return;
  constexpr std::array phrases{"no words", "one word", "two words"};
  refuse(title(question) + " takes " + phrases.at(least) + (repeats ? " or more" : "") +
         ", but got " + (words.empty() ? "none" : std::to_string(words.size())) + ". " +
         advice(question, words, least));
}

void check_inputs(const Arguments& arguments, const Parameters& given) {
  std::vector<std::string_view> files;
  for (const auto& [option, value] : given.all()) {
    const bool is_read = option->place != Option::after_question || value != "-";
    if (is_read && (option->value == "FILE" || option->value == "LIST")) files.push_back(value);
  }
  const bool reads_pairs =
      given.streams_batch() || (given.question().batch != nullptr && !given.has(option::from));
  if (reads_pairs && !given.has(option::batch)) files.emplace_back("-");
  if (std::ranges::count(files, "-") > (arguments.text("list") == "-" ? 0 : 1)) {
    refuse("standard input can be read only once, but two inputs need it. Put one in a file.");
  }
  const std::size_t lists = files.size() - (reads_pairs ? 1 : 0);
  const auto check = [&](const Options& options, bool applies, const std::string& input) {
    for (const Option& option : options) {
      if (applies || !given.has(option)) continue;
      if (arguments.has("list")) {
        refuse(given.spelled(option) +
               " does not apply to --list. To read a list that needs it, give it to ladder-index, "
               "and name that index with -i.");
      }
      refuse(given.spelled(option) + " is for " + input + ", and none is read. Leave it out.");
    }
  };
  check({option::encoding, option::header, option::no_header}, !files.empty(),
        "a batch or a list of words");
  check({option::column, option::layout, option::pattern}, lists > 0, "a list of words");
  check({option::columns}, reads_pairs, "a batch of pairs");
  for (const Option& option : Options{option::from, option::to, option::tiles}) {
    if (!given.streams_batch() || !given.has(option)) continue;
    refuse(given.spelled(option) + " is for one ladder, and not for a batch. Leave it out.");
  }
  if (given.has(option::header) && given.has(option::no_header))
    refuse("--header and --no-header do not combine. Give one of them.");
}

std::vector<Flag> all_flags() {
  std::vector<Flag> flags;
  for (const Question& question : questions().subspan(1)) {
    const Option* const value = value_after(question);
    flags.push_back({question.name, value != nullptr ? value->value : "", question.help,
                     "Questions (choose one; with none, a shortest ladder)"});
  }
  const std::string_view group = Option{}.group;
  flags.insert(
      flags.end(),
      {{"index", "FILE", "The index; by default $LADDER_INDEX, or else english", group, 'i'},
       {"dictionary", "english|games", "A bundled dictionary, by name", group, 'd'},
       {"list", "FILE", "A word list as the dictionary; - is standard input", group},
       {"words", "A,B,C", "These words as the dictionary", group},
       {"threads", "N", "For batches, puzzles and statistics; by default every core", group},
       {"format", "text|tsv|json|dot|svg|html", "dot and svg are for --all, html for puzzles",
        group}});
  for (const Question& question : questions()) {
    for (const Option& option : question.options) {
      // The first option to use a name describes it.
      const bool is_known = std::ranges::count(flags, option.name, &Flag::name) > 0;
      if (option.place != Option::own_flag || is_known) continue;
      flags.push_back(
          {option.name, option.value, option.help, option.group, 0, option.kind == Option::texts});
    }
  }
  return flags;
}

/// One usage line for each group of consecutive questions that take the same operands.
std::vector<std::string> usages() {
  std::vector<std::string> lines{"[OPTIONS] FROM TO", "[OPTIONS] [--batch FILE]"};
  std::string before = "?";
  for (const Question& question : questions().subspan(1)) {
    const std::string rest = what_follows(question);
    if (std::exchange(before, rest) == rest) {
      lines.back().insert(lines.back().size() - rest.size(), "|--" + std::string{question.name});
    } else {
      lines.push_back("[OPTIONS] --" + std::string{question.name} + rest);
    }
  }
  return lines;
}

}  // namespace

Manual query_manual() {
  return {
      .usages = usages(),
      .description =
          "Find word ladders, and answer questions about a dictionary's graph.\n"
          "\n"
          "A ladder changes one letter at a time. Every word but the first and last must be in\n"
          "the dictionary. With no words, this prompts for pairs on a terminal, and otherwise\n"
          "reads a batch from standard input. Put -- before words that begin with a dash.\n"
          "A FILE of - is standard input, except that --schedule - means no file.\n"
          "The status is 0 for an answer, 1 for no ladder or nothing found, 2 for an error.",
      .flags = all_flags(),
      .examples =
          {
              {"ladder-query cold warm", "One shortest ladder, from the bundled English index."},
              {"ladder-query --words hot,dot,dog,lot,log hit cog",
               "The same, with a dictionary of your own. --list takes it from a file."},
              {"ladder-query --cost rarity black white", "A ladder of words that people know."},
              {"ladder-query --all --format svg work play > all.svg",
               "Draw every shortest ladder."},
              {"ladder-query -i words.ladder --batch pairs.txt", "A row for each pair in a file."},
              {"ladder-query --check cat cot dot dog", "Judge a player's ladder."},
              {"ladder-query --puzzle --steps 5 --date today --number 365", "A year of puzzles."},
              {"ladder-query --stats", "The size, components and diameter of the graph."},
          },
      .common = {"length", "count", "all", "hint", "check", "neighbors", "puzzle", "stats", "index",
                 "dictionary", "list", "words", "format", "batch", "avoid", "top", "prefer"}};
}

Parameters read_question(const Arguments& arguments) {
  const Question& question = choose_question(arguments);
  Parameters given{question, Parameters::command_line};
  for (const auto& [name, values] : arguments.options) {
    if (name != question.name) read_flag(name, values, given);
  }
  if (const Option* const option = value_after(question)) {
    given.add(option->name, *arguments.text(std::string{question.name}));
  }
  read_words(arguments.operands, given);
  given.check_complete();
  check_inputs(arguments, given);
  return given;
}

}  // namespace ladder::cli
