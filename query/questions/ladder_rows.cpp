#include "query/questions/ladder_rows.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "common/words/short_text.hpp"
#include "common/words/spelling.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

void append_ladder_rows(std::string& out, std::span<const LadderView> ladders, bool with_words) {
  // Growing a string costs more than copying a word, so the words gather here first.
  constexpr std::size_t longest_number = 20;
  std::array<char, 2 * max_word_bytes + 64> buffer;  // NOLINT(*-member-init): it is written first.
  char* const start = buffer.data();
  char* end = start;
  const auto put = [&](std::string_view word, char separator) {
    if (end > start + max_word_bytes) out.append(start, std::exchange(end, start) - start);
    end = copy_text(word, end);
    *end++ = separator;
  };

  for (const LadderView& ladder : ladders) {
    put(ladder.from(), '\t');
    put(ladder.to(), '\t');
    const std::size_t length = ladder.size();
    if (length < 100) {  // Without a branch on the number of digits.
      *end = static_cast<char>('0' + length / 10);
      end += length >= 10 ? 1 : 0;
      *end++ = static_cast<char>('0' + length % 10);
    } else {
      end = std::to_chars(end, end + longest_number, length).ptr;
    }
    if (with_words) *end++ = '\t';
    if (with_words && length > 1) {
      const WordTable words = Internals::data(ladder).words();
      put(ladder.from(), ' ');
      for (const WordId word : ladder.between()) {
        if (end > start + max_word_bytes) out.append(start, std::exchange(end, start) - start);
        end = words.copy(word, end);
        *end++ = ' ';
      }
    }
    put(with_words && length > 0 ? ladder.to() : std::string_view{}, '\n');
  }
  out.append(start, end);
}

}  // namespace ladder
