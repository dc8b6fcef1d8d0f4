#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <set>
#include <utility>

#include "common/os/cancel.hpp"
#include "indexer/pipeline/draft.hpp"
#include "indexer/pipeline/forms.hpp"

namespace ladder {
namespace {

/// What a letter adds to the hash of its word. Subtracting it gives the hash of the word less it.
std::uint64_t letter_hash(std::uint32_t code, std::size_t place) {
  std::uint64_t hash = (std::uint64_t{code} << 8 | place) * 0x9E3779B97F4A7C15U;
  hash ^= hash >> 32;
  return hash * 0xD6E8FEB86659FD93U;
}

/// Finds the words of one length that differ in one place.
class ChangeFinder {
 public:
  ChangeFinder(const CodedWords& words, Positions positions)
      : words_{words}, positions_{positions}, hashes_(positions.size()) {
    for (std::size_t word = 0; word < hashes_.size(); ++word) {
      for (std::size_t place = 0; place < words.letters; ++place) {
        hashes_[word] += letter_hash(words[word][place], place);
      }
    }
  }

  void find_at(std::size_t place, Cliques& cliques) {
    check_cancelled();
    list_suspects(place);
    Pace pace;
    const auto rest_before = [&](const Suspect& a, const Suspect& b) {
      pace.spend();
      return a.hash != b.hash ? a.hash < b.hash : compare_rest(a.word, b.word, place) < 0;
    };
    std::sort(suspects_.begin(), suspects_.end(), rest_before);
    for (std::size_t i = 0; i < suspects_.size(); ++i) {
      clique_.push_back(positions_[suspects_[i].word]);
      if (i + 1 < suspects_.size() && !rest_before(suspects_[i], suspects_[i + 1])) continue;
      cliques.add(clique_);
      clique_.clear();
    }
  }

 private:
  struct Suspect {
    std::uint32_t hash;
    std::uint32_t word;
  };

  /// Most words share the rest of their letters with no other. A table of two-bit counts, small
  /// enough to stay in the cache, clears nearly all of those without a branch.
  void list_suspects(std::size_t place) {
    const std::size_t count = hashes_.size();
    const std::size_t counters = std::bit_ceil(16 * count + 32);
    counts_.assign(counters / 32, 0);
    suspects_.resize(count);
    for (std::uint32_t word = 0; word < count; ++word) {
      const std::uint64_t rest = hashes_[word] - letter_hash(words_[word][place], place);
      suspects_[word] = {static_cast<std::uint32_t>(rest >> 32), word};
    }
    for (const Suspect suspect : suspects_) {
      const std::size_t counter = suspect.hash & (counters - 1);
      const std::uint64_t once = std::uint64_t{1} << (counter % 32 * 2);
      std::uint64_t& cell = counts_[counter / 32];
      cell |= once | (cell & once) << 1;
    }
    std::size_t kept = 0;
    for (const Suspect suspect : suspects_) {
      const std::size_t counter = suspect.hash & (counters - 1);
      suspects_[kept] = suspect;
      kept += (counts_[counter / 32] >> (counter % 32 * 2 + 1)) & 1U;
    }
    suspects_.resize(kept);
  }

  [[nodiscard]] int compare_rest(std::size_t a, std::size_t b, std::size_t place) const {
    for (std::size_t i = 0; i < words_.letters; ++i) {
      if (i != place && words_[a][i] != words_[b][i]) return words_[a][i] < words_[b][i] ? -1 : 1;
    }
    return 0;
  }

  const CodedWords& words_;
  Positions positions_;
  std::vector<std::uint64_t> hashes_, counts_;
  std::vector<Suspect> suspects_;
  std::vector<std::uint32_t> clique_;
};

/// Finds the words that dropping a letter, or swapping two, makes of a word.
class EditFinder {
 public:
  EditFinder(const Forms& words, Cliques& cliques) : words_{words}, cliques_{cliques} {}

