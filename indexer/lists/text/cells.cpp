#include <algorithm>

#include <charconv>
#include <cmath>

#include "common/text/decode.hpp"
#include "common/words/letters.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"
#include "indexer/lists/text/shapes.hpp"

namespace ladder::lists {
namespace {

bool is_small(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_letter_byte(char byte) {
  return is_small(static_cast<char>(byte | 0x20)) || (byte & 0x80) != 0;
}

std::optional<double> parse(std::string_view text, char mark) {
  constexpr double largest = 1e200;  // So that no sum of them overflows.
  static const Regex with_point{
      R"(([-+]?(?:[1-9]\d{0,2}([, '_])(?:\d{2,3}\2)*\d{3}|\d*)(?:\.\d*)?(?:[eE][-+]?\d+)?) *%?)"};
  std::string plain{text};
  for (char& byte : plain) {
    if (mark == ',' && (byte == ',' || byte == '.')) byte = byte == ',' ? '.' : ',';
  }
  plain.resize(with_point.whole(plain)[1].size());
  std::erase_if(plain, [](char byte) { return std::string_view{"+, '_"}.find(byte) != nowhere; });
  double value = 0;
  const auto error = std::from_chars(plain.data(), plain.data() + plain.size(), value).ec;
  return error == std::errc{} && std::abs(value) <= largest ? std::optional{value} : std::nullopt;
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
    if (normalize(match[0], {.strip_accents = true}, parts.emplace_back()) != Flaw::none)
      parts.pop_back();
  });
  return parts;
}

}  // namespace

bool is_wordy(std::string_view cell) {
  const auto fits = [](char byte) { return is_letter_byte(byte) || byte == '\'' || byte == '-'; };
  return std::ranges::all_of(cell, fits) && std::ranges::any_of(cell, is_letter_byte);
}

bool is_whole_entry(std::string_view cell) {
  if (is_ascii(cell) && is_wordy(cell)) return true;
  static const Regex whole{R"((*UTF)\PL++|(?:[\pL\pM'’.-]| (?![ -])\d*)++[!?]?)"};
  return first_bad_byte(cell) == nowhere && whole.whole(cell);
}

bool is_plain(std::string_view cell) {
  return std::ranges::all_of(cell, [](char byte) { return is_letter_byte(byte) || byte == '\''; });
}

bool is_in_capitals(std::string_view cell) {
  return std::ranges::none_of(cell, is_small) && has_capital(cell);
}

bool is_missing(std::string_view cell) {
  static const Regex mark{R"((?i)\A(?:n/?a|nan|null|none|inf|[-?]|–|—|#\D.*|)\z)"};
  return !has_at(cell, 0, "0123456789") && mark(cell);
}

Number read_number(std::string_view cell) {
  if (cell.empty() || cell.size() > 64) return {};
  if (cell.starts_with("\xEF\xBC")) {  // East Asian keyboards type digits and signs in full width.
    static const Regex wide{R"(\xEF\xBC[\s\S]?)"};
    std::string narrow{cell};
    wide.replace(narrow, [](const Match& match) {
      return std::string{static_cast<char>((match[0].back() ^ 0xA0) & 0x7F)};
    });
    return read_number(narrow);
  }
  if (is_letter_byte(cell.front())) return {};
  if (has_at(cell, 0, "([") && has_at(cell, cell.size() - 1, ")]"))
    return read_number(cell.substr(1, cell.size() - 2));
  if (!std::ranges::all_of(cell, is_digit)) return {parse(cell, '.'), parse(cell, ',')};
  double count = 0;
  std::from_chars(cell.begin(), cell.end(), count);
  return {count, count};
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

int aptness(std::string_view heading) {
  static const Regex of_others{
      "(?i)lem|stem|root|famil|doc|context|divers|range|(?<![a-z])cd|cd(?![a-z])"};
  if (of_others(heading)) return 0;
  const auto is_plain_part = [](auto& part) {
    return names_frequency(part) || is_among(part, word_names);
  };
  return std::ranges::all_of(parts_of(heading), is_plain_part) ? 2 : 1;
}

std::optional<Merge> merge_for(std::string_view heading) {
  static const Regex scale{
      R"((?i)zipf|score|rating|level|class|band|common|popular|(?<![a-z])(?:log|lg|ln)|log\b)"};
  if (scale.find(heading)) return Merge::max;
  return classify_heading(heading) == Heading::frequency ? std::optional{Merge::sum} : std::nullopt;
}

bool names_heading(std::string_view value, std::string_view heading) {
  return value.size() == heading.size() && value != "all" &&
         !std::ranges::all_of(value, is_digit) && ascii_lower(value) == ascii_lower(heading);
}

}  // namespace ladder::lists
