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
        widths_[id] =
            static_cast<std::uint8_t>(std::has_single_bit(sizes) ? std::bit_width(sizes) : 0);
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
    const auto has_goal = [](const auto& pair) { return pair[1] != absent; };
    if (std::ranges::none_of(std::span{ends}.first(pairs.size()), has_goal)) {
      return question_.batch(searcher_, pairs, Format::tsv, out);
    }
    group_.reset(pairs.size());
    std::array<const Walk*, WalkGroup::capacity> walks;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const auto [from, to] = ends[i];
      const Place place = to == absent ? Place{} : index_.components().of(to);
      walks[i] = place.contains(from) && from != to ? &group_.add(place, from, to) : &no_walk;
    }
    group_.run(true);

    other_pairs_.clear();
    other_rows_.clear();
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (walks[i]->steps == 0) other_pairs_.push_back(pairs[i]);
    }
    if (!other_pairs_.empty()) question_.batch(searcher_, other_pairs_, Format::tsv, other_rows_);
    buffer_.resize(std::max(buffer_.size(), pairs.size() * max_row_bytes + other_rows_.size()));
    char* end = buffer_.data();
    std::string_view rest = other_rows_;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (walks[i]->steps != 0) {
        end = write_row(pairs[i], *walks[i], end);
      } else {
        const std::size_t bytes = rest.copy(end, rest.find('\n') + 1);
        end += bytes;
        rest.remove_prefix(bytes);
      }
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

  char* write_row(WordPair pair, const Walk& walk, char* out) const {
    const Packed* const words = words_.data();
    const std::uint32_t length = walk.steps + 1;
    const std::size_t width = widths_[walk.goal];
    for (const std::string_view end : {pair.from, pair.to}) {
      std::memcpy(out, end.data(), padding);
      out += end.size();
      *out++ = '\t';
    }
    *out = static_cast<char>('0' + length / 10);
    out += length >= 10 ? 1 : 0;
    *out++ = static_cast<char>('0' + length % 10);
    *out++ = '\t';
    // Writing whole blocks of words and dropping the excess avoids a mispredicted loop exit.
    const auto write_blocks = [&](auto advance) {
      constexpr std::size_t block = 13;
      static_assert((Walk::most_steps + 1) % block == 0);
      char* at = out;
      for (std::size_t first = 0; first < length; first += block) {
        for (std::size_t i = 0; i < block; ++i) {
          const Packed& word = words[walk.words[first + i]];
          std::memcpy(at, &word, sizeof word);
          at = advance(at, word, first + i);
        }
      }
    };
    if (with_words_ && width != 0) {
      write_blocks([width](char* at, auto&&...) { return at + width; });
      out += length * width;
    } else if (with_words_) {
      std::array<char*, Walk::most_steps + 1> ends;
      write_blocks(
          [&](char* at, auto& word, auto nth) { return ends[nth] = at + (word[1] >> 56); });
      out = ends[length - 1];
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
  // By id too: the width that all the words of its component have, or 0 if they differ.
  std::vector<std::uint8_t> widths_ = std::vector<std::uint8_t>(words_.size());
  std::size_t slot_mask_ = std::bit_ceil(4 * words_.size() + 2) - 1;
  int shift_ = 64 - std::popcount(slot_mask_);
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(slot_mask_ + 1, absent);
  WalkGroup group_{index_};
  std::vector<WordPair> other_pairs_;
  std::string other_rows_, buffer_;
};

}  // namespace ladder
