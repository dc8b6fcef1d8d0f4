// Tables and measures of long graphs, such as chains and rings.

#include <algorithm>
#include <cstdint>
#include <utility>

#include <boost/test/unit_test.hpp>

#include <ladder/measures.hpp>
#include <ladder/searcher.hpp>

#include "common/format/table_layout.hpp"
#include "query/index/index_data.hpp"
#include "tests/support/dictionaries.hpp"

namespace ladder::test {
namespace {

void check_distances(const Measures& measures, const Reference& reference) {
  double total = 0;
  std::uint32_t most = 0;
  const auto distances = reference.distances(measures.word);
  for (const auto& [other, steps] : distances) {
    total += steps;
    most = std::max(most, steps);
  }
  BOOST_TEST_INFO_SCOPE(measures.word);
  BOOST_REQUIRE_EQUAL(measures.component_size, distances.size());
  BOOST_REQUIRE(measures.eccentricity == most);
  BOOST_REQUIRE(measures.mean_distance == total / static_cast<double>(distances.size() - 1));
}

/// A chain of twice `links` words, with a clique of `head` more at one end.
Words lollipop(std::size_t links, std::size_t head) {
  Words words;
  for (std::size_t i = 0; i < 2 * links; ++i)
    words.push_back(chinese_letter(i / 2) + chinese_letter((i + 1) / 2));
  for (std::size_t i = 1; i <= head; ++i)
    words.push_back(chinese_letter(links + i) + chinese_letter(0));
  return words;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(long_graphs)

BOOST_AUTO_TEST_CASE(table_of_a_ring_has_every_residue, *boost::unit_test::label("vectorized")) {
  const Words words = long_graph(1, 1, 240);
  const Index index = index_of(list_of(words));
  const Reference reference{words};
  BOOST_REQUIRE(index.size() > 512);
  const auto cells = Internals::data(index).contents().tables.items;
  for (WordId word = 0; word < index.size(); word += 7) {
    const std::uint64_t* row = &cells[word * layout::row_cells(index.size())];
    for (const auto& [other, steps] : reference.distances(std::string{index.word(word)})) {
      BOOST_REQUIRE_EQUAL(layout::residue(row, *index.find(other)), steps % 3);
    }
    BOOST_REQUIRE_EQUAL(layout::residue(row, index.size()), 0);
  }
}

BOOST_AUTO_TEST_CASE(measures_match_brute_force, *boost::unit_test::label("vectorized")) {
  for (const auto& [chains, links] : {std::pair{1U, 240U}, std::pair{2U, 100U}}) {
    const Words words = long_graph(2, chains, links);
    const Index index = index_of(list_of(words), {.max_table_bytes = 0});
    const Reference reference{words};
    Measurer{index}.measure_all([&](const Measures& measures) {
      if (*index.find(measures.word) % 5 == 0) check_distances(measures, reference);
    });
  }
}

BOOST_AUTO_TEST_CASE(words_on_branches_match_brute_force) {
  for (const Words& words : {lollipop(40, 0), lollipop(40, 5), bushy_graph(100)}) {
    const Measurer measurer{index_of(list_of(words), {.max_table_bytes = 0})};
    const Reference reference{words};
    const auto check = [&](const Measures& measures) { check_distances(measures, reference); };
    measurer.measure_all(check);
    Words most = words;
    most.erase(most.begin() + 60);
    most.erase(most.begin() + 9);
    measurer.measure_each(most, check);
  }
}

BOOST_AUTO_TEST_CASE(long_chain_of_large_cliques_has_the_distances_of_a_plain_search) {
  // Each clique varies the last letter, and has a stem that is one letter from the next one's.
  Words words;
  for (int clique = 0; clique < 70; ++clique) {
    const std::string stem = std::string(clique, 'b') + std::string(70 - clique, 'a');
    for (char last = 'a'; last <= 'z'; ++last) {
      words.push_back(stem + last);
    }
  }
  const Index index = index_of(list_of(words), {.max_table_bytes = 0});
  Searcher searcher{index};
  std::uint32_t diameter = 0;
  Measurer{index}.measure_all([&](const Measures& measures) {
    BOOST_REQUIRE(measures.eccentricity == searcher.distances(measures.word).back().steps);
    diameter = std::max(diameter, measures.eccentricity);
  });
  BOOST_TEST(diameter > 64U);
  BOOST_TEST(2 * index.info().edges >= 24 * index.size());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
