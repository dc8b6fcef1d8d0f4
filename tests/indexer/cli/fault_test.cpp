// Whatever goes wrong while ladder-index runs, the old index or the complete new one is there.

#include <csignal>
#include <filesystem>
#include <iterator>
#include <string>

#include <boost/test/unit_test.hpp>

#include <ladder/searcher.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

struct Rebuild {
  Rebuild() {
    folder.write("old.txt", "hot\ndot\ndog\nlot\nlog\n");
    std::string words;
    for (int i = 0; i < 512; ++i) {
      for (const int digit : {i / 64, i / 8 % 8, i % 8}) words += static_cast<char>('a' + digit);
      words += '\n';
    }
    folder.write("new.txt", words);
    BOOST_REQUIRE(run("ladder-index new.txt -o words.ladder").status == 0);
    new_index = index();
    BOOST_REQUIRE(run("ladder-index old.txt -o words.ladder").status == 0);
    old_index = index();
  }

  [[nodiscard]] Outcome run(const std::string& command) const {
    return run_shell(folder.path(), command);
  }
  [[nodiscard]] std::string index() const { return read_file(folder / "words.ladder"); }
  [[nodiscard]] bool has_leftovers() const {
    return std::distance(std::filesystem::directory_iterator{folder.path()}, {}) != 3;
  }

  /// Injects a fault at each system call in turn, and passes each such run to `check`.
  template <class Check>
  void strike_everywhere(int signal, const Check& check) {
    for (const int named : {0, 1}) {
      int struck = 0;
      for (;; ++struck) {
        folder.write("words.ladder", old_index);
        const std::string fault = "FAULT_AT=" + std::to_string(struck + 1) +
                                  " FAULT_SIGNAL=" + std::to_string(signal) +
                                  " FAULT_NAMED=" + std::to_string(named);
        BOOST_TEST_INFO_SCOPE(fault);
        const Outcome outcome =
            run("env --default-signal ASAN_OPTIONS=verify_asan_link_order=0 "
                "LD_PRELOAD='" LADDER_FAULT_INJECTOR "' " +
                fault + " ladder-index new.txt -o words.ladder; exit $?");
        if (outcome.status == 0) break;
        BOOST_TEST((index() == old_index || index() == new_index));
        check(outcome);
        BOOST_REQUIRE(struck < 100);
      }
      BOOST_TEST(struck >= 5);
      BOOST_TEST((index() == new_index));
    }
  }

  TempFolder folder;
  std::string old_index;
  std::string new_index;
};

BOOST_FIXTURE_TEST_SUITE(faults, Rebuild)

BOOST_AUTO_TEST_CASE(a_full_disk_at_any_step_is_status_2_and_leaves_nothing_behind) {
  strike_everywhere(0, [&](const Outcome& outcome) {
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(outcome.err.find("words.ladder: No space") != std::string::npos, outcome.err);
    BOOST_TEST((index() == old_index || outcome.err.find("sync the folder") != std::string::npos));
    BOOST_TEST(!has_leftovers());
  });
}

BOOST_AUTO_TEST_CASE(an_interrupt_at_any_step_leaves_nothing_behind) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    strike_everywhere(signal, [&](const Outcome& outcome) {
      BOOST_TEST(outcome.status == 128 + signal);
      BOOST_TEST(!has_leftovers());
    });
  }
}

BOOST_AUTO_TEST_CASE(a_kill_at_any_step_leaves_a_complete_index) {
  strike_everywhere(SIGKILL,
                    [](const Outcome& outcome) { BOOST_TEST(outcome.status == 128 + SIGKILL); });
}

BOOST_AUTO_TEST_CASE(a_limit_on_file_size_keeps_the_old_index) {
  const Outcome outcome = run("ulimit -f 8; ladder-index new.txt -o words.ladder");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.err.find("words.ladder") != std::string::npos);
  BOOST_TEST((index() == old_index));
  BOOST_TEST(!has_leftovers());
}

BOOST_AUTO_TEST_CASE(a_bad_list_or_too_many_edges_keeps_the_old_index) {
  BOOST_TEST(run("echo 123 | ladder-index - -o words.ladder").status == 2);
  const Outcome outcome = run("ladder-index new.txt --max-edges 100 -o words.ladder");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.err.find("raise max-edges") != std::string::npos);
  BOOST_TEST((index() == old_index));
  BOOST_TEST(!has_leftovers());
}

BOOST_AUTO_TEST_CASE(a_reader_keeps_its_index_through_a_rebuild) {
  const Index held = Index::open(folder / "words.ladder");
  BOOST_TEST(run("ladder-index new.txt -o words.ladder").status == 0);
  held.verify();
  BOOST_TEST(Searcher{held}.length("hit", "cog") == 5U);
  BOOST_TEST(Index::open(folder / "words.ladder").size() == 512U);
}

BOOST_AUTO_TEST_CASE(a_copied_index_outlives_an_overwrite_in_place) {
  const Index copy = Index::open_copy(folder / "words.ladder");
  BOOST_TEST(run(": > words.ladder").status == 0);
  copy.verify();
  BOOST_TEST(Searcher{copy}.length("hit", "cog") == 5U);
}

BOOST_AUTO_TEST_CASE(a_failed_write_to_standard_output_is_status_2) {
  for (const std::string redirection : {">/dev/full", ">&-"}) {
    const Outcome outcome = run("ladder-index new.txt -o words.ladder " + redirection);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(outcome.err.find("standard output") != std::string::npos);
    BOOST_TEST((index() == new_index));
  }
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_the_program_quietly_once_the_index_is_written) {
  const Outcome outcome = run("exec 3> >(:); wait $!; ladder-index new.txt -o words.ladder >&3");
  BOOST_TEST(outcome.status == 128 + SIGPIPE);
  BOOST_TEST(outcome.err.empty());
  BOOST_TEST((index() == new_index));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
