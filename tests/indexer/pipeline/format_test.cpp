// The bytes of the file, which users store and every later release must open.

#include <algorithm>
#include <cstring>
#include <fstream>
#include <map>

#include <boost/archive/binary_iarchive.hpp>
#include <boost/test/unit_test.hpp>

#include <ladder/list_reader.hpp>
#include <ladder/searcher.hpp>

#include "common/format/hash.hpp"
#include "common/format/layout.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

using Numbers = std::vector<std::uint32_t>;

std::filesystem::path stored(std::uint32_t version) {
  return std::filesystem::path{LADDER_SOURCE_DIR} / "tests/formats" / std::to_string(version);
}

/// Reads a file as docs/format.md says, with the stock archive and none of the product's reader.
std::map<std::string, std::string> load_sections(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  boost::archive::binary_iarchive archive{file,
                                          boost::archive::no_header | boost::archive::no_codecvt};
  const auto load = [&](std::size_t size) {
    std::string bytes(size, '\0');
    archive.load_binary(bytes.data(), size);
    return bytes;
  };
  const auto skip_padding = [&](std::size_t after) {
    const std::size_t size = (64 - after % 64) % 64;
    BOOST_TEST(load(size) == std::string(size, '\0'));
  };

  BOOST_TEST(load(8) == "\x89LADDER\n");
  layout::Header header{};
  archive >> header.format_version >> header.section_count >> header.checksum >> header.file_bytes;
  BOOST_TEST(header.format_version == 1U);
  BOOST_TEST(header.file_bytes == std::filesystem::file_size(path));

  std::vector<std::pair<std::string, layout::Entry>> directory(header.section_count);
  for (auto& [tag, entry] : directory) {
    tag = load(8);
    std::erase(tag, '\0');
    archive >> entry.offset >> entry.bytes >> entry.checksum;
  }
  skip_padding(32 + 32 * directory.size());

  std::map<std::string, std::string> sections;
  for (const auto& [tag, entry] : directory) {
    BOOST_TEST(static_cast<std::uint64_t>(file.tellg()) == entry.offset);
    sections[tag] = load(entry.bytes);
    BOOST_TEST(checksum(std::as_bytes(std::span{sections[tag]})) == entry.checksum);
    skip_padding(entry.bytes);
  }
  return sections;
}

Numbers numbers_in(const std::string& bytes) {
  Numbers numbers(bytes.size() / 4);
  std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return numbers;
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_stock_archive_reads_a_tiny_index_as_specified) {
  const TempFolder folder;
  WordList list{"hot", "ox", "dot", "dog"};
  list.rank_by_order();
  write_index(list, folder / "tiny.ladder");

  auto sections = load_sections(folder / "tiny.ladder");
  BOOST_TEST(sections.size() == 12U);
  BOOST_TEST(numbers_in(sections["rules"]) == Numbers{1});
  BOOST_TEST(numbers_in(sections["runs"]) == (Numbers{3, 1, 0, 1, 1, 0}));
  BOOST_TEST(sections["text"] == "dogdothotox");
  BOOST_TEST(numbers_in(sections["words"]) == (Numbers{0, 3, 6, 9, 11}));
  BOOST_TEST(numbers_in(sections["slots"]).size() == 7U);
  BOOST_TEST(numbers_in(sections["starts"]) == (Numbers{0, 1, 3, 4, 4}));
  BOOST_TEST(numbers_in(sections["edges"]) == (Numbers{1, 0, 2, 1}));
  BOOST_TEST(sections["alphabet"] == "d\ng\nh\no\nt\nx\n");
  BOOST_TEST(numbers_in(sections["ranks"]) == (Numbers{4, 3, 1, 2}));
  BOOST_TEST((sections["anagrams"] + sections["tiers"] + sections["tables"]).empty());
}

BOOST_AUTO_TEST_CASE(the_writer_still_gives_the_stored_bytes_of_the_current_format) {
  const std::filesystem::path sample = stored(layout::format_version);
  const TempFolder folder;
  write_index(read_lists({sample / "words.tsv"}).words, folder / "index.ladder",
              {.moves = {true, true, true}});
  auto written = load_sections(folder / "index.ladder");
  for (const auto& [tag, bytes] : load_sections(sample / "index.ladder")) {
    BOOST_TEST(!bytes.empty(), "the sample should use the section " << tag);
    BOOST_TEST((written[tag] == bytes), "the section " << tag << " has changed");
  }
}

BOOST_AUTO_TEST_CASE(a_stored_index_of_every_format_gives_its_stored_answers) {
  for (std::uint32_t version = 1; version <= layout::format_version; ++version) {
    const Outcome outcome = run_shell(stored(version), "bash questions.sh");
    BOOST_TEST(outcome.err == "");
    BOOST_TEST(outcome.out == read_file(stored(version) / "answers.txt"));
  }
}

BOOST_AUTO_TEST_CASE(a_stored_index_of_every_section_gives_its_stored_answers) {
  const std::filesystem::path sample = stored(1) += "-sections";
  const Outcome outcome = run_shell(sample, "bash questions.sh");
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(outcome.out == read_file(sample / "answers.txt"));
  const Index index = Index::open(sample / "index.ladder");
  index.verify();
  BOOST_TEST(index.info().table_words == 64U);
  BOOST_TEST(index.info().label_words == 194U);

  auto sections = load_sections(sample / "index.ladder");
  for (const char* tag : {"letters", "forms", "fstarts", "fslots", "unicode", "lists", "roles",
                          "defined", "meanings", "hops", "lstarts", "labels"})
    BOOST_TEST(!sections[tag].empty(), tag);
}

BOOST_AUTO_TEST_CASE(stored_next_hops_give_the_ladders_of_the_reference) {
  const std::filesystem::path sample = stored(1) += "-hoptable";
  const Index index = Index::open(sample / "index.ladder");
  index.verify();
  Words words;
  for (WordId id = 0; id < index.size(); ++id) words.emplace_back(index.word(id));
  const Reference reference{words, {}, {}};
  Searcher searcher{index};
  for (std::size_t pair = 0; pair < words.size() * words.size(); pair += 19) {
    const std::string& from = words[pair / words.size()];
    const std::string& to = words[pair % words.size()];
    BOOST_TEST_REQUIRE(searcher.shortest(from, to).words() == reference.shortest(from, to, {}));
  }

  const TempFolder folder;
  write_index(read_lists({sample / "words.tsv"}).words, folder / "index.ladder");
  auto sections = load_sections(sample / "index.ladder");
  auto written = load_sections(folder / "index.ladder");
  BOOST_TEST(numbers_in(sections["hopsizes"]).size() == 4U);
  for (const char* tag : {"hopsizes", "hoptable"}) BOOST_TEST((written[tag] == sections[tag]), tag);
}

BOOST_AUTO_TEST_CASE(a_stored_schedule_of_release_2_checks_and_extends) {
  const std::filesystem::path sample = stored(1) += "-hoptable";
  const std::string days = read_file(sample / "schedule.jsonl");
  TempFolder folder;
  const std::filesystem::path copy = folder.write("days.jsonl", days);
  const std::string query = "ladder-query -i index.ladder --schedule '" + copy.string() + "'";
  BOOST_TEST(run_shell(sample, query).status == 0);
  BOOST_TEST(run_shell(sample, query + " --steps 3 --until 2027-01-06").status == 0);
  BOOST_TEST(read_file(copy).starts_with(days));
  BOOST_TEST(std::ranges::count(read_file(copy), '\n') == 6);
}

}  // namespace ladder::test
