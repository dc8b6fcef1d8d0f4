// Invalid uses of ladder-query, and their error messages.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

// A question that ranked.ladder answers, and every option that it accepts.
struct Question {
  std::string arguments;
  std::string accepts;
};

std::vector<Question> questions() {
  const std::string search = "json require avoid avoid-file top ";
  return {
      {"cat dog", search + "via prefer cost"},
      {"--length cat dog", search + "via prefer cost"},
      {"--count cat dog", search + "via"},
      {"--all cat dog", search + "via limit dot svg"},
      {"--hint cat dog", search + "via prefer"},
      {"--check cat cot dot dog", search + "to"},
      {"--distances cat", search + "limit"},
      {"--contains cat", "json"},
      {"--neighbors cat", "json"},
      {"--puzzle --steps 2", "json top steps letters to unique number seed date avoid avoid-file"},
      {"--stats", "json"},
      {"--measures cat", "json batch words-file"},
      {"--export edges", ""},
      {"--export boost", ""},
      {"--info", "json"},
      {"--verify", "json"},
  };
}

constexpr auto options = std::to_array<std::pair<const char*, const char*>>({
    {"json", "--format json"},
    {"dot", "--format dot"},
    {"svg", "--format svg"},
    {"batch", "--batch list.txt"},
    {"words-file", "--words-file list.txt"},
    {"encoding", "--encoding latin1"},
    {"limit", "--limit 1"},
    {"require", "--require both"},
    {"avoid", "--avoid zzz"},
    {"avoid-file", "--avoid-file list.txt"},
    {"via", "--via cot"},
    {"top", "--top 8"},
    {"prefer", "--prefer common"},
    {"cost", "--cost rarity"},
    {"steps", "--steps 2"},
    {"letters", "--letters 3"},
    {"to", "--to dog"},
    {"unique", "--unique"},
    {"number", "--number 2"},
    {"seed", "--seed 1"},
    {"date", "--date 2027-01-31"},
});

BOOST_FIXTURE_TEST_SUITE(refusals, Workspace)

