#include <string>

#include <boost/test/unit_test.hpp>

#include <ladder/list_reader.hpp>

#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

ReadResult read_pronounced(const std::string& text, ReadOptions options = {}) {
  options.spelling.sounds = true;
  ListReader reader{options};
  reader.read_bytes(text, "sounds.txt");
  return reader.finish();
}

/// As in "cat=K AE T*5; at=AE T; ", where 5 is a frequency.
std::string pronounced(const std::string& text, const ReadOptions& options = {}) {
  const WordList words = read_pronounced(text, options).words;
  std::string all;
  for (std::size_t at = 0; at < words.size(); ++at) {
    all.append(words[at]).append("=").append(words.sounds(at));
    if (const auto frequency = words.frequency(at)) all += '*' + std::to_string(int(*frequency));
    all += "; ";
  }
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pronouncing_dictionaries)

BOOST_AUTO_TEST_CASE(every_edition_of_cmudict_gives_the_first_pronunciations) {
  for (const char* text : {";;; A notice\r\nEYE  AY1\r\nREAD  R EH1 D\r\nREAD(1)  R IY1 D\r\n",
                           "eye AY1 # a remark\nread R EH1 D\nread(2) R IY1 D\n",
                           "'bout B AW T\neye AY\nread R EH D\nread(2) R IY D\n",
                           "eye 1.0 AY\nread 0.6 R EH D\nread 0.4 R IY D\n",
                           "eye\t0.9\t0.1\tAY\nread\t0.6\t0.1\tR EH D\nread\t0.4\t0.1\tR IY D\n"}) {
    BOOST_TEST(pronounced(text) == "eye=AY; read=R EH D; ");
    BOOST_TEST(to_string(read_pronounced(text).reports.front()).find("1 word had more") !=
               std::string::npos);
  }
}

BOOST_AUTO_TEST_CASE(lists_with_ipa_need_no_option) {
  for (const char* text : {
           "chat\t/ˈt͡ʃæt/\nice cream\t/aɪs kɹim/\nkey\t/kʰiː/, /ki/\n",
           "chat /ˈt͡ʃæt/\nice cream /aɪs kɹim/\nkey [kʰiː] [ki]\n",
           "chat\tt͡ʃ æ t\nkey\tkʰ iː\nkey\tk i\n",
           "CHAT, t͡ʃ ˈæ t\nKEY(1), kʰ ˈiː\nKEY(2), k i\n",
           "\xEF\xBB\xBFWord,IPA\nchat,t͡ʃæt\n\"key\",\"kʰiː, ki\"\n",
           "Word pronunciations\n\nword,ipa\nchat,t͡ʃæt\nkey,kʰiː\n",
           "My little dictionary\nchat t͡ʃ æ t\nkey kʰ iː\n",
           "[t͡ʃæt]\tchat\n[kʰiː]\tkey\n",
           "chat\tnoun\t/t͡ʃæt/\nkey\tnoun\t/kʰiː/\n",
           "Word,Phon_N,Transcription\nchat,35,t͡ʃæt\nkey,41,kʰiː\n",
           "Wort\tAussprache\nchat\tt͡ʃæt\nkey\tkʰiː\n",
           "word,note,ipa\nchat,\"a talk,\nto,go\",t͡ʃæt\nkey,lock #1,kʰiː\n",
           "phon;kind;ortho\nt͡ʃæt;noun;chat\nkʰiː;noun;key\n",
       }) {
    BOOST_TEST(pronounced(text) == "chat=t͡ʃ æ t; key=kʰ iː; ", text);
  }
}

BOOST_AUTO_TEST_CASE(phonemes_that_a_list_separates_are_taken_as_given) {
  BOOST_TEST(pronounced("eye\taɪ\nchime\ttʃ aɪ m\ntie\tt aɪ\n") ==
             "eye=aɪ; chime=tʃ aɪ m; tie=t aɪ; ");
}

