#pragma once

// Reads schedule files. It is header-only, so that the query library needs no JSON library.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <ladder/puzzle.hpp>

#include "query/puzzles/rules.hpp"

namespace ladder {

inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

/// Reads one line. Throws Error (invalid_argument, invalid_word).
inline Puzzle read_day(const Index& index, std::string_view line) {
  try {
    const nlohmann::json day = nlohmann::json::parse(line);
    const auto words = day.at("ladder").get<std::vector<std::string>>();
    const auto date = day.at("date").get<std::string>();
    const auto steps = static_cast<std::uint32_t>(words.size() - 1);
    if (words.size() >= 2 && date != "today" && std::ranges::count(words, "") == 0 &&
        day.value("from", words.front()) == words.front() &&
        day.value("to", words.back()) == words.back() && day.value("steps", steps) == steps) {
      for (const std::string& word : words) static_cast<void>(index.find(word));
      const bool has_rank = day.contains("rarest_rank") && day["rarest_rank"].is_number();
      return {.ladder = words,
              .count = day.value("count", "0"),
              .rarest_rank = has_rank ? std::optional{day.value("rarest_rank", 0U)} : std::nullopt,
              .date = parse_date(date),
              .detour = day.value("detour", 0U),
              .difficulty = day.value("difficulty", 0U),
              .shortest_steps = day.value("shortest_steps", steps),
              .own = day.value("own", false)};
    }
  } catch (const nlohmann::json::exception&) {  // The message below says more than the library's.
  }
  refuse(
      "this is not a day of a schedule: one object of JSON, in UTF-8, with a \"date\", and a "
      "\"ladder\" that agrees with \"from\", \"to\" and \"steps\". Fix it, or name another file.");
}

/// The days of a file, in its order. `line_ends` gets the offset in `text` after each day's line.
/// Throws Error (invalid_argument), naming the file and the line.
inline std::vector<Puzzle> read_schedule(const Index& index, std::string_view text,
                                         const std::string& name,
                                         std::map<Date, std::size_t>* line_ends = nullptr) {
  std::vector<Puzzle> days;
  std::size_t end = text.starts_with(utf8_bom) ? utf8_bom.size() : 0;
  for (std::size_t number = 1; end < text.size(); ++number) {
    const std::string_view line = text.substr(end, text.find_first_of("\r\n", end) - end);
    end += line.size();
    end = std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    try {
      days.push_back(read_day(index, line));
    } catch (const Error& error) {
      refuse(name + ", line " + std::to_string(number) + ": " + error.what());
    }
    if (line_ends != nullptr) (*line_ends)[*days.back().date] = end;
  }
  return days;
}

}  // namespace ladder
