// No answer comes from damaged bytes, and no bytes at all crash or hang a query.

#include <boost/test/unit_test.hpp>
#include <cstring>
#include <random>
#include <utility>

#include <ladder/export.hpp>
#include <ladder/measures.hpp>
#include <ladder/nearest.hpp>
#include <ladder/searcher.hpp>
#include <ladder/stats.hpp>

#include "common/format/layout.hpp"
#include "common/format/table_layout.hpp"
#include "common/format/word_table.hpp"
#include "common/words/lettering.hpp"
#include "query/batch/batch.hpp"
#include "query/index/mapped_archive.hpp"
#include "tests/fuzz/forgery.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

using Bytes = std::vector<std::byte>;

/// Every section has something in it: ranks, every move, a component with a table and two without.
Bytes small_index() {
  WordList list{"xyzzy", "xyzzé", "quiz"};
  for (const char first : std::string_view{"abcdef"}) {
    for (const char second : std::string_view{"abcdef"}) {
      if (first != second) list.add(std::string{first, second}, first + second % 3);
    }
  }
  for (const char* const word : {"a", "abc", "abcd", "bacd"}) list.add(word, 1);
  return build_index(list, {.moves = {true, true, true}, .threads = 1});
}

/// Asks each kind of question, so as to read every section and every row of the table.
std::string answers_of(const Index& index) {
  std::string text;
  Searcher searcher{index};
  for (const char* const outside : {"az", "dcab", "xyzzz"}) {
    text += join(searcher.shortest(outside, "fe").words()) + searcher.count("fe", outside);
    text += std::to_string(searcher.distances(outside).size());
  }
  std::vector<WordPair> pairs;
  for (const WordId id : index.alphabetical_ids()) {
    pairs.push_back({"bacd", index.word(id)});
    text += std::to_string(index.rank(id).value_or(0) + index.frequency(id).value_or(0));
  }
  for (const LadderView& ladder : searcher.shortest_each(pairs)) text += join(ladder.words());
  for (const LadderView& ladder : searcher.all("bacd", "fe")) text += join(ladder.words());
  for (const SearchOptions& options :
       {SearchOptions{.avoid = {"ac"}, .top = 36}, SearchOptions{.prefer = Prefer::common},
        SearchOptions{.cost = Cost::rarity}, SearchOptions{.cost = Cost::alphabet}}) {
    searcher.set_options(options);
    text += join(searcher.shortest("bacd", "fe").words());
  }
  return text;
}

layout::Header& header_of(Bytes& bytes) { return *reinterpret_cast<layout::Header*>(bytes.data()); }

std::span<layout::Entry> directory_of(Bytes& bytes) {
  return {reinterpret_cast<layout::Entry*>(bytes.data() + sizeof(layout::Header)),
          header_of(bytes).section_count};
}

layout::Entry entry_of(Bytes& bytes, std::string_view tag) {
  return *std::ranges::find(directory_of(bytes), layout::spelled<std::uint64_t>(tag),
                            &layout::Entry::tag);
}

/// Makes the checksums true again. The sections must be where the directory says.
void repair(Bytes& bytes, std::size_t table_words) {
  const layout::Entry& tables = directory_of(bytes).back();
  const std::span cells{reinterpret_cast<std::uint64_t*>(bytes.data() + tables.offset),
                        tables.bytes / 8};
  const std::size_t width = layout::row_cells(table_words);
  for (std::size_t first = 0; first + width <= cells.size(); first += width) {
    cells[first + width - 1] = layout::row_checksum(cells.subspan(first, width));
  }
  for (layout::Entry& entry : directory_of(bytes)) {
    entry.checksum = checksum(std::span{bytes}.subspan(entry.offset, entry.bytes));
  }
  header_of(bytes).checksum = checksum(std::as_bytes(directory_of(bytes)));
}

