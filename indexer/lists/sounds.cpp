#include "indexer/lists/sounds.hpp"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/words/lettering.hpp"
#include "common/words/quote.hpp"
#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"
#include "indexer/lists/cells.hpp"
#include "indexer/pipeline/pronouncing_dictionary.hpp"

namespace ladder::lists {
namespace {

/// No language has nearly so many, even with its tones.
constexpr std::size_t most_phonemes = 1000;

struct FirstSounds {
  std::string_view written;
  std::size_t phonemes;
};

std::optional<double> frequency_of(const PronouncedEntry& entry, const Source& source) {
  if (entry.frequency.empty() || is_missing(entry.frequency)) return std::nullopt;
  const auto number = read_number(entry.frequency).with(source.format.decimal_mark.value_or('.'));
  if (number >= 0.0) return number;
  source.fail("the frequency of " + quote(entry.word) + " is " + quote(entry.frequency),
              "Set --decimal-mark, or choose another --frequency-column, or none");
}

void report_phonemes(const WordList& words, const Source& source) {
  const Lettering lettering{words.spelling()};
  std::set<Letter> distinct;
  Letters letters;
  for (std::size_t position = 0; position < words.size(); ++position) {
    lettering.split(words.sounds(position), letters);
    distinct.insert(letters.begin(), letters.end());
  }
  if (words.empty()) return;
  source.note("There are " + counted(distinct.size(), "phoneme") + ", and " +
              quote(words[words.size() / 2]) + " is " + quote(words.sounds(words.size() / 2)) +
              ".");
  if (distinct.size() <= most_phonemes) return;
  source.warn(
      "it gave " + counted(distinct.size(), "phoneme") +
      ", too many for a language. If the sounds are in another column, use --sounds-column.");
}

}  // namespace

void read_sounds(std::string_view text, const Source& source, WordList& words) {
  const ListFormat& format = source.format;
  if (format.layout != ListLayout::detect || !format.pattern.empty()) {
    throw Error{
        ErrorCode::invalid_argument,
        "--layout and --pattern do not go with --sounds. Use --column and --sounds-column."};
  }
  const auto [entries, notation] = parse_pronouncing_dictionary(
      text, source.report.name,
      {format.column, format.sounds_column, format.frequency_column, format.header});
  source.report.layout = notation == Notation::spaced
                             ? "a pronouncing dictionary, with spaces between its phonemes"
                             : "a pronouncing dictionary, in IPA";

  const Lettering lettering{words.spelling()};
  std::unordered_map<std::string, FirstSounds> firsts;
  std::set<std::size_t> with_more;
  std::vector<std::string_view> silent;
  std::string word;
  for (const PronouncedEntry& entry : entries) {
    const std::string form = phonemes_of(entry.sounds, notation, words.spelling());
    if (form.empty()) {
      silent.push_back(entry.word);
      continue;
    }
    if (normalize(entry.word, words.spelling(), word) != Flaw::none) word.clear();
    const FirstSounds first =
        firsts.try_emplace(word, FirstSounds{entry.sounds, lettering.count(form)}).first->second;
    source.entries.phonemes = first.phonemes;
    source.entries.add(entry.word, frequency_of(entry, source));

    const std::optional<std::size_t> position = words.find(word);
    if (!position) continue;
    if (words.sounds(*position).empty()) words.set_sounds(*position, first.written, notation);
    if (entry.has_more || entry.sounds != first.written || form != words.sounds(*position)) {
      with_more.insert(*position);
    }
  }

  source.note(counted(with_more.size(), "word") +
              " had more than one pronunciation. The first is used.");
  report_phonemes(words, source);
  if (silent.empty()) return;
  source.warn("skipped " + counted(silent.size(), "line") + " with no sounds, such as that of " +
              quote(silent.front()) + ".");
}

}  // namespace ladder::lists
