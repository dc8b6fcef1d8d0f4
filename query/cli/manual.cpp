#include "query/cli/manual.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "query/cli/reading.hpp"
#include "query/questions/question.hpp"

namespace ladder::cli {
namespace {

namespace po = boost::program_options;

/// Gathers flags under their headings. The first to use a name describes it.
class Flags {
 public:
  void add(const Option& option) {
    const std::string name{option.name};
    if (std::ranges::find(names_, name) != names_.end()) return;
    names_.push_back(name);
    const std::size_t group = std::ranges::find(headings_, option.group) - headings_.begin();
    if (group == headings_.size()) {
      headings_.push_back(option.group);
      groups.emplace_back(std::string{option.group});
    }
    const std::string value{option.value};
    po::value_semantic* const takes_value =
        option.kind == Option::flag    ? new po::untyped_value{true}
        : option.kind == Option::texts ? takes_each(value.c_str())
                                       : takes(value.c_str());
    groups[group].add_options()(name.c_str(), takes_value, std::string{option.help}.c_str());
  }

  std::vector<po::options_description> groups;

 private:
  std::vector<std::string> names_;
  std::vector<std::string_view> headings_;
};

std::vector<po::options_description> flag_groups() {
  Flags flags;
  for (const Question& question : questions().subspan(1)) {
    const Option* const value = value_after(question);
    const Option flag{question.name, value != nullptr ? value->value : "", question.help,
                      "Questions (choose one; with none, a shortest ladder)"};
    value != nullptr ? flags.add(TextOption{flag}) : flags.add(flag);
  }
  flags.add(
      TextOption{{"index,i", "FILE", "The index; by default $LADDER_INDEX, or else english"}});
  flags.add(TextOption{{"dictionary,d", "english|games", "A bundled dictionary, by name"}});
  flags.add(TextOption{{"list", "FILE", "A word list as the dictionary; - is standard input"}});
  flags.add(TextOption{{"words", "A,B,C", "These words as the dictionary"}});
  flags.add(TextOption{
      {"threads", "N", "For batches, puzzles, statistics and measures; by default every core"}});
  flags.add(TextOption{
      {"format", "text|tsv|json|dot|svg|html", "dot and svg are for --all, and html for puzzles"}});
  for (const Question& question : questions()) {
    for (const Option& option : question.options) {
      if (option.place == Option::own_flag) flags.add(option);
    }
  }
  return std::move(flags.groups);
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
  static const std::vector<std::string> lines = usages();
  return {
      .name = "ladder-query",
      .usages = {lines.begin(), lines.end()},
      .description =
          "Find word ladders, and answer questions about a dictionary's graph.\n"
          "\n"
          "A ladder changes one letter at a time, and each word between its ends is in the\n"
          "dictionary. With no words, this prompts for pairs on a terminal, and otherwise\n"
          "reads a batch from standard input. Put -- before words that begin with a dash.\n"
          "The status is 0 for an answer, 1 for no ladder or nothing found, 2 for an error.",
      .groups = flag_groups(),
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
