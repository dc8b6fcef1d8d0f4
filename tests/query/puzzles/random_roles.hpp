#pragma once

// Roles for a test's words, and a slow model of the puzzles that they allow.

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <ladder/puzzle.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/reference.hpp"

namespace ladder::test {

struct RandomRoles {
  std::set<std::string> familiar, answers, sensitive;

  /// Most words are familiar, most are answers, and a few are sensitive, each independently.
  RandomRoles(const Words& words, std::uint64_t seed) {
    std::mt19937_64 random{seed};
    for (const std::string& word : words) {
      if (random() % 4 != 0) familiar.insert(word);
      if (random() % 3 != 0) answers.insert(word);
      if (random() % 12 == 0) sensitive.insert(word);
    }
  }

  [[nodiscard]] RoleLists roles() const {
    return {Words{familiar.begin(), familiar.end()}, Words{answers.begin(), answers.end()},
            Words{sensitive.begin(), sensitive.end()}};
  }

  [[nodiscard]] bool may_end(const std::string& word) const {
    return answers.contains(word) && !sensitive.contains(word);
  }

  [[nodiscard]] bool may_come_between(const std::string& word) const {
    return familiar.contains(word) && !sensitive.contains(word);
  }

  [[nodiscard]] bool may_show(const Words& ladder) const {
    return may_end(ladder.front()) && may_end(ladder.back()) &&
           std::all_of(ladder.begin() + 1, ladder.end() - 1,
                       [this](const std::string& word) { return may_come_between(word); });
  }
};

inline std::uint32_t places_that_differ(const std::string& a, const std::string& b) {
  std::uint32_t places = 0;
  for (std::size_t i = 0; i < a.size(); ++i) places += a[i] == b[i] ? 0 : 1;
  return places;
}

inline std::string show_days(const std::vector<Puzzle>& puzzles) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    text += (puzzle.date ? format_date(*puzzle.date) + ' ' : "") + join(puzzle.ladder) + '\n';
  }
  return text;
}

}  // namespace ladder::test
