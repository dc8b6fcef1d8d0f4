#include "indexer/lists/shapes.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>

#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"

namespace ladder::lists {
namespace {

bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_letter_byte(char byte) {
  return is_lower(static_cast<char>(byte | 0x20)) || (byte & 0x80) != 0;
}

std::optional<double> parse(std::string_view text, char mark) {
  constexpr double largest = 1e200;  // So that no sum overflows.
  static const Regex with_point{R"((?x) [(\[]?
    ( [-+]? (?: [1-9]\d{0,2} ([,\ '_]) (?:\d{2,3}\2)* \d{3} | \d* ) (?:\.\d*)? (?:[eE][-+]?\d+)? ) \ *%? [)\]]?)"};
  static const Regex wide{R"(\xEF\xBC[\s\S]?)"};  // As East Asian keyboards type digits and signs.
  const auto narrow = [](auto& one) { return std::string(1, (one[0].back() ^ 0xA0) & 0x7F); };
  std::string plain = wide.replace(text, narrow);
  for (char& byte : plain) {
    if (mark == ',' && (byte == ',' || byte == '.')) byte = byte == ',' ? '.' : ',';
  }
  plain = std::string{with_point.whole(plain)[1]};
  std::erase_if(plain, [](char byte) { return std::string_view{"+, '_"}.find(byte) != nowhere; });
  // std::from_chars would make the programs load libm, which slows every start.
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  char* end = nullptr;
  const double value = strtod_l(plain.c_str(), &end, c_locale);
  return end > plain.c_str() && std::abs(value) <= largest ? std::optional{value} : std::nullopt;
}

// Names are in lower case and without accents, with a space on either side.
constexpr std::string_view word_names =
    " word words wordlist wordform headword headwords mot mots wort worter woerter palabra palabras"
    " palavra palavras parola parole woord woorden słowo słowa slowo slovo kelime слово слова λεξη"
    " शब्द 单词 词 词语 單詞 単語 단어 ";
constexpr std::string_view likely_word_names =
    " lemma lemmas lemme lexeme term terms token tokens entry form spelling ortho orthography vocab"
    " vocabulary unigram ngram name text graphie orthographe forme forma ";
constexpr std::string_view language_names =
    " english french german spanish italian portuguese dutch russian polish chinese japanese"
    " swedish turkish greek latin deutsch englisch francais anglais espanol ingles ";
constexpr std::string_view frequency_names =
    " count counts cnt occurrences occurences occurrence weight zipf fpm wpm ipm million"
    " probability prob commonness popularity hits anzahl haufigkeit haeufigkeit frecuencia aantal"
    " czestosc liczba частота частотность количество 频率 词频 頻度 ";
constexpr std::string_view rank_names =
    " rank ranking rang rango id idx index no nr row line position order unnamed platz ранг номер ";
constexpr std::string_view attribute_names =
    " length len letters letter syllables syllable nletters nsyll year date page lesson chapter"
    " level difficulty points pos speech tag class category gender definition definitions meaning"
    " gloss translation description example examples note notes remarks comment comments clue hint"
    " source language pronunciation ipa phonetic synonym synonyms cumulative dispersion lange"
    " longueur wortart bedeutung phon phonie phono phonology phonetique prononciation"
    " transcription phonemes phones sounds arpabet aussprache ";
// What a heading such as "phoneme count" may count in a word.
constexpr std::string_view word_part_names =
    " phoneme phonemes morpheme morphemes vowel vowels consonant consonants char chars stroke"
    " strokes sense senses neighbor neighbors neighbour neighbours ";

bool is_among(const std::string& name, std::string_view names) {
  return names.find(' ' + name + ' ') != std::string_view::npos;
}

bool names_frequency(const std::string& part) {
  return is_among(part, frequency_names) || part.find("freq") != std::string::npos;
}

/// The words of "Word count", "word_count" or "wordCount", in lower case and without accents.
std::vector<std::string> parts_of(std::string_view heading) {
  static const Regex part{R"((?:[A-Z]++[a-z\d\x80-\xFF]*+|[a-z\d\x80-\xFF]++))"};
  std::vector<std::string> parts;
  part.for_each(heading, [&](const Match& match) {
    std::string word;
    if (normalize(match[0], {.strip_accents = true}, word) == Flaw::none) parts.push_back(word);
  });
  return parts;
}

/// A line without quoted text and HTML entities, and with "\r" for each comma between digits.
std::string skeleton_of(std::string_view line) {
  static const Regex hidden{R"("[^"]*+"?|&(?:[a-z]{2,8}|#\w+);|(?<=\d),(?=\d))"};
  return hidden.replace(line, [](const Match& match) { return match[0] == "," ? "\r" : ""; });
}

/// Transcriptions use "|", ":" and "=" as letters.
std::string_view delimiters_of(Alphabet alphabet) {
  return delimiters.substr(0, alphabet == Alphabet::any ? 3 : nowhere);
}

}  // namespace

bool is_wordlike(std::string_view cell) {
  const auto fits = [](char byte) { return is_letter_byte(byte) || byte == '\'' || byte == '-'; };
  return std::ranges::all_of(cell, fits) && std::ranges::any_of(cell, is_letter_byte);
}

bool is_plain(std::string_view cell) {
  return std::ranges::all_of(cell, [](char byte) { return is_letter_byte(byte) || byte == '\''; });
}

bool is_in_capitals(std::string_view cell) {
  return std::ranges::none_of(cell, is_lower) && has_capital(cell);
}

bool is_missing(std::string_view cell) {
  static const Regex mark{R"((?i)\A(?:n/?a|nan|null|none|inf|[-?]|–|—|#\D.*|)\z)"};
  return !has_at(cell, 0, "0123456789") && mark(cell);
}

Number read_number(std::string_view cell) {
  if (cell.empty() || cell.size() > 64) return {};
  if (is_letter_byte(cell.front()) && !cell.starts_with("\xEF\xBC")) return {};
  if (const auto count = whole_number(cell)) return {*count, *count};
  return {parse(cell, '.'), parse(cell, ',')};
}

Heading classify_heading(std::string_view heading) {
  if (heading == "#" || heading == "№") return Heading::rank;
  const std::vector<std::string> parts = parts_of(heading.size() > 60 ? "" : heading);
  if (parts.empty() || parts.size() > 3) return Heading::unknown;
  const std::string whole = joined(parts, "");
  const auto mentions = [&parts](std::string_view names) {
    return std::ranges::any_of(parts, [names](auto& part) { return is_among(part, names); });
  };
  if (is_among(whole, word_names)) return Heading::word;
  if (is_among(parts.back(), word_names)) return Heading::likely_word;
  if (mentions(rank_names)) return Heading::rank;
  if (mentions(attribute_names)) return Heading::attribute;
  if (std::ranges::any_of(parts, names_frequency))
    return mentions(word_part_names) ? Heading::attribute : Heading::frequency;
  if (mentions(word_names) || is_among(whole, likely_word_names)) return Heading::likely_word;
  return is_among(whole, language_names) ? Heading::language : Heading::unknown;
}

int relevance(std::string_view heading) {
  static const Regex of_others{
      "(?i)lem|stem|root|famil|doc|context|divers|range|(?<![a-z])cd|cd(?![a-z])"};
  if (of_others(heading)) return 0;
  const auto is_generic = [](auto& s) { return names_frequency(s) || is_among(s, word_names); };
  return std::ranges::all_of(parts_of(heading), is_generic) ? 2 : 1;
}

bool names_heading(std::string_view value, std::string_view heading) {
  return value.size() == heading.size() && value != "all" &&
         !std::ranges::all_of(value, is_digit) && ascii_lower(value) == ascii_lower(heading);
}

Lines first_lines(std::string_view text, std::size_t count, std::size_t stride) {
  Lines lines;
  for (std::string_view line; lines.size() < count && !(line = take_content_line(text)).empty();) {
    lines.push_back(line);
    if (stride > 0) text.remove_prefix(std::min(text.find('\n', stride), text.size()));
  }
  return lines;
}

Lines split_tokens(std::string_view line, std::string_view separators) {
  Lines tokens;
  while (!line.empty()) tokens.push_back(trim(take_token(line, separators)));
  std::erase(tokens, "");
  return tokens;
}

std::size_t common_length(const Lines& entries) {
  const std::size_t length = entries.empty() ? 0 : count_characters(entries[0]);
  return std::ranges::count(entries, length, count_characters) == std::ssize(entries) ? length : 0;
}

std::string_view without_marker(std::string_view line) {
  if (!has_at(line, 0, "-*+([0123456789\xE2")) return line;
  static const Regex marker{
      R"([-*+] |-\t|•[ \t]|(?:\d++(?:\.\)|[.)])|[(\[]\d++[)\]])(?=[ \t'A-Za-z\x80-\xFF]))"};
  return trim(line.substr(marker.at(line)[0].size()));
}

Match split_at_dash(std::string_view line) {
  // But in "CAT a feline - or a jazz fan", the capitals show where the word ends.
  static const Regex dashed{
      R"((?x) (?![A-Z]{2,}\ [a-z]) ((?:[^\s,;:=(\[]++\ ){0,4}?[^\s,;:=(\[]++) \ +
      (?: (?:--?|–|—)(?:\ +|$) | (?=(?:n|v[it]?|ad[jv]|prep|pron|conj)\.) ) (.*))"};
  return dashed.whole(line);
}

std::pair<std::string_view, std::string_view> split_entry(std::string_view line,
                                                          Alphabet alphabet) {
  static const Regex wrapped{R"re((?|(.+)\(\d+\)|\("(.+)"))re"};
  static const Regex lead{R"([,;:=|]|[ \t]+(?:--?|–|—|[:=]) )"};
  const char* const ends = alphabet == Alphabet::letters ? " ,;:=|" : " ";
  std::string_view word = unquoted(trim(take_token(line, has_any(line, "\t") ? "\t" : ends)));
  if (const Match match = wrapped.whole(word)) word = trim(match[1]);
  return {word, unquoted(trim(line.substr(lead.at(line)[0].size())))};
}

char shape_of(std::string_view line, Alphabet alphabet) {
  if (is_plain(line) || (line[0] == '/' && line.find('/', 1) == line.size() - 1)) return single;
  line = without_comment(without_marker(line));
  const std::string skeleton = skeleton_of(line);
  if (has_any(line.starts_with("\"\t") ? line : skeleton, "\t")) return '\t';
  const std::size_t first = skeleton.find_first_of(delimiters_of(alphabet));
  if (!has_any(trim(std::string_view{skeleton}.substr(0, first)), " "))
    return first != nowhere ? skeleton[first] : has_any(skeleton, "\r") ? ',' : char{single};

  const std::string_view word = line.substr(0, line.find(' '));
  const std::string_view after = line.substr(word.size());
  const Lines tokens = split_tokens(line);
  if (read_number(word) || read_number(tokens.back())) return numbered;
  if (!has_at(tokens[1], 0, "([") && read_number(tokens[1])) return numbered;
  if (is_in_capitals(word) && (has_any(after, "[") || !is_in_capitals(after))) return defined;
  // A bracket, one wide gap, or a transcription at the end.
  static const Regex gloss{R"( +[([/]|  +\S+(?: \S+)++$|.* /[^/]+/$)"};
  return gloss.at(after) || split_at_dash(line) ? glossed : spaced;
}

char find_delimiter(const Lines& lines, bool is_spreadsheet, Alphabet alphabet) {
  Lines rows;  // Without the continuation lines of quoted cells.
  for (bool in_cell = false; const std::string_view line : lines) {
    if (!in_cell) rows.push_back(line);
    const std::size_t quote = line.rfind('"');
    if (quote != nowhere && std::ranges::count(line, '"') % 2 == 1)
      in_cell = !in_cell && (quote == 0 || has_at(line, quote - 1, ",;\t"));
  }
  const Shapes shapes{rows, alphabet};
  const char leader = std::ranges::max(delimiters, {}, [&](char one) { return shapes[one]; });
  if (shapes[leader] > 0.5 || (shapes[leader] == 0.5 && shapes[single] == 0)) return leader;
  if (shapes[single] == 1) return 0;
  // Where the first column holds phrases, every line still has the delimiter. Prose adds a space.
  for (const char delimiter : delimiters_of(alphabet).substr(0, 4)) {
    const bool may_have_gap = shapes[delimiter] > 0 || delimiter == '|';
    const auto has_it = [&](std::string_view line) {
      const std::string skeleton = skeleton_of(line);
      const std::size_t at = skeleton.find(delimiter);
      return at != nowhere && (may_have_gap || !has_at(skeleton, at + 1, " "));
    };
    if (rows.size() > 1 && share(rows, has_it) >= 0.9) return delimiter;
  }
  // A delimiter may still be chosen when the rows that lack it have a single cell.
  const bool is_common = leader == '\t' ? shapes[leader] >= shapes[numbered]
                                        : shapes[leader] > 0.25 && alphabet == Alphabet::letters;
  const bool fits = (is_spreadsheet && (alphabet == Alphabet::letters || leader != ';')) ||
                    (is_common && shapes[single] + shapes[leader] >= 0.5);
  return fits && shapes[leader] > 0 && has_any("\t,;", {&leader, 1}) ? leader : '\0';
}

char take_declared_delimiter(std::string_view& text) {
  static const Regex declaration{R"("?sep=([\t,;|:=])[",;\t ]*$\n?)"};
  const Match line = declaration.at(text);
  text.remove_prefix(line[0].size());
  return line ? line[1][0] : '\0';
}

}  // namespace ladder::lists
