// From a file's bytes to UTF-8: whole lists, and streams.

#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <string>
#include <utility>

#include <boost/test/unit_test.hpp>

#include "common/text/decode.hpp"
#include "tests/indexer/lists/reading.hpp"
#include "tests/support/fixtures.hpp"

namespace ladder::test {
namespace {

using namespace std::string_literals;

const std::string mark = "\xEF\xBB\xBF";

std::string encode(std::string text, const char* encoding) {
  std::string bytes(4 * text.size(), '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  iconv_t handle = iconv_open(encoding, "UTF-8");
  BOOST_REQUIRE(iconv(handle, &in, &in_left, &out, &out_left) == 0U);
  iconv_close(handle);
  return bytes.substr(0, bytes.size() - out_left);
}

std::string gzip(const std::string& text) {
  const TempFolder folder;
  gzFile file = gzopen((folder / "packed").c_str(), "wb");
  gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
  gzclose(file);
  return read_file(folder / "packed");
}

std::string one_a_line(std::string_view words) {
  std::string text;
  for (const std::string& word : split(words)) text += word + "\r\n";
  return text;
}

/// A stream on a pipe that stays open, so that reading too far would never return.
class Piped {
 public:
  explicit Piped(std::string encoding = {}) : encoding_{std::move(encoding)} {}

  /// Sends `bytes`, and reads `size` bytes of text through a small buffer.
  std::string exchange(std::string_view bytes, std::size_t size) {
    write_all(writer_.descriptor(), bytes, "the pipe");
    if (!stream_) stream_ = stream_text(reader_, encoding_);
    std::string text;
    std::array<char, 3> buffer{};
    while (text.size() < size) text.append(buffer.data(), stream_(buffer));
    return text;
  }

 private:
  static std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{};
    BOOST_REQUIRE(pipe(ends.data()) == 0);
    return ends;
  }

  std::array<int, 2> ends_ = open_pipe();
  File writer_{ends_[1], "pipe"};
  File reader_{ends_[0], "pipe"};
  std::string encoding_;
  ByteSource stream_;
};

BOOST_AUTO_TEST_SUITE(encodings)

BOOST_AUTO_TEST_CASE(unicode_is_read_by_its_mark_or_its_name_and_gzipped_or_not) {
  for (const char* words :
       {"cat dog", "café thé", "кот кит", "一上 猫 狗", "किताब घर", "ਘਰ ਪਾਣੀ"}) {
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
      BOOST_TEST_INFO_SCOPE(encoding);
      BOOST_TEST(reading_of(encode(one_a_line(words), encoding),
                            {.format = {.encoding = encoding}}) == words);
      BOOST_TEST(reading_of(gzip(encode(mark + one_a_line(words), encoding))) == words);
    }
  }
  BOOST_TEST(reading_of(mark + "cat\n" + mark + "dog\n\x1A") == "cat dog");
  BOOST_TEST(reading_of("cat\ndog\n\0\0\0\0"s) == "cat dog");
}

BOOST_AUTO_TEST_CASE(text_that_is_not_utf8_stops_at_its_line_however_late_that_comes) {
  std::string english;
  for (int i = 0; i < 3000; ++i) english += "the\nthing\n";
  const std::string reading = reading_of(english + encode(one_a_line("café œuf"), "CP1252"));
  BOOST_TEST(is_refusal(reading, "list.txt, line 6,001"));
  BOOST_TEST(is_refusal(reading, "--encoding windows-1252"));
  BOOST_TEST(is_refusal(reading_of(encode("cat\ndog\n", "UTF-16LE")), "--encoding utf-16le"));
  BOOST_TEST(is_refusal(reading_of("café\n", {.format = {.encoding = "latin1"}}), "garble"));
  BOOST_TEST(is_refusal(reading_of("a\n\x98\n", {.format = {.encoding = "CP1251"}}), "line 2"));
}

BOOST_AUTO_TEST_CASE(other_legacy_text_is_never_read_without_its_encoding) {
  const std::vector<std::pair<const char*, const char*>> lists{
      {"CP1251", "кот кит рот"},
      {"KOI8-R", "я ты"},
      {"ISO-8859-7", "γάτα σκύλος"},
      {"ISO-8859-2", "żółw łąka kot"},
      {"CP1250", "řeka čaj město dům příliš věž kůň úpěl ódy léto žába šíp černý dítě"},
      {"CP1254", "ışık ağaç göz üzüm şişe çiçek dağ kız güneş öğle küçük"},
      {"GB18030", "你好 世界 猫"},
      {"SHIFT_JIS", "ねこ いぬ"},
      {"MACINTOSH", "café thé"}};
  for (const auto& [encoding, words] : lists) {
    BOOST_TEST_INFO_SCOPE(encoding);
    const std::string bytes = encode(one_a_line(words), encoding);
    BOOST_TEST(is_refusal(reading_of(bytes), "--encoding"));
    BOOST_TEST(reading_of(bytes, {.format = {.encoding = encoding}}) == words);
  }
}

BOOST_AUTO_TEST_CASE(bad_bytes_cost_only_their_words_once_utf8_is_named) {
  constexpr std::string_view damaged = "café\nthé\nna\xEFve\nété\n";
  BOOST_TEST(is_refusal(reading_of(damaged), "line 3"));
  BOOST_TEST(reading_of(damaged, {.format = {.encoding = "utf-8"}}) == "café thé été");
}

BOOST_AUTO_TEST_CASE(a_hunspell_dictionary_takes_the_encoding_of_its_affix_file) {
  TempFolder folder;
  folder.write("ru.aff", "# affixes\r\nSET microsoft-cp1251\r\n");
  BOOST_TEST(
      show(read_lists({folder.write("ru.dic", encode("2\nкот/A\nкит\n", "CP1251"))}).words) ==
      "кот кит");
}

BOOST_AUTO_TEST_CASE(an_encoding_for_the_words_does_not_garble_a_utf8_list_to_exclude) {
  TempFolder folder;
  const ReadOptions options{.format = {.encoding = "KOI8-R"},
                            .exclude = {folder.write("x", "кот")}};
  BOOST_TEST(reading_of(encode("кот\nкит\n", "KOI8-R"), options) == "кит");
}

BOOST_AUTO_TEST_CASE(files_that_are_not_text_are_rejected_with_their_format) {
  BOOST_TEST(is_refusal(reading_of("PK\x03\x04words"), "spreadsheet"));
  BOOST_TEST(is_refusal(reading_of(gzip("%PDF-1.7\ncat\n")), "PDF"));
  BOOST_TEST(is_refusal(reading_of("\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0\ncat\n"s), "not text"));
}

BOOST_AUTO_TEST_CASE(gzip_may_be_concatenated_but_not_truncated_damaged_or_huge) {
  const std::string packed = gzip("cat\ndog\n");
  BOOST_TEST(reading_of(packed + gzip("") + gzip("hen\n") + "\0\0"s) == "cat dog hen");
  for (std::size_t size = 2; size < packed.size(); ++size) {
    BOOST_TEST(is_refusal(reading_of(packed.substr(0, size)), "cut short"));
  }
  BOOST_TEST(is_refusal(reading_of(packed + "hen\n"), "followed by other data"));
  for (const std::size_t place : {std::size_t{12}, packed.size() - 6}) {
    std::string damaged = packed;
    damaged[place] ^= 1;
    BOOST_TEST(is_refusal(reading_of(damaged), "gzip file that is"));
  }
  const std::string mebibyte = gzip(std::string(1 << 20, 'a'));
  std::string bomb;
  for (std::size_t i = 0; i <= max_list_bytes >> 20; ++i) bomb += mebibyte;
  BOOST_TEST(fails_with(
      ErrorCode::limit, [&] { read_list(bomb); }, "256"));
}

BOOST_AUTO_TEST_CASE(a_stream_gives_each_line_without_waiting_for_the_next,
                     *boost::unit_test::timeout(60)) {
  BOOST_TEST(Piped{}.exchange("\n", 1) == "\n");
  BOOST_TEST(Piped{"CP1251"}.exchange("\xEA\x98\n", 4) == "к\xFF\n");
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    Piped piped{"latin1"};
    BOOST_TEST(piped.exchange(encode(mark + "a é\n", encoding), 5) == "a é\n");
    const std::string next = encode("b\n𐐨\n", encoding);
    BOOST_TEST(piped.exchange(next.substr(0, next.size() - 5), 1).starts_with("b"));
    BOOST_TEST(piped.exchange(next.substr(next.size() - 5), 5).find("𐐨") != std::string::npos);
  }
  Piped packed;
  BOOST_TEST(packed.exchange(gzip(encode(mark + "a b\n", "UTF-16LE")), 4) == "a b\n");
  BOOST_TEST(packed.exchange(gzip(encode("c d\n", "UTF-16LE")), 4) == "c d\n");
}

BOOST_AUTO_TEST_CASE(entries_to_ask_about_keep_their_order_and_repeats) {
  TempFolder folder;
  const auto entries = [&](const std::string& bytes) {
    return join(ListReader::read_entries(folder.write("list", bytes)).entries);
  };
  BOOST_TEST(entries(gzip(encode(mark + "# no\rCat\rice cream\r\rcafé # x", "UTF-16BE"))) ==
             "Cat café");
  BOOST_TEST(entries("cat dog, hen\n") == "cat dog hen");
  BOOST_TEST(entries(R"({"words": ["dog", "cat", "dog", "don't"]})") == "dog cat dog don't");
  BOOST_TEST(entries("item,word,kind\n1,dog,prime\n2,cat,target\n3,dog,prime\n") == "dog cat dog");
  BOOST_TEST(entries("").empty());
  const auto table = folder.write("items", "item,word\n1,ice cream\n2,\n3,/B L IH K/\n4,cat\n");
  BOOST_TEST(ListReader::read_entries(table, {}, true).entries ==
             (Words{"ice cream", "", "/B L IH K/", "cat"}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace ladder::test
