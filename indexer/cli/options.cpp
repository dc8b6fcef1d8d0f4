#include "indexer/cli/options.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/text/lines.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/quote.hpp"

namespace ladder::cli {
namespace {

using boost::program_options::options_description;

[[noreturn]] void refuse(const std::string& message) {
  throw Error{ErrorCode::invalid_argument, message};
}

options_description index_group() {
  options_description group{"The index"};
  auto add = group.add_options();
  add("output,o", takes("INDEX"),
      "where to write it; by default, the first list's name with .ladder, in the current folder");
  add("moves", takes("MOVES"),
      "what a step may do: any of change,add-drop,anagram,swap (default: change)");
  add("tables", takes("SIZE"),
      "budget for distance tables, such as 64M or 1G; 0 for none (default: 256M)");
  add("labels", takes("SIZE"),
      "budget for hub labels, for large components that have no table (default: 0)");
  add("max-edges", takes("N"), "refuse a graph with more edges (default: 50000000)");
  add("threads", takes("N"), "threads to use (default: every core)");
  add("quiet,q", "print only warnings and errors");
  return group;
}

options_description words_group() {
  options_description group{"Which words"};
  auto add = group.add_options();
  add("alphabet", takes("letters|any"), "any admits digits and punctuation too (default: letters)");
  add("keep-case", "do not bring words to lower case");
  add("strip-accents", "drop accents from letters");
  add("turkish", "lower I to dotless i, as Turkish and Azerbaijani do");
  add("skip-capitalized", "drop entries with a capital letter: names, in most lists");
  add("min-letters", takes("N"), "drop shorter words");
  add("max-letters", takes("N"), "drop longer words");
  add("exclude", takes_each("LIST"), "drop the words of this list; may be repeated");
  return group;
}

options_description letters_group() {
  options_description group{"What a letter is"};
  auto add = group.add_options();
  add("digraphs", takes_each("A,B"), "each of these is one letter, as in ll,ch,dd");
  add("fold", takes_each("A=B,C=D"), "respell these letters, in the list and in queries");
  add("keep-accents", takes_each("A,B"), "letters that --strip-accents leaves alone");
  add("show-accents", "with --strip-accents, show words as the list spells them");
  add("sounds", "the list is a pronouncing dictionary, and a letter is a phoneme");
  add("keep-stress", "with --sounds, a stressed vowel differs from an unstressed one");
  return group;
}

options_description ranks_group() {
  options_description group{"Ranks (a column of frequencies needs no option)"};
  auto add = group.add_options();
  add("ranked", "rank the words by their order, the commonest first");
  add("frequencies", takes("LIST"), "take frequencies from a second list");
  add("merge", takes("sum|max"),
      "how the numbers of entries that are one word combine (default: by their heading, or sum)");
  add("weights", "read the marks and counts of the GraphBase's words.dat as frequencies");
  return group;
}

options_description roles_group() {
  options_description group{"Roles, for games and puzzles"};
  auto add = group.add_options();
  add("familiar", takes("LIST"), "words that anyone knows; a puzzle's par can be made with these");
  add("answers", takes("LIST"), "words that may be a puzzle's ends (default: the familiar ones)");
  add("sensitive", takes("LIST"), "accepted from a player, but never shown in a puzzle or a clue");
  add("definitions", takes("LIST"), "a word and its definition on each line");
  return group;
}

options_description format_group() {
  options_description group{"What would otherwise be detected"};
  auto add = group.add_options();
  add("encoding", takes("NAME"), "any name that iconv knows");
  add("layout", takes("NAME"), "lines, words, table, definitions, json, hunspell or graphbase");
  add("pattern", takes("REGEX"),
      "each match is an entry: group 1 is the word, and any group 2 its frequency");
  add("column", takes("N|NAME|all"), "the column, or the JSON key, that has the words");
  add("frequency-column", takes("N|NAME|none"), "the one that has their frequencies");
  add("sounds-column", takes("N|NAME"), "with --sounds, the one that has their pronunciations");
  add("header", "the first row is a header");
  add("no-header", "the first row is not a header or a title");
  add("decimal-mark", takes(".|,"), "the decimal mark in frequencies");
  return group;
}

/// Reads "0", "4096", "64K", "1.5G" or "256MiB".
std::uint64_t parse_size(const std::string& option, std::string_view text) {
  double number = -1;
  const char* const stop =
      std::from_chars(text.begin(), text.end(), number, std::chars_format::fixed).ptr;
  const std::string unit = ascii_lower(trim({stop, text.end()}));
  const std::size_t power = unit.empty() ? 0 : std::string_view{"bkmgt"}.find(unit.front());
  const std::string tail = unit.empty() ? "" : unit.substr(1);
  if (power != std::string_view::npos &&
      (tail.empty() || (power > 0 && (tail == "b" || tail == "ib")))) {
    const double bytes = std::ldexp(number, 10 * static_cast<int>(power));
    if (bytes >= 0 && bytes < 0x1p63) return static_cast<std::uint64_t>(bytes);
  }
  refuse(option + " takes a size such as 0, 64M or 1G, not " + quote(text) + ".");
}

/// The value of an option that names something, and so cannot be empty.
std::string name(const Arguments& arguments, const std::string& option) {
  const auto value = arguments.text(option);
  if (value && value->empty()) refuse("--" + option + " is empty. Give it a value.");
  return value.value_or("");
}

/// The items of an option that may be repeated, or have several that are parted by commas.
std::vector<std::string> items(const Arguments& arguments, const std::string& option) {
  std::vector<std::string> found;
  for (const std::string_view value : arguments.texts(option)) {
    for (std::size_t start = 0, end = 0; start < value.size(); start = end + 1) {
      end = std::min(value.find(',', start), value.size());
      const std::string_view item = trim(value.substr(start, end - start));
      if (!item.empty()) found.emplace_back(item);
    }
  }
  if (found.empty() && arguments.has(option)) refuse("--" + option + " is empty. Give it a value.");
  return found;
}

Spelling spelling(const Arguments& arguments) {
  const std::string alphabet = arguments.text("alphabet").value_or("letters");
  if (alphabet != "letters" && alphabet != "any") {
    refuse("--alphabet takes letters or any, not " + quote(alphabet) + ".");
  }
  return {.alphabet = alphabet == "any" ? Alphabet::any : Alphabet::letters,
          .keep_case = arguments.has("keep-case"),
          .strip_accents = arguments.has("strip-accents"),
          .turkish = arguments.has("turkish"),
          .digraphs = items(arguments, "digraphs"),
          .fold = parse_fold(items(arguments, "fold")),
          .keep_accents = items(arguments, "keep-accents"),
          .show_accents = arguments.has("show-accents"),
          .sounds = arguments.has("sounds"),
          .keep_stress = arguments.has("keep-stress")};
}

ListFormat list_format(const Arguments& arguments) {
  ListFormat format{.encoding = name(arguments, "encoding"),
                    .layout = parse_list_layout(arguments.text("layout").value_or("detect")),
                    .column = name(arguments, "column"),
                    .frequency_column = name(arguments, "frequency-column"),
                    .pattern = name(arguments, "pattern"),
                    .weights = arguments.has("weights"),
                    .sounds_column = name(arguments, "sounds-column")};
  if (arguments.has("header") && arguments.has("no-header")) {
    refuse("--header and --no-header do not combine. Give one of them.");
  }
  if (arguments.has("header") || arguments.has("no-header"))
    format.header = arguments.has("header");
  if (const auto mark = arguments.text("decimal-mark")) {
    format.decimal_mark = mark->size() == 1 ? mark->front() : '\0';
  }
  return format;
}

}  // namespace

Manual index_manual() {
  return {.name = "ladder-index",
          .usages = {"[OPTIONS] LIST... [-o INDEX]"},
          .description =
              "Build the index that ladder-query answers from.\n\n"
              "A LIST is a file of words, or - for standard input: plain text, a frequency list,\n"
              "CSV, JSON, a game lexicon or a Hunspell dictionary, gzipped or not. Its encoding\n"
              "and layout are detected, and the summary says what was decided.",
          .groups = {index_group(), words_group(), letters_group(), ranks_group(), roles_group(),
                     format_group()},
          .examples = {
              {"ladder-index words.txt", "write words.ladder"},
              {"ladder-index --skip-capitalized /usr/share/dict/words", "leave out the names"},
              {"ladder-index --column french words.csv -o french.ladder", "read one column"},
              {"ladder-index words.txt --frequencies counts.txt", "learn which words are common"},
              {"ladder-index --moves change,add-drop words.txt", "let a step add or drop a letter"},
              {"ladder-index --sounds cmudict.dict", "let a step change one phoneme"},
          }};
}

ReadOptions read_options(const Arguments& arguments) {
  const std::vector<std::string> exclude = arguments.texts("exclude");
  const auto merge = arguments.text("merge");
  return {.spelling = spelling(arguments),
          .format = list_format(arguments),
          .skip_capitalized = arguments.has("skip-capitalized"),
          .min_letters = arguments.number("min-letters", 0, max_letters).value_or(1),
          .max_letters = arguments.number("max-letters", 1).value_or(max_letters),
          .exclude = {exclude.begin(), exclude.end()},
          .ranked = arguments.has("ranked"),
          .frequencies = name(arguments, "frequencies"),
          .merge = merge ? std::optional{parse_merge(*merge)} : std::nullopt};
}

RoleFiles role_files(const Arguments& arguments) {
  return {name(arguments, "familiar"), name(arguments, "answers"), name(arguments, "sensitive"),
          name(arguments, "definitions"), name(arguments, "encoding")};
}

BuildOptions build_options(const Arguments& arguments) {
  BuildOptions options;
  if (const auto moves = arguments.text("moves")) options.moves = parse_moves(*moves);
  if (const auto size = arguments.text("tables"))
    options.max_table_bytes = parse_size("--tables", *size);
  if (const auto size = arguments.text("labels"))
    options.max_label_bytes = parse_size("--labels", *size);
  options.max_edges = arguments.number("max-edges", 0, 2'000'000'000).value_or(options.max_edges);
  options.threads = arguments.threads();
  return options;
}

}  // namespace ladder::cli
