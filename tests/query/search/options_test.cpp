// Each search option on an example small enough to check by eye, and the refusals.

#include <boost/test/unit_test.hpp>

#include <ladder/searcher.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// Ranks the words in their order.
Index ranked(std::string_view words) {
  WordList list = list_of(split(words));
  list.rank_by_order();
  return index_of(list);
}

std::string ladder_of(const Index& index, const SearchOptions& options, std::string_view from,
                      std::string_view to) {
  return join(Searcher{index, options}.shortest(from, to).words());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(options)

BOOST_AUTO_TEST_CASE(avoid_exempts_the_ends_and_normalizes_its_words) {
  const Index index = index_of("hot dot dog lot log");
  BOOST_TEST(ladder_of(index, {.avoid = {"DOT", "zzz"}}, "hit", "cog") == "hit hot lot log cog");
  BOOST_TEST(ladder_of(index, {.avoid = {"hot"}}, "hit", "cog") == "");
  BOOST_TEST(ladder_of(index, {.avoid = {"hot", "dog"}}, "hot", "dog") == "hot dot dog");
}

BOOST_AUTO_TEST_CASE(via_solves_each_leg_alone) {
  const Index index = ranked("hot dot dog lot log");
  BOOST_TEST(ladder_of(index, {.via = {"DOG"}}, "hit", "hot") == "hit hot dot dog dot hot");
  BOOST_TEST(ladder_of(index, {.via = {"hot", "hot"}}, "hot", "dot") == "hot dot");
  BOOST_TEST(ladder_of(index, {.via = {"lot"}, .top = 1}, "hit", "log") == "hit hot lot log");
}

BOOST_AUTO_TEST_CASE(top_admits_equally_common_words_together) {
  WordList list;
  list.add("hot", 9);
  for (const char* const word : {"lot", "log"}) list.add(word, 5);
  for (const char* const word : {"dot", "dog"}) list.add(word, 1);
  const Index index = index_of(list);
  BOOST_TEST(ladder_of(index, {.top = 1}, "hit", "cog") == "");
  BOOST_TEST(ladder_of(index, {.top = 2}, "hit", "cog") == "hit hot lot log cog");
  BOOST_TEST(ladder_of(index, {.top = 4}, "hit", "cog") == "hit hot dot dog cog");
}

BOOST_AUTO_TEST_CASE(prefer_keeps_the_length_and_rarity_does_not) {
  const Index index = ranked("ac bc xxx yyy ba ab");
  BOOST_TEST(ladder_of(index, {}, "aa", "bb") == "aa ab bb");
  BOOST_TEST(ladder_of(index, {.prefer = Prefer::common}, "aa", "bb") == "aa ba bb");
  BOOST_TEST(ladder_of(index, {.cost = Cost::rarity}, "aa", "bb") == "aa ac bc bb");
}

BOOST_AUTO_TEST_CASE(equal_costs_go_to_the_fewest_steps) {
  BOOST_TEST(ladder_of(ranked("ac bc ba"), {.cost = Cost::rarity}, "aa", "bb") == "aa ba bb");
  BOOST_TEST(ladder_of(index_of("ab ac"), {.cost = Cost::alphabet}, "aa", "ad") == "aa ad");
}

BOOST_AUTO_TEST_CASE(the_alphabet_cost_takes_more_steps_for_nearer_letters) {
  const Index index = index_of("aaz abz bbz aac cac cbc cbb");
  BOOST_TEST(ladder_of(index, {}, "aaa", "bbb") == "aaa aaz abz bbz bbb");
  BOOST_TEST(ladder_of(index, {.cost = Cost::alphabet}, "aaa", "bbb") == "aaa aac cac cbc cbb bbb");
}

BOOST_AUTO_TEST_CASE(options_that_need_ranks_say_so) {
  const Index index = index_of("hot dot");
  for (const SearchOptions& options :
       {SearchOptions{.top = 5}, SearchOptions{.prefer = Prefer::common},
        SearchOptions{.cost = Cost::rarity}}) {
    BOOST_TEST(fails_with(
        ErrorCode::needs_ranks,
        [&] {
          Searcher{index, options};
        },
        "rank"));
  }
}

BOOST_AUTO_TEST_CASE(roles_exclude_words_in_between_and_ends_only_if_required) {
  const WordList words = list_of(split("hot dot dog lot log cog"));
  const Index index =
      index_of(words, {.roles = {.familiar = split("hot lot log"), .sensitive = split("dot")}});
  BOOST_TEST(ladder_of(index, {.only_familiar = true}, "hit", "cog") == "hit hot lot log cog");
  BOOST_TEST(ladder_of(index, {.avoid_sensitive = true}, "hot", "dog") == "hot lot log dog");
  Searcher strict{index, {.require = Require::allowed, .avoid_sensitive = true}};
  BOOST_TEST(to_string(strict.shortest("hot", "dot").reason()) == "not_allowed");
  BOOST_TEST(to_string(strict.shortest("hit", "lot").reason()) == "not_in_dictionary");

  Searcher bare{index_of(words)};
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [&] { bare.set_options({.only_familiar = true}); },
      "no list of familiar"));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [&] { bare.set_options({.avoid_sensitive = true}); },
      "no list of sensitive"));
}

