#include "query/cli/manual.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "query/cli/reading.hpp"
#include "query/questions/question.hpp"

namespace ladder::cli {
namespace {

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

/// A line for each run of questions that take the same words.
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
      .name = "ladder-query",
      .usages = usages(),
      .description =
          "Find word ladders, and answer questions about a dictionary's graph.\n"
          "\n"
          "A ladder changes one letter at a time, and each word between its ends is in the\n"
          "dictionary. With no words, this prompts for pairs on a terminal, and otherwise\n"
          "reads a batch from standard input. Put -- before words that begin with a dash.\n"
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

}  // namespace ladder::cli
