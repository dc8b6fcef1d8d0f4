// The questions about one word.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/words/quote.hpp"
#include "query/puzzles/clue.hpp"
#include "query/questions/query.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {

constexpr auto schema_name(const Distance&) { return "Distance"; }
void for_each_field(const Distance& distance, auto&& field) {
  field("word", NormalWord{distance.word});
  field("steps", distance.steps);
  field("sounds", SoundsOf{distance.word});
}

namespace {

struct Entry {
  std::string_view word;
  bool in_dictionary = false;
  std::optional<std::uint32_t> rank{};
  std::optional<bool> familiar{}, answer{}, sensitive{};  // Each if the index has that role.
  std::optional<std::vector<Marks>> tiles{};
};

constexpr auto schema_name(const Entry&) { return "Entry"; }
void for_each_field(const Entry& entry, auto&& field) {
  field("word", entry.word);
  field("in_dictionary", entry.in_dictionary);
  field("rank", entry.rank);
  field("familiar", if_set(entry.familiar));
  field("answer", if_set(entry.answer));
  field("sensitive", if_set(entry.sensitive));
  field("sounds", SoundsOf{entry.word});
  field("tiles", if_set(entry.tiles));
}

struct Definition {
  std::string_view word;
  std::optional<std::string_view> definition;
  std::optional<std::string> clue;
};

constexpr auto schema_name(const Definition&) { return "Definition"; }
void for_each_field(const Definition& entry, auto&& field) {
  field("word", entry.word);
  field("definition", entry.definition);
  field("clue", entry.clue);
}

struct Neighbors {
  std::string word;
  std::vector<std::string_view> words;
  std::optional<std::vector<Marks>> tiles{};
};

constexpr auto schema_name(const Neighbors&) { return "Neighbors"; }
void for_each_field(const Neighbors& neighbors, auto&& field) {
  field("word", neighbors.word);
  field("words", neighbors.words);
  field("word_sounds", SoundsOf{neighbors.word});
  field("sounds", SoundsOf{neighbors.words});
  field("tiles", if_set(neighbors.tiles));
}

bool answer_contains(Query& query) {
  const std::string word = query.index.normalize(query.given[option::word]);
  const std::optional<WordId> id = query.index.find(word);
  const std::optional<std::uint32_t> rank = id ? query.index.rank(*id) : std::nullopt;
  if (query.format == Format::json) {
    Entry entry{word, id.has_value(), rank};
    const IndexInfo& info = query.index.info();
    const Roles roles = id ? query.index.roles(*id) : Roles{};
    if (info.has_familiar) entry.familiar = roles.familiar;
    if (info.has_answers) entry.answer = roles.answer;
    if (info.has_sensitive) entry.sensitive = roles.sensitive;
    if (query.given[option::tiles]) entry.tiles = marks_along(query.index, {&word, 1});
    query.append_json(entry);
  } else if (query.format == Format::tsv) {
    append_row(query.out, {word, truth(id.has_value()), rank ? std::to_string(*rank) : ""});
  } else {
    query.out += (word.empty() ? quote(word) : word) + (id ? " is" : " is not") +
                 " in the dictionary" + (rank ? ", with rank " + with_commas(*rank) : "") + ".\n";
  }
  return id.has_value();
}

bool answer_define(Query& query) {
  const std::string word = query.index.normalize(query.given[option::word]);
  const std::optional<WordId> id = query.index.find(word);
  const auto definition = id ? query.index.definition(*id) : std::nullopt;
  if (query.format == Format::json) {
    const auto clue = definition ? as_clue(query.index, *definition, word) : std::nullopt;
    query.append_json(Definition{word, definition, clue});
  } else if (query.format == Format::tsv) {
    append_row(query.out, {word, printable(definition.value_or(""))});
  } else if (definition) {
    append_row(query.out, {printable(*definition)});
  } else if (query.index.info().has_definitions) {
    query.note(quote(word) + (id ? " has no definition." : " is not in the dictionary."));
  } else {
    query.note("this index has no definitions. Build it with: ladder-index --definitions FILE");
  }
  return definition.has_value();
}

bool answer_neighbors(Query& query) {
  const bool is_batch = query.given.has(option::batch);
  const auto append_neighbors = [&](std::string_view text) {
    Neighbors found{query.index.normalize(text), query.index.neighbors(text)};
    query.note_if_unlisted(found.word);
    if (found.words.empty()) query.note(quote(found.word) + " has no neighbors.");
    if (query.given[option::tiles]) {
      found.tiles.emplace();
      for (const std::string_view word : found.words) {
        found.tiles->push_back(marks_of(query.index, word, found.word));
      }
    }
    if (query.format == Format::json) {
      query.append_json(found);
    } else if (is_batch) {
      append_row(query.out, {found.word, joined(found.words, " ")});
    } else {
      append_lines(query.out, found.words);
    }
    return !found.words.empty();
  };
  if (!is_batch) return append_neighbors(query.given[option::word]);
  for (const std::string& word : query.read_list(query.given[option::batch], false)) {
    append_neighbors(word);
    query.end_item();
  }
  return true;
}

bool answer_distances(Query& query) {
  const std::span<const Distance> distances = query.searcher().distances(query.given[option::word]);
  query.note_if_unlisted(query.given[option::word]);
  for (const Distance& distance : distances) {
    if (query.format == Format::json) {
      query.append_json(distance);
    } else {
      append_row(query.out, {distance.word, std::to_string(distance.steps)});
    }
    query.end_item();
  }
  return !distances.empty();
}

}  // namespace

Question contains_question() {
  return {.name = "contains",
          .help = "Whether a word is in the dictionary",
          .options = {option::word, option::format, option::tiles},
          .answer = answer_contains,
          .result = schema_of<Entry>};
}

Question define_question() {
  return {.name = "define",
          .help = "A word's short definition",
          .options = {option::word, option::format},
          .answer = answer_define,
          .result = schema_of<Definition>};
}

Question neighbors_question() {
  return {.name = "neighbors",
          .help = "The words one step from a word",
          .options = Options{option::word, option::batch, option::format, option::tiles} +
                     option::of_lists(),
          .answer = answer_neighbors,
          .result = schema_of<Neighbors>};
}

Question distances_question() {
  return {.name = "distances",
          .help = "Every word that a word reaches, and in how many steps",
          .options = Options{option::word, option::format, option::limit} + option::of_bans(),
          .answer = answer_distances,
          .result = schema_of<Distance>,
          .is_list = true,
          .is_slow = true};
}

}  // namespace ladder
