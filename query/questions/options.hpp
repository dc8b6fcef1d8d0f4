#pragma once

// The options that several files of answers/ share. The rest are declared beside their questions.

#include "common/words/strings.hpp"
#include "query/questions/question.hpp"

namespace ladder::option {

// clang-format off
inline constexpr TextOption from{operand("from", "FROM", "The start. It need not be in the dictionary")};
inline constexpr TextOption to{operand("to", "TO", "The end. It need not be in the dictionary")};
inline constexpr TextOption word{operand("word", "WORD", "A word. It need not be in the dictionary")};

inline constexpr ChoiceOption format{for_command({"format", "text|tsv|json"})};
inline constexpr NumberOption limit{{.name = "limit", .value = "N", .help = "The maximum number of results in a list", .most = UINT64_MAX}};
inline constexpr FlagOption tiles{{"tiles", "", "In JSON, add each word's letters, and which of them changed"}};
inline constexpr ChoiceOption export_kind{{.name = "kind", .value = "edges|dot|graphml|boost",
    .help = "The export format", .place = Option::after_question, .required = true, .served = "edges|dot|graphml"}};

inline constexpr std::string_view files = "Batches and lists of words";
inline constexpr TextOption batch{for_command({"batch", "FILE", "Answer each line of a file; - is standard input", files})};
inline constexpr TextOption columns{for_command({"columns", "A,B", "The batch columns that hold each pair, by number or heading", files})};
inline constexpr TextOption encoding{for_command({"encoding", "NAME", "The encoding of batches and lists, by its iconv name", files})};
inline constexpr FlagOption header{for_command({"header", "", "The batch (or, with no batch, the word list) has a header row", files})};
inline constexpr FlagOption no_header{for_command({"no-header", "", "No batch or word list has a header row", files})};
inline constexpr TextOption column{for_command({"column", "N|NAME|all", "The column or JSON key that holds a list's words", files})};
inline constexpr TextOption layout{for_command({"layout", "NAME", "A list's layout, as for ladder-index", files})};
inline constexpr TextOption pattern{for_command({"pattern", "REGEX", "Take a list's words from capture group 1 of each match", files})};

inline constexpr std::string_view rules = "Which words a ladder may use, and which ladder is best";
inline constexpr ChoiceOption require{{.name = "require", .value = "none|end|both|allowed",
    .help = "Which ends must be in the dictionary. With allowed, both must be, and no option may exclude them. The default is none, but checking a ladder applies both tests to its last word", .group = rules,
    .store = [](SearchOptions& options, std::string_view value) { options.require = parse_require(value); }}};
inline constexpr TextsOption avoid{{.name = "avoid", .value = "WORD",
    .help = "Never use this word between the ends, or in a puzzle; may be repeated", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view value) { options.avoid.emplace_back(value); }}};
inline constexpr TextsOption avoid_file{for_command({"avoid-file", "LIST", "Never use the words of this file between the ends; may be repeated", rules})};
inline constexpr TextsOption via{{.name = "via", .value = "WORD",
    .help = "Pass through this word; may be repeated, in order", .group = rules, .is_slow = true, .most = 16,
    .store = [](SearchOptions& options, std::string_view value) { options.via.emplace_back(value); }}};
inline constexpr NumberOption top{{.name = "top", .value = "N",
    .help = "Between the ends, use only words of this rank or better", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view value) { options.top = whole_number(value); }}};
inline constexpr FlagOption only_familiar{{.name = "only-familiar",
    .help = "Between the ends, use only familiar words", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view) { options.only_familiar = true; }}};
inline constexpr FlagOption avoid_sensitive{{.name = "avoid-sensitive",
    .help = "Between the ends, use no sensitive word", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view) { options.avoid_sensitive = true; }}};
inline constexpr ChoiceOption prefer{{.name = "prefer", .value = "alphabetical|common",
    .help = "How to break ties between shortest ladders, and to order hints: alphabetically, or by common words",
    .group = rules, .is_slow = true, .fallback = "alphabetical",
    .store = [](SearchOptions& options, std::string_view value) { options.prefer = parse_prefer(value); }}};
inline constexpr ChoiceOption cost{{.name = "cost", .value = "steps|rarity|alphabet|frequency",
    .help = "What to minimize. The cheapest ladder may be longer", .group = rules, .is_slow = true, .fallback = "steps",
    .store = [](SearchOptions& options, std::string_view value) { options.cost = parse_cost(value); }}};
// clang-format on

/// The options for reading a word list.
inline Options of_lists() { return {encoding, header, no_header, column, layout, pattern}; }

/// The options that restrict which words a ladder may use.
inline Options of_bans() {
  return Options{require, avoid, avoid_file, top, only_familiar, avoid_sensitive} + of_lists();
}

/// The options of every question about the ladders between two words.
inline Options of_ladders() { return Options{from, to} + of_bans() + Options{via}; }

}  // namespace ladder::option
