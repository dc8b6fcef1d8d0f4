// The prompt and color, through a pseudo-terminal.

#include <string>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/dialogue.hpp"
#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

constexpr const char* prompt = "ladder> ";
constexpr const char* end_of_input = "\x04";

struct Terminal : Workspace {
  [[nodiscard]] Dialogue start(const std::string& command) const {
    return {folder.path(), "LADDER_INDEX=example.ladder " + command, Dialogue::Link::terminal};
  }

  [[nodiscard]] std::string screen(const std::string& command) const {
    Dialogue dialogue = start(command);
    dialogue.finish();
    return dialogue.transcript();
  }
};

void type(Dialogue& dialogue, const std::string& keys) {
  dialogue.expect(prompt);
  dialogue.wait_for_editor();
  dialogue.send(keys);
}

std::string marked(const std::string& letter) { return "\x1b[1;32m" + letter + "\x1b[0m"; }

BOOST_FIXTURE_TEST_SUITE(terminal, Terminal)

BOOST_AUTO_TEST_CASE(the_changed_letter_has_color) {
  const std::string ladder = "hot -> " + marked("d") + "ot -> do" + marked("g") + "\r\n";
  BOOST_TEST(screen("ladder-query hot dog") == ladder + "3 words, 2 steps\r\n");
  BOOST_TEST(screen("NO_COLOR= ladder-query --all hot dog") == ladder);
  BOOST_TEST(screen("ladder-query --puzzle --steps 2 --to dog --unique --date 2027-01-31") ==
             "2027-01-31: " + ladder);
}

BOOST_AUTO_TEST_CASE(color_follows_letters_and_not_bytes) {
  add_index("moves.ladder", "кит кот крот", {.moves = {.add_drop = true}});
  BOOST_TEST(screen("ladder-query -i moves.ladder --all кит крот") ==
             "кит -> к" + marked("о") + "т -> к" + marked("р") + "от\r\n");
}

BOOST_AUTO_TEST_CASE(there_is_no_color_where_it_is_unwanted) {
  for (const char* command :
       {"NO_COLOR=1 ladder-query hot dog", "TERM=dumb ladder-query hot dog",
        "ladder-query hot dog | cat", "ladder-query --all --format tsv hot dog"}) {
    const std::string shown = screen(command);
    BOOST_TEST((has(shown, "dot") && !has(shown, "\x1b")), command << ": " << shown);
  }
}

BOOST_AUTO_TEST_CASE(the_prompt_survives_bad_lines_and_missing_ladders) {
  Dialogue dialogue = start("NO_COLOR=1 ladder-query");
  type(dialogue, "lonely\n");
  dialogue.expect("only one word");
  type(dialogue, "\n");
  type(dialogue, std::string(256, 'a') + " b\n");
  dialogue.expect("letters");
  type(dialogue, "hot xyz\n");
  dialogue.expect("No ladder");
  type(dialogue, "hot, dog\n");
  dialogue.expect("hot -> dot -> dog\r\n3 words, 2 steps");
  type(dialogue, end_of_input);
  BOOST_TEST(dialogue.finish() == 0);
}

BOOST_AUTO_TEST_CASE(the_prompt_recalls_and_edits_utf8_in_any_locale) {
  add_index("russian.ladder", "кит кот рот рок");
  Dialogue dialogue = start("LC_ALL=C ladder-query -i russian.ladder --length --format tsv");
  type(dialogue, "кит рот\n");
  dialogue.expect("кит\tрот\t3");
  type(dialogue, "\x1b[A\x7fк\n");  // Up, and backspace.
  dialogue.expect("кит\tрок\t4");
  type(dialogue, "quit\n");
  BOOST_TEST(dialogue.finish() == 0);
}

BOOST_AUTO_TEST_CASE(without_an_editor_lines_are_read_plainly_and_only_answers_are_output) {
  Dialogue dialogue = start("TERM=dumb ladder-query --count --avoid dot >counts.txt");
  dialogue.expect(prompt);
  dialogue.send("hit cog\n");
  dialogue.expect(prompt);
  dialogue.send(end_of_input);
  BOOST_TEST(dialogue.finish() == 0);
  BOOST_TEST(read_file(folder / "counts.txt") == "1\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
