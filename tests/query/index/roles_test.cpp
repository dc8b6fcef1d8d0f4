#include <algorithm>
#include <tuple>

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

/// As in "fa-", for a familiar answer that is not sensitive.
std::string roles_of(const Index& index, std::string_view word) {
  const Roles roles = index.roles(index.find(word).value());
  return {roles.familiar ? 'f' : '-', roles.answer ? 'a' : '-', roles.sensitive ? 's' : '-'};
}

std::string_view definition_of(const Index& index, std::string_view word) {
  return index.definition(index.find(word).value()).value_or("none");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(word_roles)

BOOST_AUTO_TEST_CASE(index_without_lists_has_no_roles) {
  const Index index = index_of("cat cot");
  const IndexInfo& info = index.info();
  BOOST_TEST(
      !(info.has_familiar || info.has_answers || info.has_sensitive || info.has_definitions));
  BOOST_TEST(roles_of(index, "cat") == "---");
  BOOST_TEST(definition_of(index, "cat") == "none");
}

BOOST_AUTO_TEST_CASE(answers_are_the_familiar_words_by_default_and_never_sensitive) {
  RoleLists roles{.familiar = split("CAT cot zoo unlisted"), .sensitive = split("cot cut")};
  const Index index = index_of("zoo cut cot cat cog", {.roles = roles});
  BOOST_TEST(index.info().has_answers);
  BOOST_TEST(roles_of(index, "cat") == "fa-");
  BOOST_TEST(roles_of(index, "zoo") == "fa-");
  BOOST_TEST(roles_of(index, "cot") == "f-s");
  BOOST_TEST(roles_of(index, "cut") == "--s");
  BOOST_TEST(roles_of(index, "cog") == "---");

  roles.answers = split("cog cut");
  const Index chosen = index_of("zoo cut cot cat cog", {.roles = roles});
  BOOST_TEST(roles_of(chosen, "cat") == "f--");
  BOOST_TEST(roles_of(chosen, "cog") == "-a-");
  BOOST_TEST(roles_of(chosen, "cut") == "--s");
}

BOOST_AUTO_TEST_CASE(first_definition_is_kept_on_one_line) {
  const RoleLists roles{
      .definitions = {{"Cat", " a\tsmall\r\n\x1b pet "}, {"cat", "a whip"}, {"zoo", "un café"}}};
  const Index index = index_of("zoo cot cat", {.roles = roles});
  BOOST_TEST(definition_of(index, "cat") == "a small pet");
  BOOST_TEST(definition_of(index, "zoo") == "un café");
  BOOST_TEST(definition_of(index, "cot") == "none");
  BOOST_TEST(fails_with(
      ErrorCode::bad_list,
      [] {
        index_of("cat", {.roles = {.definitions = {{"cat", "\xff"}}}});
      },
      "not UTF-8"));
}

BOOST_AUTO_TEST_CASE(damaged_definition_is_found_at_first_use_and_not_before) {
  std::vector<std::byte> bytes =
      build_index({"cat", "cot"}, {.roles = {.definitions = {{"cat", "Quadruped"}}}});
  *std::ranges::find(bytes.rbegin(), bytes.rend(), std::byte{'Q'}) = std::byte{'q'};
  const Index index = Index::from_bytes(bytes);
  BOOST_TEST(index.contains("cat"));
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { std::ignore = index.definition(0); }));
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { index.verify(); }));
}

BOOST_AUTO_TEST_CASE(only_bundled_dictionaries_open_by_name) {
  BOOST_TEST(fails_with(
      ErrorCode::invalid_argument, [] { Index::open_bundled("../english"); }, "english or games"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
