#include <ladder/ladder.h>

#include <array>
#include <memory>
#include <string>
#include <thread>

#include <boost/test/unit_test.hpp>

#include <ladder/puzzle.hpp>
#include <ladder/version.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

// Frees `words`, and returns them as in "hot dot dog".
std::string take(ladder_words* words) {
  Words copies;
  while (const char* word = ladder_words_at(words, copies.size())) copies.emplace_back(word);
  BOOST_TEST(copies.size() == ladder_words_size(words));
  ladder_words_free(words);
  return join(copies);
}

bool last_error_has(std::string_view phrase) {
  return std::string_view{ladder_last_error()}.find(phrase) != std::string_view::npos;
}

// The classic example, ranked so that the alphabetically first ladder is not the commonest.
struct Classic {
  static std::vector<std::byte> build() {
    WordList words{"hot", "lot", "log", "dot", "dog"};
    words.rank_by_order();
    return build_index(words,
                       {.roles = {.familiar = split("hot lot log"), .sensitive = split("dog")}});
  }

  Classic() {
    BOOST_REQUIRE(ladder_index_from_bytes(bytes.data(), bytes.size(), &index) == LADDER_OK);
    BOOST_REQUIRE(ladder_searcher_new(index, nullptr, &searcher) == LADDER_OK);
  }
  Classic(const Classic&) = delete;
  Classic& operator=(const Classic&) = delete;
  ~Classic() {
    ladder_index_free(index);
    ladder_searcher_free(searcher);
  }

  [[nodiscard]] std::string shortest(const ladder_options& options) const {
    BOOST_REQUIRE(ladder_searcher_set_options(searcher, &options) == LADDER_OK);
    ladder_words* words = nullptr;
    BOOST_REQUIRE(ladder_shortest(searcher, "HIT", "cog", &words) == LADDER_OK);
    return take(words);
  }

  std::vector<std::byte> bytes = build();
  ladder_index* index = nullptr;
  ladder_searcher* searcher = nullptr;
};

ladder_options with(auto field, auto value) {
  ladder_options options{};
  options.*field = value;
  return options;
}

BOOST_FIXTURE_TEST_SUITE(c_api, Classic)

BOOST_AUTO_TEST_CASE(flags_exclude_words_by_their_roles) {
  ladder_options options{};
  for (const std::uint64_t flag : {LADDER_ONLY_FAMILIAR, LADDER_AVOID_SENSITIVE}) {
    options.reserved[LADDER_FLAGS] = flag;
    BOOST_TEST(shortest(options) == "hit hot lot log cog");
  }
  options.require = LADDER_REQUIRE_ALLOWED;
  BOOST_TEST(shortest(options) == "");
  options.reserved[LADDER_FLAGS] = 4;
  BOOST_TEST(ladder_searcher_set_options(searcher, &options) != LADDER_OK);
  BOOST_TEST(last_error_has("flags"));
}

BOOST_AUTO_TEST_CASE(a_check_refuses_an_unlisted_last_word_unless_told_not_to) {
  const std::array words{"hit", "hot", "zot"};
  ladder_verdict verdict{};
  for (const int require : {LADDER_REQUIRE_NONE, LADDER_REQUIRE_NEVER}) {
    const ladder_options options = with(&ladder_options::require, require);
    BOOST_TEST(ladder_searcher_set_options(searcher, &options) == LADDER_OK);
    BOOST_TEST(ladder_check(searcher, words.data(), words.size(), &verdict) == LADDER_OK);
    BOOST_TEST(verdict.valid == (require == 0 ? 0 : 1));
  }
}

BOOST_AUTO_TEST_CASE(questions_about_one_word) {
  BOOST_TEST(std::string{ladder_version()} == version());
  BOOST_TEST(ladder_index_size(index) == 5);
  BOOST_TEST(ladder_index_verify(index) == LADDER_OK);
  int contained = -1;
  BOOST_TEST((ladder_contains(index, "Hot", &contained) == LADDER_OK && contained == 1));
  BOOST_TEST((ladder_contains(index, "hit", &contained) == LADDER_OK && contained == 0));
  uint32_t rank = 0;
  BOOST_TEST((ladder_rank(index, "log", &rank) == LADDER_OK && rank == 3));
  BOOST_TEST((ladder_rank(index, "hit", &rank) == LADDER_OK && rank == 0));
  ladder_words* words = nullptr;
  BOOST_TEST(ladder_neighbors(index, "cog", &words) == LADDER_OK);
  BOOST_TEST(take(words) == "dog log");
}

