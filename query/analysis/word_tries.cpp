#include "query/analysis/word_tries.hpp"

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr WordTries::Code max_code = (1U << 24) - 1;

}  // namespace

WordTries::WordTries(const IndexData& index, std::vector<WordId> ids)
    : lettering_{&index.lettering()} {
  const WordTable& words = index.words();
  if (!lettering_->is_plain()) {
    std::vector<std::string_view> forms;
    for (WordId id = 0; id < words.size(); ++id) {
      check_cancelled(id);
      forms.push_back(lettering_->form(words[id]));
    }
    sort_cancellably(ids, [&](WordId a, WordId b) { return forms[a] < forms[b]; });
  }
  // For each trie, where the nodes of its latest word are.
  std::vector<std::vector<std::uint32_t>> paths(tries_.size());
  Letters letters;
  Pace pace;
  for (const WordId id : ids) {
    pace.spend(words[id].size());
    lettering_->split(words[id], letters);
    if (letters.empty() || letters.size() > max_letters) continue;  // Only in a forged index.
    std::vector<Node>& trie = tries_[letters.size()];
    std::vector<std::uint32_t>& path = paths[letters.size()];

    for (std::uint32_t depth = 1; depth <= letters.size(); ++depth) {
      const Code code = learn(letters[depth - 1]);
      const bool is_last = depth == letters.size();  // Each homophone gets its own last node.
      if (!is_last && depth <= path.size() && trie[path[depth - 1]].letter == code) continue;
      path.resize(depth - 1);
      path.push_back(static_cast<std::uint32_t>(trie.size()));
      trie.push_back({code & max_code, depth & 0xFFU, 0});
    }
    for (const std::uint32_t node : path) trie[node].link = static_cast<std::uint32_t>(trie.size());
    trie[path.back()].link = id;
  }
}

WordTries::Code WordTries::code_of(Letter letter) const {
  if (letter.size() == 1) return static_cast<unsigned char>(letter[0]);
  const auto found = long_codes_.find(letter);
  return found == long_codes_.end() ? unknown_code : found->second;
}

std::uint32_t WordTries::count(std::span<const Code> codes) const {
  const std::span<const Node> nodes = trie(codes.size());
  std::uint32_t found = 0;
  for (std::size_t next = 0; next < nodes.size();) {
    const Node node = nodes[next++];
    const bool matches = node.letter == codes[node.depth - 1];
    if (node.depth == codes.size()) {
      found += matches ? 1 : 0;
    } else if (!matches) {
      next = node.link;
    }
  }
  return found;
}

WordTries::Code WordTries::learn(Letter letter) {
  if (const Code known = code_of(letter); known != unknown_code) return known;
  const auto code = static_cast<Code>(alphabet_size());
  if (code > max_code) {
    throw Error{ErrorCode::limit,
                "The dictionary has over 16 million distinct letters. Measure a part of it."};
  }
  long_codes_.emplace(letter, code);
  return code;
}

}  // namespace ladder
