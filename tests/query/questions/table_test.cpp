#include <map>
#include <set>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "query/questions/ask.hpp"
#include "query/questions/query.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// `pairs` is as in "from=cat to=dog".
Parameters parameters(const std::string& question, const std::string& pairs,
                      Parameters::FrontEnd front_end = Parameters::api) {
  Parameters given{find_question(question), front_end};
  for (const std::string& pair : split(pairs)) {
    given.add(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
  }
  return given;
}

std::string printed(const Index& index, Format format, const std::string& question,
                    const std::string& pairs = "") {
  Dictionary dictionary{index};
  const Parameters given = parameters(question, pairs, Parameters::command_line);
  Query query{dictionary, given};
  std::string text;
  query.format = format;
  query.write = [&text](std::string_view lines) { return !(text += lines).empty(); };
  query.answer();
  return text + query.out;
}

bool is_cancelled(const Error& error) { return error.code() == ErrorCode::cancelled; }

}  // namespace

BOOST_AUTO_TEST_SUITE(table)

BOOST_AUTO_TEST_CASE(options_that_share_a_flag_agree_and_only_the_command_takes_files) {
  std::set<std::string_view> names;
  std::map<std::string_view, bool> repeats;
  for (const Question& question : questions()) {
    BOOST_TEST(names.insert(question.name).second, question.name);
    for (const Option& option : question.options) {
      const bool names_a_file = option.value == "FILE" || option.value == "LIST";
      BOOST_TEST((option.command_only || !names_a_file), option.name);
      BOOST_TEST((option.kind == Option::numbers) == (option.separator != 0), option.name);
      if (option.place != Option::own_flag) continue;
      const bool may_repeat = option.kind == Option::texts;
      BOOST_TEST(repeats.emplace(option.name, may_repeat).first->second == may_repeat, option.name);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_list_is_truncated_by_its_limit_its_size_or_cancellation) {
  Dictionary dictionary{index_of("cat cot dot dog")};
  const std::string cut = R"({"results":[{"word":"cat","steps":0}],"truncated":true})"
                          "\n";
  const Parameters all = parameters("distances", "word=cat");
  BOOST_TEST(ask(dictionary, parameters("distances", "word=cat limit=1")).body == cut);
  BOOST_TEST(ask(dictionary, all, {.max_bytes = 80}).body == cut);
  BOOST_TEST(ask(dictionary, all).body.ends_with("\"steps\":3}],\"truncated\":false}\n"));

  std::set<std::string> bodies;
  for (int looks = 0; looks < 20; ++looks) {
    int left = looks;
    const CancelScope scope{[&] { return left-- <= 0; }};
    try {
      bodies.insert(ask(dictionary, all, {.keep_partial_list = true}).body);
    } catch (const Error& error) {
      BOOST_TEST(is_cancelled(error));
    }
  }
  BOOST_TEST(bodies.contains(cut));
  const CancelScope stopped{[] { return true; }};
  BOOST_CHECK_EXCEPTION(ask(dictionary, all), Error, is_cancelled);
}

BOOST_AUTO_TEST_CASE(a_borrowed_searcher_forgets_the_last_borrowers_options) {
  Dictionary dictionary{index_of("cat cot dot dog")};
  const SearchOptions barred{.avoid = {"cot"}};
  BOOST_TEST(Dictionary::Loan(dictionary, &barred)->length("cat", "dog") == 0U);
  BOOST_TEST(Dictionary::Loan(dictionary, nullptr)->length("cat", "dog") == 4U);
}

BOOST_AUTO_TEST_CASE(puzzle_is_a_ladder_with_a_date_if_it_has_one) {
  const Index index = index_of("cat cot dot");
  const std::string rules = "steps=2 to=dot ";
  BOOST_TEST(printed(index, Format::text, "puzzle", rules) == "cat -> cot -> dot\n");
  BOOST_TEST(printed(index, Format::tsv, "puzzle", rules) == "cat\tdot\t3\tcat cot dot\n");
  const std::string dated = rules + "date=2027-03-04";
  BOOST_TEST(printed(index, Format::text, "puzzle", dated) == "2027-03-04: cat -> cot -> dot\n");
  BOOST_TEST(printed(index, Format::tsv, "puzzle", dated) ==
             "cat\tdot\t3\tcat cot dot\t2027-03-04\n");
  BOOST_TEST(printed(index, Format::json, "puzzle", dated)
                 .starts_with(R"({"from":"cat","to":"dot","length":3,"steps":2,)"
                              R"("ladder":["cat","cot","dot"],"count":"1","rarest_rank":null,)"
                              R"("date":"2027-03-04")"));
}

BOOST_AUTO_TEST_CASE(stats_have_a_row_for_all_words_and_for_each_length) {
  const Index index = index_of("cat cot horse");
  BOOST_TEST(printed(index, Format::tsv, "stats") ==
             "letters\twords\tedges\tcomponents\tlargest_component\tisolated\tconnected_pairs\t"
             "mean_distance\tdiameter\tdiameter_ladder\tbest_connected\n"
             "all\t3\t1\t2\t2\t1\t1\t1\t1\tcat cot\tcat:1 cot:1\n"
             "3\t2\t1\t1\t2\t0\t1\t1\t1\tcat cot\tcat:1 cot:1\n"
             "5\t1\t0\t1\t1\t1\t0\t\t0\t\t\n");
  BOOST_TEST(printed(index, Format::text, "stats")
                 .ends_with("\nWords of 3 letters\n"
                            "  Best connected: cat (1), cot (1)\n"
                            "  Diameter, 1 step: cat -> cot\n"));
}

BOOST_AUTO_TEST_CASE(measures_line_up_under_their_header) {
  const Index index = index_of("кит кот рот мама");
  BOOST_TEST(printed(index, Format::tsv, "measures", "word=кит")
                 .ends_with("\nкит\ttrue\t3\t\t\t1\t\t\t\t2.3333333333333335\t1\t0\t3\t2\t1.5\t0."
                            "4444444444444444\n"));

  const std::string text = printed(index, Format::text, "measures", "word=кит");
  const std::size_t header = text.find('\n') + 1;
  const std::string row = text.substr(header);
  BOOST_TEST(join(split(row.substr(0, row.size() - 1))) ==
             "кит true 3 - - 1 - - - 2.333 1 0.000 3 2 1.500 0.444");
  BOOST_TEST(header == row.size() - 3);  // Each of the three letters takes two bytes.
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
