#pragma once

// Writes results as lines of JSON or TSV. This is the hot path of a batch's output.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>

#include "common/words/short_text.hpp"
#include "common/words/spelling.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {

/// Buffers the output, since appending to a string costs more than copying a word. Call flush() at
/// the end.
class RowWriter {
 public:
  /// make_room() flushes past the first half, so the rest always fits a word and the punctuation or
  /// number after it. The buffer is not a member, so that the writer can stay in registers.
  using Buffer = std::array<char, 2 * max_word_bytes + 256>;

  RowWriter(std::string& out, Buffer& buffer, const Index& index)
      : out_{out}, start_{buffer.data()}, data_{Internals::data(index)} {
    const Spelling& spelling = index.info().spelling;
    has_sounds_ = spelling.sounds;
    has_only_letters_ =
        spelling.alphabet == Alphabet::letters && spelling.digraphs.empty() && !has_sounds_;
  }

  /// Appends the buffer to the output string, and returns that string.
  std::string& flush() { return append(out_, start_, std::exchange(end_, start_)); }

  /// Writes `text` unescaped. It must have at most max_word_bytes.
  RowWriter& word(std::string_view text) {
    make_room();
    end_ = copy_text(text, end_);
    return *this;
  }

  template <std::size_t Size>
  RowWriter& literal(const char (&text)[Size]) {
    std::memcpy(end_, text, Size);
    end_ += Size - 1;
    return *this;
  }

  RowWriter& number(std::uint64_t value) {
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
  RowWriter& words(const LadderView& ladder, const auto& separator) {
    if (ladder.size() > 1) {
      const WordTable table = data_.words();
      word(ladder.from()).literal(separator);
      for (const WordId id : ladder.between()) {
        make_room();
        end_ = table.copy(id, end_);
        literal(separator);
      }
    }
    return ladder.empty() ? *this : word(ladder.to());
  }

  /// Writes any value that a field may have, as JSON.
  template <class Value>
  RowWriter& json(const Value& value) {
    if constexpr (IsResult<Value>) {
      char before = '{';
      for_each_field(value, [&](const auto& name, const auto& item) { field(before, name, item); });
      literal("}");
    } else if constexpr (std::same_as<Value, bool>) {
      value ? literal("true") : literal("false");
    } else if constexpr (std::unsigned_integral<Value>) {
      number(value);
    } else if constexpr (std::is_enum_v<Value>) {
      json(NormalWord{to_string(value)});
    } else if constexpr (IsText<Value> || std::is_arithmetic_v<Value>) {
      append_json(flush(), value);
    } else if constexpr (IsOptional<Value>) {
      value ? json(*value) : literal("null");
    } else {
      array(value, [&](const auto& item) { json(item); });
    }
    return *this;
  }

  RowWriter& json(Digits digits) { return json(digits.text); }
  RowWriter& json(Date date) { return json(format_date(date)); }

  RowWriter& json(NormalWord normal) {
    if (needs_escaping(normal.text)) return json(normal.text);
    return literal("\"").word(normal.text).literal("\"");
  }

  RowWriter& json(const LadderView& ladder) {
    const bool is_plain = has_only_letters_ && !ladder.empty() && !needs_escaping(ladder.from()) &&
                          !needs_escaping(ladder.to());
    if (is_plain) return literal("[\"").words(ladder, R"(",")").literal("\"]");
    return array(ladder, [this](std::string_view text) { json(NormalWord{text}); });
  }

 private:
  /// A normalized word is valid UTF-8, and has no control characters.
  static bool needs_escaping(std::string_view word) {
    return std::ranges::any_of(word, [](char byte) { return byte == '"' || byte == '\\'; });
  }

  /// Out of line, so that a flattened loop does not repeat the code that grows a string.
  [[gnu::noinline]] static std::string& append(std::string& out, const char* start,
                                               const char* end) {
    return out.append(start, end - start);
  }

  void make_room() {
    if (end_ > start_ + max_word_bytes) flush();
  }

  RowWriter& array(const auto& items, auto write_item) {
    char before = '[';
    for (const auto& item : items) {
      make_room();
      *end_++ = std::exchange(before, ',');
      write_item(item);
    }
    return before == '[' ? literal("[]") : literal("]");
  }

  RowWriter& key(char& before, const auto& name) {
    make_room();
    *end_++ = std::exchange(before, ',');
    return literal("\"").literal(name).literal("\":");
  }

  void field(char& before, const auto& name, const auto& value) { key(before, name).json(value); }

  template <class Value>
  void field(char& before, const auto& name, const Omittable<Value>& omittable) {
    if (omittable.value != nullptr) field(before, name, *omittable.value);
  }

  template <class Words>
  void field(char& before, const auto& name, const SoundsOf<Words>& sounds) {
    if (!has_sounds_) return;
    const auto write_sounds = [this](std::string_view text) { json(data_.lettering().form(text)); };
    key(before, name);
    if constexpr (IsText<Words>) {
      write_sounds(sounds.words);
    } else {
      array(sounds.words, write_sounds);
    }
  }

  std::string& out_;
  char* start_;
  char* end_ = start_;
  const IndexData& data_;
  bool has_sounds_;
  bool has_only_letters_;  // Then no word of the index needs escaping.
};

/// Calls write(writer, row) for each of `rows`.
void write_rows(std::string& out, const Index& index, const auto& rows, auto write) {
  RowWriter::Buffer buffer;
  RowWriter writer{out, buffer, index};
  for (const auto& row : rows) write(writer, row);
  writer.flush();
}

/// Appends a result as a line of JSON.
void append_result(std::string& out, const Index& index, const auto& result) {
  RowWriter::Buffer buffer;
  RowWriter{out, buffer, index}.json(result).literal("\n").flush();
}

}  // namespace ladder
