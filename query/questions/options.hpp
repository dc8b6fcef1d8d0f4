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
inline constexpr NumberOption limit{{.name = "limit", .value = "N", .help = "Stop a list after this many", .most = UINT64_MAX}};
inline constexpr FlagOption tiles{{"tiles", "", "In JSON, add each word's letters, and those that its step changed"}};
inline constexpr ChoiceOption export_kind{{.name = "kind", .value = "edges|dot|graphml|boost",
    .help = "The format", .place = Option::after_question, .required = true, .served = "edges|dot|graphml"}};

inline constexpr std::string_view files = "Batches and lists of words";
inline constexpr TextOption batch{for_command({"batch", "FILE", "Answer each line of a file; - is standard input", files})};
inline constexpr TextOption columns{for_command({"columns", "A,B", "The columns of a batch that have its pair, by number or heading", files})};
inline constexpr TextOption encoding{for_command({"encoding", "NAME", "The encoding of batches and lists, by its iconv name", files})};
inline constexpr FlagOption header{for_command({"header", "", "The batch begins with a header; with no batch, the list does", files})};
inline constexpr FlagOption no_header{for_command({"no-header", "", "No batch or list begins with a header", files})};
inline constexpr TextOption column{for_command({"column", "N|NAME|all", "The column, or the JSON key, that has a list's words", files})};
inline constexpr TextOption layout{for_command({"layout", "NAME", "A list's layout, as for ladder-index", files})};
inline constexpr TextOption pattern{for_command({"pattern", "REGEX", "Group 1 of each match is a word of the list", files})};

inline constexpr std::string_view rules = "What a ladder may use, and which is best";
inline constexpr ChoiceOption require{{.name = "require", .value = "none|end|both|allowed",
    .help = "Which ends must be in the dictionary; allowed is both, and not barred. By default none, but a check holds its last word to the dictionary and the bans", .group = rules,
    .store = [](SearchOptions& options, std::string_view value) { options.require = parse_require(value); }}};
inline constexpr TextsOption avoid{{.name = "avoid", .value = "WORD",
    .help = "Never use this word in between, or in a puzzle; may be repeated", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view value) { options.avoid.emplace_back(value); }}};
inline constexpr TextsOption avoid_file{for_command({"avoid-file", "LIST", "Never use these words in between; may be repeated", rules})};
inline constexpr TextsOption via{{.name = "via", .value = "WORD",
    .help = "Pass through this word; may be repeated, in order", .group = rules, .is_slow = true, .most = 16,
    .store = [](SearchOptions& options, std::string_view value) { options.via.emplace_back(value); }}};
inline constexpr NumberOption top{{.name = "top", .value = "N",
    .help = "In between, use only words of this rank or better", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view value) { options.top = whole_number(value); }}};
inline constexpr FlagOption only_familiar{{.name = "only-familiar",
    .help = "In between, use only familiar words", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view) { options.only_familiar = true; }}};
inline constexpr FlagOption avoid_sensitive{{.name = "avoid-sensitive",
    .help = "In between, use no sensitive word", .group = rules, .is_slow = true,
    .store = [](SearchOptions& options, std::string_view) { options.avoid_sensitive = true; }}};
inline constexpr ChoiceOption prefer{{.name = "prefer", .value = "alphabetical|common",
    .help = "Which of the shortest ladders: the first, or that of the commonest words. It orders hints too",
    .group = rules, .is_slow = true, .fallback = "alphabetical",
    .store = [](SearchOptions& options, std::string_view value) { options.prefer = parse_prefer(value); }}};
inline constexpr ChoiceOption cost{{.name = "cost", .value = "steps|rarity|alphabet|frequency",
    .help = "What to minimize. The cheapest ladder may be longer", .group = rules, .is_slow = true, .fallback = "steps",
    .store = [](SearchOptions& options, std::string_view value) { options.cost = parse_cost(value); }}};
// clang-format on

/// How the command reads a list of words.
inline Options of_lists() { return {encoding, header, no_header, column, layout, pattern}; }

/// Which words a ladder may use.
inline Options of_bans() {
  return Options{require, avoid, avoid_file, top, only_familiar, avoid_sensitive} + of_lists();
}

/// The ends of a ladder, and which words it may and must use.
inline Options of_routes() { return Options{from, to} + of_bans() + Options{via}; }

}  // namespace ladder::option
