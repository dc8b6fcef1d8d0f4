// Any batch input gives the same answers however it is split into reads, with or without distance
// tables. The last byte selects the question, the format and the read size.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>

#include "query/batch/batch.hpp"
#include "tests/fuzz/require.hpp"

namespace ladder::fuzz {
namespace {

Index make_index(std::uint64_t table_bytes) {
  WordList words{"hot", "dot", "dog",  "lot",  "log", "кит",
                 "кот", "рот", "café", "cafe", "ας",  "ος"};
  for (char first = 'a'; first <= 'j'; ++first) {
    for (char second = 'a'; second <= 'j'; ++second) words.add(std::string{first, second});
  }
  return Index::from_bytes(build_index(words, {.max_table_bytes = table_bytes, .threads = 1}));
}

struct Output {
  std::string answers;
  std::string complaints;

  bool operator==(const Output&) const = default;
};

Output answer(const Index& index, const BatchOptions& options, std::string_view text,
              std::size_t piece) {
  Output output;
  std::uint64_t complaints = 0;
  const auto read = [&](std::span<char> buffer) {
    const std::size_t size = text.copy(buffer.data(), std::min(piece, buffer.size()));
    text.remove_prefix(size);
    return size;
  };
  const auto write = [&](std::string_view lines) {
    require(lines.empty() || lines.back() == '\n', "answers come in whole lines");
    output.answers += lines;
  };
  const auto complain = [&](std::uint64_t line, std::string_view problem) {
    ++complaints;
    output.complaints += std::to_string(line) + ": " + std::string{problem} + '\n';
  };
  require(run_batch(index, options, {read, write, complain}) == complaints,
          "bad lines are counted");
  return output;
}

void compare(std::string_view text) {
  static const Index with_tables = make_index(1 << 20);
  static const Index without_tables = make_index(0);
  const unsigned choice = text.empty() ? 0 : static_cast<std::uint8_t>(text.back());
  constexpr std::array names{"ladder", "length", "count", "check"};
  const BatchOptions options{.question = names.at(choice % 4),
                             .format = static_cast<Format>(choice / 4 % 3),
                             .threads = 1};
  Output whole = answer(with_tables, options, text, text.size());
  require(whole == answer(without_tables, options, text, 1 + choice / 12), "the answers agree");
  std::replace(whole.answers.begin(), whole.answers.end(), '\t', ' ');
  require_printable(whole.answers);
  require_printable(whole.complaints);
}

}  // namespace
}  // namespace ladder::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ladder::fuzz::compare({reinterpret_cast<const char*>(data), size});
  return 0;
}
