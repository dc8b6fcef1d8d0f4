#include <ladder/puzzle.hpp>

#include <algorithm>
#include <future>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "query/puzzles/shuffle.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

using Ends = std::pair<std::string, std::string>;

Ends ends_of(const Puzzle& puzzle) {
  return std::minmax(puzzle.ladder.front(), puzzle.ladder.back());
}

std::string show(const std::vector<Puzzle>& puzzles) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) text += join(puzzle.ladder) + '\n';
  return text;
}

/// The worst rank on a ladder, not counting the fixed end; then the sum of the ranks in between.
std::pair<std::uint32_t, std::uint64_t> rarity(const Reference& reference, const Words& ladder,
                                               const PuzzleRules& rules) {
  std::uint32_t worst = 0;
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < ladder.size() - (rules.to ? 1 : 0); ++i) {
    const std::uint32_t rank = reference.rank(ladder[i]).value_or(0);
    worst = std::max(worst, rank);
    if (i > 0 && i + 1 < ladder.size()) sum += rank;
  }
  return {worst, sum};
}

bool is_puzzle(const Reference& reference, const std::string& from, const std::string& to,
               const PuzzleRules& rules) {
  const auto fits = [&](const std::string& word) {
    return !rules.letters || Reference::letters(word).size() == *rules.letters;
  };
  if (!fits(from) || (!rules.to && !fits(to))) return false;
  if (!rules.unique && !rules.top) return true;

  const auto is_common = [&](const std::string& word) {
    return !rules.top || (reference.contains(word) && reference.rank(word) <= rules.top);
  };
  if (!is_common(from) || !is_common(to)) return false;
  const std::vector<Words> ladders = reference.all(from, to);
  return (!rules.unique || ladders.size() == 1) &&
         std::ranges::any_of(
             ladders, [&](const Words& ladder) { return std::ranges::all_of(ladder, is_common); });
}

std::set<Ends> slow_pool(const Reference& reference, const PuzzleRules& rules) {
  std::set<Ends> pool;
  for (const std::string& to : rules.to ? std::set{*rules.to} : reference.words()) {
    for (const auto& [from, steps] : reference.distances(to)) {
      if (steps != rules.steps || (!rules.to && from > to)) continue;
      if (is_puzzle(reference, from, to, rules)) pool.insert(std::minmax(from, to));
    }
  }
  return pool;
}

void check_solution(const Reference& reference, const Puzzle& puzzle, const PuzzleRules& rules) {
  const std::vector<Words> ladders = reference.all(puzzle.ladder.front(), puzzle.ladder.back());
  const Words best = std::ranges::min(
      ladders, {}, [&](const Words& ladder) { return rarity(reference, ladder, rules); });
  BOOST_TEST(join(puzzle.ladder) == join(best));
  BOOST_TEST(puzzle.count == std::to_string(ladders.size()));
  BOOST_TEST(puzzle.ladder.back() == rules.to.value_or(puzzle.ladder.back()));

  std::optional<std::uint32_t> rarest;
  for (const std::string& word : best) {
    if (reference.contains(word)) rarest = std::max(rarest, reference.rank(word));
  }
  BOOST_TEST((puzzle.rarest_rank == rarest));
}

PuzzleRules random_rules(RandomDictionary& dictionary) {
  const auto number = [&](std::size_t most) {
    return static_cast<std::uint32_t>(1 + dictionary.below(most));
  };
  PuzzleRules rules{.steps = number(4), .unique = number(3) == 1};
  if (number(3) == 1) rules.letters = Reference::letters(dictionary.listed_word()).size();
  if (number(3) == 1) rules.to = dictionary.any_word();
  if (number(3) == 1 && !dictionary.frequencies().empty()) {
    rules.top = number(dictionary.words().size());
  }
  return rules;
}

std::string describe(const PuzzleRules& rules) {
  return "steps " + std::to_string(rules.steps) + ", letters " +
         std::to_string(rules.letters.value_or(0)) + ", to " + rules.to.value_or("-") + ", top " +
         std::to_string(rules.top.value_or(0)) + (rules.unique ? ", unique" : "");
}

Date day(std::string_view text) { return parse_date(text); }

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzles)

