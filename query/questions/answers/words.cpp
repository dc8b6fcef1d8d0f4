// The questions about one word.

#include <ladder/nearest.hpp>

#include "query/analysis/corrections.hpp"
#include "query/puzzles/clue.hpp"
#include "query/questions/query.hpp"

namespace ladder {

constexpr auto schema_name(const Distance&) { return "Distance"; }
void for_each_field(const Distance& distance, auto&& field) {
  field("word", NormalWord{distance.word});
  field("steps", distance.steps);
  field("sounds", SoundsOf{distance.word});
}

constexpr auto schema_name(const NearWord&) { return "NearWord"; }
void for_each_field(const NearWord& near, auto&& field) {
  field("word", near.word);
  field("distance", near.distance);
  field("sounds", SoundsOf{near.word});
}

namespace {

// clang-format off
constexpr NumberOption nearest_limit{{.name = "limit", .value = "N", .help = option::limit.help, .fallback = "20", .most = UINT64_MAX}};
constexpr FlagOption typos{{"typos", "", "For nearest: count a swap as one edit, and list common words first"}};
// clang-format on

struct Entry {
  std::string_view word;
  bool in_dictionary = false;
  std::optional<std::uint32_t> rank{};
  std::optional<bool> familiar{}, answer{}, sensitive{};  // Set if the index has the role.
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
  const IndexInfo& info = query.index.info();
  const Roles roles = id ? query.index.roles(*id) : Roles{};
  Entry entry{word, id.has_value(), id ? query.index.rank(*id) : std::nullopt};
  if (info.has_familiar) entry.familiar = roles.familiar;
  if (info.has_answers) entry.answer = roles.answer;
  if (info.has_sensitive) entry.sensitive = roles.sensitive;
  if (query.format == Format::text) {
    query.out += (word.empty() ? quote(word) : word) + (id ? " is" : " is not") +
                 " in the dictionary" +
                 (entry.rank ? ", with rank " + with_commas(*entry.rank) : "") + ".\n";
  } else {
    if (query.given[option::tiles]) entry.tiles = marks_along(query.index, {&word, 1});
    query.append(entry);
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
      for (const std::string_view word : found.words) append_row(query.out, {word});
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
  const Distances distances = query.searcher().distances(query.given[option::word]);
  query.note_if_unlisted(query.given[option::word]);
  for (const Distance& distance : distances) query.append_item(distance);
  return !distances.empty();
}

bool answer_nearest(Query& query) {
  const std::string_view word = query.given[option::word];
  const std::uint64_t limit = query.given[nearest_limit].value_or(20);
  const std::vector<NearWord> found = query.given[typos] ? corrections(query.index, word, limit)
                                                         : nearest(query.index, word, limit);
  query.note_if_unlisted(word);
  for (const NearWord& near : found) query.append_item(near);
  return !found.empty();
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
          .help = "Every word reachable from a word, with its distance in steps",
          .options = Options{option::word, option::format, option::limit} + option::of_bans(),
          .answer = answer_distances,
          .result = schema_of<Distance>,
          .is_list = true};
}

Question nearest_question() {
  return {.name = "nearest",
          .help = "The 20 words nearest to a word, by Levenshtein distance",
          .options = {option::word, nearest_limit, typos, option::format},
          .answer = answer_nearest,
          .result = schema_of<NearWord>,
          .is_list = true};
}

}  // namespace ladder
