// A pronouncing dictionary is a table with one more column.

#include "common/words/sounds.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/table/table.hpp"

namespace ladder::lists {
namespace {

/// A cell that is in slashes or brackets, has a letter that only the IPA uses, or is ARPAbet.
constexpr const char* transcription = R"(^[/\[]|[\xC9-\xCB]|æ|^[A-Z]{1,2}\d?(?: [A-Z]{1,2}\d?)+$)";
constexpr const char* sounds_heading = "(?i)^(?:ipa|pron|phon|sound|transcri|arpabet)";

Table table_of_sounds(std::string_view text, const Source& source) {
  // A colon or a bar may be a sound, and a comma after a space separates two pronunciations.
  char delimiter = take_declared_delimiter(text);
  const Lines lines = first_lines(text);
  if (delimiter == 0) delimiter = find_delimiter(lines, source.is_spreadsheet(), Alphabet::any);
  if (delimiter != 0 && Shapes{lines, Alphabet::any}[delimiter] > 0)
    return split_table(std::string{text}, delimiter, source);
  // "cat K AE T 12" or "ice cream /aɪs kɹim/". Kaldi's lexicons have a probability first.
  static const Regex parts{
      R"((.+?(?= [/\[])|\S+)\s*(?:\d[\d.]+ )?(.*?)(?:(?:^|\s+|(?<=\s))(\d[\d.,eE+-]*))?)"};
  // Where every line has many tokens before its IPA, those after the first are another notation.
  static const Regex coded{R"(\A(\S++)(?: [^\s/]++){2,} (/.*))"};
  const bool has_codes = lines.size() > 1 && share(lines, coded) >= 0.8;
  Table table{"a word and its sounds on each line", ' '};
  for_each_line(text, [&](std::string_view line) {
    const Match match = parts.whole(without_comment(line));
    table.add({has_codes ? take_token(line) : match[1], match[2], match[3]}, source);
  });
  return table;
}

/// Chosen by its heading, or because it has transcriptions, or as the only other text column.
const Column* choose_sounds(const TableData& data) {
  const Source& source = data.source;
  if (!source.format.sounds_column.empty()) return data.find(&ListFormat::sounds_column);
  Columns texts = where(data.all(), [](auto& c) { return !c.cells.empty() && !c.is_numeric; });
  if (texts.size() < 2)
    source.fail("most lines have no pronunciation", "Give --sounds lines such as cat /kæt/");
  Columns words = where(texts, [](auto& c) { return names_words(c.heading); });
  if (!source.format.column.empty()) words = {data.find(&ListFormat::column)};
  if (!words.empty()) std::erase(texts, words[0]);
  Columns found = where(texts, [](auto& c) { return Regex{sounds_heading}(c.name); });
  if (found.empty())
    found = where(texts, [](auto& c) { return share(c.cells, Regex{transcription}) > 0.5; });
  if (found.empty()) found.assign(texts.begin() + (words.empty() ? 1 : 0), texts.end());
  if (found.size() == 1) return found[0];
  source.fail(name_columns(found) + " could each be the sounds", "Choose with --sounds-column");
}

void report_phonemes(Notation notation, const Source& source) {
  const WordList& words = source.words;
  if (words.empty()) return;
  std::set<std::string_view> distinct;
  for (std::size_t position = 0; position < words.size(); ++position) {
    for (const auto phoneme : split_tokens(words.sounds(position))) distinct.insert(phoneme);
  }
  const std::size_t middle = words.size() / 2;
  source.note("There are " + counted(distinct.size(), "phoneme") + ", and " + quote(words[middle]) +
              " is " + quote(words.sounds(middle)) + ".");
  std::vector<std::string> joined = digraphs_for(notation, words.spelling());
  std::erase_if(joined, [&](auto& s) { return distinct.count(s) + distinct.count("ˈ" + s) == 0; });
  if (!joined.empty() && words.spelling().digraphs.empty())
    source.note("Joined affricates and diphthongs (" + listed(joined) + "); see --digraphs.");
  if (distinct.size() > 300 && source.format.sounds_column.empty())
    source.fail("it has over 300 phonemes, so they may be syllables or the wrong column",
                "Remove any spaces between syllables, or confirm the column with --sounds-column");
}

/// The columns of the words and of their sounds.
std::pair<const Column*, const Column*> choose_columns(TableData& data) {
  const Column* const sounds = choose_sounds(data);
  Columns others = data.all();
  if (others.size() > 1) std::erase(others, sounds);
  const Column* const words = data.choose_words(others)[0];
  // An aligner's lexicon has probabilities between the two.
  for (std::size_t index = words->index + 1; index <= sounds->index; ++index) {
    if (data.columns[index].name.empty()) data.columns[index].heading = Heading::attribute;
  }
  return {words, sounds};
}

}  // namespace

void read_sounds(std::string_view text, Source& source) {
  WordList& words = source.words;
  if (!source.detects() || !source.format.pattern.empty())
    source.fail("--layout and --pattern do not go with --sounds",
                "Use --column and --sounds-column", ErrorCode::invalid_argument);
  if (looks_like_json(text, source))
    source.fail("this is JSON", "Give --sounds a word and its pronunciation on each line");
  const Table table = table_of_sounds(text, source);
  // The first entry may be "word" or "phone", so its sounds show whether it is a header.
  const Lines top = table.size() > 0 && !source.format.header ? table.row(0) : Lines{};
  const bool has_word = std::ranges::any_of(top, names_words, classify_heading);
  if (has_word && share(top, Regex{sounds_heading}) > 0) source.format.header = true;
  if (share(top, Regex{transcription}) > 0) source.format.header = false;
  TableData data{table, source};
  const auto [spelled, sounded] = choose_columns(data);
  const auto frequencies = data.frequencies({spelled});
  Lines spellings, pronunciations;
  for (const std::size_t row : data.rows) {
    static const Regex variant{R"( *\(\d+\)\z)"};  // As in "read(2)".
    const std::string_view cell = table.cell(row, spelled->index);
    spellings.push_back(cell.substr(0, cell.size() - variant.find(cell)[0].size()));
    pronunciations.push_back(table.cell(row, sounded->index));
  }
  const Notation notation = notation_of(pronunciations);
  source.report.layout += notation == Notation::spaced ? "; spaces separate the phonemes" : "; IPA";

  // For each word, its first entry and the number of phonemes there.
  std::unordered_map<std::string, std::pair<std::size_t, std::size_t>> seen;
  std::set<std::size_t> with_more;
  Lines skipped;
  std::string word;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    const std::string_view sounds = first_pronunciation(pronunciations[i]);
    const std::string form = phonemes_of(sounds, notation, words.spelling());
    if (form.empty()) {
      skipped.push_back(spellings[i]);
      continue;
    }
    if (normalize(spellings[i], words.spelling(), word) != Flaw::none) word.clear();
    const auto [first, size] =
        seen.try_emplace(word, i, source.lettering.count(form)).first->second;
    const bool differs = pronunciations[i] != pronunciations[first];
    // Some lists repeat a word's frequency beside each of its pronunciations.
    const bool is_repeat = spellings[i] == spellings[first] && frequencies[i] == frequencies[first];
    source.phonemes = size;
    source.add(spellings[i], differs && is_repeat ? std::nullopt : frequencies[i]);

    const std::optional<std::size_t> position = words.find(word);
    if (position && words.sounds(*position).empty())
      words.set_sounds(*position, first_pronunciation(pronunciations[first]), notation);
    if (position && (differs || sounds != pronunciations[i] || form != words.sounds(*position)))
      with_more.insert(*position);
  }
  source.note(counted(with_more.size(), "word") + " had more pronunciations. The first is used.");
  report_phonemes(notation, source);
  if (skipped.empty()) return;
  const auto fact = "no sounds on " + counted(skipped.size(), "line") + ": " + quote(skipped[0]);
  if (2 * skipped.size() > spellings.size()) source.fail(fact, "Choose with --sounds-column");
  if (20 * std::ranges::count_if(skipped, Regex{" "}) > std::ssize(spellings) + 20)
    source.fail(fact, "Separate the word from its sounds in the same way on every line");
  source.warn(fact + ". They were skipped.");
}

}  // namespace ladder::lists