/// The same index, with one more section at its end.
Bytes with_section(Bytes bytes, std::string_view tag, const Bytes& items) {
  std::vector<layout::Entry> entries{directory_of(bytes).begin(), directory_of(bytes).end()};
  const auto old_front = static_cast<std::ptrdiff_t>(entries.front().offset);
  entries.push_back(
      {layout::spelled<std::uint64_t>(tag), bytes.size(), items.size(), checksum(items)});
  const std::size_t growth = layout::front_bytes(entries.size()) - entries.front().offset;
  for (layout::Entry& entry : entries) entry.offset += growth;
  bytes.insert(bytes.begin() + old_front, growth, std::byte{0});
  bytes.insert(bytes.end(), items.begin(), items.end());
  bytes.resize(layout::padded(bytes.size()));
  header_of(bytes).section_count += 1;
  header_of(bytes).file_bytes = bytes.size();
  header_of(bytes).checksum = checksum(std::as_bytes(std::span{entries}));
  std::ranges::copy(entries, directory_of(bytes).begin());
  return bytes;
}

bool is_refusal(const std::optional<Error>& error) {
  return error &&
         (error->code() == ErrorCode::damaged_index || error->code() == ErrorCode::not_an_index ||
          error->code() == ErrorCode::unsupported_version);
}

struct Intact {
  Bytes bytes = small_index();
  std::string answers = answers_of(Index::from_bytes(bytes));
  std::size_t table_words = Index::from_bytes(bytes).info().table_words;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(damage, Intact)

BOOST_AUTO_TEST_CASE(the_sample_fills_every_section_and_a_repair_leaves_it_alone) {
  for (const layout::Entry& entry : directory_of(bytes)) BOOST_TEST(entry.bytes > 0U);
  repair(bytes, table_words);
  BOOST_TEST((bytes == small_index()));
}

BOOST_AUTO_TEST_CASE(an_index_cut_at_any_length_is_refused) {
  for (auto end = bytes.begin(); end != bytes.end(); ++end) {
    BOOST_TEST_REQUIRE(is_refusal(error_of([&] {
                         Index::from_bytes({bytes.begin(), end});
                       })),
                       "cut to " << end - bytes.begin());
  }
}

BOOST_AUTO_TEST_CASE(an_index_with_bytes_added_is_refused) {
  bytes.resize(bytes.size() + layout::alignment);
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { Index::from_bytes(bytes); }));
}

BOOST_AUTO_TEST_CASE(any_flipped_byte_is_found_and_gives_no_wrong_answer,
                     *boost::unit_test::label("vectorized")) {
  const std::size_t tables_start = directory_of(bytes).back().offset;
  const layout::Entry ranks = entry_of(bytes, "ranks");
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    for (const unsigned mask : {0xFFU, 1U << (i % 8)}) {
      BOOST_TEST_INFO_SCOPE("byte " << i << ", mask " << mask);
      Bytes flipped = bytes;
      flipped[i] ^= static_cast<std::byte>(mask);
      BOOST_TEST_REQUIRE(is_refusal(error_of([&] { Index::view_bytes(flipped).verify(); })));
      if (i < tables_start && i - ranks.offset >= layout::padded(ranks.bytes)) {
        BOOST_TEST_REQUIRE(is_refusal(error_of([&] { Index::view_bytes(flipped); })));
        continue;
      }
      std::string found = answers;
      const auto error = error_of([&] { found = answers_of(Index::view_bytes(flipped)); });
      BOOST_TEST_REQUIRE((error ? is_refusal(error) : found == answers));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_damaged_row_fails_each_time_and_spares_the_other_rows) {
  bytes[directory_of(bytes).back().offset + 1] ^= std::byte{0x55};
  const Index index = Index::from_bytes(bytes);
  Searcher searcher{index};
  for (int attempt = 0; attempt < 2; ++attempt) {
    BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { searcher.length("fe", index.word(0)); }));
    BOOST_TEST(searcher.length("bacd", "fe") == 6U);
  }
  const TempFolder folder;
  BOOST_TEST(fails_with(ErrorCode::damaged_index, [&] { index.save(folder / "copy.ladder"); }));
  BOOST_TEST(std::filesystem::is_empty(folder.path()));
}

