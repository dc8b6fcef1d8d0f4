#include "query/questions/text/lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace ladder {
namespace {

std::string in_color(const Index& index, std::string_view before, const std::string& after) {
  constexpr std::string_view bold_green = "\x1b[1;32m";
  constexpr std::string_view plain = "\x1b[0m";
  const auto [word, letters, changed, dropped] = marks_of(index, after, before);
  if (joined(letters, "") != after) return after;  // Its letters do not map to its spelling.
  std::string out;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const bool is_changed = std::ranges::find(changed, i) != changed.end();
    out.append(is_changed ? bold_green : "").append(letters[i]).append(is_changed ? plain : "");
  }
  return out;
}

}  // namespace

void append_row(std::string& out, std::initializer_list<std::string_view> cells) {
  for (const std::string_view text : cells) out.append(text) += '\t';
  out.back() = '\n';
}

std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason) {
  const std::string start = "No ladder from " + quote(from) + " to " + quote(to) + ": ";
  if (reason == Reason::different_lengths) return start + "their lengths differ.";
  if (reason == Reason::not_in_dictionary) return start + "an end is not in the dictionary.";
  if (reason == Reason::not_allowed) return start + "the options exclude an end.";
  return start + "they are not connected.";
}

std::string words_and_steps(std::size_t length) {
  return counted(length, "word") + ", " + counted(length - 1, "step");
}

void append_chain(std::string& out, const Index& index, std::span<const std::string> words,
                  bool color) {
  out += words.front();
  for (std::size_t step = 1; step < words.size(); ++step) {
    out.append(" -> ") += color ? in_color(index, words[step - 1], words[step]) : words[step];
  }
  out += '\n';
}

std::vector<Marks> marks_along(const Index& index, std::span<const std::string> words) {
  std::vector<Marks> marks;
  std::string_view before;
  for (const std::string& word : words) {
    marks.push_back(marks_of(index, word, std::exchange(before, word)));
  }
  return marks;
}

}  // namespace ladder
