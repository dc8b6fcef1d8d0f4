// The questions about one word.

#include <optional>

#include "common/words/quote.hpp"
#include "query/puzzles/clue.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/json.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/sounds.hpp"

namespace ladder {

bool answer_contains(Inquiry& inquiry) {
  const std::string word = inquiry.index.normalize(inquiry.given["word"]);
  const std::optional<WordId> id = inquiry.index.find(word);
  const std::optional<std::uint32_t> rank = id ? inquiry.index.rank(*id) : std::nullopt;
  if (inquiry.format == Format::json) {
    JsonObject object{inquiry.out};
    object.add("word", word).add("in_dictionary", id.has_value()).add("rank", rank);
    const IndexInfo& info = inquiry.index.info();
    const Roles roles = id ? inquiry.index.roles(*id) : Roles{};
    if (info.has_familiar) object.add("familiar", roles.familiar);
    if (info.has_answers) object.add("answer", roles.answer);
    if (info.has_sensitive) object.add("sensitive", roles.sensitive);
    add_sounds(object, inquiry.index, word).end_line();
  } else if (inquiry.format == Format::tsv) {
    append_row(inquiry.out, {word, truth(id.has_value()), rank ? std::to_string(*rank) : ""});
  } else {
    inquiry.out += (word.empty() ? quote(word) : word) + (id ? " is" : " is not") +
                   " in the dictionary" + (rank ? ", with rank " + with_commas(*rank) : "") + ".\n";
  }
  return id.has_value();
}

bool answer_define(Inquiry& inquiry) {
  const std::string word = inquiry.index.normalize(inquiry.given["word"]);
  const std::optional<WordId> id = inquiry.index.find(word);
  const auto definition = id ? inquiry.index.definition(*id) : std::nullopt;
  if (inquiry.format == Format::json) {
    const auto clue = definition ? as_clue(inquiry.index, *definition, word) : std::nullopt;
    JsonObject object{inquiry.out};
    object.add("word", word).add("definition", definition).add("clue", clue).end_line();
  } else if (inquiry.format == Format::tsv) {
    append_row(inquiry.out, {word, printable(definition.value_or(""))});
  } else if (definition) {
    append_row(inquiry.out, {printable(*definition)});
  } else if (inquiry.index.info().has_definitions) {
    inquiry.note(quote(word) + (id ? " has no definition." : " is not in the dictionary."));
  } else {
    inquiry.note("this index has no definitions. Try: --dictionary games");
  }
  return definition.has_value();
}

bool answer_neighbors(Inquiry& inquiry) {
  const bool is_batch = inquiry.given.has("batch");
  const auto append_neighbors = [&](std::string_view text) {
    const std::string word = inquiry.index.normalize(text);
    const std::vector<std::string_view> neighbors = inquiry.index.neighbors(word);
    inquiry.note_if_unlisted(word);
    if (neighbors.empty()) inquiry.note(quote(word) + " has no neighbors.");
    if (inquiry.format == Format::json) {
      JsonObject object{inquiry.out};
      object.add("word", word).add("words", neighbors);
      add_sounds(object, inquiry.index, word, "word_sounds");
      add_sounds(object, inquiry.index, neighbors).end_line();
    } else if (is_batch) {
      append_row(inquiry.out, {word, joined(neighbors, " ")});
    } else {
      append_lines(inquiry.out, neighbors);
    }
    return !neighbors.empty();
  };
  if (!is_batch) return append_neighbors(inquiry.given["word"]);
  for (const std::string& word : inquiry.read_list(std::string{inquiry.given["batch"]})) {
    append_neighbors(word);
    inquiry.end_item();
  }
  return true;
}

bool answer_distances(Inquiry& inquiry) {
  const std::span<const Distance> distances = inquiry.searcher().distances(inquiry.given["word"]);
  inquiry.note_if_unlisted(inquiry.given["word"]);
  for (const auto& [word, steps] : distances) {
    if (inquiry.format == Format::json) {
      JsonObject object{inquiry.out};
      add_sounds(object.add("word", word).add("steps", steps), inquiry.index, word).end_line();
    } else {
      append_row(inquiry.out, {word, std::to_string(steps)});
    }
    inquiry.end_item();
  }
  return !distances.empty();
}

}  // namespace ladder
