// The lists of words that show how a lexicon hangs together.

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/nearest.hpp>
#include <ladder/stats.hpp>

#include "query/questions/inquiry.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/sounds.hpp"

namespace ladder {
namespace {

struct NamedNumber {
  std::string_view name;
  std::uint64_t value;
};

/// Gives one item of a list: a word, and some numbers about it.
void list_word(Inquiry& inquiry, std::string_view word,
               std::initializer_list<NamedNumber> numbers) {
  if (inquiry.format == Format::json) {
    JsonObject object{inquiry.out};
    object.add("word", word);
    for (const auto& [name, value] : numbers) object.add(name, value);
    add_sounds(object, inquiry.index, word).end_line();
  } else {
    inquiry.out += word;
    for (const NamedNumber& number : numbers) inquiry.out += '\t' + std::to_string(number.value);
    inquiry.out += '\n';
  }
  inquiry.end_item();
}

}  // namespace

bool answer_nearest(Inquiry& inquiry) {
  const std::uint64_t limit = inquiry.given.number("limit").value_or(20);
  const std::vector<NearWord> found = nearest(inquiry.index, inquiry.given["word"], limit);
  inquiry.note_if_unlisted(inquiry.given["word"]);
  for (const auto& [word, distance] : found) list_word(inquiry, word, {{"distance", distance}});
  return !found.empty();
}

bool answer_components(Inquiry& inquiry) {
  const Index& index = inquiry.index;
  for (WordId id = 0, number = 1; id < index.size(); ++number) {
    for (const Component component = index.component(id); component.contains(id); ++id) {
      list_word(inquiry, index.word(id), {{"component", number}, {"size", component.size}});
    }
  }
  return true;
}

bool answer_cut_words(Inquiry& inquiry) {
  const auto found = inquiry.dictionary.kept("cut-words", [index = inquiry.index] {
    return std::make_shared<const std::vector<WordId>>(cut_words(index));
  });
  if (found->empty()) inquiry.note("no one word holds a component together.");
  for (const WordId id : *found) list_word(inquiry, inquiry.index.word(id), {});
  return !found->empty();
}

}  // namespace ladder
