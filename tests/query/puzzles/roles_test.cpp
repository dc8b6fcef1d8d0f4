// Pools on indexes with roles, the grades of their puzzles, and their worksheets.

#include <array>
#include <cmath>
#include <utility>

#include <boost/test/unit_test.hpp>

#include <ladder/worksheet.hpp>

#include "common/words/edit_distance.hpp"
#include "query/index/index_data.hpp"
#include "tests/query/puzzles/random_roles.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

using Pairs = std::set<std::pair<std::string, std::string>>;

Pairs pairs_of(const std::vector<Puzzle>& puzzles) {
  Pairs pairs;
  for (const Puzzle& each : puzzles) pairs.insert(std::minmax(each.ladder[0], each.ladder.back()));
  return pairs;
}

Pairs pairs_to_show(const Reference& reference, const RandomRoles& assigned,
                    const PuzzleRules& rules) {
  Pairs pairs;
  for (const std::string& from : assigned.answers) {
    for (const auto& [to, steps] : reference.distances(from)) {
      if (from > to || steps < rules.steps || steps > rules.last_steps()) continue;
      if (!assigned.may_end(from) || !assigned.may_end(to)) continue;
      const std::vector<Words> all = reference.all(from, to);
      if (rules.unique && all.size() > 1) continue;
      const auto may_show = [&](const Words& ladder) { return assigned.may_show(ladder); };
      if (std::ranges::any_of(all, may_show)) pairs.emplace(from, to);
    }
  }
  return pairs;
}

/// As the guide defines it, ladder by ladder.
double chance_of_par(const Reference& reference, const RandomRoles& assigned,
                     const Words& solution) {
  const std::string& goal = solution.back();
  const auto weight = [&](const std::string& from, const std::string& to) {
    return std::array{64.0, 4.0, 1.0}.at(1 + places_that_differ(to, goal) -
                                         places_that_differ(from, goal));
  };
  double sum = 0;
  for (const Words& ladder : reference.all(solution.front(), goal)) {
    double chance = assigned.may_show(ladder) ? 1 : 0;
    for (std::size_t i = 0; i + 2 < ladder.size() && chance > 0; ++i) {
      double weights = 0;
      for (const std::string& word : reference.neighbors(ladder[i])) {
        if (assigned.may_come_between(word)) weights += weight(ladder[i], word);
      }
      chance *= weight(ladder[i], ladder[i + 1]) / weights;
    }
    sum += chance;
  }
  return sum;
}

Words clues_of(const std::string& page) {
  const std::string start = R"(<span class="clue" dir="auto">)";
  Words clues;
  for (std::size_t at = page.find(start); at != std::string::npos; at = page.find(start, at)) {
    at += start.size();
    clues.push_back(page.substr(at, page.find('<', at) - at));
  }
  return clues;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_roles)

BOOST_AUTO_TEST_CASE(pool_with_roles_and_a_range_of_steps_is_what_brute_force_finds,
                     *boost::unit_test::label("vectorized")) {
  std::size_t total = 0;
  for (unsigned seed = 0; seed < 21; ++seed) {
    const RandomDictionary dictionary{seed};
    BOOST_TEST_INFO_SCOPE(dictionary.describe());
    const RandomRoles assigned{dictionary.words(), seed};
    const Index index =
        index_of(dictionary.list(), {.moves = dictionary.moves(), .roles = assigned.roles()});
    const PuzzleRules rules{
        .steps = 1 + seed % 3, .unique = seed % 4 == 0, .max_steps = 1 + seed % 3 + seed % 2};
    const PuzzlePool pool{index, rules};
    const std::vector<Puzzle> puzzles = pool.draw({1'000'000, seed});
    BOOST_TEST(puzzles.size() == pool.size());
    BOOST_TEST(puzzles.size() == pairs_of(puzzles).size());
    BOOST_TEST((pairs_of(puzzles) == pairs_to_show(dictionary.reference(), assigned, rules)));
    BOOST_TEST(std::ranges::all_of(puzzles, [&](auto& p) { return assigned.may_show(p.ladder); }));
    total += puzzles.size();
  }
  BOOST_TEST(total > 300);
}

