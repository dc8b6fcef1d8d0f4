#include "query/search/result_store.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

std::vector<std::string> LadderView::words() const { return {begin(), end()}; }

LadderView ResultStore::keep(const AnyWord& from, const AnyWord& to, std::span<const WordId> path,
                             Reason reason) {
  const std::size_t cells = path.size() + (from.text.size() + to.text.size()) / sizeof(WordId) + 1;
  if (!block_ || used_ + cells > block_->cells.size()) {
    const auto new_block = [&] {
      return std::make_shared<Block>(Block{index_, std::vector<WordId>(cells + 2048)});
    };
    if (!is_unshared(other_) || other_->cells.size() < cells) other_ = new_block();
    if (!block_) block_ = new_block();
    block_.swap(other_);
    used_ = 0;
  }
  WordId* const ids = block_->cells.data() + std::exchange(used_, used_ + cells);
  char* text = reinterpret_cast<char*>(std::copy(path.begin(), path.end(), ids));
  const auto kept = [&](const AnyWord& end) -> std::string_view {
    if (end.listed()) return end.text;
    return {std::exchange(text, text + end.text.copy(text, end.text.size())), end.text.size()};
  };
  LadderView ladder{block_};
  ladder.set_ends(kept(from), kept(to), reason);
  ladder.set_words(data_, ids + 1, path.size());
  return ladder;
}

}  // namespace ladder
