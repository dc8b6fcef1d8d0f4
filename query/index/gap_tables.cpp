#include "query/index/gap_tables.hpp"

#include <algorithm>
#include <numeric>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

constexpr std::size_t stride = 4;  // How many items a lookup reads at a time.

/// What a letter adds to the hash of a word.
inline std::uint32_t letter_hash(Letter letter, std::size_t position) {
  const std::uint64_t code =
      letter.size() == 1 ? static_cast<unsigned char>(letter[0]) : hash_text(letter);
  const std::uint64_t hash = (code << 8 | position) * 0x9E3779B97F4A7C15U;
  return static_cast<std::uint32_t>(((hash ^ hash >> 32) * 0xD6E8FEB86659FD93U) >> 32);
}

/// Calls visit(hash) for a gap at each of `length` positions. The gap replaces a letter, or is
/// inserted if `letters` is one shorter than `length`.
void for_each_gap(std::span<const Letter> letters, std::size_t length, auto visit) {
  const std::size_t skipped = letters.size() + 1 - length;
  std::uint32_t hash = 0;
  for (std::size_t position = 1; position < length; ++position)
    hash += letter_hash(letters[position - 1 + skipped], position);
  visit(hash);
  for (std::size_t position = 1; position < length; ++position) {
    hash += letter_hash(letters[position - 1], position - 1) -
            letter_hash(letters[position - 1 + skipped], position);
    visit(hash);
  }
}

}  // namespace

bool GapTables::find(std::span<const Letter> letters, std::size_t length, std::size_t alphabet_size,
                     std::vector<WordId>& found) const {
  if (length >= tables_.size()) return false;
  Table& table = tables_[length];
  if (!table.ready) {
    // The one call that passes the threshold fills the table, and no other waits for it.
    const std::uint64_t tries = length * alphabet_size;
    const std::uint64_t before = table.tries.fetch_add(tries);
    if (before < words_.size() && before + tries >= words_.size())
      fill(table, length, alphabet_size);
    if (!table.ready) return false;
  }
  std::array<std::uint32_t, max_letters> hashes;  // NOLINT(*-member-init): it is written first.
  std::size_t count = 0;
  for_each_gap(letters, length, [&](std::uint32_t hash) {
    hashes[count++] = hash;
    __builtin_prefetch(table.items.data() + table.starts[table.bucket_of(hash)]);
  });
  // A fixed number of items is read without branching. Those past the bucket have other hashes.
  std::size_t size = found.size();
  for (const std::uint32_t hash : std::span{hashes}.first(count)) {
    const std::size_t bucket = table.bucket_of(hash);
    std::size_t first = table.starts[bucket];
    do {
      if (found.size() < size + stride) found.resize(size + 4 * stride);
      for (const Item item : std::span{table.items}.subspan(first, stride)) {
        found[size] = item.word;
        size += item.hash == hash ? 1 : 0;
      }
    } while ((first += stride) < table.starts[bucket + 1]);
  }
  found.resize(size);
  return true;
}

void GapTables::fill(Table& table, std::size_t length, std::size_t alphabet_size) const try {
  std::vector<WordId> ids;
  for (WordId id = words_.size(); id-- > 0;) {  // Buckets fill backward, so their ids will ascend.
    check_cancelled(id);
    if (lettering_.count(words_[id]) == length) ids.push_back(id);
  }
  // Trying every letter of a small alphabet is cheap, so its table is limited to a few megabytes.
  if (ids.size() * length > std::min<std::uint64_t>(alphabet_size << 16, UINT32_MAX)) return;

  Letters letters;
  CancelPoller poller;
  const auto for_each_item = [&](auto visit) {
    for (const WordId id : ids) {
      poller.add_work(length);
      lettering_.split(words_[id], letters);
      for_each_gap(letters, length, [&](std::uint32_t hash) { visit(Item{hash, id}); });
    }
  };
  std::vector<std::uint32_t>& starts = table.starts;
  starts.assign(ids.size() * length + 2, 0);
  for_each_item([&](Item item) { ++starts[table.bucket_of(item.hash)]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  grow_cancellably(table.items, starts.back() + stride);
  for_each_item([&](Item item) { table.items[--starts[table.bucket_of(item.hash)]] = item; });
  table.ready = true;
} catch (...) {
  table.tries = 0;  // A later call starts again.
  throw;
}

}  // namespace ladder
