// The inverse of building.cpp: the words and options that make the open index.

#include <algorithm>

#include <ladder/indexer.hpp>

#include "query/bindings/js/boundary.hpp"
#include "query/questions/text/json.hpp"

namespace ladder::js {
namespace {

void add_words(JsonObject& lists, const Index& index, const std::vector<WordId>& ids) {
  lists.key("words") += '[';
  for (const WordId id : ids) {
    const std::optional<double> frequency = index.frequency(id);
    output += id == ids.front() ? "" : ",";
    output += frequency ? "[" : "";
    append_json(output, index.word(id));
    if (!frequency) continue;
    append_json(output += ',', frequency);
    output += ']';
  }
  output += ']';
}

void add_spelling(JsonObject& options, const Spelling& spelling) {
  options.add("alphabet", spelling.alphabet == Alphabet::any ? "any" : "letters");
  options.add("keepCase", spelling.keep_case).add("turkish", spelling.turkish);
  options.add("stripAccents", spelling.strip_accents).add("showAccents", spelling.show_accents);
  options.add("keepAccents", spelling.keep_accents).add("digraphs", spelling.digraphs);
  std::vector<std::vector<std::string_view>> fold;
  fold.reserve(spelling.fold.size());
  for (const auto& [from, to] : spelling.fold) fold.push_back({from, to});
  options.add("fold", fold);
}

void add_roles(JsonObject& options, const Index& index, const std::vector<WordId>& ids) {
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

}  // namespace

/// Gives JSON, for the words of so many letters; for 0, all of them.
int LADDER_EXPORT(list_words)(std::size_t letters) {
  return attempt([=](Arguments) {
    const Index& index = opened->index;
    const IndexInfo& info = index.info();
    if (info.spelling.sounds) {
      throw Error{ErrorCode::invalid_argument, "An index of sounds has no subset. Use it whole."};
    }
    std::vector<WordId> ids = index.alphabetical_ids();
    const bool ranked = info.has_ranks && !info.has_frequencies;
    if (ranked) std::ranges::sort(ids, {}, [&](WordId id) { return index.rank(id); });
    std::erase_if(ids, [&](WordId id) {
      return letters != 0 && index.letters(index.word(id)).size() != letters;
    });

    JsonObject lists{output};
    add_words(lists, index, ids);
    JsonObject options{lists.key("options")};
    options.add("moves", to_string(info.moves)).add("ranked", ranked);
    if (info.edges > BuildOptions{}.max_edges) options.add("maxEdges", info.edges);
    add_spelling(options, info.spelling);
    add_roles(options, index, ids);
    options.end();
    lists.end();
    return 0;
  });
}

}  // namespace ladder::js
