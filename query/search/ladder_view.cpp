#include "query/search/ladder_store.hpp"

#include <algorithm>
#include <array>

#include "query/index/index_data.hpp"

namespace ladder {

std::string_view to_string(Reason reason) {
  constexpr std::array names{"none", "different_lengths", "not_in_dictionary", "not_connected",
                             "not_allowed"};
  const auto nth = static_cast<std::size_t>(reason);
  return names[nth < names.size() ? nth : 0];
}

std::string_view LadderView::operator[](std::size_t position) const {
  if (position == 0) return from_;
  return position + 1 == length_ ? to_ : index_->words()[between_[position - 1]];
}

std::vector<std::string> LadderView::words() const {
  std::vector<std::string> words;
  words.reserve(length_);
  for (const std::string_view word : *this) words.emplace_back(word);
  return words;
}

LadderView LadderStore::keep(const AnyWord& from, const AnyWord& to, std::span<const WordId> path,
                             Reason reason) {
  const std::size_t bytes =
      (from.listed() ? 0 : from.text.size()) + (to.listed() ? 0 : to.text.size());
  WordId* const ids = take(path.size() + bytes / sizeof(WordId) + 1);
  char* text = reinterpret_cast<char*>(std::copy(path.begin(), path.end(), ids));
  const auto kept = [&](const AnyWord& end) -> std::string_view {
    if (end.listed()) return end.text;
    const char* const start = text;
    text += end.text.copy(text, end.text.size());
    return {start, end.text.size()};
  };

  LadderView ladder;
  set_ends(ladder, kept(from), kept(to), reason);
  set_words(ladder, Internals::data(index_), ids + 1, path.size());
  set_owner(ladder, block_);
  return ladder;
}

WordId* LadderStore::take(std::size_t cells) {
  const auto new_block = [&] {
    constexpr std::size_t usual_cells = 2048;
    return std::make_shared<Block>(
        Block{index_, std::vector<WordId>(std::max(cells, usual_cells))});
  };
  if (!block_ || used_ + cells > block_->cells.size()) {
    if (!other_ || !is_unshared(other_) || other_->cells.size() < cells) other_ = new_block();
    if (!block_) block_ = new_block();
    std::swap(block_, other_);
    used_ = 0;
  }
  return block_->cells.data() + std::exchange(used_, used_ + cells);
}

}  // namespace ladder
