// Digraphs, respellings, phonemes and the move swap, against the reference.

#include <set>
#include <string>
#include <utility>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <ladder/measures.hpp>
#include <ladder/searcher.hpp>

#include "tests/support/random_language.hpp"

namespace ladder::test {
namespace {

void check_pair_in(const RandomLanguage& language, const Reference& reference, const Index& index,
                   const std::string& from, const std::string& to) {
  BOOST_TEST_INFO_SCOPE("from " << from << " to " << to);
  const std::string start = language.as_shown(from);
  const std::string end = language.as_shown(to);
  BOOST_TEST(index.normalize(from) == start);
  BOOST_TEST(index.letters(from).size() == language.splitter()(start).size());
  const std::vector<std::string_view> found = index.neighbors(from);
  const std::set<std::string> expected = reference.neighbors(start);
  BOOST_TEST(Words(found.begin(), found.end()) == Words(expected.begin(), expected.end()));

  Searcher searcher{index};
  const Words best = reference.shortest(start, end);
  BOOST_TEST(searcher.shortest(from, to).words() == best);
  const WordPair pair{from, to};
  BOOST_TEST(searcher.shortest_each({&pair, 1}).front().words() == best);
  BOOST_TEST(searcher.length(from, to) == best.size());
  BOOST_TEST(searcher.count(from, to) == std::to_string(reference.all(start, end).size()));
  BOOST_TEST(searcher.grade({from, to, from + " " + to}).valid() == reference.one_step(start, end));
  for (const SearchOptions& options :
       {SearchOptions{.cost = Cost::rarity}, SearchOptions{.cost = Cost::alphabet},
        SearchOptions{.avoid = {best.size() > 2 ? best[1] : start}}}) {
    searcher.set_options(options);
    BOOST_TEST(searcher.shortest(from, to).words() == reference.shortest(start, end, options));
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(languages)

BOOST_AUTO_TEST_CASE(every_kind_of_letter_agrees_with_the_reference_under_every_move) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    RandomLanguage language{seed};
    BOOST_TEST_INFO_SCOPE(language.describe());
    const Reference reference{language.words, language.moves, language.frequencies,
                              language.splitter()};
    const Index index = language.index(seed % 7 < 3 ? 0 : BuildOptions{}.max_table_bytes);
    index.verify();
    std::size_t edge_ends = 0;
    for (const std::string& word : language.words) edge_ends += reference.neighbors(word).size();
    BOOST_TEST(2 * index.info().edges == edge_ends);
    for (int pair = 0; pair < 8; ++pair) {
      const std::string from = language.any_word();
      check_pair_in(language, reference, index, from, language.any_word());
    }
  }
}

BOOST_AUTO_TEST_CASE(word_with_unknown_sounds_is_on_no_ladder) {
  WordList list{Spelling{.sounds = true}};
  for (const auto& [word, sounds] : {std::pair{"a", "AH0"}, {"at", "AE1 T"}, {"oh", "OW1"}}) {
    list.add(word);
    list.set_sounds(list.size() - 1, sounds, Notation::spaced);
  }
  const Index index = index_of(list, {.moves = {.add_drop = true}});
  Searcher searcher{index};
  BOOST_TEST(index.neighbors("o").empty());
  BOOST_TEST(index.letters("o").empty());
  BOOST_CHECK(searcher.shortest("o", "a").reason() == Reason::not_in_dictionary);
  BOOST_CHECK(searcher.check(Words{"o", "a"}).fault == Fault::not_in_dictionary);
  BOOST_TEST(searcher.length("a", "oh") == 2U);
  BOOST_TEST(!Measurer{index}.measure("o").measured);
  list.add("silent");
  BOOST_TEST(fails_with(
      ErrorCode::bad_list, [&] { index_of(list); }, "has no sounds"));
}

BOOST_AUTO_TEST_CASE(word_given_by_its_phonemes_has_the_neighbors_that_it_would_have_if_listed) {
  for (std::uint64_t seed = 3; seed < 60; seed += 4) {
    RandomLanguage language{seed};
    BOOST_TEST_INFO_SCOPE(language.describe());
    const Index index = language.index(0);
    const Words phonemes = split("K AE T AA");
    std::mt19937_64 random{seed};
    for (int round = 0; round < 40; ++round) {
      Words sounds(1 + random() % 5);
      for (std::string& sound : sounds) sound = phonemes[random() % 4];
      const Reference reference{language.words, language.moves, {}, [&](const std::string& word) {
                                  if (word != "?") return language.splitter()(word);
                                  std::vector<std::u32string> wide;
                                  for (const std::string& sound : sounds)
                                    wide.emplace_back(sound.begin(), sound.end());
                                  return wide;
                                }};
      Words expected;
      for (const std::string& word : reference.words()) {
        if (reference.one_step("?", word)) expected.push_back(word);
      }
      const auto found = index.neighbors('/' + join(sounds) + '/');
      BOOST_TEST(Words(found.begin(), found.end()) == expected, join(sounds));
    }
  }
}

BOOST_AUTO_TEST_CASE(transcription_is_split_into_the_phonemes_that_its_index_has) {
  const auto index_with = [](bool default_digraphs) {
    WordList list{Spelling{.sounds = true, .default_digraphs = default_digraphs}};
    for (const auto& [word, sounds] :
         {std::pair{"chip", "tʃɪp"}, {"ship", "ʃɪp"}, {"shy", "ʃaɪ"}}) {
      list.add(word);
      list.set_sounds(list.size() - 1, sounds, Notation::ipa);
    }
    return index_of(list);
  };
  const Index index = index_with(true);
  BOOST_TEST(index.normalize("/ˈtʃaɪp/") == "/tʃ aɪ p/");
  BOOST_TEST(index_with(false).normalize("/ˈtʃaɪp/") == "/t ʃ a ɪ p/");
  BOOST_TEST(index.normalize("/tʃ ɪ p/") == "chip");
  Searcher searcher{index};
  BOOST_TEST(join(searcher.shortest("/tʃaɪp/", "ship").words()) == "/tʃ aɪ p/ chip ship");
  BOOST_TEST(searcher.grade({"/tʃaɪp/", "ship", "/tʃ aɪ p/, /tʃɪp/, ship"}).valid());
  BOOST_TEST(Measurer{index}.measure("/blɪp/").old20.value() == (2 + 2 + 4) / 3.0);
  BOOST_TEST(fails_with(
      ErrorCode::invalid_word, [&] { (void)index.find("/SH IH P/"); }, "as in \"/tʃ ɪ p/\""));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ladder::test
