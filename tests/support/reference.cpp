#include "tests/support/reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>

namespace ladder::test {
namespace {

using Letters = std::vector<std::u32string>;

std::u32string code_points(const std::string& text) {
  std::u32string points;
  for (const char c : text) {
    const char32_t byte = static_cast<unsigned char>(c);
    if (byte < 0x80) {
      points.push_back(byte);
    } else if (byte < 0xC0) {
      points.back() = points.back() << 6 | (byte & 0x3F);
    } else {
      points.push_back(byte & (byte < 0xE0 ? 0x1F : byte < 0xF0 ? 0x0F : 0x07));
    }
  }
  return points;
}

/// Where two words differ, if they are equally long and differ at one position only.
std::optional<std::size_t> changed_position(const Letters& a, const Letters& b) {
  if (a.size() != b.size()) return std::nullopt;
  std::optional<std::size_t> position;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] == b[i]) continue;
    if (position) return std::nullopt;
    position = i;
  }
  return position;
}

bool is_drop(const Letters& longer, const Letters& shorter) {
  if (longer.size() != shorter.size() + 1) return false;
  const auto [rest, dropped] = std::mismatch(shorter.begin(), shorter.end(), longer.begin());
  return std::equal(rest, shorter.end(), dropped + 1);
}

bool is_swap(Letters a, const Letters& b) {
  for (std::size_t i = 1; i < a.size(); ++i) {
    std::swap(a[i - 1], a[i]);
    if (a == b) return true;
    std::swap(a[i - 1], a[i]);
  }
  return false;
}

bool is_move(const Letters& a, const Letters& b, const Moves& moves) {
  if (a == b) return false;
  return (moves.change && changed_position(a, b)) || (moves.swap && is_swap(a, b)) ||
         (moves.add_drop && (is_drop(a, b) || is_drop(b, a))) ||
         (moves.anagram && std::is_permutation(a.begin(), a.end(), b.begin(), b.end()));
}

std::int64_t alphabet_cost(const Letters& a, const Letters& b) {
  const auto position = changed_position(a, b);
  if (!position) return 26;
  return std::abs(std::int64_t{a[*position].front()} - std::int64_t{b[*position].front()});
}

/// A ladder under construction. The lesser of two is the better.
struct Candidate {
  std::int64_t cost = 0;
  std::size_t steps = 0;
  std::int64_t preference = 0;
  Words words;

  auto operator<=>(const Candidate&) const = default;
};

/// `rank` is that of `word` if it stands between the ends, and otherwise 0.
Candidate extended(Candidate ladder, const std::string& word, std::uint32_t rank, std::int64_t cost,
                   const SearchOptions& options) {
  ladder.cost += cost;
  if (options.prefer == Prefer::common) ladder.preference += rank;
  ladder.steps += 1;
  ladder.words.push_back(word);
  return ladder;
}

/// `head`, and then `leg`, which starts with the word that `head` ends with.
Words joined(Words head, const Words& leg) {
  head.insert(head.end(), leg.begin() + 1, leg.end());
  return head;
}

Words stops_after_start(const std::string& to, const SearchOptions& options) {
  Words stops = options.via;
  stops.push_back(to);
  return stops;
}

}  // namespace

Reference::Reference(const Words& words, const Moves& moves, const Frequencies& frequencies,
                     Split split)
    : words_{words.begin(), words.end()},
      moves_{moves},
      frequencies_{frequencies},
      least_change_{split ? 1 : 0},
      split_{split ? std::move(split) : letters} {
  for (const std::string& word : words_) letters_[word] = split_(word);
  for (const std::string& word : words_) neighbors_[word] = neighbors(word);

  if (frequencies.empty()) return;
  for (const std::string& word : words_) {
    const double own = frequencies.contains(word) ? frequencies.at(word) : -1;
    ranks_[word] = 1;
    for (const auto& other : frequencies) {
      if (other.second > own) ranks_[word] += 1;
    }
  }
}

Letters Reference::letters(const std::string& word) {
  Letters result;
  for (const char32_t point : code_points(word)) {
    const bool is_mark = point >= 0x300 && point <= 0x36F;
    if (!is_mark || result.empty()) result.emplace_back();
    result.back() += point;
  }
  return result;
}

std::optional<std::uint32_t> Reference::rank(const std::string& word) const {
  if (!ranks_.contains(word)) return std::nullopt;
  return ranks_.at(word);
}

bool Reference::one_step(const std::string& a, const std::string& b) const {
  if (contains(a) && contains(b)) return neighbors_.at(a).contains(b);
  return is_move(split_(a), split_(b), moves_);
}

std::set<std::string> Reference::neighbors(const std::string& word) const {
  if (neighbors_.contains(word)) return neighbors_.at(word);
  const Letters own = split_(word);
  std::set<std::string> near;
  for (const auto& [other, other_letters] : letters_) {
    if (is_move(own, other_letters, moves_)) near.insert(other);
  }
  return near;
}

bool Reference::allows(const std::string& word, const SearchOptions& options) const {
  return contains(word) && std::count(options.avoid.begin(), options.avoid.end(), word) == 0 &&
         (!options.top || ranks_.at(word) <= *options.top) &&
         (!options.only_familiar || familiar.contains(word)) &&
         (!options.avoid_sensitive || !sensitive.contains(word));
}

