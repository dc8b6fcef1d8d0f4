// Each move gives a word a key, such as the word with a blank at one position. Words with the same
// key are one step apart.

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/words/lettering.hpp"
#include "common/words/quote.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {
namespace {

/// The text that a word's letters are read from.
std::string_view form_at(const WordList& words, std::size_t position) {
  return words.spelling().sounds ? words.sounds(position) : words[position];
}

/// A word's hash is the sum of these, so a key's hash follows from it in constant time.
std::uint64_t letter_hash(std::uint32_t code, std::size_t place) {
  std::uint64_t hash = (std::uint64_t{code} << 8 | place) * 0x9E3779B97F4A7C15U;
  hash ^= hash >> 32;
  return hash * 0xD6E8FEB86659FD93U;
}

/// Finds the edges among the words of one length, and from them to those a letter shorter.
class EdgeFinder {
 public:
  using Positions = std::span<const std::uint32_t>;

  EdgeFinder(const WordList& words, std::size_t letters, Positions longer, Positions shorter)
      : letters_{letters}, longer_{longer.size()} {
    const Lettering lettering{words.spelling()};
    std::unordered_map<std::string_view, std::uint32_t> homophones;
    Letters split;
    codes_.reserve((longer.size() + shorter.size()) * letters);
    for (const Positions positions : {longer, shorter}) {
      for (const std::uint32_t position : positions) {
        poller_.add_work(letters);
        const std::string_view form = form_at(words, position);
        const bool is_shorter = members_.size() >= longer_;
        if (is_shorter) codes_.push_back(blank);
        if (form.size() == letters - (is_shorter ? 1 : 0)) {
          for (const char& byte : form) codes_.push_back(code_of({&byte, 1}));
        } else {
          lettering.split(form, split);
          for (const Letter letter : split) codes_.push_back(code_of(letter));
        }
        const bool sounds = words.spelling().sounds;
        members_.push_back(
            {sounds ? homophones.try_emplace(form, position).first->second : position, position});
        hashes_.push_back(hash_of(members_.size() - 1));
      }
    }
  }

  /// Call it for each position in order: it advances each shorter word's blank by one.
  void find_changes_and_drops(std::size_t place, const Moves& moves) {
    for (std::size_t word = longer_; place > 0 && word < members_.size(); ++word) {
      const std::uint32_t moved = row(word)[place];
      hashes_[word] += letter_hash(moved, place - 1) - letter_hash(moved, place) +
                       letter_hash(blank, place) - letter_hash(blank, place - 1);
      std::swap(row(word)[place - 1], row(word)[place]);
    }
    const auto hash = [&](auto word) {
      return hashes_[word] - letter_hash(row(word)[place], place);
    };
    const auto key = [&](auto word, auto i) { return i == place ? blank : row(word)[i]; };
    for_each_group(members_.size(), hash, key, [&](std::span<const Candidate> group) {
      if (moves.change) add_longer(group);
      if (!moves.add_drop) return;
      group_.clear();
      for (const auto [ignored, word] : group) {
        // Dropping either of a double letter gives the same word.
        if (word < longer_ && place > 0 && row(word)[place] == row(word)[place - 1]) continue;
        group_.push_back({word < longer_ ? 1U : 0U, members_[word].position});
      }
      found.add(group_);
    });
  }

  /// The key has the letters at `place` and the next in ascending order.
  void find_swaps(std::size_t place) {
    const auto key = [&](auto word, std::size_t i) {
      const auto [low, high] = std::minmax(row(word)[place], row(word)[place + 1]);
      return i == place ? low : i == place + 1 ? high : row(word)[i];
    };
    const auto hash = [&](auto word) {
      const std::uint32_t second = row(word)[place + 1];
      return hashes_[word] - letter_hash(second, place + 1) + letter_hash(second, place);
    };
    for_each_group(longer_, hash, key, [&](auto group) { add_longer(group); });
  }

  /// Call it last: it leaves the letters of each word sorted.
  void find_anagrams() {
    for (std::size_t word = 0; word < longer_; ++word) {
      poller_.add_work(letters_);
      std::sort(row(word), row(word) + letters_);
    }
    for_each_group(
        longer_, [&](auto word) { return hash_of(word); },
        [&](auto word, auto i) { return row(word)[i]; }, [&](auto group) { add_longer(group); });
  }

  EdgeGroups found;
  std::set<std::string> alphabet;

 private:
  static constexpr std::uint32_t blank = 0;

  struct Candidate {
    std::uint32_t hash;
    std::uint32_t word;
  };

  std::uint32_t* row(std::size_t word) { return &codes_[word * letters_]; }

  /// Letters are numbered from 1 as they appear.
  std::uint32_t code_of(Letter letter) {
    std::uint32_t& code = letter.size() == 1 ? byte_codes_[static_cast<unsigned char>(letter[0])]
                                             : other_codes_[letter];
    if (code != blank) return code;
    alphabet.emplace(letter);
    return code = static_cast<std::uint32_t>(alphabet.size());
  }

