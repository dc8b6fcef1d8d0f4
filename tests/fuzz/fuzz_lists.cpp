// Any bytes, read as a list, give normalized words and a true report, or a printable Error.
// The last byte picks the options; a line end picks none.

#include <array>
#include <cmath>
#include <cstdint>
#include <string>

#include <ladder/list_reader.hpp>

#include "common/words/spelling.hpp"
#include "tests/fuzz/require.hpp"

namespace ladder::fuzz {
namespace {

ReadOptions options_for(unsigned choice) {
  ReadOptions options;
  const unsigned value = (choice >> 3) & 7;
  switch (choice & 7) {
    case 1:
      options.format.layout = static_cast<ListLayout>(value);
      break;
    case 2:
      options.format.column = std::array{"1", "2", "9", "all", "word", "key", "words", "x"}[value];
      break;
    case 3:
      options.format.encoding = std::array{"utf-8",   "utf-16", "utf-32be", "cp1251",
                                           "gb18030", "sjis",   "cp1258",   "iso-2022-jp"}[value];
      break;
    case 4:
      options.spelling = {Alphabet::any, (value & 1) != 0, (value & 2) != 0, (value & 4) != 0};
      break;
    case 5:
      options.format.header = (value & 1) != 0;
      options.format.frequency_column = std::array{"", "2", "count", "none"}[value / 2];
      break;
    case 6:
      options.skip_capitalized = (value & 1) != 0;
      options.ranked = (value & 2) != 0;
      options.spelling.strip_accents = (value & 4) != 0;
      options.max_letters = 4;
      options.exclude_words = {"cat"};
      break;
    case 7:
      options.format.pattern = std::array{R"((\w+)\W+([\d.,]+))", "^.+$", "", ""}[value / 2];
      options.merge = static_cast<Merge>(value & 1);
      options.format.weights = value >= 6;
      break;
    default:
      options.spelling.sounds = value != 0;
      options.spelling.keep_stress = value > 3;
      break;
  }
  return options;
}

void check(const ReadResult& result) {
  const WordList& words = result.words;
  require(!words.empty() && result.reports.size() == 1, "there are words, and one report");
  require(result.reports[0].words == words.size(), "the report counts the words");
  require_printable(to_string(result.reports[0]));
  for (const std::string& warning : result.reports[0].warnings) require_printable(warning);
  std::string again;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_word = normalize(words[i], words.spelling(), again) == Flaw::none;
    require(is_word && again == words[i], "a word is its own normal form, so a query finds it");
    const double frequency = words.frequency(i).value_or(0);
    require(std::isfinite(frequency) && frequency >= 0, "a frequency is finite and not negative");
  }
}

void read(std::string_view bytes) {
  const unsigned choice = bytes.empty() ? 0 : static_cast<std::uint8_t>(bytes.back() ^ '\n');
  if (choice != 0) bytes.remove_suffix(1);
  try {
    ListReader reader{options_for(choice)};
    reader.read_bytes(std::string{bytes},
                      std::array{"a.txt", "a.csv", "a.dic", "a.kt"}[choice >> 6]);
    check(reader.finish());
  } catch (const Error& error) {
    require(error.code() == ErrorCode::bad_list || error.code() == ErrorCode::limit, error.what());
    require_printable(error.what());
  }
}

}  // namespace
}  // namespace ladder::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ladder::fuzz::read({reinterpret_cast<const char*>(data), size});
  return 0;
}
