#include "indexer/pipeline/role_sections.hpp"

#include <algorithm>
#include <optional>

#include "common/os/cancel.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"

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
                                           " is not UTF-8. Name its encoding with --encoding."};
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

RoleSections::RoleSections(const WordList& words, std::span<const std::uint32_t> positions,
                           const RoleLists& roles) {
  std::vector<std::uint8_t> by_position;
  const auto mark = [&](const RoleLists::List& list, layout::Role role) {
    if (!list) return;
    lists_ |= role;
    by_position.resize(words.size());
    for (const std::string& entry : *list) {
      if (const auto position = position_of_entry(words, entry)) by_position[*position] |= role;
    }
  };
  mark(roles.familiar, layout::familiar);
  mark(roles.answers ? roles.answers : roles.familiar, layout::answer);
  mark(roles.sensitive, layout::sensitive);
  for (std::size_t id = 0; id < by_position.size(); ++id) {
    std::uint8_t& bits = roles_.emplace_back(by_position[positions[id]]);
    if ((bits & layout::sensitive) != 0) bits &= layout::familiar | layout::sensitive;
  }

  if (roles.definitions.empty()) return;
  std::vector<std::string> lines(words.size());
  for (const auto& [entry, definition] : roles.definitions) {
    const auto position = position_of_entry(words, entry);
    if (position && lines[*position].empty()) lines[*position] = on_one_line(entry, definition);
  }
  definition_starts_.push_back(0);
  for (const std::uint32_t position : positions) {
    definitions_ += lines[position];
    if (definitions_.size() > WordList::max_text_bytes) {
      throw Error{ErrorCode::limit, "an index holds at most " +
                                        byte_size(WordList::max_text_bytes) +
                                        " of definitions. Give shorter ones."};
    }
    definition_starts_.push_back(static_cast<std::uint32_t>(definitions_.size()));
  }
  if (definitions_.empty()) definition_starts_.clear();
}

void RoleSections::add_to(layout::Contents& contents) const {
  if (lists_ != 0) contents.role_lists.items = {&lists_, 1};
  contents.roles.items = roles_;
  contents.definition_starts.items = definition_starts_;
  contents.definitions.items = definitions_;
}

RoleCounts RoleSections::counts() const {
  const auto count = [this](layout::Role role) {
    return static_cast<std::uint64_t>(
        std::ranges::count_if(roles_, [role](std::uint8_t bits) { return (bits & role) != 0; }));
  };
  RoleCounts counts{count(layout::familiar), count(layout::answer), count(layout::sensitive)};
  for (std::size_t id = 1; id < definition_starts_.size(); ++id) {
    if (definition_starts_[id] > definition_starts_[id - 1]) ++counts.definitions;
  }
  return counts;
}

}  // namespace ladder
