#include "indexer/pipeline/forms.hpp"

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"

namespace ladder {

Forms::Forms(const WordList& words)
    : words_{words}, lettering_{words.spelling()}, sounds_{words.spelling().sounds} {
  for (std::uint32_t position = 0; sounds_ && position < words.size(); ++position) {
    check_cancelled(position);
    if (words.sounds(position).empty()) {
      throw Error{ErrorCode::bad_list,
                  quote(words[position]) + " has no sounds. Give each word its pronunciation."};
    }
    const auto [found, is_new] = numbers_.try_emplace(words.sounds(position), homophones_.size());
    if (is_new) homophones_.emplace_back();
    homophones_[found->second].push_back(position);
  }
}

std::optional<std::size_t> Forms::find(std::string_view form) const {
  if (!sounds_) return words_.find(form);
  const auto found = numbers_.find(form);
  if (found == numbers_.end()) return std::nullopt;
  return found->second;
}

}  // namespace ladder