BOOST_AUTO_TEST_CASE(any_question_may_go_through_ladder_ask) {
  const auto ask = [this](const char* question, std::vector<const char*> parameters) {
    parameters.push_back(nullptr);
    char* json = nullptr;
    const ladder_status status = ladder_ask(index, question, parameters.data(), &json);
    BOOST_TEST((status == LADDER_OK) == (json != nullptr));
    std::string answer = json == nullptr ? ladder_last_error() : json;
    ladder_text_free(json);
    return answer;
  };
  BOOST_TEST(ask("count", {"from", "hit", "to", "cog"}) ==
             "{\"from\":\"hit\",\"to\":\"cog\",\"count\":\"2\"}\n");
  BOOST_TEST(ask("all", {"from", "hit", "to", "cog", "avoid", "dot"})
                 .ends_with("\"lot\",\"log\",\"cog\"]}],\"truncated\":false}\n"));
  BOOST_TEST(ask("export", {"kind", "edges"}).starts_with("dog\tdot\n"));
  BOOST_TEST(ask("lader", {}).starts_with("\"lader\" is not a question"));
  BOOST_TEST(ask("count", {"from", "hit"}) == "The parameter \"to\" is missing.");
  BOOST_TEST(ask("count", {"from"}) == "A parameter's value must not be null.");
  BOOST_TEST(ask("count", {"avoid-file", "a"}).starts_with("\"avoid-file\" is not a parameter"));
}

BOOST_AUTO_TEST_CASE(long_work_can_be_cancelled_and_tried_again) {
  int stop = 1;
  ladder_cancel_when([](void* flag) { return *static_cast<int*>(flag); }, &stop);
  char* json = nullptr;
  BOOST_TEST(ladder_ask(index, "stats", nullptr, &json) == LADDER_ERROR_CANCELLED);
  stop = 0;
  BOOST_TEST(ladder_ask(index, "stats", nullptr, &json) == LADDER_OK);
  ladder_text_free(json);
  ladder_cancel_when(nullptr, nullptr);
}

BOOST_AUTO_TEST_CASE(each_option_reaches_the_search) {
  BOOST_TEST(shortest({}) == "hit hot dot dog cog");
  BOOST_TEST(shortest(with(&ladder_options::require, LADDER_REQUIRE_END)) == "");
  BOOST_TEST(shortest(with(&ladder_options::top, 2U)) == "");
  const std::string other = "hit hot lot log cog";
  BOOST_TEST(shortest(with(&ladder_options::prefer, LADDER_PREFER_COMMON)) == other);
  BOOST_TEST(shortest(with(&ladder_options::cost, LADDER_COST_RARITY)) == other);

  const char* const word = "dot";
  ladder_options avoiding = with(&ladder_options::avoid, &word);
  avoiding.avoid_count = 1;
  BOOST_TEST(shortest(avoiding) == other);
  const std::array stops{"dot", "lot"};
  ladder_options passing = with(&ladder_options::via, stops.data());
  passing.via_count = stops.size();
  BOOST_TEST(shortest(passing) == "hit hot dot lot log cog");
}

BOOST_AUTO_TEST_CASE(no_ladder_is_an_answer_with_a_reason) {
  ladder_words* words = nullptr;
  BOOST_TEST(ladder_shortest(searcher, "hit", "hits", &words) == LADDER_OK);
  BOOST_TEST(ladder_words_reason(words) == LADDER_REASON_DIFFERENT_LENGTHS);
  BOOST_TEST(take(words) == "");
  size_t length = 1;
  BOOST_TEST((ladder_length(searcher, "hit", "xyz", &length) == LADDER_OK && length == 0));
}

BOOST_AUTO_TEST_CASE(a_game_gets_hints_and_verdicts) {
  ladder_words* words = nullptr;
  BOOST_TEST(ladder_hint(searcher, "hot", "cog", &words) == LADDER_OK);
  BOOST_TEST(take(words) == "dot lot");

  const std::array played{"hit", "hot", "lot", "dog"};
  ladder_verdict verdict{};
  BOOST_TEST((ladder_check(searcher, played.data(), 3, &verdict) == LADDER_OK && verdict.valid));
  BOOST_TEST((ladder_check(searcher, played.data(), 4, &verdict) == LADDER_OK && !verdict.valid));
  BOOST_TEST(verdict.fault == LADDER_FAULT_NOT_ONE_STEP);
  BOOST_TEST(verdict.position == 4);
  BOOST_TEST(verdict.shortest_length == 4);
}

