#include <ladder/export.hpp>

#include <boost/test/unit_test.hpp>

#include <ladder/searcher.hpp>

#include "query/export/escape.hpp"
#include "query/export/layout.hpp"
#include "tests/support/dictionaries.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

/// Each word's tiles from the left, with brackets around the marked ones.
std::string marked(const LadderGraph& ladders) {
  Words words;
  for (const std::vector<Tile>& tiles : tiles_of(ladders)) {
    std::string& word = words.emplace_back();
    for (const Tile& tile : tiles) {
      word += tile.changed ? '[' + std::string{tile.letter} + ']' : std::string{tile.letter};
    }
  }
  return join(words);
}

/// Compares every pair of steps. `places` gives each node's position in its layer.
std::size_t crossings(const LadderGraph& ladders, const std::vector<std::size_t>& places) {
  const auto nodes = ladders.nodes();
  std::size_t count = 0;
  for (std::size_t a = 0; a < nodes.size(); ++a) {
    for (std::size_t b = 0; b < nodes.size(); ++b) {
      if (nodes[a].layer != nodes[b].layer || places[a] >= places[b]) continue;
      for (const std::uint32_t after_a : nodes[a].next) {
        for (const std::uint32_t after_b : nodes[b].next)
          count += places[after_a] > places[after_b];
      }
    }
  }
  return count;
}

std::string exported(const Index& index, ExportFormat format) {
  std::string text;
  export_graph(index, format, [&](std::string_view lines) { text += lines; });
  return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pictures)

BOOST_AUTO_TEST_CASE(letter_is_marked_if_some_step_to_its_word_changes_it) {
  BOOST_TEST(marked(Searcher{index_of("cot cog dot")}.all("cat", "dog")) ==
             "cat c[o]t co[g] [d]ot [d]o[g]");
  BOOST_TEST(marked(Searcher{index_of("кот")}.all("кит", "рот")) == "кит к[о]т [р]от");
  const Index every_move = index_of("cart", {.moves = {true, true, true}});
  BOOST_TEST(marked(Searcher{every_move}.all("cat", "car")) == "cat ca[r]");
  BOOST_TEST(marked(Searcher{every_move}.all("cat", "trac")) == "cat ca[r]t [t][r][a][c]");
  BOOST_TEST(marked(Searcher{every_move}.all("cart", "art")) == "cart art");
}

BOOST_AUTO_TEST_CASE(hebrew_starts_at_the_right) {
  BOOST_TEST(marked(Searcher{index_of("x")}.all("\u05D0\u05D1", "\u05D2\u05D1")) ==
             "\u05D1\u05D0 \u05D1[\u05D2]");
}

BOOST_AUTO_TEST_CASE(layout_places_every_word_and_removes_crossings) {
  const LargeDictionary dictionary;
  Searcher searcher{index_of(dictionary.list)};
  std::size_t total_before = 0;
  std::size_t total_after = 0;
  for (std::size_t i = 0; i < 200; ++i) {
    const LadderGraph ladders = searcher.all(dictionary.words[i], dictionary.words[699 - i]);
    std::vector<std::size_t> alphabetical;
    std::vector<std::size_t> arranged(ladders.nodes().size());
    for (const auto& layer : arrange_layers(ladders)) {
      for (const std::uint32_t node : layer) {
        arranged.at(node) = alphabetical.size();
        alphabetical.push_back(alphabetical.size());
      }
    }
    BOOST_TEST_INFO_SCOPE(ladders.from() << " to " << ladders.to());
    BOOST_REQUIRE(std::ranges::is_permutation(arranged, alphabetical));
    BOOST_TEST(crossings(ladders, arranged) <= crossings(ladders, alphabetical));
    total_before += crossings(ladders, alphabetical);
    total_after += crossings(ladders, arranged);
  }
  BOOST_TEST(3 * total_after < total_before);
}

BOOST_AUTO_TEST_CASE(word_that_recurs_is_drawn_twice) {
  const LadderGraph ladders = Searcher{index_of("cat cot cog"), {.via = {"cog"}}}.all("cat", "cat");
  BOOST_TEST(occurrences(draw_svg(ladders), R"(data-word="cot")") == 2);
  BOOST_TEST(occurrences(draw_dot(ladders), R"("cot 2" -> "cat 2";)") == 1);
}

BOOST_AUTO_TEST_CASE(one_word_or_no_ladder_still_makes_a_picture) {
  Searcher searcher{index_of("cat dog")};
  BOOST_TEST(occurrences(draw_svg(searcher.all("cat", "cat")), R"(class="word start end")") == 1);
  BOOST_TEST(occurrences(draw_svg(searcher.all("cat", "dog")), ">No ladder</text>") == 1);
  BOOST_TEST(occurrences(draw_dot(searcher.all("cat", "dog")), "label") == 0);
}

BOOST_AUTO_TEST_CASE(characters_invalid_in_xml_are_replaced) {
  BOOST_TEST(xml_text("<é&\"'>") == "&lt;é&amp;&quot;&#39;&gt;");
  BOOST_TEST(xml_text("a\xFF\x01\uFFFE") == "a\uFFFD\uFFFD\uFFFD");
  BOOST_TEST(dot_name("\"\\") == R"("\"\\")");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(exports)

BOOST_AUTO_TEST_CASE(edge_list_has_each_edge_once_in_alphabetical_order) {
  for (unsigned seed = 0; seed < 14; ++seed) {
    const RandomDictionary dictionary{seed};
    const Reference reference = dictionary.reference();
    std::string expected;
    for (const std::string& a : reference.words()) {
      for (const std::string& b : reference.neighbors(a)) {
        if (a < b) expected += a + '\t' + b + '\n';
      }
    }
    BOOST_TEST_INFO(dictionary.describe());
    BOOST_TEST(exported(dictionary.index(0), ExportFormat::edges) == expected);
  }
}

BOOST_AUTO_TEST_CASE(large_graph_is_written_in_chunks_of_complete_lines) {
  std::size_t pieces = 0;
  export_graph(index_of(LargeDictionary{}.list), ExportFormat::graphml,
               [&](std::string_view lines) {
                 BOOST_TEST(lines.ends_with('\n'));
                 ++pieces;
               });
  BOOST_TEST(pieces > 1);
}

BOOST_AUTO_TEST_CASE(unknown_format_is_refused_with_the_choices) {
  BOOST_TEST((parse_export_format("graphml") == ExportFormat::graphml));
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { parse_export_format("gml"); }, "edges"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
