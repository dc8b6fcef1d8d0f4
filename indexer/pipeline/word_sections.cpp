// The sections that hold something for each word, in the order of the ids.

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/format/word_table.hpp"
#include "common/words/letter_rules.hpp"
#include "common/words/lettering.hpp"
#include "common/words/quote.hpp"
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

void add_anagrams(Draft& draft, const WordTable& forms) {
  const Lettering lettering{draft.words.spelling()};
  std::vector<std::uint64_t> items(forms.size());
  Letters letters;
  for (WordId id = 0; id < forms.size(); ++id) {
    check_cancelled(id);
    lettering.split(forms[id], letters);
    items[id] = layout::anagram_item(anagram_key(letters), id);
  }
  sort_cancellably(items);
  draft.contents.anagrams.items = draft.keep(std::move(items));
}

void add_ranks(Draft& draft) {
  const WordList& words = draft.words;
  std::vector<std::uint32_t> ranks;
  std::vector<layout::Tier> tiers;
  if (words.ranked_by_order()) {
    for (const std::uint32_t position : draft.positions) ranks.push_back(position + 1);
  } else if (words.has_frequencies()) {
    std::vector<std::pair<double, WordId>> known;
    for (WordId id = 0; id < words.size(); ++id) {
      check_cancelled(id);
      if (const auto given = words.frequency(draft.positions[id])) known.emplace_back(*given, id);
    }
    sort_cancellably(known, std::greater{});
    ranks.assign(words.size(), static_cast<std::uint32_t>(known.size() + 1));
    for (std::size_t commoner = 0; commoner < known.size(); ++commoner) {
      check_cancelled(commoner);
      const auto [frequency, id] = known[commoner];
      if (tiers.empty() || frequency < tiers.back().frequency) {
        tiers.push_back({commoner + 1, frequency});
      }
      ranks[id] = static_cast<std::uint32_t>(tiers.back().rank);
    }
  }
  draft.contents.ranks.items = draft.keep(std::move(ranks));
  draft.contents.tiers.items = draft.keep(std::move(tiers));
}

std::optional<std::size_t> position_of_entry(const WordList& words, std::string_view entry) {
  check_cancelled();
  std::string word;
  if (normalize(entry, words.spelling(), word) != Flaw::none) return std::nullopt;
  return words.find(word);
}

/// `definition` with one space for each run of white space and control characters within it.
std::string on_one_line(std::string_view word, std::string_view definition) {
  std::string line;
  while (!definition.empty()) {
    const auto [character, bytes, valid] = first_code_point(definition);
    if (!valid) {
      throw Error{ErrorCode::bad_list, "the definition of " + quote(word) +
                                           " is not UTF-8. Convert it, or name its encoding."};
    }
    if (!is_white_space(character) && !is_control(character)) {
      line += definition.substr(0, bytes);
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
    definition.remove_prefix(bytes);
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

void add_roles(Draft& draft) {
  std::uint32_t lists = 0;
  std::vector<std::uint8_t> by_position(draft.words.size());
  const auto mark = [&](const RoleLists::List& list, layout::Role role, std::uint64_t& count) {
    if (!list) return;
    lists |= role;
    // A sensitive word is never an answer.
    const unsigned skipped = role == layout::answer ? role | layout::sensitive : role;
    for (const std::string& entry : *list) {
      const auto at = position_of_entry(draft.words, entry);
      if (!at || (by_position[*at] & skipped) != 0) continue;
      by_position[*at] |= role;
      ++count;
    }
  };
  const RoleLists& given = draft.options.roles;
  mark(given.sensitive, layout::sensitive, draft.summary.roles.sensitive);
  mark(given.familiar, layout::familiar, draft.summary.roles.familiar);
  mark(given.answers ? given.answers : given.familiar, layout::answer, draft.summary.roles.answers);
  if (lists == 0) return;
  std::vector<std::uint8_t> roles(by_position.size());
  for (WordId id = 0; id < roles.size(); ++id) roles[id] = by_position[draft.positions[id]];
  draft.contents.role_lists.items = draft.keep(std::vector{lists});
  draft.contents.roles.items = draft.keep(std::move(roles));
}

void add_definitions(Draft& draft) {
  std::vector<std::string> lines(draft.words.size());
  std::size_t bytes = 0;
  for (const auto& [entry, definition] : draft.options.roles.definitions) {
    const auto position = position_of_entry(draft.words, entry);
    if (!position || !lines[*position].empty()) continue;
    lines[*position] = on_one_line(entry, definition);
    draft.summary.roles.definitions += lines[*position].empty() ? 0 : 1;
    if (bytes += lines[*position].size(); bytes > WordList::max_text_bytes) {
      throw Error{ErrorCode::limit, "an index holds at most " +
                                        byte_size(WordList::max_text_bytes) +
                                        " of definitions. Give shorter ones."};
    }
  }
  if (bytes == 0) return;
  add_texts(draft, draft.contents.definitions, draft.contents.definition_starts,
            [&](std::size_t at) { return std::string_view{lines[at]}; });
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
  if (spelling.sounds || keeps_original_spelling(spelling)) {
    forms = add_texts(draft, contents.forms, contents.form_starts, [&](std::size_t at) {
      return spelling.sounds ? words.sounds(at) : words[at];
    });
    if (!spelling.sounds) contents.form_slots.items = draft.keep(forms.make_slots());
  }
  if (draft.options.moves.anagram) add_anagrams(draft, forms);
  if (!is_ascii({contents.text.items.data(), contents.text.items.size()})) {
    contents.unicode.items = unicode_version();
  }
  add_ranks(draft);
  add_roles(draft);
  if (!draft.options.roles.definitions.empty()) add_definitions(draft);
}

}  // namespace ladder
