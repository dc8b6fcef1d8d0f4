// The sections that say more of each word: its rank, its roles and its definition.

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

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

}  // namespace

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

void add_roles(Draft& draft) {
  std::uint32_t lists = 0;
  std::vector<std::uint8_t> by_position;
  const auto mark = [&](const RoleLists::List& list, layout::Role role) {
    if (!list) return;
    lists |= role;
    by_position.resize(draft.words.size());
    for (const std::string& entry : *list) {
      if (const auto at = position_of_entry(draft.words, entry)) by_position[*at] |= role;
    }
  };
  const RoleLists& given = draft.options.roles;
  mark(given.familiar, layout::familiar);
  mark(given.answers ? given.answers : given.familiar, layout::answer);
  mark(given.sensitive, layout::sensitive);
  if (lists == 0) return;

  std::vector<std::uint8_t> roles;
  RoleCounts& counts = draft.summary.roles;
  for (const std::uint32_t position : draft.positions) {
    std::uint8_t& bits = roles.emplace_back(by_position[position]);
    if ((bits & layout::sensitive) != 0) bits &= layout::familiar | layout::sensitive;
    counts.familiar += (bits & layout::familiar) != 0 ? 1 : 0;
    counts.answers += (bits & layout::answer) != 0 ? 1 : 0;
    counts.sensitive += (bits & layout::sensitive) != 0 ? 1 : 0;
  }
  draft.contents.role_lists.items = draft.keep(std::vector{lists});
  draft.contents.roles.items = draft.keep(std::move(roles));
}

void add_definitions(Draft& draft) {
  if (draft.options.roles.definitions.empty()) return;
  std::vector<std::string> lines(draft.words.size());
  for (const auto& [entry, definition] : draft.options.roles.definitions) {
    const auto position = position_of_entry(draft.words, entry);
    if (position && lines[*position].empty()) lines[*position] = on_one_line(entry, definition);
  }
  std::string text;
  std::vector<std::uint32_t> starts{0};
  for (const std::uint32_t position : draft.positions) {
    text += lines[position];
    if (text.size() > WordList::max_text_bytes) {
      throw Error{ErrorCode::limit, "an index holds at most " +
                                        byte_size(WordList::max_text_bytes) +
                                        " of definitions. Give shorter ones."};
    }
    starts.push_back(static_cast<std::uint32_t>(text.size()));
    draft.summary.roles.definitions += lines[position].empty() ? 0 : 1;
  }
  if (text.empty()) return;
  draft.contents.definition_starts.items = draft.keep(std::move(starts));
  draft.contents.definitions.items = draft.keep(std::move(text));
}

}  // namespace ladder