BOOST_AUTO_TEST_CASE(pool_is_exactly_what_brute_force_finds,
                     *boost::unit_test::label("vectorized")) {
  std::size_t total = 0;
  for (unsigned seed = 0; seed < 42; ++seed) {
    RandomDictionary dictionary{seed};
    const Reference reference = dictionary.reference();
    const Index index = dictionary.index(seed % 2 == 0 ? 0 : BuildOptions{}.max_table_bytes);
    const PuzzleRules rules = random_rules(dictionary);
    BOOST_TEST_INFO_SCOPE(describe(rules) << " on " << dictionary.describe());

    const std::vector<Puzzle> puzzles =
        PuzzlePool{index, rules, {.threads = 1 + seed % 3}}.draw({1'000'000, seed});
    std::set<Ends> drawn;
    for (const Puzzle& puzzle : puzzles) drawn.insert(ends_of(puzzle));
    BOOST_TEST(drawn.size() == puzzles.size());
    BOOST_TEST((drawn == slow_pool(reference, rules)));
    for (std::size_t i = 0; i < puzzles.size(); i += 1 + puzzles.size() / 10) {
      check_solution(reference, puzzles[i], rules);
    }
    total += puzzles.size();
  }
  BOOST_TEST(total > 1000);
}

// A pool for one end comes from a plain search, which the test above checks against brute force.
BOOST_AUTO_TEST_CASE(pool_of_several_blocks_has_the_pairs_of_every_end,
                     *boost::unit_test::label("vectorized")) {
  const LargeDictionary dictionary;
  const Index index = index_of(dictionary.list);
  for (PuzzleRules rules : {PuzzleRules{.steps = 3},
                            {.steps = 5, .top = 500, .unique = true},
                            {.steps = 9},
                            {.steps = 10, .unique = true}}) {
    BOOST_TEST_INFO_SCOPE(describe(rules));
    const std::uint64_t size = PuzzlePool{index, rules, {.threads = 2}}.size();
    std::uint64_t both_ways = 0;
    for (const std::string& word : dictionary.words) {
      rules.to = word;
      both_ways += PuzzlePool{index, rules}.size();
    }
    BOOST_TEST(size > 0);
    BOOST_TEST(2 * size == both_ways);
  }
}

BOOST_AUTO_TEST_CASE(seeds_and_nearby_days_get_common_words) {
  const PuzzlePool pool{index_of(LargeDictionary{}.list), {.steps = 4}};
  for (const PuzzleChoice& choice : {PuzzleChoice{100, 7}, {100, {}, day("2026-11-15")}}) {
    for (const Puzzle& puzzle : pool.draw(choice)) BOOST_TEST(puzzle.rarest_rank.value() <= 350);
  }
}

BOOST_AUTO_TEST_CASE(run_of_days_equals_single_days_and_repeats_only_after_the_pool) {
  const PuzzlePool pool{index_of("cat cot cog dot dog cut hut hot hat"), {.steps = 2}};
  for (const char* start : {"0000-01-01", "2026-12-27", "2027-01-01", "2400-02-28"}) {
    const std::vector<Puzzle> run = pool.draw({pool.size() + 1, {}, day(start)});
    std::set<Ends> distinct;
    for (std::size_t k = 0; k < pool.size(); ++k) {
      const Date date = day(start) + std::chrono::days{k};
      BOOST_TEST((run[k].date == date));
      BOOST_TEST(show({run[k]}) == show(pool.draw({.date = date})));
      distinct.insert(ends_of(run[k]));
    }
    BOOST_TEST(distinct.size() == pool.size());
    BOOST_TEST(show({run.back()}) == show({run.front()}));
  }
}

