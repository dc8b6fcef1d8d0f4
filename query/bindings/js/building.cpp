// Building an index from words. Each build has an instance of its own.

#include <charconv>
#include <cmath>
#include <cstdint>

#include <ladder/indexer.hpp>

#include "common/words/sounds.hpp"
#include "common/words/spelling.hpp"
#include "query/bindings/js/boundary.hpp"

namespace ladder::js {
namespace {

std::optional<WordList> listed;
BuildOptions build_options{.threads = 1};
std::vector<std::pair<std::string, std::string>> pronunciations;

std::uint64_t number_in(std::string_view digits) {
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

void add_to(RoleLists::List& list, std::string_view word) {
  if (!list) list.emplace();
  list->emplace_back(word);
}

void set_spelling(Spelling& spelling, std::string_view name, std::string_view value) {
  if (name == "alphabet" && value == "any") spelling.alphabet = Alphabet::any;
  if (name == "keepCase") spelling.keep_case = true;
  if (name == "stripAccents") spelling.strip_accents = true;
  if (name == "showAccents") spelling.show_accents = true;
  if (name == "sounds") spelling.sounds = true;
  if (name == "keepStress") spelling.keep_stress = true;
  if (name == "turkish") spelling.turkish = true;
  if (name == "digraphs") spelling.digraphs.emplace_back(value);
  if (name == "keepAccents") spelling.keep_accents.emplace_back(value);
}

void set_option(std::string_view name, std::string_view value) {
  if (name == "moves") build_options.moves = parse_moves(value);
  if (name == "tables") build_options.max_table_bytes = number_in(value);
  if (name == "labels") build_options.max_label_bytes = number_in(value);
  if (name == "maxEdges") build_options.max_edges = number_in(value);
  if (name == "familiar") add_to(build_options.roles.familiar, value);
  if (name == "answers") add_to(build_options.roles.answers, value);
  if (name == "sensitive") add_to(build_options.roles.sensitive, value);
}

/// A word keeps its first pronunciation.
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

/// Takes each option's name and value, which package/building.js has checked. A flag comes only if
/// it is set, a list repeats its name, and a map has a key before each value.
int LADDER_EXPORT(start_words)() {
  return attempt([](Arguments arguments) {
    Spelling spelling;
    bool ranked = false;
    Merge merge = Merge::sum;
    while (!arguments.empty()) {
      const std::string_view name = arguments.next();
      const std::string_view value = arguments.next();
      set_spelling(spelling, name, value);
      set_option(name, value);
      if (name == "fold") spelling.fold.emplace_back(value, arguments.next());
      if (name == "definitions")
        build_options.roles.definitions.emplace_back(value, arguments.next());
      if (name == "sounds") pronunciations.emplace_back(value, arguments.next());
      if (name == "ranked") ranked = true;
      if (name == "merge" && value == "max") merge = Merge::max;
    }
    listed.emplace(spelling);
    listed->merge_by(merge);
    if (ranked) listed->rank_by_order();
    return 0;
  });
}

/// Takes an entry, and returns whether it is a word or blank. NaN is no frequency.
int LADDER_EXPORT(add_word)(double frequency) {
  return attempt([=](Arguments arguments) {
    const auto known = std::isnan(frequency) ? std::nullopt : std::optional{frequency};
    return listed->add(arguments.next(), known) <= WordList::Outcome::empty;
  });
}

/// Gives the index file of the words so far.
int LADDER_EXPORT(finish_words)() {
  return attempt([](Arguments) {
    add_sounds(*listed);
    const std::vector<std::byte> file = build_index(*listed, build_options);
    output.assign(reinterpret_cast<const char*>(file.data()), file.size());
    return 0;
  });
}

}  // namespace ladder::js
