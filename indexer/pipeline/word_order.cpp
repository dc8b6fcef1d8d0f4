#include "indexer/pipeline/word_order.hpp"

#include <algorithm>
#include <span>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// Eight bytes of a word, as a number that sorts as they do. UTF-8 sorts as its code points do.
struct Key {
  std::uint64_t bytes;
  std::uint32_t position;
};

std::uint64_t eight_bytes(std::string_view word, std::size_t from) {
  std::uint64_t bytes = 0;
  for (std::size_t i = from; i < std::min(word.size(), from + 8); ++i) {
    bytes |= std::uint64_t{static_cast<unsigned char>(word[i])} << (56 - 8 * (i - from));
  }
  return bytes;
}

}  // namespace

std::vector<std::uint32_t> alphabetical_order(const WordList& words) {
  std::vector<Key> keys;
  grow_cancellably(keys, words.size());
  for (std::uint32_t position = 0; position < keys.size(); ++position) {
    check_cancelled(position);
    keys[position] = {eight_bytes(words.shown(position), 0), position};
  }
  Pace pace;
  // A merge sort, since lists tend to come nearly sorted.
  std::stable_sort(keys.begin(), keys.end(), [&](const Key& a, const Key& b) {
    pace.spend();
    return a.bytes != b.bytes ? a.bytes < b.bytes
                              : words.shown(a.position) < words.shown(b.position);
  });
  std::vector<std::uint32_t> order(keys.size());
  std::transform(keys.begin(), keys.end(), order.begin(), [](Key key) { return key.position; });
  return order;
}

}  // namespace ladder
