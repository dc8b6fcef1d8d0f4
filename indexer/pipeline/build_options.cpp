#include "indexer/pipeline/build_options.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <utility>

#include "common/text/lines.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/quote.hpp"
#include "common/words/strings.hpp"

namespace ladder {

/// Reads an option's value as one type or another. A bad value throws Error (invalid_argument).
struct OptionReader : OptionValue {
  std::string_view takes;

  [[noreturn]] void refuse(const std::string& wanted) const {
    throw Error{ErrorCode::invalid_argument, name + " takes " + wanted + "."};
  }

  [[nodiscard]] bool flag() const { return !texts.empty(); }

  [[nodiscard]] const std::string& text() const {
    if (is_collection) refuse("the path of a list");
    if (texts.size() != 1 || texts[0].empty()) refuse("one value, which is not empty");
    return texts[0];
  }

  /// The text, which must be one of the option's choices.
  [[nodiscard]] const std::string& choice() const {
    const auto choices = split_at(takes, '|');
    if (std::ranges::count(choices, text()) == 1) return text();
    refuse('"' + joined(choices, R"(", ")", R"(" or ")") + "\", not " + quote(text()));
  }

  [[nodiscard]] std::uint64_t number(std::uint64_t least, std::uint64_t most) const {
    const auto value = whole_number(text());
    if (value && *value >= least && *value <= most) return *value;
    refuse("a whole number from " + with_commas(least) + " to " + with_commas(most) + ", not " +
           quote(text()));
  }

  /// Reads "0", "4096", "64K", "1.5G" or "256MiB". It avoids strtod, which follows the locale.
  [[nodiscard]] std::uint64_t size() const {
    const std::size_t end = std::min(text().find_first_not_of("0123456789."), text().size());
    const std::string digits = text().substr(0, end);
    double bytes = 0;
    for (const char digit : digits) bytes = digit == '.' ? bytes : 10 * bytes + (digit - '0');
    for (std::size_t place = digits.find('.'); place < end - 1; ++place) bytes /= 10;
    std::string unit;
    for (const char letter : text().substr(end)) {
      if (letter != ' ') unit += static_cast<char>(letter | 0x20);
    }
    const auto points = static_cast<std::size_t>(std::ranges::count(digits, '.'));
    for (const std::string prefix : {"", "k", "m", "g", "t"}) {
      if (points <= 1 && end > points &&
          (unit == prefix || unit == prefix + "b" || unit == prefix + "ib")) {
        return static_cast<std::uint64_t>(std::min(bytes, 0x1p63));
      }
      bytes *= 1024;
    }
    refuse("a size such as 0, 64M or 1G, not " + quote(text()));
  }

  [[nodiscard]] std::vector<std::string> items() const {
    if (is_collection) return texts;
    const std::string all = joined(texts, ",");
    std::vector<std::string> items;
    for (const std::string_view item : split_at(all, ',')) {
      if (!trim(item).empty()) items.emplace_back(trim(item));
    }
    return items;
  }

  [[nodiscard]] std::vector<std::pair<std::string, std::string>> pairs() const {
    std::vector<std::pair<std::string, std::string>> all;
    for (std::size_t i = 1; i < texts.size(); i += 2) all.emplace_back(texts[i - 1], texts[i]);
    return all;
  }