BOOST_AUTO_TEST_CASE(the_frequency_cost_is_of_each_word_after_the_first) {
  WordList list;
  for (const auto& [word, frequency] :
       {std::pair{"hot", 1}, {"dot", 255}, {"lot", 256}, {"dog", 70000}, {"log", 70000}})
    list.add(word, frequency);
  Searcher searcher{index_of(list), {.cost = Cost::frequency}};
  const LadderView ladder = searcher.shortest("hit", "cog");
  BOOST_TEST(searcher.cost(ladder).value_or(0) == 15U + 7 + 0 + 20);
  BOOST_TEST(join(ladder.words()) == "hit hot lot log cog");
  BOOST_TEST(fails_with(
      ErrorCode::needs_ranks, [] { Searcher(ranked("hot dot"), {.cost = Cost::frequency}); },
      "frequencies"));
}

BOOST_AUTO_TEST_CASE(refused_options_change_nothing) {
  Searcher searcher{ranked("hot dot dog lot log"), {.avoid = {"dot"}}};
  const auto refuses = [&](ErrorCode code, const SearchOptions& options) {
    return fails_with(code, [&] { searcher.set_options(options); });
  };
  BOOST_TEST(refuses(ErrorCode::invalid_argument, {.top = 0}));
  BOOST_TEST(refuses(ErrorCode::invalid_argument, {.via = {"cat"}}));
  BOOST_TEST(refuses(ErrorCode::invalid_argument, {.avoid = {"lot"}, .via = {"lot"}}));
  BOOST_TEST(refuses(ErrorCode::invalid_word, {.avoid = {"lot", "a b"}}));
  BOOST_TEST(join(searcher.shortest("hit", "cog").words()) == "hit hot lot log cog");
}

BOOST_AUTO_TEST_CASE(a_question_refuses_an_option_that_it_would_ignore) {
  Searcher searcher{ranked("hot dot dog lot log")};
  const auto refuses = [](auto ask) { return fails_with(ErrorCode::invalid_argument, ask); };
  for (const SearchOptions& options :
       {SearchOptions{.prefer = Prefer::common}, SearchOptions{.cost = Cost::alphabet},
        SearchOptions{.via = {"dot"}}}) {
    searcher.set_options(options);
    BOOST_TEST(refuses([&] { searcher.all("hot", "dog"); }) == options.via.empty());
    BOOST_TEST(refuses([&] { searcher.count("hot", "dog"); }) == options.via.empty());
    BOOST_TEST(refuses([&] { searcher.hint("hot", "dog"); }) == (options.cost != Cost::steps));
    BOOST_TEST(refuses([&] { searcher.check(split("hot dot")); }));
    BOOST_TEST(refuses([&] { searcher.distances("hot"); }));
  }
}

BOOST_AUTO_TEST_CASE(names_are_read_and_a_wrong_one_lists_the_choices) {
  BOOST_TEST((parse_require("end") == Require::end && parse_require("both") == Require::both));
  BOOST_TEST((parse_prefer("common") == Prefer::common));
  BOOST_TEST((parse_cost("rarity") == Cost::rarity && parse_cost("alphabet") == Cost::alphabet));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { parse_require("start"); }, "both"));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { parse_prefer(""); }, "common"));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { parse_cost("time"); }, "rarity"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
