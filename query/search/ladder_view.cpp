#include <ladder/ladder_view.hpp>

#include "query/index/index_data.hpp"

namespace ladder {

std::string_view to_string(Reason reason) {
  switch (reason) {
    case Reason::different_lengths:
      return "different_lengths";
    case Reason::not_in_dictionary:
      return "not_in_dictionary";
    case Reason::not_connected:
      return "not_connected";
    case Reason::not_allowed:
      return "not_allowed";
    case Reason::none:
      break;
  }
  return "none";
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

}  // namespace ladder
