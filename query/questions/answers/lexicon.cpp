// Lists of words for studying a lexicon: nearest words, components and articulation points.

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/nearest.hpp>
#include <ladder/stats.hpp>

#include "query/analysis/corrections.hpp"
#include "query/questions/query.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {

constexpr auto schema_name(const NearWord&) { return "NearWord"; }
void for_each_field(const NearWord& near, auto&& field) {
  field("word", near.word);
  field("distance", near.distance);
  field("sounds", SoundsOf{near.word});
}

namespace {

// clang-format off
constexpr NumberOption nearest_limit{{.name = "limit", .value = "N", .help = option::limit.help, .fallback = "20", .most = UINT64_MAX}};
constexpr FlagOption typos{{"typos", "", "With the nearest words: count a swap as one edit, and list the commonest first"}};
// clang-format on

struct Member {
  std::string_view word;
  std::uint32_t component = 0;
  std::uint32_t size = 0;
};

constexpr auto schema_name(const Member&) { return "Member"; }
void for_each_field(const Member& member, auto&& field) {
  field("word", member.word);
  field("component", member.component);
  field("size", member.size);
  field("sounds", SoundsOf{member.word});
}

struct CutWord {
  std::string_view word;
};

constexpr auto schema_name(const CutWord&) { return "CutWord"; }
void for_each_field(const CutWord& cut, auto&& field) {
  field("word", cut.word);
  field("sounds", SoundsOf{cut.word});
}

/// Gives one item of a list. Text and TSV have its word and its numbers.
void list_word(Query& query, const auto& item) {
  if (query.format == Format::json) {
    query.append_json(item);
  } else {
    query.out += item.word;
    for_each_field(item, [&]<class Value>(std::string_view, const Value& value) {
      if constexpr (std::integral<Value>) query.out += '\t' + std::to_string(value);
    });
    query.out += '\n';
  }
  query.end_item();
}

bool answer_nearest(Query& query) {
  const std::string_view word = query.given[option::word];
  const std::uint64_t limit = query.given[nearest_limit].value_or(20);
  const std::vector<NearWord> found = query.given[typos] ? corrections(query.index, word, limit)
                                                         : nearest(query.index, word, limit);
  query.note_if_unlisted(word);
  for (const NearWord& near : found) list_word(query, near);
  return !found.empty();
}

bool answer_components(Query& query) {
  const Index& index = query.index;
  for (WordId id = 0, number = 1; id < index.size(); ++number) {
    for (const Component component = index.component(id); component.contains(id); ++id) {
      list_word(query, Member{index.word(id), number, component.size});
    }
  }
  return true;
}

bool answer_cut_words(Query& query) {
  const auto found = query.dictionary.kept("cut-words", {}, [index = query.index](const auto&) {
    return std::make_shared<const std::vector<WordId>>(cut_words(index));
  });
  if (found->empty()) query.note("no one word holds a component together.");
  for (const WordId id : *found) list_word(query, CutWord{query.index.word(id)});
  return !found->empty();
}

}  // namespace

Question nearest_question() {
  return {.name = "nearest",
          .help = "The 20 words nearest to a word, by Levenshtein distance",
          .options = {option::word, nearest_limit, typos, option::format},
          .answer = answer_nearest,
          .result = schema_of<NearWord>,
          .is_list = true,
          .is_slow = true};
}

Question components_question() {
  return {.name = "components",
          .help = "Each word, with its component's number and size",
          .options = {option::limit, option::format},
          .answer = answer_components,
          .result = schema_of<Member>,
          .is_list = true,
          .is_slow = true};
}

Question cut_words_question() {
  return {.name = "cut-words",
          .help = "The words whose removal splits their component",
          .options = {option::limit, option::format},
          .answer = answer_cut_words,
          .result = schema_of<CutWord>,
          .is_list = true,
          .is_slow = true};
}

}  // namespace ladder
