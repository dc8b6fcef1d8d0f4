// Checks the fast JSON writer for ladders against the general one.

#include <boost/test/unit_test.hpp>

#include "query/questions/question.hpp"
#include "query/questions/text/json.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

std::string expected_row(Searcher& searcher, WordPair pair) {
  const LadderView ladder = searcher.shortest(pair.from, pair.to);
  std::string expected;
  JsonObject object{expected};
  object.add("from", pair.from).add("to", pair.to).add("length", ladder.size());
  object.add("steps", ladder.empty() ? std::nullopt : std::optional{ladder.size() - 1});
  object.add("ladder", ladder);
  if (searcher.cost(ladder)) object.add("cost", searcher.cost(ladder));
  if (ladder.empty()) object.add("reason", to_string(ladder.reason()));
  object.end_line();
  return expected;
}

}  // namespace

BOOST_AUTO_TEST_CASE(rows_of_json_escape_whatever_needs_it_wherever_it_is) {
  BatchHandler* const batch = find_question("ladder").batch;
  const std::vector<std::pair<std::string, bool>> cases{{"c", true},  {"é", true},   {"中", true},
                                                        {"\"", true}, {"\"", false}, {"\\", false}};
  for (const auto& [letter, only_letters] : cases) {
    const std::string tail(letter == "c" ? 200 : 0, 'x');
    const Words words{"aa" + tail, "a" + letter + tail, "b" + letter + tail, "bb" + tail, "z"};
    // With only letters in the index, the words that need escaping are unlisted ends.
    const bool is_letter = letter != "\"" && letter != "\\";
    const Index index = is_letter || only_letters
                            ? index_of(list_of(is_letter ? words : Words{"aa", "bb"}))
                            : index_of(list_of(words, {.alphabet = Alphabet::any}));
    std::vector<WordPair> pairs;
    for (const std::string& from : words) {
      for (const std::string& to : words) pairs.push_back({from, to});
    }
    for (const Cost cost : {Cost::steps, Cost::alphabet}) {
      Searcher searcher{index, {.cost = cost}};
      std::string all;
      for (const WordPair& pair : pairs) {
        const std::string expected = expected_row(searcher, pair);
        std::string row;
        batch(searcher, {&pair, 1}, Format::json, row);
        BOOST_TEST_REQUIRE(row == expected);
        all += expected;
      }
      std::string rows = "kept";
      batch(searcher, pairs, Format::json, rows);
      BOOST_TEST(rows == "kept" + all);
    }
  }
}

}  // namespace ladder::test
