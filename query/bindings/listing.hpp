#pragma once

// The inverse of building: the words and the options from which an index can be rebuilt.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>

#include "query/questions/text/json.hpp"

namespace ladder {

inline void list_roles(JsonObject& options, const Index& index, const std::vector<WordId>& ids) {
  std::vector<std::string_view> familiar, answers, sensitive;
  std::vector<std::vector<std::string_view>> definitions;
  for (const WordId id : ids) {
    const std::string_view word = index.word(id);
    if (index.roles(id).familiar) familiar.push_back(word);
    if (index.roles(id).answer) answers.push_back(word);
    if (index.roles(id).sensitive) sensitive.push_back(word);
    if (const auto definition = index.definition(id)) definitions.push_back({word, *definition});
  }
  if (index.info().has_familiar) options.add("familiar", familiar);
  if (index.info().has_answers) options.add("answers", answers);
  if (index.info().has_sensitive) options.add("sensitive", sensitive);
  options.add("definitions", definitions);
}

/// JSON with "options" and "words". A word is text or [text, frequency]. A nonzero `letters` keeps
/// only the words of that length. Throws Error (invalid_argument) for an index of sounds.
inline std::string listing_of(const Index& index, std::size_t letters = 0) {
  const IndexInfo& info = index.info();
  if (info.spelling.sounds) {
    throw Error{ErrorCode::invalid_argument,
                "An index of sounds has no subset, and cannot be extended. Use it as it is, or "
                "build from its pronouncing dictionary."};
  }
  std::vector<WordId> ids = index.alphabetical_ids();
  const bool ranked = info.has_ranks && !info.has_frequencies;
  if (ranked) std::ranges::sort(ids, {}, [&](WordId id) { return index.rank(id); });
  std::erase_if(ids, [&](WordId id) {
    return letters != 0 && index.letters(index.word(id)).size() != letters;
  });

  std::string json;
  JsonObject listing{json};
  listing.key("words") += '[';
  for (const WordId id : ids) {
    const auto frequency = index.frequency(id);
    json.append(id == ids.front() ? "" : ",").append(frequency ? "[" : "");
    append_json(json, index.word(id));
    if (!frequency) continue;
    append_json(json += ',', frequency);
    json += ']';
  }
  json += ']';
  JsonObject options{listing.key("options")};
  const Spelling& spelling = info.spelling;
  options.add("ranked", ranked).add("moves", to_string(info.moves));
  if (info.edges > BuildOptions{}.max_edges) options.add("maxEdges", info.edges);
  options.add("alphabet", spelling.alphabet == Alphabet::any ? "any" : "letters");
  options.add("keepCase", spelling.keep_case).add("turkish", spelling.turkish);
  options.add("stripAccents", spelling.strip_accents).add("showAccents", spelling.show_accents);
  options.add("keepAccents", spelling.keep_accents).add("digraphs", spelling.digraphs);
  std::vector<std::vector<std::string_view>> fold;
  fold.reserve(spelling.fold.size());
  for (const auto& [from, to] : spelling.fold) fold.push_back({from, to});
  options.add("fold", fold);
  list_roles(options, index, ids);
  options.end();
  listing.end();
  return json;
}

}  // namespace ladder
