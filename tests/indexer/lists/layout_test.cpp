// Each form of a list gives the words of a clean one, or a refusal that names the remedy.

#include <algorithm>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "common/text/lines.hpp"
#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

struct Form {
  std::string heading;
  std::string text;
};

std::vector<Form> load_forms() {
  std::string all = read_file(LADDER_SOURCE_DIR "/tests/indexer/lists/forms.txt");
  boost::replace_all(all, "⇥", "\t");
  boost::replace_all(all, "·", " ");
  boost::replace_all(all, "⍽", "\u00A0");
  std::vector<Form> forms;
  for (std::string_view rest = all; !rest.empty();) {
    const std::string line{take_line(rest)};
    if (line.starts_with("=== ")) {
      forms.push_back({line.substr(4), {}});
    } else if (!forms.empty()) {
      forms.back().text += line + '\n';
    }
  }
  return forms;
}

/// A way to write a list. In the patterns, W is the word, C its count, N its row and P a label.
struct Style {
  const char* before;
  const char* entry;
  const char* after = "";
};

std::string write(const Style& style, const Words& words, const std::vector<unsigned>& counts) {
  std::string text = style.before;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const char byte : std::string_view{style.entry}) {
      if (byte == 'W') text += words[i];
      if (byte == 'C') text += std::to_string(counts[i]);
      if (byte == 'N') text += std::to_string(i + 1);
      if (byte == 'P') text += counts[i] % 2 == 0 ? "pet" : "pest";
      if (byte < 'A' || byte > 'Z') text += byte;
    }
    if (i % 7 == 6 && text.back() != '\n') text += '\n';
  }
  return text + style.after;
}

/// Distinct words, among them those that a reader might take for something else.
Words random_words(std::mt19937& random) {
  const Words letters = split("a b c d e f g é ß ж");
  std::set<std::string> distinct{"null", "true", "nan", "word", "count", "total", "rank"};
  for (const std::size_t size = 20 + random() % 200; distinct.size() < size;) {
    std::string word;
    for (std::size_t length = 2 + random() % 5; length > 0; --length)
      word += letters[random() % letters.size()];
    distinct.insert(word);
  }
  Words words{distinct.begin(), distinct.end()};
  if (random() % 2 == 0) std::shuffle(words.begin() + 1, words.end(), random);
  return words;
}

BOOST_AUTO_TEST_SUITE(layouts)

BOOST_AUTO_TEST_CASE(each_form_gives_its_words_with_any_line_end) {
  const std::vector<Form> forms = load_forms();
  BOOST_TEST(forms.size() > 100U);
  for (const auto& [heading, text] : forms) {
    const std::string name = heading.substr(0, heading.find(' '));
    const std::string expected = heading.substr(heading.find(" => ") + 4);
    for (const char* end : {"\n", "\r\n", "\r"}) {
      const std::string reading = reading_of(boost::replace_all_copy(text, "\n", end), {}, name);
      const bool right =
          expected.starts_with('!') ? is_refusal(reading, expected.substr(1)) : reading == expected;
      BOOST_TEST(right, heading << ", but got: " << reading);
      if (!right) break;
    }
  }
}

BOOST_AUTO_TEST_CASE(random_lists_read_the_same_in_every_style) {
  const std::vector<Style> styles{{"", "W\n"},
                                  {"Some words\n\n", " W \n\n"},
                                  {"", "N. W\n"},
                                  {"", "N W\n"},
                                  {"", "W "},
                                  {"", "W, "},
                                  {"", "W C\n"},
                                  {"", "  C W\n"},
                                  {"", "N\tW\tC\n"},
                                  {"", "P,W\n"},
                                  {"", "W P\n"},
                                  {"", "W P C\n"},
                                  {"", "C;\"W\";N\n"},
                                  {"id,kind,word,count\n", "N,P,W,C\n"},
                                  {"[", "\"W\",", "]"},
                                  {"{", "\"W\": C,", "}"},
                                  {"[", "{\"w\": \"W\", \"kind\": \"P\", \"freq\": C},", "]"},
                                  {"words = %w(", "W ", ")"}};
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random{seed};
    const Words words = random_words(random);
    std::vector<unsigned> counts(words.size());
    for (unsigned& count : counts) count = static_cast<unsigned>(random() % 100'000);
    for (const Style& style : styles) {
      const bool counted = std::string_view{style.entry}.find('C') != std::string_view::npos;
      WordList clean;
      for (std::size_t i = 0; i < words.size(); ++i) {
        clean.add(words[i], counted ? std::optional<double>{counts[i]} : std::nullopt);
      }
      const std::string text = write(style, words, counts);
      const std::string reading = reading_of(text);
      BOOST_REQUIRE_MESSAGE(reading == show(clean), "seed " << seed << ":\n"
                                                            << text << "\ngave " << reading);
    }
  }
}

BOOST_AUTO_TEST_CASE(what_was_decided_is_reported) {
  const ListReport report =
      read_list("Pets\n\nid;word;freq\n1;cat;2,5\n2;dog;x\n3;hen;1\n").reports[0];
  BOOST_TEST(report.layout ==
             R"(columns separated by semicolons, with words in "word" and frequencies in "freq")");
  BOOST_TEST(join(report.notes) ==
             R"(Took "Pets" for a title. Took "id, word, freq" for a header.)");
  BOOST_TEST(join(report.warnings).find(R"(1 cell, such as "x")") != std::string::npos);

  BOOST_TEST(is_refusal(reading_of("a1\nb2\ncat\n"), "skipped 2 with digits"));
}

BOOST_AUTO_TEST_CASE(counts_that_do_not_match_the_words_get_a_warning) {
  BOOST_TEST(said_of(R"({"word": ["cat", "cot"], "count": [5]})").find(R"(ignored "count")") !=
             std::string::npos);
  BOOST_TEST(said_of(R"(FREQUENCY_TABLE = [{"word": "cat", "count": 5}])").empty());
}

BOOST_AUTO_TEST_CASE(nesting_and_columns_have_limits_but_a_line_of_words_has_none) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + "\"cat\"" + std::string(depth, ']');
  };
  BOOST_TEST(reading_of(nested(64)) == "cat");
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { read_list(nested(65)); }, "nested"));
  std::string line;
  for (int i = 0; i < 2000; ++i) line += "cat,";
  BOOST_TEST(reading_of(line + "dog") == "cat dog");
  BOOST_TEST(reading_of("[[hen], [" + line + "dog]]") == "hen cat dog");
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { read_list(line, {.format = {.column = "1"}}); }, "1,024"));
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { read_list(line + "dog\n" + line + "hen\n"); }, "1,024"));
  BOOST_TEST(reading_of(std::string(100'000, 'a') + "\ncat\n") == "cat");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