  /// Adds the words to `words`, or else sets `path`.
  void list(RoleLists::List& words, std::filesystem::path& path) const {
    if (is_collection) {
      if (!words) words.emplace();
      words->insert(words->end(), texts.begin(), texts.end());
    } else {
      path = text();
    }
  }
};

namespace {

constexpr std::string_view the_index = "The index";
constexpr std::string_view which_words = "Which words";
constexpr std::string_view what_letters = "What a letter is";
constexpr std::string_view the_ranks = "Ranks (a column of frequencies needs no option)";
constexpr std::string_view the_roles = "Roles, for games and puzzles";
[[maybe_unused]] constexpr std::string_view how_to_read = "How a list is read";

using Kind = BuildOption::Kind;

// Each row's function takes the settings `s`, and the OptionReader `v` of the value.
constexpr BuildOption build_option_table[] = {
    {"moves", the_index, Kind::items, "MOVES",
     "what a step may do: any of change,add-drop,anagram,swap (default: change)",
     [](auto& s, auto& v) { s.build.moves = parse_moves(joined(v.texts, ",")); }},
    {"tables", the_index, Kind::number, "SIZE",
     "bytes for distance tables, such as 64M or 1G; 0 for none (default: 256M)",
     [](auto& s, auto& v) { s.build.max_table_bytes = v.size(); }},
    {"labels", the_index, Kind::number, "SIZE",
     "bytes for hub labels, for large components that have no table (default: 0)",
     [](auto& s, auto& v) { s.build.max_label_bytes = v.size(); }},
    {"max-edges", the_index, Kind::number, "N",
     "refuse a graph with more edges (default: 50000000)",
     [](auto& s, auto& v) { s.build.max_edges = v.number(0, 2'000'000'000); }},

    {"alphabet", which_words, Kind::text, "letters|any",
     "any also accepts digits and punctuation (default: letters)",
     [](auto& s, auto& v) {
       s.read.spelling.alphabet = v.choice() == "any" ? Alphabet::any : Alphabet::letters;
     }},
    {"keep-case", which_words, Kind::flag, "", "do not convert words to lower case",
     [](auto& s, auto& v) { s.read.spelling.keep_case = v.flag(); }},
    {"strip-accents", which_words, Kind::flag, "", "drop accents from letters",
     [](auto& s, auto& v) { s.read.spelling.strip_accents = v.flag(); }},
    {"turkish", which_words, Kind::flag, "",
     "lowercase I as dotless i, for Turkish and Azerbaijani",
     [](auto& s, auto& v) { s.read.spelling.turkish = v.flag(); }},

    {"digraphs", what_letters, Kind::items, "A,B", "each of these is one letter, as in ll,ch,dd",
     [](auto& s, auto& v) {
       s.read.spelling.digraphs = v.items();
       s.read.spelling.default_digraphs = false;
     }},
    {"fold", what_letters, Kind::pairs, "A=B,C=D",
     "replace these letters, in the list and in queries",
     [](auto& s, auto& v) {
       s.read.spelling.fold = v.is_collection ? v.pairs() : parse_fold(v.items());
     }},
    {"keep-accents", what_letters, Kind::items, "A,B", "letters whose accents are not stripped",
     [](auto& s, auto& v) { s.read.spelling.keep_accents = v.items(); }},
    {"show-accents", what_letters, Kind::flag, "",
     "where accents are stripped, show words as the list spells them",
     [](auto& s, auto& v) { s.read.spelling.show_accents = v.flag(); }},
    {"sounds", what_letters, Kind::flag, "",
     "each word has a pronunciation, and a letter is a phoneme",
     [](auto& s, auto& v) { s.read.spelling.sounds = v.flag(); }},
    {"keep-stress", what_letters, Kind::flag, "",
     "with sounds, a stressed vowel differs from an unstressed one",
     [](auto& s, auto& v) { s.read.spelling.keep_stress = v.flag(); }},

    {"ranked", the_ranks, Kind::flag, "", "rank the words by their order, the most common first",
     [](auto& s, auto& v) { s.read.ranked = v.flag(); }},
    {"merge", the_ranks, Kind::text, "sum|max",
     "how to combine the frequencies of duplicates (default: by their heading, or sum)",
     [](auto& s, auto& v) { s.read.merge = v.choice() == "max" ? Merge::max : Merge::sum; }},

    {"familiar", the_roles, Kind::list, "LIST",
     "words that everyone knows; every puzzle can be solved with these",
     [](auto& s, auto& v) { v.list(s.build.roles.familiar, s.role_files.familiar); }},
    {"answers", the_roles, Kind::list, "LIST",
     "words that may start or end a puzzle (default: the familiar ones)",
     [](auto& s, auto& v) { v.list(s.build.roles.answers, s.role_files.answers); }},
    {"sensitive", the_roles, Kind::list, "LIST",
     "accepted from a player, but never shown in a puzzle or a clue",
     [](auto& s, auto& v) { v.list(s.build.roles.sensitive, s.role_files.sensitive); }},
    {"definitions", the_roles, Kind::pairs, "LIST", "words and their definitions",
     [](auto& s, auto& v) {
       if (!v.is_collection) s.role_files.definitions = v.text();
       for (auto& pair : v.pairs()) s.build.roles.definitions.push_back(std::move(pair));
     }},

#if !defined(LADDER_PIPELINE_ONLY)  // These need threads or the list readers.
    {"threads", the_index, Kind::number, "N", "threads to use (default: every core)",
     [](auto& s, auto& v) { s.build.threads = static_cast<unsigned>(v.number(0, 1024)); }},

    {"skip-capitalized", which_words, Kind::flag, "",
     "drop entries with a capital letter: names, in most lists",
     [](auto& s, auto& v) { s.read.skip_capitalized = v.flag(); }},
    {"min-letters", which_words, Kind::number, "N", "drop shorter words",
     [](auto& s, auto& v) { s.read.min_letters = v.number(0, max_letters); }},
    {"max-letters", which_words, Kind::number, "N", "drop longer words",
     [](auto& s, auto& v) { s.read.max_letters = v.number(1, UINT32_MAX); }},
    {"exclude", which_words, Kind::list, "LIST", "drop the words of these lists",
     [](auto& s, auto& v) {
       if (v.is_collection) s.read.exclude_words = v.texts;
       if (!v.is_collection) s.read.exclude.assign(v.texts.begin(), v.texts.end());
     }},
    {"only", which_words, Kind::list, "LIST", "keep only the words of these lists",
     [](auto& s, auto& v) {
       if (v.is_collection) s.read.only_words = v.texts;
       if (!v.is_collection) s.read.only.assign(v.texts.begin(), v.texts.end());
     }},
    {"stems", which_words, Kind::flag, "", "read only the stems of a Hunspell dictionary",
     [](auto& s, auto& v) { s.read.format.stems = v.flag(); }},

    {"frequencies", the_ranks, Kind::list, "LIST", "take frequencies from a second list",
     [](auto& s, auto& v) { s.read.frequencies = v.text(); }},
    {"weights", the_ranks, Kind::flag, "",
     "read the marks and counts of the GraphBase's words.dat as frequencies",
     [](auto& s, auto& v) { s.read.format.weights = v.flag(); }},

    {"encoding", how_to_read, Kind::text, "NAME", "any name that iconv knows (default: UTF-8)",
     [](auto& s, auto& v) { s.read.format.encoding = s.role_files.encoding = v.text(); }},
    {"layout", how_to_read, Kind::text, "NAME",
     "lines, words, table, definitions, json, hunspell or graphbase",
     [](auto& s, auto& v) { s.read.format.layout = parse_list_layout(v.text()); }},
    {"pattern", how_to_read, Kind::text, "REGEX",
     "each match is an entry: group 1 is the word, and any group 2 its frequency",
     [](auto& s, auto& v) { s.read.format.pattern = v.text(); }},
    {"column", how_to_read, Kind::text, "N|NAME|all",
     "the column, from 1, or the JSON key, that has the words",
     [](auto& s, auto& v) { s.read.format.column = v.text(); }},
    {"frequency-column", how_to_read, Kind::text, "N|NAME|none",
     "the column that has the frequencies",
     [](auto& s, auto& v) { s.read.format.frequency_column = v.text(); }},
    {"sounds-column", how_to_read, Kind::text, "N|NAME", "the column that has the pronunciations",
     [](auto& s, auto& v) { s.read.format.sounds_column = v.text(); }},
    {"decimal-mark", how_to_read, Kind::text, ".|,", "the decimal mark in frequencies",
     [](auto& s, auto& v) { s.read.format.decimal_mark = v.choice().front(); }},
    {"header", how_to_read, Kind::flag, "", "the first row is a header",
     [](auto& s, auto& v) { s.read.format.header = v.flag(); }},
#endif
};

}  // namespace

void BuildOption::apply(BuildSettings& settings, const OptionValue& value) const {
  set(settings, {value, takes});
}

std::span<const BuildOption> build_options() { return build_option_table; }

}  // namespace ladder
