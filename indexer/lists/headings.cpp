#include <algorithm>
#include <string>
#include <vector>

#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"

namespace ladder::lists {
namespace {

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
  std::string spaced;
  for (const char byte : heading) {
    if (byte >= 'A' && byte <= 'Z' && !spaced.empty() && spaced.back() >= 'a' &&
        spaced.back() <= 'z')
      spaced += ' ';
    spaced += byte;
  }
  std::vector<std::string> parts;
  std::string part;
  for (std::string_view rest = spaced; !rest.empty();) {
    const std::string_view token = take_token(rest, " \t_-.:/()[]*#");
    if (normalize(token, {.strip_accents = true}, part) == Flaw::none && !part.empty()) {
      parts.push_back(part);
    }
  }
  return parts;
}

}  // namespace

Heading classify_heading(std::string_view heading) {
  constexpr std::size_t longest = 60;
  constexpr std::size_t most_parts = 3;
  if (heading == "#" || heading == "№") return Heading::rank;
  if (heading.size() > longest) return Heading::unknown;
  const std::vector<std::string> parts = parts_of(heading);
  if (parts.empty() || parts.size() > most_parts) return Heading::unknown;
  std::string joined;
  for (const std::string& part : parts) joined += part;
  const auto mentions = [&parts](std::string_view names) {
    return std::ranges::any_of(parts, [names](auto& part) { return is_among(part, names); });
  };
  if (is_among(joined, word_names)) return Heading::word;
  if (is_among(parts.back(), word_names)) return Heading::likely_word;
  if (mentions(rank_names)) return Heading::rank;
  if (mentions(attribute_names)) return Heading::attribute;
  if (std::ranges::any_of(parts, names_frequency)) {
    return mentions(word_part_names) ? Heading::attribute : Heading::frequency;
  }
  if (mentions(word_names) || is_among(joined, likely_word_names)) return Heading::likely_word;
  return is_among(joined, language_names) ? Heading::language : Heading::unknown;
}

int aptness(std::string_view heading) {
  static const Regex of_others{
      "(?i)lem|stem|root|famil|doc|context|divers|range|(?<![a-z])cd|cd(?![a-z])"};
  if (of_others.find(heading)) return 0;
  const bool only = std::ranges::all_of(parts_of(heading), [](const std::string& part) {
    return names_frequency(part) || is_among(part, word_names);
  });
  return only ? 2 : 1;
}

std::optional<Merge> merge_for(std::string_view heading) {
  static const Regex scale{
      "(?i)zipf|score|rating|level|class|band|commonness|popularity|(?<![a-z])(?:log|lg|ln)|log(?!["
      "a-z])"};
  if (scale.find(heading)) return Merge::max;
  return classify_heading(heading) == Heading::frequency ? std::optional{Merge::sum} : std::nullopt;
}

bool names_heading(std::string_view value, std::string_view heading) {
  return value.size() == heading.size() && value != "all" &&
         !std::ranges::all_of(value, is_digit) && ascii_lower(value) == ascii_lower(heading);
}

}  // namespace ladder::lists
