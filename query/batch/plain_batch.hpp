#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "query/batch/batch.hpp"
#include "query/search/engines/walk_group.hpp"
#include "query/search/route.hpp"

namespace ladder {

/// The fast path of a batch of ladders or lengths as TSV, for pairs of short words that share a
/// distance table. It holds each such word as two integers, which are cheap to hash, compare and
/// write. The question's own handler answers the other pairs. For one thread.
class PlainBatch {
 public:
  /// This many bytes must be readable from the start of each word of a pair.
  static constexpr std::size_t padding = 16;

  static bool supports(const Index& index, const BatchOptions& options) {
    const Route route = make_route(Internals::data(index), options.search);
    return (options.question == "ladder" || options.question == "length") &&
           options.format == Format::tsv && route.is_plain() && route.filter.allows_all() &&
           route.cost == Cost::steps;
  }

  PlainBatch(Searcher& searcher, const Question& question)
      : searcher_{searcher}, question_{question} {
    index_.components().for_each(2, [this](const Place& place) {
      if (!place.has_table() || place.first + place.size > words_.size()) return;
      std::size_t sizes = 0;  // A bit for each size that occurs.
      for (WordId id = place.first; place.contains(id); ++id) {
        if (index_.words()[id].size() > max_bytes) return;
        sizes |= std::size_t{1} << index_.words()[id].size();
      }
      for (WordId id = place.first; place.contains(id); ++id) {
        words_[id] = pack(index_.words()[id]);
        has_one_size_[id] = std::has_single_bit(sizes) ? 1 : 0;
        slot_of(words_[id]) = static_cast<std::uint16_t>(id);
      }
    });
  }

  /// Appends a row for each of up to WalkGroup::capacity pairs. Throws Error, as the handler does.
  void answer(std::span<const WordPair> pairs, std::string& out) {
    std::array<std::array<WordId, 2>, WalkGroup::capacity> ends;
    for (std::size_t i = 0; i < pairs.size(); ++i) {  // A pass of its own, so that loads overlap.
      ends[i] = {find(pairs[i].from), find(pairs[i].to)};
    }
    group_.reset(pairs.size());
    std::array<const Walk*, WalkGroup::capacity> walks;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const auto [from, to] = ends[i];
      const Place place = to == absent ? Place{} : index_.components().of(to);
      walks[i] = place.contains(from) && from != to ? &group_.add(place, from, to) : &no_walk;
    }
    if (group_.walks().empty()) return ask(pairs, out);
    group_.run(true);

    other_pairs_.clear();
    other_rows_.clear();
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (walks[i]->steps == 0) other_pairs_.push_back(pairs[i]);
    }
    ask(other_pairs_, other_rows_);
    buffer_.resize(std::max(buffer_.size(), pairs.size() * max_row_bytes + other_rows_.size()));
    char* end = buffer_.data();
    std::string_view rest = other_rows_;
    for (const Walk* const walk : std::span{walks}.first(pairs.size())) {
      const std::size_t bytes = walk->steps == 0 ? rest.find('\n') + 1 : 0;
      end = walk->steps == 0 ? end + rest.copy(end, bytes) : write_row(*walk, end);
      rest.remove_prefix(bytes);
    }
    out.append(buffer_.data(), end - buffer_.data());
  }

 private:
  /// A word, padded with spaces. The last byte is its width, which includes one of those spaces.
  using Packed = std::array<std::uint64_t, 2>;
  static constexpr std::size_t max_bytes = sizeof(Packed) - 2;
  static constexpr std::size_t max_row_bytes = (Walk::most_steps + 5) * sizeof(Packed);
  static constexpr std::uint16_t absent = UINT16_MAX;
  static constexpr Walk no_walk{};

  static Packed pack(std::string_view word) {
    using Bytes [[gnu::vector_size(16)]] = signed char;
    constexpr Bytes offsets{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Bytes bytes;
    std::memcpy(&bytes, word.data(), sizeof bytes);
    const Bytes in_word = offsets < static_cast<signed char>(word.size());
    auto packed = std::bit_cast<Packed>((bytes & in_word) | (' ' & ~in_word));
    packed[1] ^= std::uint64_t{' ' ^ (word.size() + 1)} << 56;
    return packed;
  }

  /// The slot that has the word's id, or else the empty slot where it belongs.
  std::uint16_t& slot_of(const Packed& word) {
    const std::uint64_t hash = (word[0] + std::rotl(word[1], 5)) * 0x9E3779B97F4A7C15U;
    for (auto slot = static_cast<std::size_t>(hash >> shift_);; slot = (slot + 1) & slot_mask_) {
      std::uint16_t& id = slots_[slot];
      if (id == absent || (words_[id][0] == word[0] && words_[id][1] == word[1])) return id;
    }
  }

  WordId find(std::string_view word) {
    return word.size() > max_bytes ? absent : slot_of(pack(word));
  }

  /// Not inlined, so that answer() stays small when it is flattened.
  [[gnu::noinline]] void ask(std::span<const WordPair> pairs, std::string& out) {
    if (!pairs.empty()) question_.batch(searcher_, pairs, Format::tsv, out);
  }

  char* write_row(const Walk& walk, char* out) const {
    const Packed* const words = words_.data();
    const auto write = [&](WordId id) {
      std::memcpy(out, &words[id], sizeof(Packed));
      return out += words[id][1] >> 56;
    };
    const std::size_t length = walk.steps + 1;
    const WordId goal = walk.goal;
    write(walk.words[0])[-1] = '\t';
    write(goal)[-1] = '\t';
    *out = static_cast<char>('0' + length / 10);
    out += length >= 10 ? 1 : 0;
    *out++ = static_cast<char>('0' + length % 10);
    *out++ = '\t';
    if (with_words_ && has_one_size_[goal] != 0) {
      // Writing whole blocks of words and dropping the excess avoids a mispredicted loop exit.
      constexpr std::size_t block = 13;
      static_assert((Walk::most_steps + 1) % block == 0);
      const auto width = static_cast<std::size_t>(words[goal][1] >> 56);
      char* at = out;
      for (const WordId* ids = walk.words.data(); at < out + length * width; ids += block) {
        for (std::size_t i = 0; i < block; ++i, at += width) {
          std::memcpy(at, &words[ids[i]], sizeof(Packed));
        }
      }
      out += length * width;
    } else if (with_words_) {
      for (const WordId id : std::span{walk.words}.first(length)) write(id);
    }
    out[-1] = '\n';
    return out;
  }

  Searcher& searcher_;
  const Question& question_;
  bool with_words_ = question_.name == "ladder";
  const IndexData& index_ = Internals::data(searcher_.index());
  std::vector<Packed> words_ =
      std::vector<Packed>(std::min<WordId>(index_.components().end_of_tables(), absent));
  // By id too: whether all the words of its component have the same number of bytes.
  std::vector<std::uint8_t> has_one_size_ = std::vector<std::uint8_t>(words_.size());
  std::size_t slot_mask_ = std::bit_ceil(4 * words_.size() + 2) - 1;
  int shift_ = 64 - std::popcount(slot_mask_);
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(slot_mask_ + 1, absent);
  WalkGroup group_{index_};
  std::vector<WordPair> other_pairs_;
  std::string other_rows_, buffer_;
};

}  // namespace ladder
