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
#include "indexer/lists/table/pronunciations.hpp"

namespace ladder::lists {
namespace {

/// No language has so many, even with its tones.
constexpr std::size_t most_phonemes = 300;

struct FirstSounds {
  const PronouncedEntry* entry;
  std::size_t phonemes;
};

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
      ", too many for a language. If the sounds are in another column, use --sounds-column. "
      "If spaces part syllables, take them out.");
}

}  // namespace

void read_sounds(std::string& text, const Source& source, WordList& words) {
  const ListFormat& format = source.format;
  if (format.layout != ListLayout::detect || !format.pattern.empty()) {
    throw Error{
        ErrorCode::invalid_argument,
        "--layout and --pattern do not go with --sounds. Use --column and --sounds-column."};
  }
  const std::vector<PronouncedEntry> entries = read_pronounced_entries(text, source);
  std::vector<std::string_view> pronunciations;
  pronunciations.reserve(entries.size());
  for (const PronouncedEntry& entry : entries) pronunciations.emplace_back(entry.sounds);
  const Notation notation = notation_of(pronunciations);
  source.report.layout += notation == Notation::spaced ? "; spaces part the phonemes" : "; IPA";

  const Lettering lettering{words.spelling()};
  std::unordered_map<std::string, FirstSounds> firsts;
  std::set<std::size_t> with_more;
  std::vector<std::string_view> silent;
  std::string word;
  for (const PronouncedEntry& entry : entries) {
    const std::string_view sounds = first_pronunciation(entry.sounds);
    const std::string form = phonemes_of(sounds, notation, words.spelling());
    if (form.empty()) {
      silent.emplace_back(entry.word);
      continue;
    }
    if (normalize(entry.word, words.spelling(), word) != Flaw::none) word.clear();
    const auto [first, phonemes] =
        firsts.try_emplace(word, FirstSounds{&entry, lettering.count(form)}).first->second;
    // Some lists repeat a word's frequency beside each of its pronunciations.
    const bool is_repeat = entry.word == first->word && entry.sounds != first->sounds &&
                           entry.frequency == first->frequency;
    source.entries.phonemes = phonemes;
    source.entries.add(entry.word, is_repeat ? std::nullopt : entry.frequency);

    const std::optional<std::size_t> position = words.find(word);
    if (!position) continue;
    if (words.sounds(*position).empty()) {
      words.set_sounds(*position, first_pronunciation(first->sounds), notation);
    }
    if (sounds != entry.sounds || sounds != first->sounds || form != words.sounds(*position)) {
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