BOOST_AUTO_TEST_CASE(the_summary_names_what_was_joined_and_a_comma_may_be_stress) {
  const std::string text = "chip\t/tʃɪp/\nbite\t/baɪt/\nafternoon\t/,æftə'nun/\n";
  BOOST_TEST(pronounced(text) == "chip=tʃ ɪ p; bite=b aɪ t; afternoon=æ f t ə n u n; ");
  BOOST_TEST(join(read_pronounced(text).reports[0].notes)
                 .find("Joined affricates and diphthongs (aɪ and tʃ)") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(spaces_between_syllables_do_not_make_phonemes_of_them) {
  BOOST_TEST(pronounced("xinchao\t/sin˧ caw˨/\nma\t/ma˧/\n") == "xinchao=s i n c a w; ma=m a; ");
}

BOOST_AUTO_TEST_CASE(a_first_entry_that_could_be_a_heading_is_kept) {
  BOOST_TEST(pronounced("word\twɜːd\nbird\tbɜːd\n") == "word=w ɜː d; bird=b ɜː d; ");
  BOOST_TEST(pronounced("name N EY M\nphone F OW N\n") == "name=N EY M; phone=F OW N; ");
}

BOOST_AUTO_TEST_CASE(numbers_merge_as_in_any_list_but_not_over_pronunciations) {
  BOOST_TEST(pronounced("word,ipa,zipf\nwill,wɪl,6.5\nWill,wɪl,5\n") == "will=w ɪ l*6; ");
  BOOST_TEST(pronounced("word,ipa,count\nread,ɹid,100\nread,ɹɛd,100\nRead,ɹid,7\n") ==
             "read=ɹ i d*107; ");
}

BOOST_AUTO_TEST_CASE(frequencies_come_after_the_sounds_or_under_a_heading) {
  for (const char* text :
       {"at\tæt\t5\nan\tæn\t7\n", "at æt 5\nan æn 7\n", "count,word,ipa\n5,at,æt\n7,an,æn\n"}) {
    BOOST_TEST(pronounced(text) == "at=æ t*5; an=æ n*7; ", text);
  }
}

BOOST_AUTO_TEST_CASE(filters_count_the_phonemes_of_the_first_pronunciation) {
  BOOST_TEST(pronounced("though DH OW\nbox B AA K S\nbox(2) B AA\n", {.max_letters = 3}) ==
             "though=DH OW; ");
}

BOOST_AUTO_TEST_CASE(an_ambiguous_list_is_refused_with_the_option_that_resolves_it) {
  const auto refused = [](const std::string& text, std::string_view phrase) {
    return fails_with(
        ErrorCode::bad_list, [&] { read_pronounced(text); }, phrase);
  };
  const std::string table = "de\tprep\tde\nque\tconj\tke\n";
  BOOST_TEST(refused(table, "--sounds-column"));
  BOOST_TEST(pronounced(table, {.format = {.sounds_column = "3"}}) == "de=d e; que=k e; ");
  BOOST_TEST(refused("word,ipa_uk,ipa_us\nat,æt,æt\n", "--sounds-column"));
  BOOST_TEST(refused("cat\ndog\n", "no pronunciation"));
  BOOST_TEST(refused("cat 120\ndog 35\n", "no pronunciation"));
  BOOST_TEST(refused(R"({"cat": "kæt"})", "JSON"));
  BOOST_TEST(refused("", "no pronunciation"));
  BOOST_TEST(refused("at\tæt\nan\tæn\nas\tæz\nam\tæm\nit ɪt\nin ɪn\n", "in the same way"));
  std::string syllables;
  for (int i = 0; i < 400; ++i) {
    const std::string syllable{char('a' + i / 20), char('a' + i % 20), 'n', 'g'};
    syllables.append(syllable).append("\tm a ").append(syllable) += '\n';
  }
  BOOST_TEST(refused(syllables, "over 300 phonemes"));
  BOOST_TEST(read_pronounced(syllables, {.format = {.sounds_column = "2"}}).words.size() == 400U);
  for (const char* text : {"at\tæt\t5\nan\tæn\t7\nas\tæz\tmany\n", "at æt\nan æn\nas\n"}) {
    BOOST_TEST(read_pronounced(text).reports.front().warnings.size() == 1U, text);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
