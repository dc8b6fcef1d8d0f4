#include <ladder/schedule.hpp>

#include <map>
#include <tuple>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "query/puzzles/puzzle_search.hpp"
#include "tests/query/puzzles/random_roles.hpp"
#include "tests/support/dictionaries.hpp"

namespace ladder::test {
namespace {

using std::chrono::days;

constexpr Date monday = std::chrono::year{2027} / 1 / 4;

struct Setting {
  LargeDictionary dictionary;
  RandomRoles assigned{dictionary.words, 3};
  Index index = index_of(dictionary.list, {.roles = assigned.roles()});
  ScheduleRules rules{.week = {2, 3, 3, 4, 4, 6, 5}, .no_repeat = 40, .seed = 9};

  [[nodiscard]] ScheduledDays first_days(int number) const {
    return extend_schedule(index, rules, {}, monday, monday + days{number - 1});
  }

  [[nodiscard]] std::vector<Puzzle> added_to(const std::vector<Puzzle>& published,
                                             int number) const {
    const Date last = monday + days{number - 1};
    return extend_schedule(index, rules, published, last, last).puzzles;
  }

  [[nodiscard]] OwnPair pair_of(std::uint32_t steps, std::optional<Date> date = {}) const {
    const Words ladder = PuzzlePool{index, {.steps = steps}}.draw().front().ladder;
    return {ladder.front(), ladder.back(), date};
  }
};

void check_freshness(const std::vector<Puzzle>& puzzles, std::size_t no_repeat) {
  std::map<std::string, std::size_t> last_used;
  std::set<std::pair<std::string, std::string>> pairs;
  for (std::size_t day = 0; day < puzzles.size(); ++day) {
    const Words& ladder = puzzles[day].ladder;
    BOOST_TEST_INFO_SCOPE("day " << day << ": " << join(ladder));
    BOOST_TEST(pairs.insert(std::minmax(ladder.front(), ladder.back())).second);
    for (const std::string& end : {ladder.front(), ladder.back()}) {
      BOOST_TEST((!last_used.contains(end) || day - last_used[end] > no_repeat));
      last_used[end] = day;
    }
    if (day == 0) continue;
    const Words& before = puzzles[day - 1].ladder;
    std::size_t shared = 0;
    for (const std::string& word : ladder) shared += std::ranges::count(before, word);
    BOOST_TEST(2 * shared <= std::min(ladder.size(), before.size()));
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(schedules)

BOOST_FIXTURE_TEST_CASE(every_day_keeps_every_rule, Setting) {
  rules.week = {3, 4, 4, 5, 5, 6, 5};
  rules.min_detour = 1;
  const Reference reference{dictionary.words};
  const std::vector<Puzzle> puzzles = first_days(120).puzzles;
  BOOST_REQUIRE(puzzles.size() == 120U);
  check_freshness(puzzles, rules.no_repeat);
  for (std::size_t day = 0; day < puzzles.size(); ++day) {
    const Words& ladder = puzzles[day].ladder;
    BOOST_TEST_INFO_SCOPE(join(ladder));
    BOOST_TEST((puzzles[day].date == monday + days{day}));
    BOOST_TEST(ladder.size() - 1 == rules.week[day % 7]);
    BOOST_TEST(ladder.size() - 1 == reference.distances(ladder.front()).at(ladder.back()));
    BOOST_TEST(ladder.size() - 1 > places_that_differ(ladder.front(), ladder.back()));
    BOOST_TEST(assigned.may_show(ladder));
  }
  BOOST_TEST(check_schedule(index, puzzles).empty());
}

BOOST_FIXTURE_TEST_CASE(parts_equal_the_whole_even_when_the_words_run_short, Setting) {
  rules.pairs = {pair_of(6), pair_of(3, monday + days{50}), pair_of(4)};
  for (const std::optional<std::uint32_t> top : {std::optional<std::uint32_t>{}, {450}}) {
    rules.puzzle.top = top;
    const std::vector<Puzzle> whole = first_days(200).puzzles;
    BOOST_TEST(whole.size() > 60U);
    std::vector<Puzzle> parts;
    for (const int end : {0, 1, 3, 49, 50, 51, 120, 121, 199}) {
      const ScheduledDays more = extend_schedule(index, rules, parts, monday, monday + days{end});
      parts.insert(parts.end(), more.puzzles.begin(), more.puzzles.end());
    }
    BOOST_TEST(show_days(parts) == show_days(whole));
  }
  const std::string before = show_days(first_days(10).puzzles);
  ++rules.seed;
  BOOST_TEST(show_days(first_days(10).puzzles) != before);
}

BOOST_FIXTURE_TEST_CASE(own_pairs_take_their_dates_or_the_first_day_of_their_par, Setting) {
  rules.pairs = {pair_of(6), pair_of(4, monday + days{21}), pair_of(3, monday - days{1})};
  const ScheduledDays made = first_days(60);
  check_freshness(made.puzzles, rules.no_repeat);
  BOOST_TEST(made.puzzles.at(5).ladder.front() == rules.pairs[0].from);
  BOOST_TEST(made.puzzles.at(21).ladder.back() == rules.pairs[1].to);
  BOOST_REQUIRE(made.notes.size() == 2U);
  BOOST_TEST(made.notes[0].find("left out") != std::string::npos);
  BOOST_TEST(made.notes[1].find("not the par of") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(unfit_pairs_are_refused_with_the_reason) {
  const Index index =
      index_of("cat cot dot dog hat zoo",
               {.roles = {.familiar = split("cat dot dog hat zoo"), .sensitive = split("hat")}});
  const auto refused = [&](const std::vector<OwnPair>& pairs, std::string_view phrase) {
    const ScheduleRules rules{.puzzle = {.steps = 1}, .pairs = pairs};
    return fails_with(
        ErrorCode::invalid_argument,
        [&] { std::ignore = extend_schedule(index, rules, {}, monday, monday); }, phrase);
  };
  BOOST_TEST(refused({{"cat", "cut"}}, "not in the dictionary"));
  BOOST_TEST(refused({{"cat", "hat"}}, "sensitive"));
  BOOST_TEST(refused({{"cat", "zoo"}}, "no ladder"));
  BOOST_TEST(refused({{"cat", "CAT"}}, "are the same"));
  BOOST_TEST(refused({{"cat", "dog"}}, "not familiar"));
  BOOST_TEST(refused({{"cat", "dog", {}, {"dot"}}}, "not one step"));
  BOOST_TEST(refused({{"dot", "dog"}, {"dog", "dot"}}, "twice"));
  BOOST_TEST(refused({{"dot", "dog", monday}, {"cat", "cot", monday}}, "Two pairs"));
}

BOOST_AUTO_TEST_CASE(shortfall_names_the_rule_that_binds) {
  const auto binds = [](std::string_view words, const ScheduleRules& rules, std::string_view phrase,
                        const RoleLists& roles = {}) {
    const ScheduledDays made =
        extend_schedule(index_of(words, {.roles = roles}), rules, {}, monday, monday + days{30});
    const std::string said = made.shortfall.value_or("") + " --" + std::string{made.rule};
    BOOST_TEST(said.find(phrase) != std::string::npos, said << " lacks " << phrase);
  };
  const std::string_view square = "cat cot hat hot";
  binds(square, {.puzzle = {.steps = 2, .letters = 4}}, "--letters");
  binds(square, {.puzzle = {.steps = 3}}, "3 steps apart");
  binds(square, {.puzzle = {.steps = 2}}, "not familiar", {.familiar = split("cat hot")});
  binds(square, {.puzzle = {.steps = 2, .unique = true}}, "--unique");
  binds(square, {.puzzle = {.steps = 2}, .min_detour = 1}, "--min-detour");
  binds(square, {.puzzle = {.steps = 2, .min_difficulty = 50}}, "--difficulty");
  binds(square, {.puzzle = {.steps = 2, .avoid = split("cot hat")}}, "avoided");
  binds("cat cot dot", {.puzzle = {.steps = 2}}, "pair never recurs");
  binds(square, {.puzzle = {.steps = 1}}, "within 60 days");
  binds(square, {.puzzle = {.steps = 2}, .no_repeat = 0}, "neighboring day");
}

BOOST_FIXTURE_TEST_CASE(fixed_goal_need_be_no_answer_and_ends_every_day, Setting) {
  rules = {.puzzle = {.steps = 3, .to = "aaaa", .max_steps = 5}};
  const std::vector<Puzzle> puzzles = first_days(30).puzzles;
  std::set<std::string> starts;
  std::set<std::size_t> lengths;
  for (const Puzzle& puzzle : puzzles) {
    BOOST_TEST(puzzle.ladder.back() == "aaaa");
    starts.insert(puzzle.ladder.front());
    lengths.insert(puzzle.ladder.size());
  }
  BOOST_TEST(starts.size() == 30U);
  BOOST_TEST((lengths == std::set<std::size_t>{4, 5, 6}));
}

BOOST_AUTO_TEST_CASE(published_day_is_checked_against_todays_dictionary) {
  Puzzle day;
  day.ladder = split("cat cot dot dog dig");
  day.date = monday;
  const auto fault = [&](std::string_view words, const RoleLists& roles = {}) {
    return join(check_schedule(index_of(words, {.roles = roles}), {&day, 1}));
  };
  const std::string start = R"(2027-01-04, "cat" to "dig": )";
  BOOST_TEST(fault("cat cot dot dog dig cog").empty());
  BOOST_TEST(fault("cat cot dot dog dig cit cig") == start + "par is now 3, not 4.");
  BOOST_TEST(fault("cat cot cog dog dig") == start + "\"dot\" is not in the dictionary.");
  BOOST_TEST(fault("cat cot dot dog dig", {.sensitive = split("dog")}) ==
             start + "\"dog\" is a sensitive word.");
}

BOOST_FIXTURE_TEST_CASE(deleted_day_is_named_and_filled_without_the_avoided_words, Setting) {
  std::vector<Puzzle> puzzles = first_days(30).puzzles;
  rules.puzzle.avoid = puzzles[10].ladder;
  puzzles.erase(puzzles.begin() + 10);
  BOOST_TEST(join(check_schedule(index, puzzles)).find("between 2027-01-13 and") !=
             std::string::npos);

  const std::vector<Puzzle> added = added_to(puzzles, 30);
  BOOST_REQUIRE(added.size() == 1U);
  BOOST_TEST((added[0].date == monday + days{10}));
  for (const std::string& word : added[0].ladder)
    BOOST_TEST(std::ranges::count(rules.puzzle.avoid, word) == 0);
  puzzles.insert(puzzles.begin() + 10, added[0]);
  check_freshness(puzzles, rules.no_repeat);
  BOOST_TEST(check_schedule(index, puzzles).empty());
}

BOOST_FIXTURE_TEST_CASE(mistyped_date_is_named_and_stops_no_new_day, Setting) {
  for (const char* typo : {"2072-01-06", "2017-01-06", "2027-01-16", "2027-01-05"}) {
    BOOST_TEST_INFO_SCOPE(typo);
    std::vector<Puzzle> puzzles = first_days(7).puzzles;
    puzzles[2].date = parse_date(typo);
    const std::vector<Puzzle> added = added_to(puzzles, 10);
    BOOST_REQUIRE(added.size() == 4U);
    BOOST_TEST((added[0].date == monday + days{2}));
    puzzles.insert(puzzles.end(), added.begin(), added.end());
    BOOST_TEST(join(check_schedule(index, puzzles)).find("where 2027-01-06 belongs") !=
               std::string::npos);
  }
}

BOOST_FIXTURE_TEST_CASE(repeated_pair_or_date_is_named, Setting) {
  std::vector<Puzzle> puzzles = first_days(3).puzzles;
  puzzles[2].ladder.assign(puzzles[0].ladder.rbegin(), puzzles[0].ladder.rend());
  puzzles[2].date = puzzles[1].date;
  const Words faults = check_schedule(index, puzzles);
  BOOST_REQUIRE(faults.size() == 2U);
  BOOST_TEST(faults[0].ends_with("another puzzle has this date."));
  BOOST_TEST(faults[1].ends_with("also used on 2027-01-04."));
}

BOOST_AUTO_TEST_CASE(own_par_is_over_familiar_words_or_the_setters_ladder) {
  // The shortcut from cat to cog is cot; the familiar way goes round it.
  const Index index = index_of("cat cot cog bat bag bog dog hat",
                               {.roles = {.familiar = split("cat cog bat bag bog dog")}});
  const ScheduleRules rules{.puzzle = {.steps = 4},
                            .pairs = {{"cat", "cog", monday},
                                      {"hat", "dog", monday + days{1}, split("cat cot cog bog")}}};
  std::vector<Puzzle> puzzles = extend_schedule(index, rules, {}, monday, monday + days{1}).puzzles;
  BOOST_TEST(show_days(puzzles) ==
             "2027-01-04 cat bat bag bog cog\n2027-01-05 hat cat cot cog bog dog\n");
  BOOST_TEST(puzzles[0].shortest_steps == 2U);
  BOOST_TEST(puzzles[1].shortest_steps == 4U);
  BOOST_TEST(check_schedule(index, puzzles).empty());
  puzzles[0].own = false;
  BOOST_TEST(join(check_schedule(index, puzzles)).ends_with("par is now 2, not 4."));
}

BOOST_FIXTURE_TEST_CASE(long_queue_of_pairs_leaves_ends_for_the_other_days, Setting) {
  rules.week = {2, 3, 3, 3, 3, 3, 3};
  for (const Puzzle& puzzle : PuzzlePool{index, {.steps = 2}}.draw({2000, 1})) {
    rules.pairs.push_back({puzzle.ladder.front(), puzzle.ladder.back()});
  }
  BOOST_TEST(rules.pairs.size() > 1000U);
  const ScheduledDays made = first_days(28);
  BOOST_TEST(made.puzzles.size() == 28U);
  BOOST_TEST(std::ranges::count(made.puzzles, true, &Puzzle::own) == 4);
  BOOST_TEST(made.notes.size() == 1U);
  check_freshness(made.puzzles, rules.no_repeat);
}

BOOST_AUTO_TEST_CASE(bulk_test_of_goals_agrees_with_a_search_from_each,
                     *boost::unit_test::label("vectorized")) {
  const LargeDictionary dictionary;
  const Index index =
      index_of(dictionary.list, {.roles = RandomRoles{dictionary.words, 5}.roles()});
  const ShownWords shown{index};
  const auto is_free = [](WordId word) { return word % 3 != 0; };
  std::set<Rule> seen;
  for (const std::uint32_t steps : {2, 6, 8, 10}) {
    const PuzzleRules rules{.steps = steps, .unique = steps > 2};
    const std::vector<Rule> reached = rules_reached(index, rules, shown, is_free, {});
    PuzzleSearch finder{index, shown, shown};
    for (WordId word = 0; word < index.size(); ++word) {
      if (!shown.may_end(word, rules)) continue;
      const std::vector<Partner> partners = finder.partners_of({index.word(word), word}, rules);
      Rule expected = partners.empty() ? finder.furthest() : Rule::new_ends;
      if (is_free(word) && std::ranges::any_of(partners, is_free, &Partner::word))
        expected = Rule::none;
      BOOST_TEST((reached[word] == expected), index.word(word) << " at " << steps);
      seen.insert(expected);
    }
  }
  BOOST_TEST(seen.size() == 5U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
