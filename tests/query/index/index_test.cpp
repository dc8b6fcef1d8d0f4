#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <cstring>

#include <ladder/searcher.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

namespace fs = std::filesystem;

WordList classic() { return {"hot", "dot", "dog", "lot", "log"}; }

std::size_t classic_length(const Index& index) { return Searcher{index}.length("hit", "cog"); }

Words words_of(const Index& index, std::span<const WordId> ids) {
  Words words;
  for (const WordId id : ids) words.emplace_back(index.word(id));
  return words;
}

void check_word(const Index& index, const Reference& reference, const std::string& word) {
  const WordId id = index.find(word).value();
  const std::set<std::string> neighbors = reference.neighbors(word);
  BOOST_TEST_REQUIRE(index.word(id) == word);
  BOOST_TEST_REQUIRE(words_of(index, index.neighbor_ids(id)) ==
                     Words(neighbors.begin(), neighbors.end()));
  BOOST_TEST_REQUIRE(index.rank(id).value() == reference.rank(word).value());
  BOOST_TEST_REQUIRE(index.component(id).contains(id));
}

void check_components(const Index& index, const Reference& reference) {
  Component last{0, index.size()};
  WordId next = 0;
  for (const Component& component : index.components()) {
    BOOST_TEST_REQUIRE(component.size <= last.size);
    BOOST_TEST_REQUIRE(component.first == next);
    BOOST_TEST_REQUIRE((index.component(next) == component));
    for (const auto& reached : reference.distances(std::string{index.word(next)})) {
      BOOST_TEST_REQUIRE(index.word(next++) == reached.first);
    }
    BOOST_TEST_REQUIRE(next == component.first + component.size);
    last = component;
  }
  BOOST_TEST(next == index.size());
  BOOST_TEST(index.info().components == index.components().size());
  BOOST_TEST(index.info().largest_component == index.components().front().size);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(index_file)

BOOST_AUTO_TEST_CASE(words_edges_ranks_and_components_agree_with_the_reference) {
  for (std::uint64_t seed = 0; seed < 42; ++seed) {
    const RandomDictionary dictionary{seed};
    BOOST_TEST_INFO_SCOPE(dictionary.describe());
    const Reference reference = dictionary.reference();
    const Index index = dictionary.index();
    index.verify();
    std::size_t edge_ends = 0;
    for (const std::string& word : reference.words()) {
      check_word(index, reference, word);
      edge_ends += reference.neighbors(word).size();
      const auto known = dictionary.frequencies().find(word);
      BOOST_TEST_REQUIRE(index.frequency(*index.find(word)).value_or(-1) ==
                         (known == dictionary.frequencies().end() ? -1 : known->second));
    }
    check_components(index, reference);
    BOOST_TEST(index.info().edges == edge_ends / 2);
    BOOST_TEST((index.info().moves == dictionary.moves()));
    BOOST_TEST(words_of(index, index.alphabetical_ids()) ==
               Words(reference.words().begin(), reference.words().end()));
    BOOST_TEST(index.count_top(20) ==
               std::ranges::count_if(reference.words(), [&](const auto& word) {
                 return reference.allows(word, {.top = 20});
               }));
  }
}

BOOST_AUTO_TEST_CASE(info_describes_the_classic_example) {
  const Index index = index_of(classic());
  const IndexInfo& info = index.info();
  BOOST_TEST(info.format_version == 1U);
  BOOST_TEST(info.words == 5U);
  BOOST_TEST(info.edges == 6U);
  BOOST_TEST(info.table_bytes == 0U);
  BOOST_TEST(info.file_bytes == build_index(classic()).size());
  BOOST_TEST(!(info.has_ranks || info.has_frequencies || index.rank(0) || index.frequency(0)));
  BOOST_TEST(fails_with(ErrorCode::needs_ranks, [&] { (void)index.count_top(1); }));
}

BOOST_AUTO_TEST_CASE(a_query_is_spelled_as_the_dictionary_was) {
  const auto index_with = [](const Spelling& spelling) {
    return index_of(list_of({"Café", "ILIK"}, spelling));
  };
  BOOST_TEST(index_with({}).contains("CAFE\u0301"));
  BOOST_TEST(!index_with({}).contains("cafe"));
  BOOST_TEST(!index_with({}).contains(""));
  BOOST_TEST(index_with({.strip_accents = true}).contains("CAFÈ"));
  BOOST_TEST(index_with({.keep_case = true}).contains("Café"));
  BOOST_TEST(!index_with({.keep_case = true}).contains("café"));
  BOOST_TEST(index_with({.turkish = true}).normalize("ILIK") == "ılık");
  BOOST_TEST(!index_with({.turkish = true}).contains("ilik"));
  BOOST_TEST(fails_with(ErrorCode::invalid_word, [&] { (void)index_with({}).find("a b"); }));
}

BOOST_AUTO_TEST_CASE(an_id_out_of_range_is_refused) {
  const Index index = index_of(classic());
  const auto refuses = [](auto ask) { return fails_with(ErrorCode::invalid_argument, ask); };
  BOOST_TEST(refuses([&] { return index.word(5); }));
  BOOST_TEST(refuses([&] { return index.neighbor_ids(5); }));
  BOOST_TEST(refuses([&] { return index.rank(5); }));
  BOOST_TEST(refuses([&] { return index.frequency(5); }));
  BOOST_TEST(refuses([&] { return index.component(~WordId{0}); }));
}

BOOST_AUTO_TEST_CASE(every_way_of_opening_gives_the_same_index) {
  const TempFolder folder;
  const std::vector<std::byte> bytes = build_index(classic());
  write_index(classic(), folder / "written.ladder");
  Index::view_bytes(bytes).save(folder / "saved.ladder");
  BOOST_TEST((read_file(folder / "saved.ladder") == read_file(folder / "written.ladder")));
  BOOST_TEST(classic_length(Index::open(folder / "saved.ladder")) == 5U);
  BOOST_TEST(classic_length(Index::open_copy(folder / "saved.ladder")) == 5U);
  BOOST_TEST(classic_length(Index::view_bytes(bytes)) == 5U);
}

BOOST_AUTO_TEST_CASE(bytes_in_place_need_an_alignment_of_eight_and_no_more) {
  const std::vector<std::byte> bytes = build_index(RandomDictionary{0}.list());
  std::vector<std::byte> room(bytes.size() + 8);
  const auto at = [&](std::size_t offset) {
    std::memcpy(room.data() + offset, bytes.data(), bytes.size());
    return Index::view_bytes(std::span{room}.subspan(offset, bytes.size()));
  };
  BOOST_CHECK_NO_THROW(at(8).verify());
  BOOST_TEST(fails_with(ErrorCode::invalid_argument, [&] { at(4); }));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_no_index_is_named_with_the_remedy) {
  TempFolder folder;
  const fs::path list = folder.write("words.txt", "hot\ndot\ndog\n");
  const fs::path empty = folder.write("empty", "");
  for (const auto open : {Index::open, Index::open_copy}) {
    BOOST_TEST(fails_with(
        ErrorCode::not_an_index, [&] { open(list); }, "words.txt"));
    BOOST_TEST(fails_with(
        ErrorCode::not_an_index, [&] { open(empty); }, "ladder-index"));
    BOOST_TEST(fails_with(
        ErrorCode::io, [&] { open(folder / "missing"); }, "missing"));
    BOOST_TEST(fails_with(ErrorCode::io, [&] { open(folder.path()); }));
  }
}

BOOST_AUTO_TEST_CASE(the_environment_names_the_default_index) {
  const TempFolder folder;
  write_index(classic(), folder / "mine.ladder");
  static std::string setting;  // The environment points to it.
  ::putenv((setting = "LADDER_INDEX=" + (folder / "mine.ladder").string()).data());
  BOOST_TEST(Index::open_default().size() == 5U);
  ::putenv((setting = "LADDER_INDEX=").data());
}

BOOST_AUTO_TEST_CASE(opened_index_ignores_what_happens_to_its_file) {
  TempFolder folder;
  write_index(classic(), folder / "a.ladder");
  const Index index = Index::open(folder / "a.ladder");
  for (const std::string& bytes : {std::string(index.info().file_bytes, 'x'), std::string{}}) {
    folder.write("a.ladder", bytes);
    BOOST_TEST(classic_length(index) == 5U);
    BOOST_TEST(!index.file_changed());
  }
}

#if !defined(_WIN32)  // Windows cannot replace a file that is mapped.
BOOST_AUTO_TEST_CASE(mapped_index_tells_a_write_to_its_file_from_a_replacement) {
  TempFolder folder;
  const fs::path path = folder / "a.ladder";
  const auto mapped = [&] {
    write_index(classic(), path);
    return Index::open_mapped(path);
  };
  const Index replaced = mapped();
  const Index truncated = mapped();
  BOOST_TEST(!truncated.file_changed());
  fs::resize_file(path, 0);
  BOOST_TEST(truncated.file_changed());
  BOOST_TEST(!replaced.file_changed());
  BOOST_TEST(classic_length(replaced) == 5U);

  // Another index of the same size, copied with the same time.
  const Index overwritten = mapped();
  const auto time = fs::last_write_time(path);
  write_index(WordList{"hat", "dat", "dag", "lat", "lag"}, folder / "b.ladder");
  folder.write("a.ladder", read_file(folder / "b.ladder"));
  fs::last_write_time(path, time);
  BOOST_TEST(fs::file_size(path) == overwritten.info().file_bytes);
  BOOST_TEST(overwritten.file_changed());
}
#endif

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
