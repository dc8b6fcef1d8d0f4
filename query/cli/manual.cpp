#include "query/cli/manual.hpp"

namespace ladder::cli {
namespace {

using boost::program_options::options_description;

// clang-format off
options_description questions() {
  options_description group{"Questions (choose one; with none, a shortest ladder)"};
  group.add_options()
    ("length", "The number of words in the ladder; 0 if there is none")
    ("count", "How many shortest ladders there are, exactly")
    ("all", "Every shortest ladder, one a line, alphabetically")
    ("hint", "Each word that can come second in a shortest ladder")
    ("check", "Whether the words are a legal ladder, and its par")
    ("contains", "Whether a word is in the dictionary")
    ("neighbors", "The words one step from a word")
    ("distances", "Every word that a word reaches, and in how many steps")
    ("puzzle", "Puzzles of a given number of --steps, as ladders")
    ("stats", "The graph's figures, whole and by word length")
    ("measures", "A table of figures for each word; all by default")
    ("export", takes("edges|dot|graphml|boost"), "The whole graph")
    ("info", "Describe the index")
    ("verify", "Check every byte of the index");
  return group;
}

options_description input_and_output() {
  options_description group{"Input and output"};
  group.add_options()
    ("index,i", takes("FILE"), "The index; by default $LADDER_INDEX, or else the bundled English one")
    ("batch", takes("FILE"), "Answer each line of a file; - is standard input")
    ("words-file", takes("LIST"), "With --measures: the words to measure")
    ("encoding", takes("NAME"), "The encoding of batches and lists, by its iconv name")
    ("format", takes("text|tsv|json|dot|svg"), "dot and svg are for --all")
    ("limit", takes("N"), "With --all: stop after N ladders")
    ("threads", takes("N"), "For batches, statistics and measures; by default every core");
  return group;
}

options_description rules() {
  options_description group{"What a ladder may use, and which is best"};
  group.add_options()
    ("require", takes("none|end|both"), "Which ends must be in the dictionary; none by default")
    ("avoid", takes_each("WORD"), "Never use this word in between; may be repeated")
    ("avoid-file", takes_each("LIST"), "Never use these words in between; may be repeated")
    ("via", takes_each("WORD"), "Pass through this word; may be repeated, in order")
    ("top", takes("N"), "In between, use only words of rank N or better")
    ("prefer", takes("common"), "Of the shortest ladders, the one of the commonest words")
    ("cost", takes("rarity|alphabet"), "The cheapest ladder, even if longer: by rarity, or by distance in the alphabet");
  return group;
}

options_description puzzles() {
  options_description group{"Puzzles"};
  group.add_options()
    ("steps", takes("N"), "The par: the steps of a shortest ladder")
    ("letters", takes("L"), "Use words of L letters")
    ("to", takes("WORD"), "End at this word")
    ("unique", "Allow only one shortest ladder")
    ("number", takes("K"), "Make K puzzles, with no repeats; 1 by default")
    ("seed", takes("S"), "The same number gives the same puzzles")
    ("date", takes("DAY"), "The puzzles from this day on: YYYY-MM-DD or today (UTC)");
  return group;
}
// clang-format on

}  // namespace

Manual query_manual() {
  return {
      .name = "ladder-query",
      .usages = {"[OPTIONS] [--length|--count|--all|--hint] FROM TO",
                 "[OPTIONS] [--length|--count] [--batch FILE]", "[OPTIONS] --check WORD...",
                 "[OPTIONS] --contains|--neighbors|--distances WORD",
                 "[OPTIONS] --puzzle --steps N", "[OPTIONS] --measures [WORD...]",
                 "[OPTIONS] --stats|--export KIND|--info|--verify"},
      .description =
          "Find word ladders, and answer questions about a dictionary's graph.\n"
          "\n"
          "A ladder changes one letter at a time, and each word between its ends is in the\n"
          "dictionary. With no words, this prompts for pairs on a terminal, and otherwise\n"
          "reads a batch from standard input. Put -- before words that begin with a dash.\n"
          "The status is 0 for an answer, 1 for no ladder or nothing found, 2 for an error.",
      .groups = {questions(), input_and_output(), rules(), puzzles()},
      .examples = {
          {"ladder-query cold warm", "One shortest ladder, from the bundled English index."},
          {"ladder-query --cost rarity black white", "A ladder of words that people know."},
          {"ladder-query --all --format svg work play > all.svg", "Draw every shortest ladder."},
          {"ladder-query -i words.ladder --batch pairs.txt", "A row for each pair in a file."},
          {"ladder-query --check cat cot dot dog", "Judge a player's ladder."},
          {"ladder-query --puzzle --steps 5 --date today --number 365", "A year of puzzles."},
          {"ladder-query --stats", "The size, components and diameter of the graph."},
      }};
}

}  // namespace ladder::cli
