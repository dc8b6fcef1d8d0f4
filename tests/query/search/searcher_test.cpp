#include <array>
#include <boost/test/unit_test.hpp>
#include <optional>
#include <random>

#include <ladder/searcher.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/reference.hpp"

namespace ladder::test {
namespace {

constexpr std::string_view classic_words = "hot dot dog lot log";

std::string ladder_over(std::string_view words, std::string_view from, std::string_view to,
                        const Moves& moves = {}) {
  return join(Searcher{index_of(words, {.moves = moves})}.shortest(from, to).words());
}

/// A chain of diamonds. Each turns two more a's to b's, in either order, so it doubles the ladders.
Words diamonds(std::size_t count) {
  std::string word(2 * count, 'a');
  Words words{word};
  for (std::size_t i = 0; i < word.size(); i += 2) {
    for (const char* const pair : {"ab", "ba", "bb"}) words.push_back(word.replace(i, 2, pair));
  }
  return words;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(searcher)

BOOST_AUTO_TEST_CASE(ends_need_not_be_listed) {
  BOOST_TEST(ladder_over(classic_words, "hit", "cog") == "hit hot dot dog cog");
  BOOST_TEST(ladder_over(classic_words, "abc", "abd") == "abc abd");
  BOOST_TEST(ladder_over(classic_words, "h4t", "dot") == "h4t hot dot");
}

BOOST_AUTO_TEST_CASE(a_word_to_itself_has_length_one) {
  BOOST_TEST(ladder_over(classic_words, "hot", "HOT") == "hot");
  BOOST_TEST(ladder_over(classic_words, "unlisted", "unlisted") == "unlisted");
}

BOOST_AUTO_TEST_CASE(the_two_directions_do_not_overshoot) {
  BOOST_TEST(ladder_over("hot pan pat pod pot pun put", "pun", "hot") == "pun put pot hot");
}

BOOST_AUTO_TEST_CASE(the_alphabet_includes_z) {
  BOOST_TEST(ladder_over("fez fey", "fey", "fez") == "fey fez");
  BOOST_TEST(ladder_over("fez", "fey", "fiz") == "fey fez fiz");
}

BOOST_AUTO_TEST_CASE(a_search_ends_when_there_is_no_ladder) {
  BOOST_TEST(Searcher{index_of("cat cot cut dog")}.length("cat", "dog") == 0U);
}

BOOST_AUTO_TEST_CASE(capitalized_entries_are_present) {
  BOOST_TEST(ladder_over("Cat COT dot", "cat", "dot") == "cat cot dot");
}

BOOST_AUTO_TEST_CASE(letters_are_not_bytes) {
  BOOST_TEST(ladder_over("кит кот рот", "кит", "рот") == "кит кот рот");
  BOOST_TEST(ladder_over("cafe", "cafe\u0301", "safe") == "café cafe safe");
  BOOST_TEST(ladder_over("कम काम नाम", "कम", "नाम") == "कम नाम");
}

BOOST_AUTO_TEST_CASE(final_sigma_is_the_same_letter) {
  BOOST_TEST(ladder_over("πως", "ΦΩΣ", "πώς") == "φως πως πώς");
  BOOST_TEST(ladder_over("ως ωσα", "ω", "ωσαν", {.add_drop = true}) == "ω ως ωσα ωσαν");
}

BOOST_AUTO_TEST_CASE(a_duplicate_is_not_its_own_neighbor) {
  BOOST_TEST(ladder_over("cat cat cot", "cat", "cot") == "cat cot");
  BOOST_TEST(index_of("cat cat cot").info().edges == 1U);
}

BOOST_AUTO_TEST_CASE(an_end_outside_the_dictionary_may_bridge_two_components) {
  constexpr std::string_view words = "bat bag cot cop";
  BOOST_TEST(ladder_over(words, "cat", "bag") == "cat bat bag");
  BOOST_TEST(ladder_over(words, "cat", "cop") == "cat cot cop");
  BOOST_TEST(ladder_over(words, "bag", "cop") == "");
}

BOOST_AUTO_TEST_CASE(a_missing_ladder_has_a_reason) {
  Searcher searcher{index_of(classic_words)};
  const auto reason = [&](std::string_view from, std::string_view to) {
    const LadderView ladder = searcher.shortest(from, to);
    BOOST_TEST(ladder.empty() == (ladder.reason() != Reason::none));
    BOOST_TEST((searcher.all(from, to).reason() == ladder.reason()));
    BOOST_TEST((searcher.hint(from, to).reason == ladder.reason()));
    return to_string(ladder.reason());
  };
  BOOST_TEST(reason("hit", "cog") == "none");
  BOOST_TEST(reason("hit", "xyz") == "not_connected");
  BOOST_TEST(reason("hot", "dogs") == "different_lengths");
  BOOST_TEST(reason("", "hot") == "not_in_dictionary");
  BOOST_TEST(reason("", "") == "not_in_dictionary");
  searcher.set_options({.require = Require::end});
  BOOST_TEST(reason("hit", "cog") == "not_in_dictionary");
  BOOST_TEST(reason("hit", "dog") == "none");
  searcher.set_options({.require = Require::both});
  BOOST_TEST(reason("hit", "dog") == "not_in_dictionary");

  searcher = Searcher{index_of(classic_words, {.moves = {.add_drop = true}})};
  BOOST_TEST(reason("hot", "xyzzy") == "not_connected");
  BOOST_TEST(reason("a", "") == "not_in_dictionary");
}

BOOST_AUTO_TEST_CASE(text_that_is_no_word_is_an_error_and_the_searcher_goes_on) {
  Searcher searcher{index_of(classic_words)};
  for (const std::string& bad :
       Words{"h t", "ho\xFF", "h\x01t", {"h\0t", 3}, std::string(256, 'a')}) {
    const std::vector<WordPair> pairs{{"hot", "dog"}, {"hot", bad}};
    const auto refuses = [](auto ask) { return fails_with(ErrorCode::invalid_word, ask); };
    BOOST_TEST(refuses([&] { searcher.shortest(bad, "hot"); }));
    BOOST_TEST(refuses([&] { searcher.length("hot", bad); }));
    BOOST_TEST(refuses([&] { searcher.shortest_each(pairs); }));
    BOOST_TEST(refuses([&] { searcher.all(bad, bad); }));
    BOOST_TEST(refuses([&] { searcher.distances(bad); }));
    BOOST_TEST(refuses([&] { searcher.check(Words{"hot", bad, "dog"}); }));
    BOOST_TEST(searcher.length("hit", "cog") == 5U);
  }
  BOOST_TEST(searcher.length(std::string(255, 'a'), std::string(254, 'a') + "é") == 2U);
}

BOOST_AUTO_TEST_CASE(a_result_does_not_point_into_the_arguments) {
  Searcher searcher{index_of(classic_words)};
  std::string from = "hit";
  std::string to = "cog";
  const LadderGraph graph = searcher.all(from, to);
  const LadderView ladder = searcher.shortest(from, to);
  from = to = "???";
  BOOST_TEST(join(ladder.words()) == "hit hot dot dog cog");
  BOOST_TEST(graph.from() == "hit");
}

BOOST_AUTO_TEST_CASE(an_argument_may_point_into_the_previous_result) {
  Searcher searcher{index_of(classic_words)};
  LadderView ladder = searcher.shortest("hit", "cog");
  ladder = searcher.shortest(ladder.to(), ladder.from());
  BOOST_TEST(join(ladder.words()) == "cog dog dot hot hit");
  const std::vector<WordPair> pairs{{ladder.to(), "lot"}, {ladder.from(), ladder.to()}};
  const std::span<const LadderView> ladders = searcher.shortest_each(pairs);
  BOOST_TEST(join(ladders[0].words()) == "hit hot lot");
  BOOST_TEST(join(ladders[1].words()) == "cog dog dot hot hit");
  BOOST_TEST(searcher.distances(ladders[1].from()).front().word == "cog");
}

BOOST_AUTO_TEST_CASE(an_iterator_outlives_its_graph_searcher_and_index) {
  LadderGraph::Iterator ladder = Searcher{index_of(classic_words)}.all("hit", "cog").begin();
  BOOST_TEST(join((*ladder).words()) == "hit hot dot dog cog");
  BOOST_TEST(join((*++ladder).words()) == "hit hot lot log cog");
  BOOST_TEST((++ladder == std::default_sentinel));
}

BOOST_AUTO_TEST_CASE(counts_pass_64_bits_and_listing_starts_at_once) {
  for (const auto& [steps, count] : {std::pair{64U, "18446744073709551616"},
                                     {127U, "170141183460469231731687303715884105728"}}) {
    const Words words = diamonds(steps);
    for (const std::uint64_t table_bytes : {0U, 1U << 20}) {
      Searcher searcher{index_of(list_of(words), {.max_table_bytes = table_bytes})};
      BOOST_TEST((searcher.index().info().table_words == words.size()) == (table_bytes > 0));
      const LadderGraph graph = searcher.all(words.front(), words.back());
      BOOST_TEST(graph.count() == count);
      BOOST_TEST(graph.nodes().size() == words.size());
      BOOST_TEST(graph.length() == 2 * steps + 1);
      BOOST_TEST((*graph.begin()).words() ==
                 searcher.shortest(words.front(), words.back()).words());
    }
  }
}

BOOST_AUTO_TEST_CASE(a_table_has_no_cap_on_distance, *boost::unit_test::label("vectorized")) {
  // One long path: each letter in turn goes from a to b, then each from b to c, and so on.
  std::string word(60, 'a');
  Words words{word};
  for (char letter = 'b'; letter <= 'z'; ++letter) {
    for (char& place : word) {
      place = letter;
      words.push_back(word);
    }
  }
  Searcher searcher{index_of(list_of(words))};
  BOOST_TEST_REQUIRE(searcher.index().info().table_words == words.size());
  BOOST_TEST((searcher.shortest(words.front(), words.back()).words() == words));
  for (std::size_t i = 0; i < words.size(); i += 7) {
    BOOST_TEST_REQUIRE(searcher.length(words.back(), words[i]) == words.size() - i);
  }
}

BOOST_AUTO_TEST_CASE(a_component_wider_than_a_vector_agrees_with_the_reference,
                     *boost::unit_test::label("vectorized")) {
  std::mt19937 random{1};
  Words words(1500, "aaaaa");
  for (std::string& word : words) {
    for (char& letter : word) letter = static_cast<char>('a' + random() % 6);
  }
  const Reference reference{words};
  Searcher tables{index_of(list_of(words))};
  Searcher search{index_of(list_of(words), {.max_table_bytes = 0})};
  BOOST_TEST_REQUIRE(tables.index().info().table_words > 1024U);
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const Words ladder = tables.shortest(words[i], words[i + 1]).words();
    BOOST_TEST_REQUIRE(search.shortest(words[i], words[i + 1]).words() == ladder);
    if (i % 50 == 0) BOOST_TEST_REQUIRE(reference.shortest(words[i], words[i + 1]) == ladder);
  }
}

BOOST_AUTO_TEST_CASE(any_legal_ladder_passes_the_check) {
  Searcher searcher{index_of("cat cot cog dot dog")};
  BOOST_TEST(searcher.check(split("cat cot cog dog")).valid());
  BOOST_TEST(searcher.check(split("CAT cot dot dog")).words == split("cat cot dot dog"));
  const Verdict detour = searcher.check(split("cat cot cog dog dot"));
  BOOST_TEST(detour.valid());
  BOOST_TEST(detour.shortest_length == 3U);
  BOOST_TEST(fails_with(ErrorCode::invalid_argument, [&] { searcher.check({}); }));
}

BOOST_AUTO_TEST_CASE(the_check_names_the_first_fault) {
  Searcher searcher{index_of("cat cot cog dot dog")};
  const auto fault = [&](std::string_view words) {
    const Verdict verdict = searcher.check(split(words));
    return std::string{to_string(verdict.fault)} + " " + std::to_string(verdict.position);
  };
  BOOST_TEST(fault("cat cag cog xyz") == "not_in_dictionary 2");
  BOOST_TEST(fault("cat cot dog") == "not_one_step 3");
  BOOST_TEST(fault("cat cot cog cot") == "repeated 4");
}

BOOST_AUTO_TEST_CASE(a_check_holds_the_last_word_to_the_dictionary_and_the_bans) {
  Searcher searcher{index_of("cold cord card"), {.avoid = {"card"}}};
  BOOST_CHECK(searcher.check(split("cold cord zord")).fault == Fault::not_in_dictionary);
  BOOST_CHECK(searcher.check(split("nonsenseword")).fault == Fault::not_in_dictionary);
  BOOST_CHECK(searcher.check(split("cold cord card")).fault == Fault::not_allowed);
  BOOST_TEST(searcher.check(split("zold cold cord")).valid());
  BOOST_TEST(searcher.grade({.from = {}, .to = "zord", .text = "cold cord zord"}).valid());
  searcher.set_options({.require = Require::none, .avoid = {"card"}});
  BOOST_TEST(searcher.check(split("cold cord zord")).valid());
  BOOST_TEST(searcher.check(split("cold cord card")).valid());
}

BOOST_AUTO_TEST_CASE(any_text_gets_a_verdict) {
  Searcher searcher{index_of(classic_words)};
  const auto grade = [&](std::string_view text) {
    const Verdict verdict = searcher.grade({"Hit", "cog", text});
    BOOST_TEST(verdict.shortest_length == 5U);
    return std::string{to_string(verdict.fault)} + " at " + std::to_string(verdict.position) +
           (verdict.steps_left ? ", left " + std::to_string(*verdict.steps_left) : "");
  };
  BOOST_TEST(grade("HIT,HOT,DOT,DOG,COG") == "none at 0, left 0");
  BOOST_TEST(grade(" hit->hot => lot→log;\u00A0\r\ncog,") == "none at 0, left 0");
  BOOST_TEST(grade(" , ") == "empty at 0");
  BOOST_TEST(grade("I cannot") == "wrong_start at 1");
  BOOST_TEST(grade("hit") == "wrong_end at 1, left 4");
  BOOST_TEST(grade("hit hot dot") == "wrong_end at 3, left 2");
  BOOST_TEST(grade("hit hot zot") == "not_in_dictionary at 3, left 3");
  BOOST_TEST(grade("hit hot \xFF\x01 cog") == "not_in_dictionary at 3, left 3");
  BOOST_TEST(grade("hit " + std::string(5000, 'a')) == "not_in_dictionary at 2, left 4");
  BOOST_TEST(searcher.grade({{}, {}, "\xFF"}).words == Words{"\\xFF"});
  BOOST_TEST(fails_with(ErrorCode::invalid_word, [&] { searcher.grade({"a b", "cog", "a"}); }));
}

BOOST_AUTO_TEST_CASE(views_into_a_temporary_result_last_until_the_next_call) {
  Searcher searcher{index_of({"hot", "dot", "dog"})};
  const std::span<const Distance> distances = searcher.distances("hit");
  const std::vector<Distance> reuses_freed_memory(distances.size());
  BOOST_TEST_REQUIRE(distances.size() == 4U);
  BOOST_TEST(distances.front().word == "hit");
  BOOST_TEST(distances.back().word == "dog");

  const std::string_view start = searcher.shortest("hit", "cog").from();
  BOOST_TEST(start == "hit");
  const std::span<const WordId> between = searcher.shortest("hit", "cog").between();
  BOOST_TEST(searcher.index().word(between.back()) == "dog");
}

BOOST_AUTO_TEST_CASE(results_outlive_later_calls_the_searcher_and_the_index) {
  std::optional<Searcher> searcher{index_of(classic_words)};
  const std::array<WordPair, 3> pairs{{{"hit", "cog"}, {"lag", "dot"}, {"zzz", "yy"}}};
  const Words expected{"hit hot dot dog cog", "lag log dog dot", ""};
  std::vector<LadderView> kept;
  for (std::size_t i = 0; i < 3000; ++i) {
    const LadderView ladder = searcher->shortest(pairs[i % 3].from, pairs[i % 3].to);
    if (i < 1500 || i % 700 == 0) kept.push_back(ladder);
    if (i == 1499) kept.resize(6);
  }
  std::vector<LadderView> every;
  for (const LadderView& ladder : searcher->all("hit", "cog")) every.push_back(ladder);
  const Distances distances = searcher->distances("hit");
  for (const char* const other : {"lag", "cog", "dog"}) searcher->distances(other);
  searcher.reset();

  for (std::size_t i = 0; i < 6; ++i) BOOST_TEST(join(kept[i].words()) == expected[i % 3]);
  BOOST_TEST(kept[2].from() == "zzz");
  BOOST_TEST(join(kept.back().words()) == expected[2800 % 3]);
  BOOST_TEST(join(every.at(0).words()) == "hit hot dot dog cog");
  BOOST_TEST(join(every.at(1).words()) == "hit hot lot log cog");
  BOOST_TEST(distances[0].word == "hit");
  BOOST_TEST(distances[1].word == "hot");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