BOOST_AUTO_TEST_CASE(puzzles_are_the_librarys_and_outlive_their_pool) {
  WordList words{"hot", "lot", "log", "dot", "dog"};
  words.rank_by_order();
  bytes = build_index(words);  // With no roles to narrow the pool.
  ladder_index_free(index);
  BOOST_REQUIRE(ladder_index_from_bytes(bytes.data(), bytes.size(), &index) == LADDER_OK);
  const PuzzlePool expected{Index::from_bytes(bytes), {.steps = 2}};
  ladder_puzzle_rules rules{};
  rules.steps = 2;
  ladder_puzzle_pool* pool = nullptr;
  ladder_puzzles* seeded = nullptr;
  ladder_puzzles* dated = nullptr;
  BOOST_REQUIRE(ladder_puzzle_pool_new(index, &rules, &pool) == LADDER_OK);
  BOOST_TEST(ladder_puzzle_pool_size(pool) == 4);
  BOOST_TEST(ladder_puzzles_by_date(pool, "soon", 1, &dated) == LADDER_ERROR_INVALID_ARGUMENT);
  BOOST_REQUIRE(ladder_puzzles_by_seed(pool, 7, 100, &seeded) == LADDER_OK);
  BOOST_REQUIRE(ladder_puzzles_by_date(pool, "2027-12-31", 2, &dated) == LADDER_OK);
  ladder_puzzle_pool_free(pool);

  BOOST_REQUIRE(ladder_puzzles_size(seeded) == 4);
  size_t position = 0;
  for (const Puzzle& puzzle : expected.draw({.number = 4, .seed = 7})) {
    const ladder_puzzle& found = *ladder_puzzles_at(seeded, position++);
    BOOST_TEST(ladder_words_at(found.ladder, 0) == puzzle.ladder.front());
    BOOST_TEST(ladder_words_at(found.ladder, 2) == puzzle.ladder.back());
    BOOST_TEST(found.count == puzzle.count);
    BOOST_TEST((found.rarest_rank == puzzle.rarest_rank && found.date == nullptr));
  }
  BOOST_TEST(ladder_puzzles_at(seeded, 4) == nullptr);
  BOOST_TEST(std::string{ladder_puzzles_at(dated, 1)->date} == "2028-01-01");
  ladder_puzzles_free(seeded);
  ladder_puzzles_free(dated);
}

BOOST_AUTO_TEST_CASE(a_searcher_outlives_its_index_and_the_bytes) {
  ladder_index_free(std::exchange(index, nullptr));
  bytes = {};
  BOOST_TEST(shortest({}) == "hit hot dot dog cog");
}

BOOST_AUTO_TEST_CASE(a_bad_file_gives_its_code_a_message_and_no_handle) {
  TempFolder folder;
  const std::string whole{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  for (const auto open : {ladder_index_open, ladder_index_open_copy, ladder_index_open_mapped}) {
    ladder_index* opened = index;
    BOOST_TEST(open((folder / "absent").string().c_str(), &opened) == LADDER_ERROR_IO);
    BOOST_TEST((opened == nullptr && last_error_has("absent")));
    BOOST_TEST(open(folder.write("list", "cat\n").string().c_str(), &opened) ==
               LADDER_ERROR_NOT_AN_INDEX);
    const auto cut = folder.write("cut", whole.substr(0, whole.size() / 2));
    BOOST_TEST(open(cut.string().c_str(), &opened) == LADDER_ERROR_DAMAGED_INDEX);
    BOOST_TEST(open(folder.write("whole", whole).string().c_str(), &opened) == LADDER_OK);
    BOOST_TEST(ladder_index_size(opened) == 5);
    ladder_index_free(opened);
  }
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_errors) {
  size_t length = 0;
  ladder_verdict verdict{};
  const char* const no_word = nullptr;
  const ladder_options unknown = with(&ladder_options::cost, 99);
  const ladder_options no_words = with(&ladder_options::via_count, 1U);
  for (const ladder_status status :
       {ladder_length(nullptr, "a", "b", &length), ladder_length(searcher, nullptr, "b", &length),
        ladder_length(searcher, "a", "b", nullptr), ladder_index_verify(nullptr),
        ladder_check(searcher, nullptr, 0, &verdict), ladder_check(searcher, &no_word, 1, &verdict),
        ladder_searcher_set_options(searcher, &unknown),
        ladder_searcher_set_options(searcher, &no_words)}) {
    BOOST_TEST(status == LADDER_ERROR_INVALID_ARGUMENT);
  }
  BOOST_TEST(ladder_length(searcher, "h\xFFt", "cog", &length) == LADDER_ERROR_INVALID_WORD);
  BOOST_TEST((ladder_length(searcher, "hit", "cog", &length) == LADDER_OK && length == 5));
}

BOOST_AUTO_TEST_CASE(a_null_handle_is_empty) {
  BOOST_TEST(ladder_index_size(nullptr) == 0);
  BOOST_TEST(take(nullptr) == "");
  BOOST_TEST(ladder_puzzle_pool_size(nullptr) == 0);
  BOOST_TEST(ladder_puzzles_at(nullptr, 0) == nullptr);
}

BOOST_AUTO_TEST_CASE(each_thread_has_its_own_last_error) {
  BOOST_TEST(ladder_index_verify(nullptr) != LADDER_OK);
  std::string before = "unset";
  std::thread{[&] {
    before = ladder_last_error();
    int contained = 0;
    ladder_contains(index, "two words", &contained);
  }}.join();
  BOOST_TEST(before == "");
  BOOST_TEST(last_error_has("index must not be null"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
