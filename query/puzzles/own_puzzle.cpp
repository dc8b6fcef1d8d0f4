#include "query/puzzles/own_puzzle.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <ladder/searcher.hpp>

#include "common/words/quote.hpp"
#include "query/puzzles/solutions.hpp"

namespace ladder {
namespace {

std::string unfit_word(const Index& index, std::span<const std::string> words,
                       std::string_view to) {
  for (const std::string& word : words) {
    const std::optional<WordId> id = index.find(word);
    if (!id && &word == &words.back() && index.normalize(word) == to && !to.empty()) continue;
    if (!id) return quote(word) + " is not in the dictionary";
    if (index.roles(*id).sensitive) return quote(word) + " is a sensitive word";
  }
  return "";
}

}  // namespace

std::string ends_of(std::span<const std::string> words) {
  return quote(words.front()) + " to " + quote(words.back());
}

std::string fault_in(const Index& index, std::span<const std::string> words, std::string_view to) {
  if (std::string fault = unfit_word(index, words, to); !fault.empty()) return fault;
  std::vector<std::string> seen{index.normalize(words.front())};
  for (const std::string& word : words.subspan(1)) {
    const std::vector<std::string_view> neighbors = index.neighbors(word);
    if (std::ranges::find(neighbors, seen.back()) == neighbors.end()) {
      return quote(word) + " is not one step from " + quote(seen.back());
    }
    seen.push_back(index.normalize(word));
    if (std::ranges::count(seen, seen.back()) > 1) return quote(word) + " is repeated";
  }
  return "";
}

std::optional<Puzzle> own_puzzle(const Index& index, const ShownWords& shown,
                                 std::span<const std::string> words) {
  const auto fail = [&](const std::string& reason) {
    reject_request("No puzzle goes from " + ends_of(words) + ": " + reason + ".");
  };
  const bool is_whole = words.size() > 2;
  const std::string fault = is_whole ? fault_in(index, words) : unfit_word(index, words, {});
  if (!fault.empty()) fail(fault);
  std::vector<WordId> ids;
  for (const std::string& word : words) ids.push_back(index.find(word).value());
  if (ids.front() == ids.back()) fail("they are one word");
  const std::size_t shortest = Searcher{index}.length(words.front(), words.back());
  if (shortest == 0) fail("no ladder joins them");
  if (std::ranges::any_of(ids, [&](WordId word) { return shown.avoids(word); }))
    return std::nullopt;

  // A whole ladder is shown as it is, so its words only say what the player is expected to know.
  ShownWords graded = is_whole ? ShownWords{index} : shown;
  PlainBfs search{Internals::data(index).graph()};
  search.run({&ids.back(), 1}, 0, PlainBfs::unreached, graded.known_words());
  if (is_whole && search.steps(ids.front()) >= words.size()) {
    graded.allow_unfamiliar();
    search.run({&ids.back(), 1}, 0, PlainBfs::unreached, graded.known_words());
  }
  if (search.steps(ids.front()) == PlainBfs::unreached) {
    fail("every ladder has a word that is sensitive or not familiar. Give your own ladder whole");
  }
  Solutions solutions{index, graded};
  if (solutions.solve(search, ids.front(), {index.word(ids.back()), ids.back()}, {}) !=
      Rule::none) {
    return std::nullopt;
  }
  Puzzle puzzle = solutions.puzzle(is_whole ? ids : solutions.ladder());
  puzzle.shortest_steps = static_cast<std::uint32_t>(shortest - 1);
  puzzle.own = true;
  return puzzle;
}

Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to) {
  return own_puzzle(index, ShownWords{index}, std::array{std::string{from}, std::string{to}})
      .value();
}

}  // namespace ladder
