#pragma once

// The one reader of schedule files. It is all in this header so that only the programs that read
// such files need RapidJSON, and the query library does not.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <ladder/puzzle.hpp>

#include "query/puzzles/rules.hpp"

namespace ladder {

/// Collects the members of one JSON object, for RapidJSON. Deeper objects are ignored.
struct DayFields : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, DayFields> {
  std::map<std::string, std::string> texts;
  std::map<std::string, std::uint32_t> numbers;  ///< With true as 1.
  std::vector<std::string> ladder;
  std::string key;
  int depth = 0;

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses these names.
  bool StartObject() { return ++depth > 0; }
  bool EndObject(rapidjson::SizeType /*members*/) { return --depth >= 0; }
  bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    key.assign(text, depth == 1 ? size : 0);
    return true;
  }
  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    (key == "ladder" ? ladder.emplace_back() : texts[key]).assign(text, size);
    return key != "ladder" || size > 0;
  }
  bool Uint(unsigned number) {
    numbers[key] = number;
    return key != "ladder";
  }
  bool Bool(bool value) { return Uint(value ? 1 : 0); }
  [[nodiscard]] bool Default() const { return key != "ladder" && key != "steps"; }
  static bool StartArray() { return true; }
  static bool EndArray(rapidjson::SizeType /*items*/) { return true; }
  // NOLINTEND(readability-identifier-naming)
};

/// Reads one line. Throws Error (invalid_argument, invalid_word).
inline Puzzle read_day(const Index& index, std::string_view line) {
  DayFields day;
  rapidjson::MemoryStream stream{line.data(), line.size()};
  const bool is_json =
      !rapidjson::Reader{}.Parse<rapidjson::kParseIterativeFlag>(stream, day).IsError();
  // A field that is left out takes the value that the ladder implies.
  const auto text = [&](const char* name, const std::string& implied) {
    return day.texts.emplace(name, implied).first->second;
  };
  const auto number = [&](const char* name, std::size_t implied = 0) {
    return day.numbers.emplace(name, static_cast<std::uint32_t>(implied)).first->second;
  };
  const std::vector<std::string>& words = day.ladder;
  const std::size_t steps = words.size() - 1;
  if (!is_json || words.size() < 2 || text("date", "today") == "today" ||
      number("steps", steps) != steps || text("from", words.front()) != words.front() ||
      text("to", words.back()) != words.back()) {
    reject_request(
        "this is not a day of a schedule: one object of JSON, in UTF-8, with a \"date\", and a "
        "\"ladder\" that agrees with \"from\", \"to\" and \"steps\". Fix it, or name another "
        "file.");
  }
  for (const std::string& word : words) static_cast<void>(index.find(word));
  return {.ladder = words,
          .count = text("count", "0"),
          .rarest_rank =
              number("rarest_rank") > 0 ? std::optional{number("rarest_rank")} : std::nullopt,
          .date = parse_date(text("date", "")),
          .detour = number("detour"),
          .difficulty = number("difficulty"),
          .shortest_steps = number("shortest_steps", steps),
          .own = number("own") != 0};
}

/// The days of a file, in its order. `line_ends` gets the offset in `text` after each day's line.
/// Throws Error (invalid_argument), naming the file and the line.
inline std::vector<Puzzle> read_schedule(const Index& index, std::string_view text,
                                         const std::string& name,
                                         std::vector<std::size_t>* line_ends = nullptr) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::vector<Puzzle> days;
  std::size_t end = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  for (std::size_t number = 1; end < text.size(); ++number) {
    const std::string_view line = text.substr(end, text.find_first_of("\r\n", end) - end);
    end += line.size();
    end = std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    try {
      days.push_back(read_day(index, line));
    } catch (const Error& error) {
      reject_request(name + ", line " + std::to_string(number) + ": " + error.what());
    }
    if (line_ends != nullptr) line_ends->push_back(end);
  }
  return days;
}

}  // namespace ladder
