// The questions about one pair or one word, in every format.

#include <string>
#include <string_view>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "tests/query/cli/workspace.hpp"

namespace ladder::test {
namespace {

// 193 words in a chain of 64 diamonds, from 128 a's to 128 b's.
std::string diamonds() {
  std::string word(128, 'a');
  std::string words = word;
  for (std::size_t at = 0; at < word.size(); at += 2) {
    for (const char* letters : {"ab", "ba", "bb"}) words += ' ' + word.replace(at, 2, letters);
  }
  return words;
}

BOOST_FIXTURE_TEST_SUITE(ladders, Workspace)

BOOST_AUTO_TEST_CASE(a_pair_gets_a_ladder_in_each_format) {
  BOOST_TEST(
      prints("-i example.ladder hit cog", "hit -> hot -> dot -> dog -> cog\n5 words, 4 steps\n"));
  BOOST_TEST(prints("--format tsv hit cog", "hit\tcog\t5\thit hot dot dog cog\n"));
  BOOST_TEST(prints("--format json HIT Cog", R"({"from":"hit","to":"cog","length":5,"steps":4,)"
                                             R"("ladder":["hit","hot","dot","dog","cog"]})"
                                             "\n"));
  BOOST_TEST(prints("hot hot", "hot\n1 word, 0 steps\n"));
  BOOST_TEST(prints("hot dot", "hot -> dot\n2 words, 1 step\n"));
}

BOOST_AUTO_TEST_CASE(no_ladder_is_status_1_and_says_why) {
  BOOST_TEST(prints("hit xyz", "", 1));
  BOOST_TEST(notes("hit xyz", "not connected"));
  BOOST_TEST(notes("hot dogs", "lengths differ"));
  BOOST_TEST(notes("--require both hit cog", "an end is not in the dictionary"));
  BOOST_TEST(notes("--avoid hot hit cog", "Without them there is one of 4 steps"));
  BOOST_TEST(prints("--format tsv hit xyz", "hit\txyz\t0\t\n", 1));
  BOOST_TEST(prints("--format json hit xyz",
                    R"({"from":"hit","to":"xyz","length":0,"steps":null,"ladder":[],)"
                    R"("reason":"not_connected"})"
                    "\n",
                    1));
  BOOST_TEST(prints("--length '' cog", "0\n", 1));
}

BOOST_AUTO_TEST_CASE(only_text_notes_an_unlisted_end) {
  BOOST_TEST(query("hit dog").err ==
             "ladder-query: note: \"hit\" is not in the dictionary. The ends do not have to be.\n");
  for (const char* question :
       {"--length hot cog", "--count hot cog", "--all hot cog", "--hint hot cog", "--check cog dog",
        "--neighbors cog", "--distances cog"}) {
    BOOST_TEST(notes(question, "\"cog\" is not in the dictionary"));
    BOOST_TEST(query(std::string{question} + " --format json").err == "");
  }
  BOOST_TEST(query("hot dog").err == "");
}

BOOST_AUTO_TEST_CASE(length_and_count_are_bare_numbers) {
  BOOST_TEST(prints("--length hit cog", "5\n"));
  BOOST_TEST(prints("--length hit xyz", "0\n", 1));
  BOOST_TEST(prints("--length --format tsv hit cog", "hit\tcog\t5\n"));
  BOOST_TEST(prints("--count hit cog", "2\n"));
  BOOST_TEST(prints("--count hit xyz", "0\n", 1));
  BOOST_TEST(prints("--count --format tsv hit cog", "hit\tcog\t2\n"));
  BOOST_TEST(prints("--count --format json hit cog", R"({"from":"hit","to":"cog","count":"2"})"
                                                     "\n"));
}

BOOST_AUTO_TEST_CASE(require_says_which_ends_must_be_listed) {
  BOOST_TEST(prints("--length --require none hit cog", "5\n"));
  BOOST_TEST(prints("--length --require end hit cog", "0\n", 1));
  BOOST_TEST(prints("--length --require end hit dog", "4\n"));
  BOOST_TEST(prints("--length --require both hit dog", "0\n", 1));
}

BOOST_AUTO_TEST_CASE(a_cheapest_ladder_comes_with_its_cost) {
  const std::string ends = "-i ranked.ladder --cost alphabet cat cot";
  BOOST_TEST(has(query(ends).err, "the cost is 14."));
  BOOST_TEST(has(query(ends + " --format json").out, R"("ladder":["cat","cot"],"cost":14})"));
  BOOST_TEST(has(query(ends + " --format json --length").out, R"("steps":1,"cost":14})"));
  BOOST_TEST(prints(ends + " --format tsv", "cat\tcot\t2\tcat cot\n"));
}

BOOST_AUTO_TEST_CASE(each_option_reaches_the_search) {
  const std::string cat_to_dog = "-i ranked.ladder --format tsv cat dog ";
  const std::string long_way = "cat\tdog\t5\tcat bat bag bog dog\n";
  BOOST_TEST(prints(cat_to_dog, "cat\tdog\t4\tcat cot cog dog\n"));
  BOOST_TEST(prints(cat_to_dog + "--prefer common", "cat\tdog\t4\tcat cot dot dog\n"));
  BOOST_TEST(prints(cat_to_dog + "--cost rarity", long_way));
  BOOST_TEST(prints(cat_to_dog + "--top 5", long_way));
  BOOST_TEST(prints(cat_to_dog + "--avoid cog --avoid DOT", long_way));
  BOOST_TEST(prints(cat_to_dog + "--via bag", long_way));
  BOOST_TEST(prints(cat_to_dog + "--via dot --via cot", "cat\tdog\t6\tcat cot dot cot cog dog\n"));
  add_index("steps.ladder", "az cz ab bb bc");
  BOOST_TEST(prints("-i steps.ladder --length aa cc", "4\n"));
  BOOST_TEST(prints("-i steps.ladder --length --cost alphabet aa cc", "5\n"));
}

BOOST_AUTO_TEST_CASE(avoid_files_come_in_any_form_and_may_contain_phrases) {
  using namespace std::string_view_literals;
  folder.write("utf16.txt",
               "\xff\xfe"
               "C\0O\0G\0\r\0\n\0"sv);
  folder.write("phrases.txt", "dot\rice cream\rone\rtwo\rthree\rfour\rfive\r");
  const std::string question = "-i ranked.ladder --length cat dog --avoid-file utf16.txt";
  BOOST_TEST(prints(question, "4\n"));
  BOOST_TEST(prints(question + " --avoid-file phrases.txt", "5\n"));
  BOOST_TEST(query(question + " --avoid-file -", "dot\n").out == "5\n");
}

BOOST_AUTO_TEST_CASE(an_avoid_file_with_no_listed_word_gets_a_note) {
  for (const char* text : {"zebra\nyak\n", "dot\\N\nlot\\N\n"}) {
    folder.write("avoid.txt", text);
    BOOST_TEST(notes("--avoid-file avoid.txt hot dog", "\"avoid.txt\" has no effect"));
  }
  folder.write("avoid.txt", "zebra\nDOT\n");
  BOOST_TEST(query("--avoid-file avoid.txt hot dog").err == "");
}

BOOST_AUTO_TEST_CASE(avoiding_an_unlisted_word_gets_a_note) {
  BOOST_TEST(notes("--avoid dot,lot hot dog", "--avoid \"dot,lot\" has no effect"));
  BOOST_TEST(notes("--avoid dot,lot hot dog", "Repeat --avoid for each word"));
  BOOST_TEST(query("--avoid DOT hot dog").err == "");
}

BOOST_AUTO_TEST_CASE(top_notes_how_many_words_it_admits) {
  BOOST_TEST(notes("-i ranked.ladder --top 5 cat dog", "--top 5 admits 5 words."));
  WordList tied;
  for (const char* word : {"cat", "cot", "dot"}) tied.add(word, 1);
  write_index(tied, folder / "tied.ladder");
  BOOST_TEST(notes("-i tied.ladder --top 1 cat dot", "admits 3 words, since"));
}

BOOST_AUTO_TEST_CASE(all_lists_the_ladders_alphabetically) {
  const std::string first = "hit -> hot -> dot -> dog -> cog\n";
  BOOST_TEST(prints("--all hit cog", first + "hit -> hot -> lot -> log -> cog\n"));
  BOOST_TEST(prints("--all --limit 1 hit cog", first));
  BOOST_TEST(prints("--all --avoid lot --limit 9 hit cog", first));
  BOOST_TEST(
      prints("--all --avoid dot --format tsv hit cog", "hit\tcog\t5\thit hot lot log cog\n"));
  BOOST_TEST(prints("--all --limit 1 --format json hit cog", query("--format json hit cog").out));
  for (const std::string format : {"text", "tsv", "json", "dot", "svg"}) {
    BOOST_TEST(prints("--all hit xyz --format " + format, "", 1));
  }
}

BOOST_AUTO_TEST_CASE(all_draws_one_picture) {
  BOOST_TEST(query("--all --format dot hit cog").out.starts_with("digraph"));
  const std::string svg = query("--all --format svg --avoid dot hit cog").out;
  BOOST_TEST(has(svg, "<svg"));
  BOOST_TEST(has(svg, "data-word=\"lot\""));
  BOOST_TEST(!has(svg, "data-word=\"dot\""));
}

BOOST_AUTO_TEST_CASE(all_streams_from_two_to_the_64_ladders_and_a_closed_pipe_is_quiet) {
  add_index("diamonds.ladder", diamonds());
  const std::string ends =
      "-i diamonds.ladder " + std::string(128, 'a') + ' ' + std::string(128, 'b');
  BOOST_TEST(prints("--count " + ends, "18446744073709551616\n"));
  BOOST_TEST(count_lines(query("--all --limit 3 " + ends).out) == 3U);
  for (const std::string setup : {"", "trap '' PIPE; "}) {
    const Outcome outcome =
        run_shell(folder.path(), setup + "ladder-query --all " + ends + " | head -n 50");
    BOOST_TEST(count_lines(outcome.out) == 50U);
    BOOST_TEST(outcome.err == "");
  }
}

BOOST_AUTO_TEST_CASE(hint_gives_each_next_word) {
  BOOST_TEST(prints("--hint hot cog", "dot\nlot\n"));
  BOOST_TEST(prints("--hint --avoid dog hot cog", "lot\n"));
  BOOST_TEST(prints("--hint --format json hit cog", R"({"from":"hit","to":"cog","words":["hot"]})"
                                                    "\n"));
  BOOST_TEST(prints("--hint hit xyz", "", 1));
  BOOST_TEST(prints("--hint hot hot", "", 1));
}

BOOST_AUTO_TEST_CASE(check_accepts_any_legal_ladder_and_names_the_first_fault) {
  BOOST_TEST(prints("--check --require none --format json hit hot lot log cog",
                    R"({"valid":true,"length":5,"shortest_length":5})"
                    "\n"));
  BOOST_TEST(query("--check hit hot dot lot log").status == 0);
  BOOST_TEST(query("--check nonsenseword").status == 1);
  BOOST_TEST(query("--check --avoid log hot lot log").status == 1);
  for (const auto& [words, verdict] : {
           std::pair{"hot lot log cog", R"("position":4,"reason":"not_in_dictionary")"},
           std::pair{"hit hot dog cog", R"("position":3,"reason":"not_one_step")"},
           std::pair{"hit hat hot", R"("position":2,"reason":"not_in_dictionary")"},
           std::pair{"hot dot lot dot dog", R"("position":4,"reason":"repeated")"},
           std::pair{"--avoid dot hot dot dog", R"("position":2,"reason":"not_allowed")"},
       }) {
    const Outcome outcome = query(std::string{"--check --format json "} + words);
    BOOST_TEST(outcome.out.starts_with(std::string{R"({"valid":false,)"} + verdict), outcome.out);
    BOOST_TEST(outcome.status == 1);
  }
}

BOOST_AUTO_TEST_CASE(contains_answers_by_its_status) {
  BOOST_TEST(query("--contains HOT").status == 0);
  BOOST_TEST(query("--contains hit").status == 1);
  BOOST_TEST(prints("--contains hot --format json",
                    R"({"word":"hot","in_dictionary":true,"rank":null})"
                    "\n"));
}

BOOST_AUTO_TEST_CASE(neighbors_and_distances_are_one_per_line) {
  BOOST_TEST(prints("--neighbors dot", "dog\nhot\nlot\n"));
  BOOST_TEST(prints("--neighbors xyz", "", 1));
  BOOST_TEST(prints("--neighbors hit --format json", R"({"word":"hit","words":["hot"]})"
                                                     "\n"));
  BOOST_TEST(prints("--distances hit", "hit\t0\nhot\t1\ndot\t2\nlot\t2\ndog\t3\nlog\t3\n"));
  BOOST_TEST(prints("--distances hit --require both", "", 1));
  BOOST_TEST(has(query("--distances hit --format json").out, "\n{\"word\":\"hot\",\"steps\":1}\n"));
}

BOOST_AUTO_TEST_CASE(info_describes_and_verify_checks) {
  const std::string info = query("--info --format json").out;
  BOOST_TEST(info.starts_with(R"({"format_version":1,"words":5,"edges":6,"components":1,)"
                              R"("largest_component":5,"table_bytes":0,)"));
  BOOST_TEST(prints("--verify --info --format json", info));
  const std::string bytes = std::to_string(read_file(folder / "example.ladder").size());
  BOOST_TEST(query("--verify").out.starts_with("The index is valid"));
  BOOST_TEST(prints("--verify --format tsv", "verified\ttrue\nfile_bytes\t" + bytes + "\n"));
  BOOST_TEST(prints("--verify --format json", R"({"verified":true,"file_bytes":)" + bytes + "}\n"));
}

BOOST_AUTO_TEST_CASE(words_may_be_of_any_script_or_begin_with_a_dash) {
  add_index("any.ladder", "кит кот рот -ab -ac", {}, {.alphabet = Alphabet::any});
  BOOST_TEST(prints("-i any.ladder КИТ рот", "кит -> кот -> рот\n3 words, 2 steps\n"));
  BOOST_TEST(prints("-i any.ladder --length -- -ab -ac", "2\n"));
  BOOST_TEST(prints("--length c4t dot", "0\n", 1));
}

BOOST_AUTO_TEST_CASE(the_index_is_the_option_or_the_variable_or_the_bundled_one) {
  BOOST_TEST(query("--contains cold").status == 1);
  BOOST_TEST(query("--index ranked.ladder --contains zzz").status == 0);
  for (const std::string start : {"ladder-query", "cd / && ladder-query",
                                  "ln -s \"$(command -v ladder-query)\" link && ./link"}) {
    BOOST_TEST(run_shell(folder.path(), start + " --length cold warm").out == "5\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
