// The words are stored bit-sliced: a block says, for each position and letter, which of its words
// have that letter there. So bitwise operations fill the edit-distance tables of a whole block at
// once, using Myers's recurrence on the differences between adjacent cells.
//
// Only the band of diagonals that can end within the distance is filled (Ukkonen). A diagonal never
// decreases, so the one that ends in the table's corner shows when a whole block is too far.
//
// The words are sorted, so a block shares a prefix. A summary treats each block as one word that
// has all of the block's letters, so the same code skips most blocks of a large list.

#include "query/index/near_words.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"

namespace ladder {

constexpr std::size_t block_words = BitSet::capacity;

/// Compares one query with blocks of words, and reuses its buffers.
class NearWords::Matcher {
 public:
  Matcher(const NearWords& table, const Letters& letters, int max_distance)
      : stride_{table.rows_per_position_}, errors_(max_distance + 2, ~BitSet{}) {
    columns_.reserve(letters.size());
    for (const Letter letter : letters) columns_.push_back({{}, {}, table.rows_of(letter)});
  }

  /// The words of a block that are exactly `distance` from the query.
  BitSet match(const BitSet* block, int length, int distance) {
    const int width = static_cast<int>(columns_.size());
    const int corner = width - length;  // A diagonal is a column minus a row.
    const int slack = distance - std::abs(corner);
    const int lowest = std::min(corner, 0) - slack / 2;
    const int highest = std::max(corner, 0) + slack / 2;
    poller_.add_work(length * (1 + distance));

    // Vector stores may alias anything, so the loop works on copies of the pointers.
    Column* const columns = columns_.data();
    BitSet* const errors = errors_.data();
    const BitSet none{}, all = ~none;
    for (int n = 1; n <= slack + 1; ++n) errors[n] = none;
    for (int row = 0, started = 0; row < length; ++row, block += stride_) {
      // Along the edges of the table and of the band, each cell is one more than the last.
      const int end = std::min(row + highest + 1, width);
      for (; started < end; ++started) {
        columns[started].plus = all;
        columns[started].minus = none;
      }
      BitSet left_plus = all, left_minus = none;
      for (int at = std::max(row + lowest, 0); at < end; ++at) {
        const auto [plus, minus, letter] = columns[at];
        // Where this cell is one more than the cell diagonally before it. Elsewhere they are equal.
        const BitSet rises = ~((block[letter.low] & block[letter.high]) | minus | left_minus);
        columns[at].plus = left_minus | (rises & ~left_plus);
        columns[at].minus = left_plus & ~rises;
        left_plus = minus | (rises & ~plus);
        left_minus = plus & ~rises;
        if (at != row + corner) continue;
        for (int n = slack; n >= 0; --n) errors[n + 1] |= errors[n] & rises;
      }
      if ((~errors[slack + 1]).empty()) return none;
    }
    return errors[slack] & ~errors[slack + 1];
  }

 private:
  struct Column {
    BitSet plus, minus;  ///< Where its latest cell is one more, or one less, than that to the left.
    Rows letter;         ///< Of the query.
  };

  std::size_t stride_;
  std::vector<Column> columns_;
  std::vector<BitSet> errors_;  // [n]: the words whose corner diagonal has risen at least n times.
  CancelPoller poller_;
};

NearWords::NearWords(const WordTable& words, const Lettering& lettering, const Letters& alphabet) {
  std::uint32_t base = 1;
  while (std::size_t{base} * base <= alphabet.size()) ++base;
  rows_per_position_ = std::size_t{2} * base;
  for (std::uint32_t number = 1; const Letter letter : alphabet) {
    Rows& rows = letter.size() == 1 ? byte_rows_[static_cast<unsigned char>(letter[0])]
                                    : other_rows_[letter];
    rows = {number % base * 2, number / base * 2 + 1};
    ++number;
  }

  // Sorting by the first eight bytes is enough to make the words of a block alike.
  std::vector<std::pair<std::uint64_t, WordId>> order;
  for (WordId id = 0; id < words.size(); ++id) {
    check_cancelled(id);
    const std::string_view form = lettering.form(words[id]);
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < 8; ++i)
      key = key << 8 | (i < form.size() ? static_cast<unsigned char>(form[i]) : 0);
    order.emplace_back(key, id);
  }
  sort_cancellably(order);

  Letters letters;
  for (const auto& [key, id] : order) {
    check_cancelled(id);
    lettering.split(words[id], letters);
    if (letters.empty() || letters.size() > max_letters) continue;  // Only in a forged index.
    auto& [ids, blocks, summaries] = groups_[letters.size()];
    const std::size_t size = letters.size() * rows_per_position_;
    const std::size_t block = ids.size() / block_words, bit = ids.size() % block_words;
    blocks.resize((block + 1) * size);
    summaries.resize((block / block_words + 1) * size);
    for (std::size_t at = 0; at < letters.size(); ++at) {
      const auto [low, high] = rows_of(letters[at]);
      for (const std::size_t row :
           {at * rows_per_position_ + low, at * rows_per_position_ + high}) {
        blocks[block * size + row].add(bit);
        summaries[block / block_words * size + row].add(block % block_words);
      }
    }
    ids.push_back(id);
  }
}

std::vector<WordId> NearWords::at_distance(const Letters& letters, int distance,
                                           std::size_t enough) const {
  std::vector<WordId> found;
  Matcher matcher{*this, letters, distance};
  const int own = static_cast<int>(letters.size());
  // A summary's distance is a lower bound for its block. The most promising blocks come first.
  for (int bound = 0; bound <= distance && found.size() < enough; ++bound) {
    for (int length = std::max(own - bound, 1); length <= std::min(own + bound, int{max_letters});
         ++length) {
      if (distance > std::max(own, length)) continue;
      const Group& group = groups_[length];
      const auto match = [&](const std::vector<BitSet>& blocks, std::size_t block, int edits) {
        const BitSet* const rows = &blocks[block * length * rows_per_position_];
        return vectorized([&] { return matcher.match(rows, length, edits); });
      };
      const auto search_block = [&](std::size_t block) {
        if (block * block_words >= group.ids.size() || found.size() >= enough) return;
        match(group.blocks, block, distance).for_each([&](std::size_t bit) {
          const std::size_t slot = block * block_words + bit;
          if (slot < group.ids.size()) found.push_back(group.ids[slot]);
        });
      };
      if (group.ids.size() <= block_words) {  // Its summary would cost more than it saves.
        if (bound == std::abs(own - length)) search_block(0);
        continue;
      }
      for (std::size_t top = 0; top * block_words * block_words < group.ids.size(); ++top) {
        match(group.summaries, top, bound).for_each([&](std::size_t nth) {
          search_block(top * block_words + nth);
        });
      }
    }
  }
  return found;
}

NearWords::Rows NearWords::rows_of(Letter letter) const {
  if (letter.size() == 1) return byte_rows_[static_cast<unsigned char>(letter[0])];
  const auto found = other_rows_.find(letter);
  return found == other_rows_.end() ? Rows{} : found->second;
}

}  // namespace ladder
