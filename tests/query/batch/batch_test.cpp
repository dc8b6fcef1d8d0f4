// run_batch, and whatever else shares an Index between threads.

#include "query/batch/batch.hpp"

#include <algorithm>
#include <atomic>
#include <boost/test/unit_test.hpp>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>

#include <ladder/searcher.hpp>

#include "common/format/layout.hpp"
#include "query/index/index_data.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_dictionary.hpp"

namespace ladder::test {
namespace {

constexpr std::size_t whole = ~std::size_t{0};

/// Streams over text in memory, read at most `piece` bytes at a time.
struct Batch {
  explicit Batch(std::string_view text, std::size_t piece_bytes = whole)
      : input{text}, piece{piece_bytes} {}

  std::uint64_t run(const Index& index, const BatchOptions& options = {}) {
    return run_batch(index, options, streams);
  }

  std::string_view input;
  std::size_t piece;
  std::string output;
  std::vector<std::uint64_t> bad_lines;
  BatchStreams streams{
      [this](std::span<char> buffer) {
        const std::size_t size = input.copy(buffer.data(), std::min(buffer.size(), piece));
        input.remove_prefix(size);
        return size;
      },
      [this](std::string_view lines) { output += lines; },
      [this](std::uint64_t line, std::string_view /*problem*/) { bad_lines.push_back(line); }};
};

Index classic() { return index_of("hot dot dog lot log"); }

std::string answers_to(std::string_view input, const BatchOptions& options = {}) {
  Batch batch{input};
  batch.run(classic(), options);
  return batch.output;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

struct Rows {
  std::string pairs, ladders, lengths, counts;
};

Rows random_rows(RandomDictionary& dictionary, const SearchOptions& options) {
  const Reference reference = dictionary.reference();
  Rows rows;
  for (int i = 0; i < 60; ++i) {
    const std::string from = i < 30 ? dictionary.listed_word() : dictionary.any_word();
    const std::string to = i < 30 ? dictionary.listed_word() : dictionary.any_word();
    const std::vector<Words> all = reference.all(from, to, options);
    const Words first = all.empty() ? Words{} : all.front();
    const std::string ends = from + "\t" + to + "\t";
    rows.pairs += from + (i % 3 == 0 ? "\t" : " ") + to + "\n";
    rows.ladders += ends + std::to_string(first.size()) + "\t" + join(first) + "\n";
    rows.lengths += ends + std::to_string(first.size()) + "\n";
    rows.counts += ends + std::to_string(all.size()) + "\n";
  }
  return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(batch)

// Enough lines to fill several groups, which is when the fast path for short words starts.
BOOST_AUTO_TEST_CASE(long_batches_agree_with_the_reference,
                     *boost::unit_test::label("vectorized")) {
  for (std::uint64_t seed = 0; seed < 42; ++seed) {
    RandomDictionary dictionary{seed};
    BOOST_TEST_INFO_SCOPE(dictionary.describe());
    const SearchOptions search{.avoid = Words(seed % 7 == 3 ? 1 : 0, dictionary.listed_word())};
    const Rows rows = random_rows(dictionary, search);
    const Index whole_index = dictionary.index();
    for (const Index& index : {whole_index, dictionary.index(whole_index.info().table_bytes)}) {
      for (const auto& [question, expected] :
           {std::pair{"ladder", rows.ladders}, {"length", rows.lengths}}) {
        const std::string pairs = repeated(rows.pairs, 10);
        Batch batch{pairs};
        BOOST_TEST(batch.run(index, {.question = question, .search = search, .threads = 1}) == 0U);
        BOOST_TEST_REQUIRE(batch.output == repeated(expected, 10));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(words_of_every_size_in_dense_and_in_long_components,
                     *boost::unit_test::label("vectorized")) {
  std::mt19937 random{1};
  Words dense;  // Up to 50 neighbors each, so that next hops need chains of overflow nodes.
  for (int i = 0; i < 26 * 26; ++i) {
    if (random() % 8 < (i % 26 < 4 || i < 52 ? 8U : 1U))
      dense.push_back({static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26)});
  }
  Words chain{"aaa"};  // Ladders of up to 76 words, which is more than a Walk holds.
  for (std::size_t step = 0; step < 75; ++step) ++chain.emplace_back(chain.back())[step % 3];

  for (const Words& stems : {dense, chain}) {
    for (const std::size_t bytes : {3, 7, 8, 9, 14, 15, 16}) {
      BOOST_TEST_INFO_SCOPE(stems.size() << " words of " << bytes << " bytes");
      Words words;
      for (const std::string& stem : stems)
        words.push_back(std::string(bytes - stem.size(), 'q') + stem);
      const Reference reference{words, {}, {}};
      std::string pairs;
      std::string expected;
      for (std::size_t line = 0; line < 200; ++line) {
        const std::string& from = words[line % 2 == 0 ? line % 16 : random() % words.size()];
        // Now and then a word that only its length tells from a listed one.
        const std::string to = words[random() % words.size()] + (line % 40 == 0 ? "q" : "");
        const Words ladder = reference.shortest(from, to, {});
        pairs += from + '\t' + to + '\n';
        expected +=
            from + '\t' + to + '\t' + std::to_string(ladder.size()) + '\t' + join(ladder) + '\n';
      }
      const Index index = index_of(list_of(words));
      BOOST_TEST_REQUIRE(Internals::data(index).contents().hop_sizes.items.size() == 1U);
      const std::string input = pairs + "\xFF\t" + words[0] + '\n' + pairs;
      Batch batch{input};
      batch.run(index, {.threads = 1});
      BOOST_TEST(batch.bad_lines == std::vector<std::uint64_t>{201});
      BOOST_TEST_REQUIRE(batch.output == expected + "\t\t\t\n" + expected);

      Searcher searcher{index};
      for (std::size_t i = 0; bytes == 3 && i < words.size(); ++i) {
        const std::string& to = words[random() % words.size()];
        BOOST_TEST_REQUIRE(searcher.shortest(words[i], to).words() ==
                           reference.shortest(words[i], to, {}));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_agree_with_the_reference) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    RandomDictionary dictionary{seed};
    SearchOptions search;
    if (seed % 4 == 3) search = {.require = Require::end, .avoid = {dictionary.listed_word()}};
    const Rows rows = random_rows(dictionary, search);
    for (const std::uint64_t table_bytes : {0U, 1U << 20}) {
      BOOST_TEST_INFO_SCOPE("tables " << table_bytes << ", " << dictionary.describe());
      const Index index = dictionary.index(table_bytes);
      for (const auto& [question, expected] :
           {std::pair{"ladder", rows.ladders}, {"length", rows.lengths}, {"count", rows.counts}}) {
        Batch batch{rows.pairs, seed % 2 == 0 ? whole : 1 + 7 * seed};
        BOOST_TEST(batch.run(index, {.question = question, .search = search, .threads = 2}) == 0U);
        BOOST_TEST_REQUIRE(batch.output == expected);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_long_batch_keeps_its_order_and_line_numbers_on_any_number_of_threads) {
  RandomDictionary dictionary{1, Moves{}};
  const Rows rows = random_rows(dictionary, {});
  std::string input;
  std::string expected;
  std::vector<std::uint64_t> bad_lines;
  for (std::uint64_t block = 1; block <= 600; ++block) {
    const std::string mark = "n" + std::to_string(block);
    input += rows.pairs + mark + " " + mark + "\nalone\n";
    expected += rows.ladders + mark + "\t" + mark + "\t1\t" + mark + "\n\t\t\t\n";
    bad_lines.push_back(62 * block);
  }
  for (const unsigned threads : {1U, 2U, 7U}) {
    Batch batch{input};
    BOOST_TEST(batch.run(dictionary.index(), {.threads = threads}) == bad_lines.size());
    BOOST_TEST((batch.output == expected), "on " << threads << " threads");
    BOOST_TEST(batch.bad_lines == bad_lines);
  }
}

BOOST_AUTO_TEST_CASE(each_way_of_writing_a_pair_is_read) {
  for (const std::string_view line :
       {"hot dog", "hot\tdog\n", "  HOT   Dog \r\n", "hot,dog\r", "hot; dog\n", "\"hot\",\"dog\"\n",
        "hot\u00A0dog\n", "\n \n# two words\nhot dog\n\n", " hot \t dog\n"}) {
    BOOST_TEST(answers_to(line) == "hot\tdog\t3\thot dot dog\n", "for " << line);
  }
  BOOST_TEST(answers_to("#ot\td,t\n") == "#ot\td,t\t3\t#ot dot d,t\n");
  BOOST_TEST(answers_to("") == "");
}

BOOST_AUTO_TEST_CASE(a_bad_line_gets_an_empty_row_wherever_the_reads_fall) {
  const std::string input = "hot\r\n\r\nhot dot dog\r\nho\xFF dog\r\n" + std::string(100'000, 'a') +
                            " b\r\nhot\tdo g\r\n" + std::string(256, 'a') + " b\r\nhot dot";
  for (const std::size_t piece : {std::size_t{1}, std::size_t{4}, std::size_t{5000}, whole}) {
    Batch batch{input, piece};
    BOOST_TEST(batch.run(classic()) == 6U);
    BOOST_TEST(batch.output == repeated("\t\t\t\n", 6) + "hot\tdot\t2\thot dot\n");
    BOOST_TEST(batch.bad_lines == (std::vector<std::uint64_t>{1, 3, 4, 5, 6, 7}));
  }
  BOOST_TEST(answers_to("hot\n", {.question = "length"}) == "\t\t\n");
  BOOST_TEST(answers_to("hot\n", {.format = Format::json}).starts_with(R"({"error":")"));
}

BOOST_AUTO_TEST_CASE(each_answer_of_a_batch_of_checks_gets_a_verdict) {
  const std::pair<std::string, std::string> rows[] = {
      {"hit\tcog\tHIT,HOT,DOT,DOG,COG\r\n", "true\t5\t5\t\t\t0\n"},
      {"\"hit\"\t cog \t\"hit, hot, lot, log, cog\"\t\t\n", "true\t5\t5\t\t\t0\n"},
      {"hit\tcog\thit\thot -> dot\n", "false\t3\t5\t3\twrong_end\t2\n"},
      {"hit\tcog\thit hot h\xFFt\n", "false\t3\t5\t3\tnot_in_dictionary\t3\n"},
      {"hit\tcog\t\nhit\tcog\n", repeated("false\t0\t5\t\tempty\t\n", 2)},
      {"hit\tcog\t" + repeated("I cannot. ", 9000) + "\n", "false\t18000\t5\t1\twrong_start\t\n"},
      {"\n# a comment\n\t\t\n", ""}};
  std::string input;
  std::string expected;
  for (const auto& [line, verdict] : rows) {
    input += line;
    expected += verdict;
  }
  for (const std::size_t piece : {std::size_t{1}, std::size_t{5000}, whole}) {
    const std::string thrice = repeated(input, 3);
    Batch batch{thrice, piece};
    BOOST_TEST(batch.run(classic(), {.question = "check", .threads = 3}) == 0U);
    BOOST_TEST(batch.output == repeated(expected, 3));
  }
}

BOOST_AUTO_TEST_CASE(a_check_with_no_proper_task_is_a_bad_line) {
  const std::string input = "hit hot dot\n\tcog\thit\nhot\thot\thot\nh t\tcog\thit\nhit\tcog\t" +
                            std::string(2 << 20, 'a') + "\nhot\thot\thot\nhot\tdot\thot,dot\tnotes";
  const std::string blank = "\t\t\t\t\t\n";
  const std::string good = "true\t1\t1\t\t\t0\n";
  Batch batch{input};
  batch.run(classic(), {.question = "check"});
  BOOST_TEST(batch.output == blank + blank + good + blank + blank + good + blank);
  BOOST_TEST(batch.bad_lines == (std::vector<std::uint64_t>{1, 2, 4, 5, 7}));
}

BOOST_AUTO_TEST_CASE(json_has_one_object_a_line) {
  BOOST_TEST(answers_to("hot dog\nhit xyz\n", {.format = Format::json}) ==
             R"({"from":"hot","to":"dog","length":3,"steps":2,"ladder":["hot","dot","dog"]})"
             "\n"
             R"({"from":"hit","to":"xyz","length":0,"steps":null,"ladder":[],)"
             R"("reason":"not_connected"})"
             "\n");
}

BOOST_AUTO_TEST_CASE(a_line_is_answered_before_the_next_is_sent) {
  std::mutex mutex;
  std::condition_variable changed;
  int sent = 0;
  int answered = 0;
  const BatchStreams streams{
      [&](std::span<char> buffer) -> std::size_t {
        std::unique_lock lock{mutex};
        changed.wait_for(lock, std::chrono::minutes{1}, [&] { return answered == sent; });
        if (answered != sent || sent == 50) return 0;
        ++sent;
        return std::string_view{"hit cog\n"}.copy(buffer.data(), buffer.size());
      },
      [&](std::string_view /*lines*/) {
        const std::lock_guard lock{mutex};
        ++answered;
        changed.notify_all();
      },
      {}};
  run_batch(classic(), {.threads = 4}, streams);
  BOOST_TEST(answered == 50);
}

BOOST_AUTO_TEST_CASE(reading_stays_a_bounded_way_ahead_and_stops_when_a_write_fails) {
  const std::string input = repeated("hit cog\n", 2'000'000);
  Batch batch{input};
  batch.streams.write = [](std::string_view /*lines*/) { throw Error{ErrorCode::io, "full"}; };
  BOOST_TEST(fails_with(
      ErrorCode::io, [&] { batch.run(classic(), {.threads = 2}); }, "full"));
  BOOST_TEST(batch.input.size() > input.size() / 2);
}

BOOST_AUTO_TEST_CASE(a_failed_read_comes_after_the_answers_before_it) {
  Batch batch{"hot dot\n"};
  batch.streams.read = [&batch, read = batch.streams.read](std::span<char> buffer) {
    if (batch.input.empty()) throw Error{ErrorCode::io, "unplugged"};
    return read(buffer);
  };
  BOOST_TEST(fails_with(
      ErrorCode::io, [&] { batch.run(classic(), {.threads = 3}); }, "unplugged"));
  BOOST_TEST(batch.output == "hot\tdot\t2\thot dot\n");
}

BOOST_AUTO_TEST_CASE(bad_options_fail_even_an_empty_batch) {
  BOOST_TEST(fails_with(ErrorCode::needs_ranks, [] { answers_to("", {.search = {.top = 1}}); }));
  BOOST_TEST(fails_with(ErrorCode::invalid_argument, [] {
    answers_to("", {.question = "count", .search = {.cost = Cost::alphabet}});
  }));
  BOOST_TEST(fails_with(ErrorCode::invalid_argument, [] {
    answers_to("", {.question = "check", .search = {.cost = Cost::alphabet}});
  }));
}

BOOST_AUTO_TEST_CASE(a_damaged_table_ends_the_batch) {
  std::vector<std::byte> bytes = build_index(RandomDictionary{0}.list());
  const std::uint64_t table_bytes = Index::view_bytes(bytes).info().table_bytes;
  BOOST_TEST_REQUIRE(table_bytes > 0U);
  bytes[bytes.size() - layout::padded(table_bytes)] ^= std::byte{0x10};
  const Index index = Index::from_bytes(bytes);
  const std::string input =
      repeated(join({std::string{index.word(40)}, std::string{index.word(0)}}) + "\n", 20'000);
  Batch batch{input};
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { batch.run(index, {.threads = 3}); }));
  BOOST_TEST(batch.output == "");
}

BOOST_AUTO_TEST_CASE(threads_share_an_index_and_a_graph_from_their_first_use) {
  const RandomDictionary dictionary{6};
  const Words& words = dictionary.words();
  const auto answers_of = [&](const Index& index, const LadderGraph& graph) {
    Searcher searcher{index};
    std::string text = graph.count() + join((*graph.begin()).words());
    for (const std::string& word : words) {
      text +=
          join(searcher.shortest(words[0], word).words()) + searcher.count(word + "q", words[1]);
    }
    return text;
  };
  const auto graph_of = [&](const Index& index) { return Searcher{index}.all(words[0], words[2]); };
  const std::string expected = answers_of(dictionary.index(0), graph_of(dictionary.index(0)));

  const Index shared = dictionary.index();
  const LadderGraph graph = graph_of(shared);
  BOOST_TEST_REQUIRE(shared.info().table_words > 0U);
  std::atomic<int> agreeing = 0;
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread{[&] { agreeing += answers_of(shared, graph) == expected ? 1 : 0; }};
  }
  for (std::thread& thread : threads) thread.join();
  BOOST_TEST(agreeing.load() == 4);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
