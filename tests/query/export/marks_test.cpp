#include "query/export/marks.hpp"

#include <cstddef>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {

BOOST_AUTO_TEST_CASE(marks_show_what_one_step_changed_added_or_dropped) {
  using Positions = std::vector<std::size_t>;
  BuildOptions options;
  options.moves.add_drop = true;
  const Index index = index_of("cat cot coat dog", options);

  BOOST_TEST(marks_of(index, "cot").letters == split("c o t"));
  BOOST_TEST(marks_of(index, "cot", "cat").changed == Positions{1});
  BOOST_TEST(marks_of(index, "coat", "cot").changed == Positions{2});
  BOOST_TEST(marks_of(index, "dog", "cat").changed.empty());
  BOOST_TEST(!marks_of(index, "dog", "coat").dropped.has_value());

  const Marks::Dropped dropped = marks_of(index, "cat", "coat").dropped.value_or(Marks::Dropped{});
  BOOST_TEST(dropped.at == 1U);
  BOOST_TEST(dropped.letter == "o");
}

}  // namespace ladder::test
