// Building an index from words. An instance builds at most one.

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"
#include "indexer/pipeline/build_options.hpp"
#include "indexer/pipeline/turkish_check.hpp"
#include "query/bindings/js/boundary.hpp"
#include "query/questions/text/json.hpp"

namespace ladder::js {
namespace {

BuildSettings build_settings{.build = {.threads = 1}};
std::optional<WordList> listed;
TurkishCheck turkish;
std::vector<std::pair<std::string, std::string>> pronunciations;

/// A word with several pronunciations gets the first.
void add_sounds(WordList& words) {
  std::vector<std::string_view> all;
  all.reserve(pronunciations.size());
  for (const auto& pair : pronunciations) all.emplace_back(pair.second);
  const Notation notation = notation_of(all);
  std::string word;
  for (const auto& [entry, sounds] : pronunciations) {
    if (normalize(entry, words.spelling(), word) != Flaw::none) continue;
    const std::optional<std::size_t> position = words.find(word);
    if (!position || !words.sounds(*position).empty()) continue;
    words.set_sounds(*position, first_pronunciation(sounds), notation);
  }
}

}  // namespace

/// Outputs the table of build options, as a line of JSON for each.
int LADDER_EXPORT(describe_building)() {
  return attempt([](Arguments) {
    for (const BuildOption& option : build_options()) {
      JsonObject row{output};
      row.add("name", option.name).add("kind", static_cast<int>(option.kind));
      row.add("takes", option.takes).add("help", option.help).end_line();
    }
    return 0;
  });
}

/// Sets the option in `row` of that table. Takes its name for messages, and then its values.
int LADDER_EXPORT(set_build_option)(std::size_t row) {
  return attempt([=](Arguments arguments) {
    const BuildOption& option = build_options()[row];
    OptionValue value{std::string{arguments.next()}, {}, option.kind >= BuildOption::items};
    while (!arguments.empty()) value.texts.emplace_back(arguments.next());
    option.apply(build_settings, value);
    return 0;
  });
}

/// Takes each word that has a pronunciation, and then that pronunciation.
int LADDER_EXPORT(start_words)() {
  return attempt([](Arguments arguments) {
    while (!arguments.empty()) {
      const std::string_view word = arguments.next();
      pronunciations.emplace_back(word, arguments.next());
    }
    const ReadOptions& options = build_settings.read;
    WordList& words = listed.emplace(options.spelling);
    words.merge_by(options.merge.value_or(Merge::sum));
    if (options.ranked) words.rank_by_order();
    return 0;
  });
}

/// Takes an entry, and returns whether it is a word or blank. NaN means no frequency.
int LADDER_EXPORT(add_word)(double frequency) {
  return attempt([=](Arguments arguments) {
    const auto known = std::isnan(frequency) ? std::nullopt : std::optional{frequency};
    const std::string_view entry = arguments.next();
    const WordList::Outcome outcome = listed->add(entry, known);
    if (outcome < WordList::Outcome::empty) turkish.add(entry);
    return outcome <= WordList::Outcome::empty;
  });
}

/// Outputs the index file of the words that were added.
int LADDER_EXPORT(finish_words)() {
  return attempt([](Arguments) {
    if (turkish.is_misread(listed->spelling())) {
      throw Error{ErrorCode::bad_list,
                  "The list " + std::string{TurkishCheck::problem} +
                      ". Give the words in lower case, or build with { turkish: true }."};
    }
    add_sounds(*listed);
    const std::vector<std::byte> file = build_index(*listed, build_settings.build);
    output.assign(reinterpret_cast<const char*>(file.data()), file.size());
    return 0;
  });
}

}  // namespace ladder::js
