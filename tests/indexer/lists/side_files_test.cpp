// TableReader, and the definitions that are read with it.

#include <random>
#include <string>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <ladder/table_reader.hpp>
#include <ladder/word_roles.hpp>

#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// As in "2[cold][warm]", where 2 is the line.
std::string rows_of(TableReader reader) {
  std::string shown;
  while (const TableRow* const row = reader.next()) {
    shown += std::to_string(row->line);
    for (const std::string& cell : row->cells) shown += '[' + cell + ']';
  }
  return shown;
}

std::string definitions_of(const std::filesystem::path& path) {
  std::vector<std::string> warnings;
  std::string shown;
  for (const auto& [word, text] : read_roles({.definitions = path}, warnings).definitions)
    shown.append(word).append("=").append(text) += '|';
  return shown;
}

BOOST_AUTO_TEST_SUITE(side_files)

BOOST_AUTO_TEST_CASE(rows_keep_their_line_numbers) {
  TempFolder folder;
  const auto rows = [&](const std::string& text) {
    return rows_of(TableReader{folder.write("rows", text)});
  };
  BOOST_TEST(rows("# pairs\r\ncold warm 2027-01-01\r\n\r\ncat dog\r\n") ==
             "2[cold][warm][2027-01-01]4[cat][dog]");
  BOOST_TEST(rows("\"cold\",warm,\ncat,dog,2027-01-01\n") ==
             "1[cold][warm][]2[cat][dog][2027-01-01]");
  BOOST_TEST(rows("sep=;\na,b;\"c\nd\"\n;\ne;f") == "2[a,b][c d]5[e][f]");
  BOOST_TEST(rows("a\tb\tc\nd\te\t\"f\ng\th\ti\"\n") == "1[a][b][c]2[d][e][\"f]3[g][h][i\"]");
  BOOST_TEST(rows("a\tb\tc\nd\te\t\"f\ng\"\n") == "1[a][b][c]2[d][e][f g]");
  BOOST_TEST(rows("a,\"b\nc,d\n") == "1[a][\"b]2[c][d]");
  BOOST_TEST(rows("\"a,b\",5\" nail\nc,d\n") == "1[a,b][5\" nail]2[c][d]");
}

BOOST_AUTO_TEST_CASE(random_csv_comes_back_cell_for_cell_however_a_stream_is_cut) {
  const Words pieces{"a", "é", ",", ";", "\"", "\n", "b c", " #"};
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random{seed};
    std::string text = "one,two,three\r\n";
    std::string expected = "1[one][two][three]";
    for (std::size_t line = 2; line < 12; ++line) {
      expected += std::to_string(line);
      for (const char* end : {",", ",", "\r\n"}) {
        std::string cell = "x";
        for (std::size_t n = random() % 4; n > 0; --n) cell += pieces[random() % pieces.size()];
        line += std::ranges::count(cell += 'y', '\n');
        text.append("\"").append(boost::replace_all_copy(cell, "\"", "\"\"")).append("\"") += end;
        expected.append("[").append(boost::replace_all_copy(cell, "\n", " ")) += ']';
      }
    }
    std::size_t taken = 0;
    const auto stream = [&](std::span<char> buffer) {
      const std::size_t size = text.copy(buffer.data(), 1 + random() % 9, taken);
      taken += size;
      return size;
    };
    BOOST_REQUIRE_MESSAGE(rows_of(TableReader{stream, "stream", 1}) == expected, "seed " << seed);
  }
}

BOOST_AUTO_TEST_CASE(a_definition_is_its_whole_cell) {
  const auto of = [](const std::string& name) {
    return definitions_of(sample("definitions/" + name));
  };
  BOOST_TEST(of("defs-hash.csv") == "card=the sign # on stiff paper|");
  BOOST_TEST(of("defs-phrase.txt") == "card game=poker or bridge|cold=chilly|card=stiff paper|");
  BOOST_TEST(of("defs-plural.csv") == "cold=chilly|card=stiff paper|");
  BOOST_TEST(of("defs-sep.csv") == "cold=chilly|card=stiff paper|cord=rope|");
  BOOST_TEST(of("defs-tab.tsv") == "card=two lines\tand tab|cord=rope|");
  BOOST_TEST(of("defs-title.csv") == "cold=chilly|card=stiff paper|cord=rope|");
}

BOOST_AUTO_TEST_CASE(without_a_header_a_definition_is_the_rest_of_its_line) {
  TempFolder folder;
  const auto of = [&](const std::string& text) {
    return definitions_of(folder.write("clues", text));
  };
  BOOST_TEST(of("cat,\"a \"\"pet\"\", small\"\ndog,a pal, loyal\n") ==
             "cat=a \"pet\", small|dog=a pal, loyal|");
  BOOST_TEST(of("cat a small, soft pet\ndog - a loyal, kind pal\n") ==
             "cat=a small, soft pet|dog=a loyal, kind pal|");
  BOOST_TEST(of("cat\ta pet - small\nice cream\ta sweet\n") ==
             "cat=a pet - small|ice cream=a sweet|");
  BOOST_TEST(of("Pets,,Notes\nword,pos,clue\ncat,n,a pet\n") == "cat=a pet|");
  BOOST_TEST(of("Cat and dog\n\ncat - a pet\ndog - a pal\n") == "cat=a pet|dog=a pal|");
  BOOST_TEST(of("cat and dog\n\ncat\ta pet\ndog\ta pal\n") == "cat=a pet|dog=a pal|");
  BOOST_TEST(of("Cat a pet\n\nDog a pal\n") == "Cat=a pet|Dog=a pal|");
  BOOST_TEST(of("cat: a pet\ndog: pal #1\n") == "cat=a pet|dog=pal #1|");
  BOOST_TEST(fails_with(
      ErrorCode::bad_list, [&] { of("cat,n,a pet\ndog,n,a pal\n"); }, "several columns"));
  BOOST_TEST(of("word,hint\ncat,a pet\n") == "cat=a pet|");
  BOOST_TEST(fails_with(
      ErrorCode::bad_list, [&] { of("word,pos\ncat,noun\n"); }, "no column of definitions"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
