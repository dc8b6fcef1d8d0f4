// A rebuilt index keeps the old one's links, owner and permissions.

#include <unistd.h>

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/support/fixtures.hpp"
#include "tests/support/run_program.hpp"

namespace ladder::test {
namespace {

struct Replacement {
  /// What `script` prints, errors included. Its command `index FILE` builds an index there.
  [[nodiscard]] std::string run(const std::string& script) const {
    return run_shell(folder.path(),
                     "exec 2>&1; index() { echo hot | $as ladder-index -q - -o $1; }; " + script)
        .out;
  }

  TempFolder folder;
};

bool may_give_files_away(boost::unit_test::test_unit_id /*test*/) { return ::geteuid() == 0; }

BOOST_FIXTURE_TEST_SUITE(replacement, Replacement)

BOOST_AUTO_TEST_CASE(links_stay_links_whether_or_not_their_target_exists) {
  const std::string kinds = "symbolic link\nsymbolic link\nregular file\n";
  const std::string rebuild = "index first; LC_ALL=C stat -c %F first in/second in/words";
  BOOST_TEST(run("mkdir in; ln -s in/second first; ln -s words in/second; " + rebuild) == kinds);
  BOOST_TEST(run(rebuild) == kinds);
}

BOOST_AUTO_TEST_CASE(a_link_that_can_have_no_target_is_refused_and_stays) {
  for (const std::string target : {"link", "nowhere/words"}) {
    const std::string printed =
        run("ln -sfn " + target + " link; index link; echo $? $(readlink link)");
    BOOST_TEST(printed.starts_with("ladder-index: cannot write"), printed);
    BOOST_TEST(printed.ends_with("\n2 " + target + "\n"), printed);
  }
}

BOOST_AUTO_TEST_CASE(the_owner_and_group_stay_or_a_warning_says_how_to_restore_them,
                     *boost::unit_test::precondition(may_give_files_away)) {
  const std::string rebuild = "index words; stat -c '%u:%g %a' words";
  BOOST_TEST(run("index words; chown 12:33 words; chmod 640 words; " + rebuild) == "12:33 640\n");

  // Without that right, only a group of one's own can be kept.
  const std::string as = "as='setpriv --bounding-set -chown --inh-caps -chown --groups 33'; ";
  const std::string printed = run(as + rebuild);
  BOOST_TEST(printed.find("chown 12:33 words") != std::string::npos, printed);
  BOOST_TEST(printed.ends_with("\n0:33 640\n"), printed);
  BOOST_TEST(run(as + rebuild) == "0:33 640\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