BOOST_AUTO_TEST_CASE(an_unknown_section_is_passed_over_until_the_index_is_verified) {
  Bytes later = with_section(bytes, "future", Bytes(100, std::byte{7}));
  BOOST_CHECK_NO_THROW(Index::view_bytes(later).verify());
  later[directory_of(later).back().offset] ^= std::byte{1};
  BOOST_TEST(answers_of(Index::view_bytes(later)) == answers);
  BOOST_TEST(fails_with(
      ErrorCode::damaged_index, [&] { Index::view_bytes(later).verify(); }, "future"));
}

BOOST_AUTO_TEST_CASE(a_section_says_whether_it_may_be_missing_and_when_it_is_checked) {
  using layout::Checked, layout::Presence;
  layout::Section<char> required{"future"};
  layout::Section<char> eager{"future", Presence::optional};
  layout::Section<char> lazy{"future", Presence::optional, Checked::at_first_use};
  const auto refuses = [](auto action) {
    return fails_with(ErrorCode::damaged_index, action, "future");
  };

  const MappedArchive without{bytes, "without"};
  BOOST_TEST(refuses([&] { without& required; }));
  BOOST_TEST((without & eager & lazy).use(lazy).empty());

  Bytes later = with_section(bytes, "future", Bytes(100, std::byte{7}));
  BOOST_TEST((MappedArchive{later, "sound"} & lazy).use(lazy).size() == 100U);
  later[directory_of(later).back().offset] ^= std::byte{1};
  const MappedArchive damaged{later, "damaged"};
  BOOST_TEST(refuses([&] { damaged& eager; }));
  damaged& lazy;
  for (int attempt = 0; attempt < 2; ++attempt)
    BOOST_TEST(refuses([&] { return damaged.use(lazy); }));
}

BOOST_AUTO_TEST_CASE(a_newer_format_is_refused_as_such) {
  header_of(bytes).format_version = layout::format_version + 1;
  BOOST_TEST(fails_with(
      ErrorCode::unsupported_version, [&] { Index::from_bytes(bytes); }, "2"));
}

// The sanitizers and the time limit are the judges here; any answer or Error will do.
BOOST_AUTO_TEST_CASE(false_contents_under_true_checksums_do_not_crash_or_hang) {
  std::mt19937 random{1};
  std::size_t answered = 0;
  std::size_t refused = 0;
  for (std::size_t i = directory_of(bytes).front().offset; i < bytes.size(); ++i) {
    for (const unsigned value : {0U, 0xFFU, static_cast<unsigned>(random() % 40)}) {
      Bytes forged = bytes;
      forged[i] = static_cast<std::byte>(value);
      if (forged[i] == bytes[i]) continue;
      BOOST_TEST_CHECKPOINT("byte " << i << " set to " << value);
      repair(forged, table_words);
      ++(error_of([&] { answers_of(Index::view_bytes(forged)); }) ? refused : answered);
      error_of([&] { Index::view_bytes(forged).verify(); });
    }
  }
  BOOST_TEST(answered > 500U);
  BOOST_TEST(refused > 500U);
}

BOOST_AUTO_TEST_CASE(false_letters_and_sounds_do_not_crash_or_hang) {
  for (const Spelling& spelling :
       {Spelling{.digraphs = {"ll"}, .fold = {{"ä", "ae"}}}, Spelling{.sounds = true}}) {
    WordList list{{"llan", "tan", "ban", "bän"}, spelling};
    for (std::size_t at = 0; spelling.sounds && at < list.size(); ++at) {
      list.set_sounds(at, split("ɬan tan ban bɛn")[at], Notation::ipa);
    }
    Bytes intact = build_index(list, {.moves = {true, true, true, true}, .threads = 1});
    std::size_t answered = 0;
    std::size_t refused = 0;
    for (const layout::Entry& entry : directory_of(intact)) {
      for (std::size_t i = 0; i < 3 * entry.bytes; ++i) {
        Bytes forged = intact;
        forged[entry.offset + i / 3] = static_cast<std::byte>("\xCC \x02"[i % 3]);
        repair(forged, 1);
        const auto ask = [&] {
          const Index index = Index::view_bytes(forged);
          draw_svg(Searcher{index}.all("llan", "bän"));
          static_cast<void>(Measurer{index}.measure("tan"));
          nearest(index, "tan");
          cut_words(index);
          index.verify();
        };
        ++(error_of(ask) ? refused : answered);
      }
    }
    BOOST_TEST(answered > 20U);
    BOOST_TEST(refused > 20U);
  }
}