BOOST_AUTO_TEST_CASE(each_option_with_each_question_is_used_or_named_in_an_error) {
  folder.write("list.txt", "zzz\n");
  for (const Question& question : questions()) {
    const Words accepted = split(question.accepts);
    for (const auto& [name, option] : options) {
      if (has(question.arguments, option)) continue;
      const std::string arguments = "-i ranked.ladder " + question.arguments + ' ' + option;
      if (std::find(accepted.begin(), accepted.end(), name) != accepted.end()) {
        BOOST_TEST(query(arguments).status == 0, arguments);
      } else {
        BOOST_TEST(refuses(arguments, split(option).front()));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_refusal_says_what_the_option_goes_with) {
  BOOST_TEST(refuses("--count --cost rarity hit cog",
                     "--cost does not go with --count. It goes with a ladder query or --length."));
  BOOST_TEST(refuses("--all --count hit cog", "--count and --all are different questions"));
  BOOST_TEST(refuses("--info --verify --stats", "different questions"));
  BOOST_TEST(refuses("--all --format svg --limit 1 hit cog", "--limit does not go with"));
  BOOST_TEST(refuses("--puzzle --steps 2 --seed 1 --date today", "A seed and a date"));
  BOOST_TEST(refuses("--avoid-file -", "standard input can be read only once"));
}

BOOST_AUTO_TEST_CASE(the_wrong_number_of_words_gets_advice) {
  BOOST_TEST(refuses("hit", "takes two words, but got 1"));
  BOOST_TEST(refuses("hit hot dot", "--check"));
  BOOST_TEST(refuses("example.ladder hit cog", "-i example.ladder"));
  BOOST_TEST(refuses("--all", "Try: ladder-query --all cold warm"));
  BOOST_TEST(refuses("--hint hit", "takes two words"));
  BOOST_TEST(refuses("--check", "got none"));
  BOOST_TEST(refuses("--contains hot dot", "takes one word"));
  BOOST_TEST(refuses("--stats hot", "takes no words"));
}

BOOST_AUTO_TEST_CASE(a_bad_value_is_named) {
  BOOST_TEST(refuses("--format yaml hit cog", "\"yaml\""));
  BOOST_TEST(refuses("--require start hit cog", "\"start\""));
  BOOST_TEST(refuses("--prefer rare hit cog", "\"rare\""));
  BOOST_TEST(refuses("--cost time hit cog", "\"time\""));
  BOOST_TEST(refuses("--export png", "graphml or boost"));
  BOOST_TEST(refuses("--via hut hit cog", "\"hut\""));
  BOOST_TEST(refuses("--puzzle", "--puzzle needs --steps N. Add it"));
  BOOST_TEST(refuses("--puzzle --steps 2 --date 2027-02-30", "2027-02-30"));
  BOOST_TEST(refuses("--len hit cog", "--help"));
  for (const std::string call : {"hit cog --top", "--all hit cog --limit", "--puzzle --steps",
                                 "--puzzle --steps 2 --number", "--puzzle --steps 2 --letters"}) {
    for (const char* value : {"=0", "=-1", "=2.5", "=99999999999999999999"}) {
      BOOST_TEST(refuses(call + value, split(call).back() + " takes a whole number"));
    }
  }
  BOOST_TEST(refuses("--threads many hit cog", "--threads"));
}

BOOST_AUTO_TEST_CASE(text_that_cannot_be_a_word_is_an_error_and_stays_text) {
  BOOST_TEST(refuses("'ice cream' cog", "white space"));
  BOOST_TEST(refuses("--neighbors 'h\xfft'", "UTF-8"));
  BOOST_TEST(refuses("--contains " + std::string(256, 'a'), "letters"));
  BOOST_TEST(refuses("--contains 'h\x1b[2Jt'", "control"));
  const Outcome measured = query("--measures 'h\x1b[2Jt'");  // It gets a row of nulls.
  BOOST_TEST(!has(measured.out + measured.err, "\x1b"));
}

BOOST_AUTO_TEST_CASE(an_option_that_needs_ranks_says_so) {
  for (const char* call : {"--top 3 hit cog", "--prefer common hit cog", "--cost rarity hit cog",
                           "--top 3 </dev/null", "--puzzle --steps 2 --top 3"}) {
    BOOST_TEST(refuses(call, "rank"));
  }
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_named_with_a_remedy) {
  const std::string index = read_file(folder / "example.ladder");
  folder.write("words.txt", "hot\ndot\n");
  folder.write("short.ladder", index.substr(0, index.size() - 9));
  BOOST_TEST(refuses("-i absent.ladder hit cog", "absent.ladder"));
  BOOST_TEST(refuses("-i words.txt hit cog", "ladder-index words.txt"));
  BOOST_TEST(refuses("-i short.ladder hit cog", "short.ladder"));
  BOOST_TEST(refuses("-i . hit cog", "Is a directory"));
  BOOST_TEST(refuses("--batch absent.txt", "absent.txt"));
  BOOST_TEST(refuses("--avoid-file absent.txt hit cog", "absent.txt"));
}

BOOST_AUTO_TEST_CASE(a_damaged_table_fails_verify_and_ends_a_batch) {
  std::string words;
  std::string pairs;
  for (char first = 'a'; first <= 'z'; ++first) {
    for (char second = 'a'; second <= 'z'; ++second) {
      words += {first, second, ' '};
      pairs += {'m', 'm', ' ', first, second, '\n'};
    }
  }
  add_index("tables.ladder", words);
  std::string index = read_file(folder / "tables.ladder");
  index[index.size() - 1000] ^= 1;
  folder.write("damaged.ladder", index);
  BOOST_TEST(query("-i damaged.ladder --info").status == 0);
  BOOST_TEST(refuses("-i damaged.ladder --verify", "damaged"));
  BOOST_TEST(refuses("-i damaged.ladder --verify --info", "damaged"));
  const Outcome batch = query("-i damaged.ladder", pairs);
  BOOST_TEST(batch.status == 2);
  BOOST_TEST(query("-i tables.ladder", pairs).out.starts_with(batch.out));
  BOOST_TEST(count_lines(batch.out) < count_lines(pairs));
}

BOOST_AUTO_TEST_CASE(a_full_standard_output_is_status_2) {
  for (const Question& question : questions()) {
    BOOST_TEST(refuses("-i ranked.ladder >/dev/full " + question.arguments, "standard output"));
  }
  BOOST_TEST(refuses("--help >/dev/full", "standard output"));
  BOOST_TEST(query(">/dev/full", "hit cog\n").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