BOOST_AUTO_TEST_CASE(avoided_words_and_ranges_give_the_pool_that_brute_force_finds) {
  std::size_t total = 0;
  for (unsigned seed = 0; seed < 21; ++seed) {
    const RandomDictionary dictionary{seed};
    BOOST_TEST_INFO_SCOPE(dictionary.describe());
    RandomRoles assigned{dictionary.words(), seed};
    const Index index =
        index_of(dictionary.list(), {.moves = dictionary.moves(), .roles = assigned.roles()});
    PuzzleRules rules{.steps = 2, .letters = 3, .max_steps = 3, .max_letters = 4};
    for (WordId word = 0; word < index.size(); word += 7)
      rules.avoid.emplace_back(index.word(word));
    assigned.sensitive.insert(rules.avoid.begin(), rules.avoid.end());
    std::erase_if(assigned.answers, [&](const std::string& word) {
      return index.letters(word).size() < 3 || index.letters(word).size() > 4;
    });
    const std::vector<Puzzle> puzzles = PuzzlePool{index, rules}.draw({1'000'000, seed});
    BOOST_TEST((pairs_of(puzzles) == pairs_to_show(dictionary.reference(), assigned, rules)));
    BOOST_TEST(std::ranges::all_of(puzzles, [&](auto& p) { return assigned.may_show(p.ladder); }));
    total += puzzles.size();
  }
  BOOST_TEST(total > 50);
}

BOOST_AUTO_TEST_CASE(ranges_of_grades_divide_a_pool_and_leave_none_out) {
  const LargeDictionary dictionary;
  const Index index =
      index_of(dictionary.list, {.roles = RandomRoles{dictionary.words, 2}.roles()});
  const auto all = [&](PuzzleRules rules) {
    rules.steps = 3;
    rules.top = 250;
    return PuzzlePool{index, rules}.draw({1'000'000, 1});
  };
  const std::vector<Puzzle> whole = all({});
  const std::vector<Puzzle> easy = all({.max_difficulty = 5});
  const std::vector<Puzzle> hard = all({.min_difficulty = 6});
  BOOST_REQUIRE((!easy.empty() && !hard.empty()));
  BOOST_TEST(std::ranges::max(easy, {}, &Puzzle::difficulty).difficulty <= 5U);
  BOOST_TEST(std::ranges::min(hard, {}, &Puzzle::difficulty).difficulty >= 6U);
  BOOST_TEST(pairs_of(easy).size() + pairs_of(hard).size() == whole.size());
  std::vector<Puzzle> winding = whole;
  std::erase_if(winding, [](const Puzzle& puzzle) { return puzzle.detour == 0; });
  BOOST_TEST(!winding.empty());
  BOOST_TEST((pairs_of(all({.min_detour = 1})) == pairs_of(winding)));
}

BOOST_AUTO_TEST_CASE(skip_gives_the_rest_of_the_seeds_puzzles) {
  const LargeDictionary dictionary;
  const RoleLists roles = RandomRoles{dictionary.words, 1}.roles();
  for (const RoleLists& given : {RoleLists{}, roles, RoleLists{.sensitive = roles.sensitive}}) {
    const PuzzlePool pool{index_of(dictionary.list, {.roles = given}), {.steps = 4}};
    const std::vector<Puzzle> whole = pool.draw({100, 7});
    BOOST_TEST(show_days(pool.draw({.number = 40, .seed = 7, .skip = 60})) ==
               show_days({whole.begin() + 60, whole.end()}));
  }
  BOOST_TEST(
      PuzzlePool(index_of(dictionary.list), {.steps = 4}).draw({.skip = UINT64_MAX}).empty());
}

BOOST_AUTO_TEST_CASE(sensitive_list_changes_only_the_puzzles_that_would_show_such_a_word) {
  const LargeDictionary dictionary;
  const RandomRoles assigned{dictionary.words, 1};
  const Index index =
      index_of(dictionary.list, {.roles = {.sensitive = assigned.roles().sensitive}});
  const auto is_clean = [&](const Puzzle& puzzle) {
    return std::ranges::none_of(puzzle.ladder,
                                [&](auto& w) { return assigned.sensitive.count(w); });
  };
  const PuzzlePool before{index_of(dictionary.list), {.steps = 4}};
  const PuzzlePool after{index, {.steps = 4}};
  for (const PuzzleChoice& choice : {PuzzleChoice{200, 7}, {200, {}, parse_date("2027-01-01")}}) {
    const std::vector<Puzzle> old = before.draw(choice);
    const std::vector<Puzzle> now = after.draw(choice);
    BOOST_REQUIRE(now.size() == old.size());
    BOOST_TEST(pairs_of(now).size() == now.size());
    BOOST_TEST(!std::ranges::all_of(old, is_clean));
    BOOST_TEST(std::ranges::all_of(now, is_clean));
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (is_clean(old[i])) BOOST_TEST(show_days({now[i]}) == show_days({old[i]}));
    }
  }
  BOOST_TEST(PuzzlePool(index, {.steps = 3, .to = *assigned.sensitive.begin()}).empty());
}

