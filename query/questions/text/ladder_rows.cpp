#include "query/questions/text/ladder_rows.hpp"

#include <array>
#include <charconv>
#include <cstring>
#include <optional>
#include <utility>

#include "common/os/simd.hpp"
#include "common/words/letters.hpp"
#include "common/words/short_text.hpp"
#include "common/words/spelling.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/text/json.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/sounds.hpp"

namespace ladder {
namespace {

/// Growing a string costs more than copying a word, so a Pen gathers the words here first. A word
/// starts in the first half, and the rest has room for it and for the marks and numbers after it.
using Pad = std::array<char, 2 * max_word_bytes + 256>;

class Pen {
 public:
  Pen(std::string& out, Pad& pad) : out_{out}, start_{pad.data()} {}

  Pen& word(std::string_view text) {
    make_room();
    end_ = copy_text(text, end_);
    return *this;
  }

  template <std::size_t Size>
  Pen& marks(const char (&text)[Size]) {  // NOLINT(*-avoid-c-arrays): it takes a literal.
    std::memcpy(end_, text, Size);
    end_ += Size - 1;
    return *this;
  }

  Pen& number(std::uint64_t value) {
    constexpr std::size_t longest = 20;
    if (value >= 100) {
      end_ = std::to_chars(end_, end_ + longest, value).ptr;
      return *this;
    }
    *end_ = static_cast<char>('0' + value / 10);  // Without a branch on the number of digits.
    end_ += value >= 10 ? 1 : 0;
    *end_++ = static_cast<char>('0' + value % 10);
    return *this;
  }

  /// The words of a ladder, if any, with a literal between them.
  Pen& words(const LadderView& ladder, const auto& separator) {
    if (ladder.size() > 1) {
      const WordTable table = Internals::data(ladder).words();
      word(ladder.from()).marks(separator);
      for (const WordId id : ladder.between()) {
        make_room();
        end_ = table.copy(id, end_);
        marks(separator);
      }
    }
    return ladder.empty() ? *this : word(ladder.to());
  }

  void flush() { out_.append(start_, std::exchange(end_, start_) - start_); }

 private:
  void make_room() {
    if (end_ > start_ + max_word_bytes) flush();
  }

  std::string& out_;
  char* start_;
  char* end_ = start_;
};

/// Calls write(pen, row) for each row.
template <class Row>
[[gnu::flatten]] void write_rows(std::string& out, std::span<const Row> rows, auto write) {
  Pad pad;  // NOLINT(*-member-init): it is written first.
  Pen pen{out, pad};
  for (const Row& row : rows) write(pen, row);
  pen.flush();
}

/// Whether JSON that was written with `marks` quotes and line ends has no word that needs escaping.
bool is_sound_json(std::string_view text, std::size_t marks) {
  const auto [found, bits] = vectorized([text] {
    std::size_t count = 0;
    std::uint8_t all = 0;
    constexpr std::size_t block = 224;  // So that a byte can hold its count.
    for (std::size_t start = 0; start < text.size(); start += block) {
      std::uint8_t some = 0;
      for (const char byte : text.substr(start, block)) {
        const auto code = static_cast<std::uint8_t>(byte);
        some += static_cast<std::uint8_t>((code < ' ') | (code == '"') | (code == '\\') |
                                          (code == 0x7F));
        all |= code;
      }
      count += some;
    }
    return std::pair{count, all};
  });
  while (bits >= 0x80 && !text.empty()) {
    const CodePoint next = first_code_point(text);
    if (next.value >= 0x80 && (next.value < 0xA0 || !next.valid)) return false;
    text.remove_prefix(next.bytes);
  }
  return found == marks;
}

void append_any_json(std::string& out, const PairLength& row, const LadderView* ladder,
                     const Index* with_sounds = nullptr) {
  JsonObject object{out};
  object.add("from", row.from).add("to", row.to).add("length", row.length);
  object.add("steps", row.length == 0 ? std::nullopt : std::optional{row.length - 1});
  if (ladder != nullptr) object.add("ladder", *ladder);
  if (with_sounds != nullptr) add_sounds(object, *with_sounds, *ladder);
  if (row.cost) object.add("cost", *row.cost);
  add_reason(object, row.reason);
  object.end_line();
}

/// The same, but it escapes nothing. Returns how many quotes and line ends it meant to write.
std::size_t write_json(Pen& pen, const PairLength& row, const LadderView* ladder) {
  pen.marks(R"({"from":")").word(row.from).marks(R"(","to":")").word(row.to);
  if (row.length == 0) {
    pen.marks(R"(","length":0,"steps":null)");
    if (ladder != nullptr) pen.marks(R"(,"ladder":[])");
    pen.marks(R"(,"reason":")").word(to_string(row.reason)).marks("\"}\n");
    return ladder != nullptr ? 19 : 17;
  }
  pen.marks(R"(","length":)").number(row.length).marks(R"(,"steps":)").number(row.length - 1);
  if (ladder != nullptr) pen.marks(R"(,"ladder":[")").words(*ladder, R"(",")").marks(R"("])");
  if (row.cost) pen.marks(R"(,"cost":)").number(*row.cost);
  pen.marks("}\n");
  return 13 + (ladder != nullptr ? 2 + 2 * row.length : 0) + (row.cost ? 2 : 0);
}

/// Hardly a word needs escaping, and it is quicker to look at all the text afterwards.
/// describe(row) gives a PairLength, and the ladder or null.
template <class Row>
void append_json_of(std::string& out, std::span<const Row> rows, auto describe) {
  const std::size_t had = out.size();
  std::size_t marks = 0;
  write_rows(out, rows, [&](Pen& pen, const Row& row) {
    const auto [length, ladder] = describe(row);
    marks += write_json(pen, length, ladder);
  });
  if (is_sound_json(std::string_view{out}.substr(had), marks)) return;
  out.resize(had);
  for (const Row& row : rows) {
    const auto [length, ladder] = describe(row);
    append_any_json(out, length, ladder);
  }
}

}  // namespace

void append_tsv_rows(std::string& out, std::span<const LadderView> ladders) {
  write_rows(out, ladders, [](Pen& pen, const LadderView& ladder) {
    pen.word(ladder.from()).marks("\t").word(ladder.to()).marks("\t").number(ladder.size());
    pen.marks("\t").words(ladder, " ").marks("\n");
  });
}

void append_tsv_rows(std::string& out, std::span<const PairLength> lengths) {
  write_rows(out, lengths, [](Pen& pen, const PairLength& row) {
    pen.word(row.from).marks("\t").word(row.to).marks("\t").number(row.length).marks("\n");
  });
}

void append_json_rows(std::string& out, std::span<const LadderView> ladders,
                      const Searcher& searcher) {
  const auto describe = [&](const LadderView& ladder) {
    return std::pair{PairLength{ladder.from(), ladder.to(), ladder.size(), searcher.cost(ladder),
                                ladder.reason()},
                     &ladder};
  };
  const Index& index = searcher.index();
  if (!index.info().spelling.sounds) return append_json_of(out, ladders, describe);
  for (const LadderView& ladder : ladders)
    append_any_json(out, describe(ladder).first, &ladder, &index);
}

void append_json_rows(std::string& out, std::span<const PairLength> lengths) {
  append_json_of(out, lengths, [](const PairLength& row) {
    return std::pair<PairLength, const LadderView*>{row, nullptr};
  });
}

}  // namespace ladder