  std::uint64_t hash_of(std::size_t word) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < letters_; ++i) hash += letter_hash(row(word)[i], i);
    return hash;
  }

  void add_longer(std::span<const Candidate> group) {
    group_.clear();
    for (const auto [ignored, word] : group) {
      if (word < longer_) group_.push_back(members_[word]);
    }
    found.add(group_);
  }

  /// Visits each group of the first `count` words that share a key. key(word, i) is its ith letter.
  template <class Hash, class Key, class Visit>
  void for_each_group(std::size_t count, Hash hash, Key key, Visit visit) {
    check_cancelled();
    candidates_.resize(count);
    for (std::uint32_t word = 0; word < count; ++word) {
      candidates_[word] = {static_cast<std::uint32_t>(hash(word) >> 32), word};
    }
    drop_unique_hashes();
    const auto before = [&](Candidate a, Candidate b) {
      poller_.add_work();
      if (a.hash != b.hash) return a.hash < b.hash;
      for (std::size_t i = 0; i < letters_; ++i) {
        if (key(a.word, i) != key(b.word, i)) return key(a.word, i) < key(b.word, i);
      }
      return false;
    };
    std::sort(candidates_.begin(), candidates_.end(), before);
    for (auto first = candidates_.cbegin(), end = first; first != candidates_.end(); first = end) {
      while (++end != candidates_.end() && !before(*first, *end)) continue;
      if (end - first > 1) visit(std::span{first, end});
    }
  }

  /// Most words share their key with no other. A table of two-bit counters, small enough to stay in
  /// the cache, removes nearly all of those without a branch.
  void drop_unique_hashes() {
    const std::size_t counters = std::bit_ceil(16 * candidates_.size() + 32);
    counts_.assign(counters / 32, 0);
    for (const Candidate candidate : candidates_) {
      const std::size_t counter = candidate.hash & (counters - 1);
      const std::uint64_t once = std::uint64_t{1} << (counter % 32 * 2);
      std::uint64_t& cell = counts_[counter / 32];
      cell |= once | (cell & once) << 1;
    }
    std::size_t kept = 0;
    for (const Candidate candidate : candidates_) {
      const std::size_t counter = candidate.hash & (counters - 1);
      candidates_[kept] = candidate;
      kept += (counts_[counter / 32] >> (counter % 32 * 2 + 1)) & 1U;
    }
    candidates_.resize(kept);
  }

  std::size_t letters_;
  std::size_t longer_;  // How many words have that many letters. The shorter ones follow them.
  std::array<std::uint32_t, 256> byte_codes_{};
  std::unordered_map<Letter, std::uint32_t> other_codes_;
  std::vector<std::uint32_t> codes_;  // A row for each word. A shorter word's has a blank.
  std::vector<EdgeGroups::Member> members_, group_;
  std::vector<std::uint64_t> hashes_, counts_;
  std::vector<Candidate> candidates_;
  CancelPoller poller_;
};

}  // namespace

EdgeGroups find_edges(Draft& draft) {
  const WordList& words = draft.words;
  const Lettering lettering{words.spelling()};
  std::vector<std::vector<std::uint32_t>> by_length;
  for (std::uint32_t position = 0; position < words.size(); ++position) {
    check_cancelled(position);
    const std::size_t letters = lettering.count(form_at(words, position));
    if (letters == 0) {
      throw Error{ErrorCode::bad_list,
                  quote(words[position]) + " has no sounds. Give each word its pronunciation."};
    }
    by_length.resize(std::max(by_length.size(), letters + 1));
    by_length[letters].push_back(position);
  }

  const Moves& moves = draft.options.moves;
  EdgeGroups all;
  std::set<std::string> alphabet;
  std::mutex mutex;  // The order of the groups has no effect on the index.
  parallel_for(by_length.size(), draft.workers("Finding neighbors"), [&](auto letters, unsigned) {
    if (by_length[letters].empty()) return;
    EdgeFinder finder{words, letters, by_length[letters],
                      by_length[moves.add_drop ? letters - 1 : 0]};
    for (std::size_t place = 0; place < letters; ++place) {
      if (moves.change || moves.add_drop) finder.find_changes_and_drops(place, moves);
      if (moves.swap && !moves.anagram && place > 0) finder.find_swaps(place - 1);
    }
    if (moves.anagram) finder.find_anagrams();
    const std::lock_guard lock{mutex};
    all.add(finder.found);
    alphabet.merge(finder.alphabet);
  });

  std::string lines;
  for (const std::string& letter : alphabet) lines.append(letter).append("\n");
  draft.contents.alphabet.items = draft.keep(std::move(lines));
  return all;
}

}  // namespace ladder
