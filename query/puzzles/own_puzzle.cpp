#include "query/puzzles/own_puzzle.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/words/quote.hpp"
#include "query/puzzles/solutions.hpp"

namespace ladder {

std::string ends_of(std::span<const std::string> words) {
  return quote(words.front()) + " to " + quote(words.back());
}

std::string fault_in(const Index& index, const Verdict& verdict, std::string_view to) {
  for (const std::string& word : verdict.words) {
    const std::optional<WordId> id = index.find(word);
    if (!id && (word != to || to.empty())) return quote(word) + " is not in the dictionary";
    if (id && index.roles(*id).sensitive) return quote(word) + " is a sensitive word";
  }
  if (verdict.valid()) return "";
  return quote(verdict.words[verdict.position - 1]) +
         (verdict.fault == Fault::repeated ? " is repeated"
                                           : " is not one step from the word before");
}

std::optional<Puzzle> own_puzzle(const Index& index, const ShownWords& shown,
                                 std::span<const std::string> words) {
  const auto fail = [&](const std::string& reason) {
    reject_request("No puzzle goes from " + ends_of(words) + ": " + reason + ".");
  };
  const bool is_whole = words.size() > 2;
  Verdict verdict = Searcher{index}.check(words);
  if (!is_whole) verdict.fault = Fault::none;
  if (const std::string fault = fault_in(index, verdict); !fault.empty()) fail(fault);
  std::vector<WordId> ids;
  for (const std::string& word : words) ids.push_back(index.find(word).value());
  if (ids.front() == ids.back()) fail("they are one word");
  if (verdict.shortest_length == 0) fail("no ladder joins them");
  if (std::ranges::any_of(ids, [&](WordId word) { return shown.avoids(word); }))
    return std::nullopt;

  // A whole ladder is shown as it is, so its words only say what the player is expected to know.
  ShownWords graded = is_whole ? ShownWords{index} : shown;
  PlainBfs search{Internals::data(index).graph()};
  search.run({&ids.back(), 1}, 0, PlainBfs::unreached, graded.known());
  if (is_whole && search.steps(ids.front()) >= words.size()) {
    graded.allow_unfamiliar();
    search.run({&ids.back(), 1}, 0, PlainBfs::unreached, graded.known());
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
  puzzle.shortest_steps = static_cast<std::uint32_t>(verdict.shortest_length - 1);
  puzzle.own = true;
  return puzzle;
}

Puzzle grade_pair(const Index& index, std::string_view from, std::string_view to) {
  return own_puzzle(index, ShownWords{index}, std::array{std::string{from}, std::string{to}})
      .value();
}

}  // namespace ladder