  void find_drops(std::uint32_t position) {
    split(position);
    edited_.assign(letters_.begin() + 1, letters_.end());
    for (std::size_t place = 0; place < letters_.size(); ++place) {
      if (place > 0) {
        if (letters_[place] == letters_[place - 1]) continue;  // Either of a double gives one word.
        edited_[place - 1] = letters_[place - 1];
      }
      link_to_edited(position);
    }
  }

  void find_swaps(std::uint32_t position) {
    split(position);
    edited_ = letters_;
    for (std::size_t place = 1; place < letters_.size(); ++place) {
      if (letters_[place - 1] >= letters_[place]) continue;  // The other word finds this one.
      std::swap(edited_[place - 1], edited_[place]);
      link_to_edited(position);
      std::swap(edited_[place - 1], edited_[place]);
    }
  }

 private:
  void split(std::uint32_t position) {
    words_.lettering().split(words_[position], letters_);
    pace_.spend(letters_.size());
  }

  void link_to_edited(std::uint32_t position) {
    const Lettering& lettering = words_.lettering();
    lettering.join(edited_, form_);
    const auto found = words_.find(form_);
    if (!found) return;
    if (!lettering.is_plain()) {  // Welsh l and l, once side by side, are another letter.
      lettering.split(form_, found_letters_);
      if (found_letters_ != edited_) return;
    }
    cliques_.add(std::array{position, static_cast<std::uint32_t>(*found)});
  }

  const Forms& words_;
  Cliques& cliques_;
  Letters letters_, edited_, found_letters_;
  std::string form_;
  Pace pace_;
};

/// Leaves the letters of each word sorted.
void find_anagrams(CodedWords& words, Positions positions, Cliques& cliques) {
  Pace pace;
  for (auto word = words.codes.begin(); word != words.codes.end(); word += std::ssize(words[0])) {
    pace.spend(words.letters);
    std::sort(word, word + std::ssize(words[0]));
  }
  std::vector<std::uint32_t> order(positions.size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [&](std::uint32_t a, std::uint32_t b) {
    pace.spend();
    return std::ranges::lexicographical_compare(words[a], words[b]);
  };
  std::sort(order.begin(), order.end(), before);

  std::vector<std::uint32_t> clique;
  for (std::size_t i = 0; i < order.size(); ++i) {
    clique.push_back(positions[order[i]]);
    if (i + 1 < order.size() && !before(order[i], order[i + 1])) continue;
    cliques.add(clique);
    clique.clear();
  }
}

}  // namespace

Cliques find_edges(Draft& draft) {
  const Moves& moves = draft.options.moves;
  const Forms words{draft.words};
  const auto groups = group_by_length(words);
  std::vector<Cliques> cliques(groups.size());
  std::vector<std::vector<std::string>> alphabets(groups.size());

  const Workers workers = draft.workers("Finding neighbors");
  parallel_for(groups.size(), workers, [&](std::size_t letters, unsigned /*worker*/) {
    const Positions positions = groups[letters];
    if (positions.empty()) return;
    CodedWords coded = code_words(words, positions, letters);
    if (moves.change) {
      ChangeFinder finder{coded, positions};
      for (std::size_t place = 0; place < letters; ++place) finder.find_at(place, cliques[letters]);
    }
    EditFinder edits{words, cliques[letters]};
    for (const std::uint32_t position : positions) {
      if (moves.add_drop) edits.find_drops(position);
      if (moves.swap && !moves.anagram) edits.find_swaps(position);
    }
    if (moves.anagram) find_anagrams(coded, positions, cliques[letters]);
    alphabets[letters] = std::move(coded.alphabet);
  });

  Cliques found;
  for (const Cliques& some : cliques) found.add(some);
  found.expand(words.homophones());
  std::set<std::string> alphabet;
  for (const auto& some : alphabets) alphabet.insert(some.begin(), some.end());
  std::string lines;
  for (const std::string& letter : alphabet) lines.append(letter).append("\n");
  draft.contents.alphabet.items = draft.keep(std::move(lines));
  return found;
}

}  // namespace ladder