BOOST_AUTO_TEST_CASE(every_use_of_ranks_finds_their_damage) {
  bytes[entry_of(bytes, "ranks").offset] ^= std::byte{1};
  const Index index = Index::from_bytes(bytes);
  BOOST_TEST(Searcher{index}.length("bacd", "fe") == 6U);
  const auto refuses = [](auto action) {
    return fails_with(ErrorCode::damaged_index, action, "ranks");
  };
  for (const SearchOptions& options :
       {SearchOptions{.top = 36}, SearchOptions{.prefer = Prefer::common},
        SearchOptions{.cost = Cost::rarity}, SearchOptions{.cost = Cost::frequency}}) {
    BOOST_TEST(refuses([&] { Searcher{index, options}.shortest("bacd", "fe"); }));
  }
  BOOST_TEST(refuses([&] { return index.rank(0); }));
  BOOST_TEST(refuses([&] { return index.count_top(5); }));
}

BOOST_AUTO_TEST_CASE(damaged_next_hops_are_found_and_forged_ones_do_not_crash_or_hang,
                     *boost::unit_test::label("vectorized")) {
  WordList list;  // With 22 neighbors each, so every word has an overflow node.
  for (char first = 'a'; first <= 'd'; ++first) {
    for (char second = 'a'; second <= 't'; ++second) list.add(std::string{first, second});
  }
  Bytes intact = build_index(list);
  const std::size_t nodes = 2 * list.size();
  const auto ask = [](const Bytes& file) {
    const Index index = Index::view_bytes(file);
    Searcher searcher{index};
    std::string lines;
    for (WordId id = 0; id < 2 * index.size(); ++id) (lines += index.word(id / 2)) += "\taa\n";
    const auto read = [&](std::span<char> buffer) {
      return std::exchange(lines, "").copy(buffer.data(), buffer.size());
    };
    run_batch(index, {.threads = 1}, {read, [](auto) {}, [](auto, auto) {}});
    for (WordId id = 0; id < index.size(); ++id) searcher.shortest(index.word(id), "aa");
  };
  std::mt19937 random{1};
  std::size_t out_of_bounds = 0;
  for (int round = 0; round < 400; ++round) {
    Bytes forged = intact;
    auto* const cells =
        reinterpret_cast<std::uint64_t*>(&forged[entry_of(intact, "hoptable").offset]);
    const std::span node_cells{cells, layout::hop_node_cells(nodes)};
    const std::span first_row{cells + node_cells.size(), layout::hop_row_cells(nodes)};
    const std::span part = round % 2 == 0 ? node_cells : first_row;
    part[random() % (part.size() - 1)] ^= std::uint64_t{1 + random() % 0xFF} << random() % 4 * 16;
    BOOST_TEST_REQUIRE(fails_with(
        ErrorCode::damaged_index, [&] { ask(forged); }, "checksum"));
    // Every word now goes to its second neighbor, so that most walks run in a circle.
    if (round == 1) std::ranges::fill(part, 0x1111'1111'1111'1111U);
    part.back() = layout::row_checksum(part);
    const auto error = error_of([&] { ask(forged); });
    BOOST_TEST_REQUIRE((error ? is_refusal(error) : round != 1));
    if (error && std::strstr(error->what(), "out of bounds") != nullptr) ++out_of_bounds;
  }
  BOOST_TEST(out_of_bounds > 0U);

  const auto has_wrong_size = [](const std::vector<fuzz::Part>& parts) {
    const auto open = [&] { Index::from_bytes(fuzz::put_together(parts)); };
    return fails_with(ErrorCode::damaged_index, open, "wrong size");
  };
  for (std::size_t i = 0; i < sizeof(layout::HopSize); ++i) {
    auto parts = fuzz::take_apart(intact);
    fuzz::section_of(parts, "hopsizes")[i] ^= std::byte{0x81};
    BOOST_TEST(has_wrong_size(parts));
  }
  for (const char* const tag : {"hopsizes", "hoptable"}) {
    auto parts = fuzz::take_apart(intact);
    fuzz::section_of(parts, tag).clear();
    BOOST_TEST(has_wrong_size(parts));
  }
}

BOOST_AUTO_TEST_CASE(two_ids_with_one_text_are_each_a_neighbor_once) {
  Bytes forged = build_index({"abc", "abd", "abe"}, {.moves = {.anagram = true}});
  const auto section = [&](std::string_view tag) { return &forged[entry_of(forged, tag).offset]; };
  std::memcpy(section("text"), "abcabcabe", 9);
  const std::uint32_t key = anagram_key({"a", "b", "c"});
  const std::array items{layout::anagram_item(key, 0), layout::anagram_item(key, 1),
                         layout::anagram_item(key, 0)};
  std::memcpy(section("anagrams"), items.data(), sizeof items);
  repair(forged, 0);
  BOOST_TEST(Index::view_bytes(forged).neighbors("cab").size() == 2U);
}

BOOST_AUTO_TEST_CASE(steps_that_another_version_of_unicode_saw_are_not_damage) {
  // Here U+0378 is unassigned and U+03B2 a letter. Were either a mark, this would be one step.
  const auto with_mark = [](std::string_view mark, char version) {
    Bytes forged = build_index({"a\u0331b", "cb"});
    const std::string_view text{reinterpret_cast<const char*>(forged.data()), forged.size()};
    const std::string word = "a" + std::string{mark} + "b";
    std::memcpy(&forged[text.find("a\u0331b")], word.data(), word.size());
    const std::vector<std::uint32_t> starts{0, 4, 6};
    const auto slots = WordTable{word + "cb", starts, {}}.make_slots();
    for (const layout::Entry& entry : directory_of(forged)) {
      if (entry.tag == layout::spelled<std::uint64_t>("slots"))
        std::memcpy(&forged[entry.offset], slots.data(), entry.bytes);
      if (entry.tag == layout::spelled<std::uint64_t>("unicode") && version != 0)
        forged[entry.offset] = std::byte(version);
    }
    repair(forged, 1);
    return Index::from_bytes(forged);
  };
  BOOST_CHECK_NO_THROW(with_mark("\u0378", 0).verify());
  BOOST_CHECK_NO_THROW(with_mark("\u03B2", '9').verify());
  BOOST_TEST(fails_with(
      ErrorCode::damaged_index, [&] { with_mark("\u03B2", 0).verify(); }, "one step"));
}

BOOST_AUTO_TEST_CASE(a_false_directory_under_a_true_checksum_is_refused) {
  for (std::size_t i = 0; i < directory_of(bytes).size_bytes(); ++i) {
    // Under another name, an optional section is only one that a later release added.
    const bool is_optional = directory_of(bytes)[i / sizeof(layout::Entry)].tag ==
                             layout::spelled<std::uint64_t>("unicode");
    if (is_optional && i % sizeof(layout::Entry) < sizeof(layout::Entry::tag)) continue;
    Bytes forged = bytes;
    forged[sizeof(layout::Header) + i] ^= std::byte{0xFF};
    header_of(forged).checksum = checksum(std::as_bytes(directory_of(forged)));
    BOOST_TEST_REQUIRE(is_refusal(error_of([&] { Index::view_bytes(forged).verify(); })),
                       "byte " << i << " of the directory");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