bool Reference::admits_ends(const std::string& from, const std::string& to,
                            const SearchOptions& options) const {
  const Require require = options.require;
  if (from.empty() || to.empty()) return false;
  if (require == Require::allowed) return allows(from, options) && allows(to, options);
  if (require == Require::both) return contains(from) && contains(to);
  return require != Require::end || contains(to);
}

std::map<std::string, std::uint32_t> Reference::distances(const std::string& word,
                                                          const SearchOptions& options) const {
  std::map<std::string, std::uint32_t> steps{{word, 0}};
  for (std::deque<std::string> queue{word}; !queue.empty(); queue.pop_front()) {
    for (const std::string& next : neighbors(queue.front())) {
      if (steps.contains(next)) continue;
      steps[next] = steps.at(queue.front()) + 1;
      if (allows(next, options)) queue.push_back(next);
    }
  }
  return steps;
}

std::set<std::string> Reference::followers(const std::string& word, const std::string& to,
                                           const SearchOptions& options) const {
  std::set<std::string> next;
  for (const std::string& neighbor : neighbors(word)) {
    if (allows(neighbor, options)) next.insert(neighbor);
  }
  if (one_step(word, to)) next.insert(to);
  return next;
}

std::vector<Words> Reference::all_of_leg(const std::string& from, const std::string& to,
                                         const SearchOptions& options) const {
  // Extends every ladder by each word that no shorter ladder has reached, until one arrives.
  std::map<std::string, std::vector<Words>> level{{from, {Words{from}}}};
  std::set<std::string> reached{from};
  while (!level.empty() && !level.contains(to)) {
    std::map<std::string, std::vector<Words>> next_level;
    for (const auto& [last, ladders] : level) {
      for (const std::string& word : followers(last, to, options)) {
        if (reached.contains(word)) continue;
        for (const Words& ladder : ladders)
          next_level[word].push_back(joined(ladder, {last, word}));
      }
    }
    level = std::move(next_level);
    for (const auto& entry : level) reached.insert(entry.first);
  }
  return level[to];
}

std::int64_t Reference::step_cost(const std::string& from, const std::string& to, bool is_last,
                                  Cost cost) const {
  if (cost == Cost::alphabet) {
    return std::max(alphabet_cost(split_(from), split_(to)), least_change_);
  }
  if (cost == Cost::rarity) return is_last ? 0 : ranks_.at(to);
  if (cost == Cost::steps) return 0;
  if (!contains(to)) return 20;
  std::int64_t bits = 0;
  for (double rest = frequencies_.contains(to) ? frequencies_.at(to) : 0; rest >= 1; rest /= 2)
    ++bits;
  return std::max<std::int64_t>(16 - bits, 0);
}

std::optional<std::int64_t> Reference::cost(const Words& ladder, Cost cost) const {
  if (ladder.empty() || cost == Cost::steps) return std::nullopt;
  std::int64_t total = 0;
  for (std::size_t i = 1; i < ladder.size(); ++i)
    total += step_cost(ladder[i - 1], ladder[i], i + 1 == ladder.size(), cost);
  return total;
}

Words Reference::best_of_leg(const std::string& from, const std::string& to,
                             const SearchOptions& options) const {
  // Keeps the best ladder to each word, and extends it again whenever it improves.
  std::map<std::string, Candidate> best{{from, {.words = {from}}}};
  for (std::deque<std::string> improved{from}; !improved.empty(); improved.pop_front()) {
    const std::string last = improved.front();
    if (last == to) continue;
    for (const std::string& word : followers(last, to, options)) {
      const std::uint32_t word_rank = word == to ? 0 : rank(word).value_or(0);
      const Candidate longer = extended(best.at(last), word, word_rank,
                                        step_cost(last, word, word == to, options.cost), options);
      if (best.contains(word) && best.at(word) <= longer) continue;
      best[word] = longer;
      improved.push_back(word);
    }
  }
  return best[to].words;
}

std::vector<Words> Reference::all(const std::string& from, const std::string& to,
                                  const SearchOptions& options) const {
  if (!admits_ends(from, to, options)) return {};
  std::vector<Words> ladders{Words{from}};
  std::string start = from;
  for (const std::string& stop : stops_after_start(to, options)) {
    std::vector<Words> longer;
    for (const Words& leg : all_of_leg(start, stop, options)) {
      for (const Words& head : ladders) longer.push_back(joined(head, leg));
    }
    ladders = std::move(longer);
    start = stop;
  }
  std::sort(ladders.begin(), ladders.end());
  return ladders;
}

Words Reference::shortest(const std::string& from, const std::string& to,
                          const SearchOptions& options) const {
  if (!admits_ends(from, to, options)) return {};
  Words ladder{from};
  for (const std::string& stop : stops_after_start(to, options)) {
    const Words leg = best_of_leg(ladder.back(), stop, options);
    if (leg.empty()) return {};
    ladder = joined(ladder, leg);
  }
  return ladder;
}

}  // namespace ladder::test
