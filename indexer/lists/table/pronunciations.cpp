#include "indexer/lists/table/pronunciations.hpp"

#include <algorithm>
#include <array>

#include "common/os/cancel.hpp"
#include "common/text/regex.hpp"
#include "indexer/lists/json/json.hpp"
#include "indexer/lists/table/survey.hpp"

namespace ladder::lists {
namespace {

/// Whether a cell is in slashes or brackets, has a letter of the IPA's own, or is ARPAbet.
bool is_transcription(std::string_view cell) {
  static const Regex sign{R"(^[/\[]|[\xC9-\xCB]|æ|^[A-Z]{1,2}\d?(?: [A-Z]{1,2}\d?)+$)"};
  return static_cast<bool>(sign.find(cell));
}

bool names_sounds(std::string_view heading) {
  static const Regex start{"(?i)ipa|pron|phon|sound|transcri|arpabet"};
  return static_cast<bool>(start.at(heading));
}

/// Whether a table's first row is a header, where its sounds show that. The first entry may be
/// "word" or "phone".
std::optional<bool> has_header(const Table& table) {
  std::optional<bool> verdict;
  table.rows([&verdict](Row first) {
    if (std::ranges::any_of(first, is_transcription)) {
      verdict = false;
    } else if (std::ranges::any_of(first, names_sounds) &&
               std::ranges::any_of(first, names_words, classify_heading)) {
      verdict = true;
    }
    return false;
  });
  return verdict;
}

/// Parts "cat K AE T 12" or "ice cream /aɪs kɹim/" into a word, its sounds, and any number. Kaldi's
/// lexicons have a probability before the sounds.
Table words_and_sounds(const Body& body) {
  static const Regex parts{
      R"((.+?(?= [/\[])|\S+)\s*(?:\d[\d.]+ )?(.*?)(?:(?:^|\s+|(?<=\s))(\d[\d.,eE+-]*))?)"};
  const auto rows = [body](const RowVisitor& visit) {
    for (std::string_view text = body.text; !text.empty();) {
      const Match line = parts.whole(without_comment(take_content_line(text)));
      if (line && !visit(std::array{trim(line[1]), line[2], line[3]})) return;
    }
  };
  return {rows, "a word and its sounds on each line", ' '};
}

/// The one with a heading that says so, or of transcriptions, or else the only other text.
std::size_t choose_sounds_column(const Table& table, const Survey& survey, const Source& source) {
  const ListFormat& format = source.format;
  if (!format.sounds_column.empty()) {
    return find_column(survey, format.sounds_column, "--sounds-column", source);
  }
  Places texts =
      those(survey, every_column(survey), [](auto& c) { return c.filled > 0 && !c.is_numeric(); });
  if (texts.size() < 2) {
    source.fail("most lines have no pronunciation",
                R"(Give --sounds lines such as "cat K AE1 T" or "cat /kæt/")");
  }
  const Places named = those(survey, texts, [](auto& c) { return names_words(c.heading); });
  const bool knows_words = !format.column.empty() || !named.empty();
  if (knows_words) {
    std::erase(texts, format.column.empty()
                          ? named.front()
                          : find_column(survey, format.column, "--column", source));
  }

  Places places = those(survey, texts, [](auto& c) { return names_sounds(c.name); });
  if (places.empty()) {
    std::vector<std::size_t> signs(survey.columns.size());
    table.rows([&](Row row) {
      for (const std::size_t place : texts) signs[place] += is_transcription(cell_at(row, place));
      return true;
    });
    places = texts;
    std::erase_if(places, [&](std::size_t place) { return 2 * signs[place] <= survey.rows; });
  }
  if (places.empty()) places.assign(texts.begin() + (knows_words ? 0 : 1), texts.end());
  if (places.size() == 1) return places.front();
  source.fail(name_columns(survey, places) + " could each be the sounds",
              "Choose with --sounds-column");
}

}  // namespace

std::vector<PronouncedEntry> read_pronounced_entries(std::string& text, const Source& given) {
  Source source = given;
  if (looks_like_json(text, source)) {
    source.fail("this is JSON", "Give --sounds a word and its pronunciation on each line");
  }
  join_quoted_lines(text, source.is_spreadsheet());
  // A colon or a bar may be a sound, and a comma after a space parts two pronunciations.
  const Census census = take_census(text, Alphabet::any);
  const std::size_t kind = delimiters.find(census.delimiter());
  const bool has_columns = kind == 0 || (kind < delimiters.find('|') && census.led[kind] > 0);
  const Table table = has_columns ? delimited_table(Body{text}, delimiters[kind], source)
                                  : words_and_sounds(Body{text});
  if (!source.format.header) source.format.header = has_header(table);

  SurveyedTable surveyed{table, source};
  const std::size_t sounds = choose_sounds_column(table, surveyed.survey, source);
  std::vector<Column>& columns = surveyed.survey.columns;
  columns[sounds] = {};
  const std::size_t words = choose_word_columns(surveyed.survey, table.delimiter, source).front();
  // An aligner's lexicon has probabilities between the two.
  for (std::size_t place = words + 1; place < sounds; ++place) {
    if (columns[place].name.empty()) columns[place].heading = Heading::attribute;
  }

  static const Regex numbered{R"((.+?) *\(\d+\))"};
  std::vector<PronouncedEntry> entries;
  surveyed.read({words}, [&](Row row, std::optional<double> frequency) {
    check_cancelled(entries.size());
    const std::string_view word = cell_at(row, words);
    const Match again = word.ends_with(')') ? numbered.whole(word) : Match{};
    entries.push_back(
        {std::string{again ? again[1] : word}, std::string{cell_at(row, sounds)}, frequency});
  });
  return entries;
}

}  // namespace ladder::lists
