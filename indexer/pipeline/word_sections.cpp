// The sections that spell the words.

#include <string>
#include <utility>
#include <vector>

#include "common/format/word_table.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/lettering.hpp"
#include "common/words/letters.hpp"
#include "common/words/moves.hpp"
#include "common/words/spelling.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// Fills two sections with a text for each id, which `text_at` gives by position.
template <class TextAt>
WordTable add_texts(Draft& draft, layout::Section<char>& text_section,
                    layout::Section<std::uint32_t>& starts_section, TextAt text_at) {
  std::string text;
  std::vector<std::uint32_t> starts{0};
  starts.reserve(draft.positions.size() + 1);
  for (const std::uint32_t position : draft.positions) {
    check_cancelled(starts.size());
    text += text_at(position);
    if (text.size() > UINT32_MAX) {
      throw Error{ErrorCode::limit, "these words take over 4 GiB as text. Keep fewer."};
    }
    starts.push_back(static_cast<std::uint32_t>(text.size()));
  }
  text_section.items = draft.keep(std::move(text));
  starts_section.items = draft.keep(std::move(starts));
  return {text_section.items, starts_section.items, {}};
}

std::vector<std::uint64_t> list_anagrams(const WordTable& forms, const Spelling& spelling) {
  const Lettering lettering{spelling};
  std::vector<std::uint64_t> items(forms.size());
  Letters letters;
  for (WordId id = 0; id < forms.size(); ++id) {
    check_cancelled(id);
    lettering.split(forms[id], letters);
    items[id] = layout::anagram_item(anagram_key(letters), id);
  }
  sort_cancellably(items);
  return items;
}

}  // namespace

void add_words(Draft& draft) {
  const WordList& words = draft.words;
  const Spelling& spelling = words.spelling();
  layout::Contents& contents = draft.contents;
  contents.rules.items = draft.keep(std::vector{layout::rule_bits(draft.options.moves, spelling)});
  contents.letter_rules.items = draft.keep(write_letter_rules(spelling));

  // A word's form is what its letters are read from. In most indexes that is the word as shown.
  WordTable forms = add_texts(draft, contents.text, contents.word_starts,
                              [&](std::size_t at) { return words.shown(at); });
  contents.slots.items = draft.keep(forms.make_slots());
  if (spelling.sounds || shows_true_spelling(spelling)) {
    forms = add_texts(draft, contents.forms, contents.form_starts, [&](std::size_t at) {
      return spelling.sounds ? words.sounds(at) : words[at];
    });
    if (!spelling.sounds) contents.form_slots.items = draft.keep(forms.make_slots());
  }
  if (draft.options.moves.anagram) {
    contents.anagrams.items = draft.keep(list_anagrams(forms, spelling));
  }
  if (!is_ascii({contents.text.items.data(), contents.text.items.size()})) {
    contents.unicode.items = unicode_version();
  }
}

}  // namespace ladder