// People have published these. If this test fails, fix the code and not the test.
BOOST_AUTO_TEST_CASE(seed_or_date_gives_the_same_puzzles_in_every_release) {
  const LargeDictionary dictionary;
  for (const std::uint64_t table_bytes : {0, 1 << 20}) {
    const Index index = index_of(dictionary.list, {.max_table_bytes = table_bytes});
    const auto drawn = [](const Index& source, const PuzzleRules& rules,
                          const PuzzleChoice& choice) {
      return show(PuzzlePool{source, rules}.draw(choice));
    };
    BOOST_TEST(drawn(index, {.steps = 3}, {2, 42}) == "cfaf chaf chhf chha\nfehe gehe gehc gefc\n");
    BOOST_TEST(drawn(index, {.steps = 3}, {2, {}, day("2026-12-31")}) ==
               "cbgd cbed ebed ebdd\nhdef hdff fdff fdaf\n");
    BOOST_TEST(drawn(index, {.steps = 3}, {1, {}, day("2040-06-01")}) == "hded hdhd hdhc adhc\n");
    BOOST_TEST(drawn(index, {.steps = 4, .top = 300, .unique = true}, {}) ==
               "daaa aaaa aaad aafd aafc\n");
    BOOST_TEST(drawn(index, {.steps = 4, .to = "aaaa"}, {1, 1}) == "dcea dhea dhaa daaa aaaa\n");
    BOOST_TEST(drawn(index_of(list_of(dictionary.words)), {.steps = 2}, {1, 1}) ==
               "bhhh bahh fahh\n");
  }
}

BOOST_AUTO_TEST_CASE(shuffle_is_a_permutation_that_favors_no_number) {
  for (const std::uint64_t size : {1, 2, 3, 16, 17, 100}) {
    std::set<std::uint64_t> seen;
    for (std::uint64_t i = 0; i < size; ++i) seen.insert(shuffled(i, size, 5));
    BOOST_TEST(seen.size() == size);
    BOOST_TEST(*seen.rbegin() == size - 1);

    std::vector<int> firsts(size);
    for (std::uint64_t key = 0; key < 400 * size; ++key) ++firsts[shuffled(0, size, mix(0, key))];
    BOOST_TEST(std::ranges::min(firsts) > 320);
    BOOST_TEST(std::ranges::max(firsts) < 480);
  }
}

BOOST_AUTO_TEST_CASE(threads_may_share_a_pool) {
  const PuzzlePool pool{index_of(LargeDictionary{}.list), {.steps = 5}};
  const auto draw = [&] { return show(pool.draw({20, 3})); };
  auto other = std::async(std::launch::async, draw);
  const std::string own = draw();
  BOOST_TEST(own == other.get());
}

BOOST_AUTO_TEST_CASE(request_for_more_steps_than_any_ladder_needs_no_search_from_every_word) {
  const Index index = index_of(LargeDictionary{}.list);
  const auto cancel = [](auto&&... /*news*/) { throw std::range_error{"cancelled"}; };
  for (const std::uint32_t steps : {30U, ~0U}) {
    const PuzzlePool pool{index, {.steps = steps}, {1, cancel}};
    BOOST_TEST(pool.draw({.date = day("today")}).empty());
  }
  BOOST_CHECK_THROW(PuzzlePool(index, {.steps = 3}, {2, cancel}), std::range_error);
}

BOOST_AUTO_TEST_CASE(bad_rules_and_choices_are_refused) {
  const Index index = index_of("cat cot");
  const auto refused = [&](ErrorCode code, const PuzzleRules& rules, const PuzzleChoice& choice) {
    return fails_with(code, [&] { std::ignore = PuzzlePool{index, rules}.draw(choice); });
  };
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 0}, {}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1, .letters = 0}, {}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1, .top = 0}, {}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1, .to = ""}, {}));
  BOOST_TEST(refused(ErrorCode::needs_ranks, {.steps = 1, .top = 5}, {}));
  BOOST_TEST(refused(ErrorCode::invalid_word, {.steps = 1, .to = "c t"}, {}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1}, {0}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1}, {1, 1, day("today")}));
  BOOST_TEST(refused(ErrorCode::invalid_argument, {.steps = 1}, {2, {}, day("9999-12-31")}));
}

BOOST_AUTO_TEST_CASE(dates_are_days_of_the_calendar_in_one_form) {
  for (const char* good : {"2028-02-29", "0001-01-01", "1969-12-31", "9999-12-31"}) {
    BOOST_TEST(format_date(parse_date(good)) == good);
  }
  BOOST_TEST(parse_date("1970-01-02").time_since_epoch().count() == 1);
  for (const char* bad : {"", "2027-02-29", "2027-13-01", "2027-00-10", "2027-1-1", "2027/01/01",
                          "2027-01-011", "+027-01-01", "tomorrow"}) {
    BOOST_TEST_INFO(bad);
    BOOST_TEST(fails_with(
        ErrorCode::invalid_argument, [&] { parse_date(bad); }, "YYYY-MM-DD"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
