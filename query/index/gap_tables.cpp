#include "query/index/gap_tables.hpp"

#include <algorithm>
#include <numeric>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

/// What a letter adds to the hash of a word.
inline std::uint32_t placed_hash(Letter letter, std::size_t place) {
  const std::uint64_t code =
      letter.size() == 1 ? static_cast<unsigned char>(letter[0]) : hash_text(letter);
  const std::uint64_t hash = (code << 8 | place) * 0x9E3779B97F4A7C15U;
  return static_cast<std::uint32_t>(((hash ^ hash >> 32) * 0xD6E8FEB86659FD93U) >> 32);
}

/// Calls visit(hash) for a gap at each of `length` places: instead of a letter, or if `letters` are
/// one short, between them.
void for_each_gap(std::span<const Letter> letters, std::size_t length, auto visit) {
  const std::size_t skipped = letters.size() + 1 - length;
  std::uint32_t hash = 0;
  for (std::size_t place = 1; place < length; ++place)
    hash += placed_hash(letters[place - 1 + skipped], place);
  visit(hash);
  for (std::size_t place = 1; place < length; ++place) {
    hash += placed_hash(letters[place - 1], place - 1) -
            placed_hash(letters[place - 1 + skipped], place);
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
  // All the buckets are prefetched first, since the loop over each is mispredicted.
  std::array<std::uint32_t, max_letters> hashes;  // NOLINT(*-member-init): it is written first.
  std::size_t count = 0;
  for_each_gap(letters, length, [&](std::uint32_t hash) {
    hashes[count++] = hash;
    __builtin_prefetch(table.items.data() + table.starts[table.bucket_of(hash)]);
  });
  for (const std::uint32_t hash : std::span{hashes}.first(count)) {
    const std::size_t bucket = table.bucket_of(hash);
    for (std::size_t item = table.starts[bucket]; item < table.starts[bucket + 1]; ++item) {
      if (table.items[item].hash == hash) found.push_back(table.items[item].word);
    }
  }
  return true;
}

void GapTables::fill(Table& table, std::size_t length, std::size_t alphabet_size) const try {
  std::vector<WordId> ids;
  for (WordId id = 0; id < words_.size(); ++id) {
    check_cancelled(id);
    if (lettering_.count(words_[id]) == length) ids.push_back(id);
  }
  // A small alphabet is quick to try, and does not earn a table of more than some megabytes.
  if (ids.size() * length > std::min<std::uint64_t>(alphabet_size << 16, UINT32_MAX)) return;

  Letters letters;
  CancelPoller poller;
  const auto for_each_item = [&](auto visit) {
    for (const WordId id : ids) {
      poller.spend(length);
      lettering_.split(words_[id], letters);
      for_each_gap(letters, length, [&](std::uint32_t hash) { visit(Item{hash, id}); });
    }
  };
  std::vector<std::uint32_t>& starts = table.starts;
  starts.assign(ids.size() * length + 2, 0);
  for_each_item([&](Item item) { ++starts[table.bucket_of(item.hash)]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  grow_cancellably(table.items, starts.back());
  for_each_item([&](Item item) { table.items[--starts[table.bucket_of(item.hash)]] = item; });
  table.ready = true;
} catch (...) {
  table.tries = 0;  // A later call starts again.
  throw;
}

}  // namespace ladder