BOOST_AUTO_TEST_CASE(seed_that_empties_a_pool_gives_each_clean_puzzle_once) {
  const Index index =
      index_of("cat cot cog dot dog cut hut hot hat", {.roles = {.sensitive = split("cot")}});
  const Pairs clean{{"cat", "hot"}, {"cat", "hut"}, {"cog", "dot"}, {"cut", "hat"},
                    {"cut", "hot"}, {"dog", "hot"}, {"dot", "hat"}, {"dot", "hut"}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::vector<Puzzle> all = PuzzlePool{index, {.steps = 2}}.draw({100, seed});
    BOOST_TEST(all.size() == clean.size());
    BOOST_TEST((pairs_of(all) == clean));
  }
}

BOOST_AUTO_TEST_CASE(unranked_words_come_after_every_ranked_one) {
  const LargeDictionary dictionary;
  WordList list;
  for (std::size_t i = 0; i < dictionary.words.size(); ++i) {
    list.add(dictionary.words[i], i % 3 != 0 ? std::optional{1.0 + double(i)} : std::nullopt);
  }
  const std::size_t ranked = dictionary.words.size() * 2 / 3;
  for (const Puzzle& puzzle :
       PuzzlePool{index_of(list), {.steps = 5}}.draw({30, {}, parse_date("2027-01-01")})) {
    BOOST_TEST(puzzle.rarest_rank.value() <= ranked);
  }
}

BOOST_AUTO_TEST_CASE(detour_and_difficulty_are_what_the_guide_says) {
  const LargeDictionary dictionary;
  const RandomRoles assigned{dictionary.words, 2};
  const Reference reference{dictionary.words};
  const Index index = index_of(dictionary.list, {.roles = assigned.roles()});
  for (const Puzzle& puzzle : PuzzlePool{index, {.steps = 1, .max_steps = 6}}.draw({30, 1})) {
    const Words& ladder = puzzle.ladder;
    BOOST_TEST_INFO_SCOPE(join(ladder));
    BOOST_TEST(puzzle.detour == ladder.size() - 1 - places_that_differ(ladder[0], ladder.back()));
    const double exact = -4 * std::log2(chance_of_par(reference, assigned, ladder));
    BOOST_TEST(std::abs(exact - (puzzle.difficulty + 0.5)) < 0.500001);
    BOOST_TEST(grade_pair(index, ladder.front(), ladder.back()).difficulty == puzzle.difficulty);
  }
}

BOOST_AUTO_TEST_CASE(edit_distance_is_the_steps_in_a_dictionary_of_every_string) {
  Words words{"a", "b", "c"};
  for (std::size_t i = 0; words[i].size() < 4; ++i) {
    for (const char letter : {'a', 'b', 'c'}) words.push_back(words[i] + letter);
  }
  for (unsigned bits = 1; bits < 8; ++bits) {
    const Moves moves{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    const Reference reference{words, moves};
    const Index index = index_of("a", {.moves = moves});
    EditDistance edits{Internals::data(index).lettering(), index.info().moves};
    for (const std::string& goal : split("ab aab abc")) {
      edits.set_goal(goal);
      for (const auto& [word, steps] : reference.distances(goal)) {
        // A ladder cannot pass through the empty word, or one longer than the dictionary's.
        if (word.size() > 3 || (word.size() == 1 && !moves.change)) continue;
        BOOST_TEST(edits.from(word) == steps, bits << ": " << word << " to " << goal);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(clue_never_has_its_answer_or_a_sensitive_word_and_stays_text) {
  const RoleLists roles{
      .sensitive = split("rude"),
      .definitions = {
          {"cot", "A Cot, or COTS: <b>beds</b> & cribs"}, {"dot", "a RUDE mark"}, {"dog", "dogs"}}};
  const Index index = index_of("cat cot dot dog dig big rude", {.roles = roles});
  const std::string page = worksheet(index, std::array{grade_pair(index, "cat", "big")});
  BOOST_TEST(clues_of(page) == (Words{"A ____, or ____: &lt;b&gt;beds&lt;/b&gt; &amp; cribs",
                                      "change letter 1", "change letter 3", "change letter 2"}));
  BOOST_TEST(page.find("dig") > page.find("class=\"key\""));
  BOOST_TEST(page.find("dig") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(worksheet_hides_stems_keeps_its_title_as_text_and_credits_definitions) {
  const RoleLists roles{.familiar = split("laces laced raced lace"),
                        .answers = split("lace"),
                        .definitions = {{"laced", "closed with a lace"}}};
  const Index index = index_of("laces laced raced lace", {.roles = roles});
  const std::array puzzles{grade_pair(index, "laces", "raced")};
  const std::string page = worksheet(index, puzzles, "Week <1>");
  BOOST_TEST(clues_of(page) == Words{"closed with a ____"});
  BOOST_TEST(page.find(">Week &lt;1&gt;</h1>") != std::string::npos);
  BOOST_TEST(page.find("WordNet") != std::string::npos);
  BOOST_TEST(worksheet(index_of("laces laced raced"), puzzles).find("WordNet") ==
             std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
