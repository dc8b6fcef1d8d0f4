#include "query/questions/text/ladders.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/words/quote.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

void append_in_color(std::string& out, const Lettering& lettering, std::string_view before,
                     std::string_view after) {
  constexpr std::string_view bold_green = "\x1b[1;32m";
  constexpr std::string_view plain = "\x1b[0m";
  const Letters letters = lettering.written(after);
  if (joined(letters, "") != after) {  // No part of its spelling stands for one letter.
    out += after;
    return;
  }
  const std::vector<std::size_t> changed = lettering.changed_positions(before, after);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    const bool is_changed = std::ranges::find(changed, place) != changed.end();
    out.append(is_changed ? bold_green : "").append(letters[place]).append(is_changed ? plain : "");
  }
}

}  // namespace

std::string explain_no_ladder(std::string_view from, std::string_view to, Reason reason) {
  const std::string start = "No ladder from " + quote(from) + " to " + quote(to) + ": ";
  if (reason == Reason::different_lengths) return start + "their lengths differ.";
  if (reason == Reason::not_in_dictionary) return start + "an end is not in the dictionary.";
  if (reason == Reason::not_allowed) return start + "the options bar an end.";
  return start + "they are not connected.";
}

std::string words_and_steps(std::size_t length) {
  return counted(length, "word") + ", " + counted(length - 1, "step");
}

void append_chain(std::string& out, const Index& index, std::span<const std::string> words,
                  bool color) {
  out += words.front();
  for (std::size_t step = 1; step < words.size(); ++step) {
    out += " -> ";
    if (color)
      append_in_color(out, Internals::data(index).lettering(), words[step - 1], words[step]);
    if (!color) out += words[step];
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
