#pragma once

// A list that has been read, as one short string to compare.

#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>

#include <ladder/list_reader.hpp>

namespace ladder::test {

/// The words in order, each with any frequency, as in "cat:5 dog".
inline std::string show(const WordList& words) {
  std::ostringstream text;
  text.precision(10);
  for (std::size_t i = 0; i < words.size(); ++i) {
    text << (i == 0 ? "" : " ") << words[i];
    if (const auto frequency = words.frequency(i)) text << ':' << *frequency;
  }
  return text.str();
}

inline std::filesystem::path sample(std::string_view name) {
  return std::filesystem::path{LADDER_SOURCE_DIR "/tests/indexer/lists/samples"} / name;
}

inline ReadResult read_list(std::string_view bytes, const ReadOptions& options = {},
                            std::string_view name = "list.txt") {
  ListReader reader{options};
  reader.read_bytes(std::string{bytes}, name);
  return reader.finish();
}

/// The words of a list, or its error message.
inline std::string reading_of(std::string_view bytes, const ReadOptions& options = {},
                              std::string_view name = "list.txt") {
  try {
    return show(read_list(bytes, options, name).words);
  } catch (const Error& error) {
    return std::string{"refused: "} + error.what();
  }
}

/// The warnings about a list, or its error message.
inline std::string said_of(std::string_view bytes, const ReadOptions& options = {},
                           std::string_view name = "list.txt") {
  try {
    const ReadResult result = read_list(bytes, options, name);
    std::string said;
    for (const std::string& warning : result.reports.back().warnings) said += warning + '\n';
    return said;
  } catch (const Error& error) {
    return error.what();
  }
}

inline bool is_refusal(const std::string& reading, std::string_view phrase) {
  return reading.starts_with("refused: ") && reading.find(phrase) != std::string::npos;
}

}  // namespace ladder::test
