#include <ladder/worksheet.hpp>

#include <cstddef>
#include <optional>

#include "common/os/cancel.hpp"
#include "common/words/quote.hpp"
#include "common/words/strings.hpp"
#include "query/export/escape.hpp"
#include "query/puzzles/clue.hpp"
#include "query/puzzles/rules.hpp"

namespace ladder {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
@page { margin: 16mm; }
body { font: 12pt/1.3 Georgia, serif; color: #000; background: #fff; max-width: 180mm; margin: auto; }
h1 { font-size: 20pt; margin: 0 0 2mm; }
h2 { font-size: 13pt; margin: 6mm 0 2mm; }
h2 small { font-weight: normal; }
.name { float: right; margin: 3mm 0 0; }
.puzzle, .key li { break-inside: avoid; }
.rung { display: flex; align-items: center; gap: 5mm; margin: 1mm 0; }
.boxes { display: flex; flex: none; }
.boxes span { min-width: 8.5mm; height: 8.5mm; margin-inline-end: -1px; border: 1px solid #000;
  font: bold 14pt/8.5mm Helvetica, Arial, sans-serif; text-align: center; }
.credit { font-size: 8pt; margin: 1mm 0; }
.key { break-before: page; }
.key li { margin: 2mm 0; }
@media screen { body { padding: 8mm; } .key { margin-top: 40mm; } }
</style>
)";

/// An index does not record the source of its definitions, so this holds for any index.
constexpr std::string_view wordnet_credit =
    "<p class=\"credit\">The definitions in Ladder's English dictionaries are adapted from "
    "WordNet 3.0, © 2006 Princeton University.</p>\n";

std::string unit_of(const Index& index) {
  return index.info().spelling.sounds ? "sound" : "letter";
}

std::string instructions(const Moves& moves, const std::string& unit) {
  std::vector<std::string> allowed;
  if (moves.change) allowed.push_back("change one " + unit);
  if (moves.add_drop) allowed.push_back("add or drop one " + unit);
  if (moves.swap) allowed.push_back("swap two " + unit + "s that are side by side");
  if (moves.anagram) allowed.push_back("rearrange the " + unit + "s");
  return "<p>Climb from the top word to the bottom one. At each step, " + joined(allowed, ", or ") +
         " to make a new word that fits the clue.</p>\n";
}

std::string describe_move(const Index& index, std::string_view before, std::string_view word) {
  const Lettering& lettering = Internals::data(index).lettering();
  if (lettering.count(word) > lettering.count(before)) return "add a " + unit_of(index);
  if (lettering.count(word) < lettering.count(before)) return "drop a " + unit_of(index);
  const std::vector<std::size_t> changed = lettering.changed_positions(before, word);
  if (changed.size() != 1) return "rearrange the " + unit_of(index) + "s";
  return "change " + unit_of(index) + ' ' + std::to_string(changed.front() + 1);
}

std::string clue_for(const Index& index, std::string_view before, std::string_view word) {
  const std::optional<WordId> id = index.find(word);
  const auto definition = id ? index.definition(*id) : std::nullopt;
  if (const auto clue = as_clue(index, definition.value_or(""), word)) return *clue;
  return as_clue(index, describe_move(index, before, word), word).value_or("");
}

std::string heading_of(const Puzzle& puzzle) {
  return "<bdi>" + xml_text(puzzle.ladder.front()) + "</bdi> to <bdi>" +
         xml_text(puzzle.ladder.back()) + "</bdi> <small>(" +
         (puzzle.date ? format_date(*puzzle.date) + ", " : "") +
         counted(puzzle.ladder.size() - 1, "step") + ")</small>";
}

void append_rungs(std::string& page, const Index& index, const Puzzle& puzzle) {
  const std::vector<std::string>& words = puzzle.ladder;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_given = i == 0 || i + 1 == words.size();
    page += R"(<div class="rung"><span class="boxes" dir="auto">)";
    for (const Letter letter : Internals::data(index).lettering().display_letters(words[i])) {
      page += "<span>" + (is_given ? xml_text(letter) : "") + "</span>";
    }
    page += "</span>";
    if (!is_given) {
      page += R"(<span class="clue" dir="auto">)" +
              xml_text(clue_for(index, words[i - 1], words[i])) + "</span>";
    }
    page += "</div>\n";
  }
}

}  // namespace

std::string worksheet(const Index& index, std::span<const Puzzle> puzzles, std::string_view title) {
  const std::string heading = title.empty() ? "Word ladders" : xml_text(title);
  std::string page = std::string{page_head} + "<title>" + heading + "</title>\n</head>\n<body>\n" +
                     "<p class=\"name\">Name: ________________________</p>\n<h1 dir=\"auto\">" +
                     heading + "</h1>\n" + instructions(index.info().moves, unit_of(index));
  if (index.info().has_definitions) page += wordnet_credit;
  std::string key;
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    check_cancelled();
    if (puzzle.ladder.empty()) refuse("A puzzle on a worksheet needs its ladder.");
    page += "<section class=\"puzzle\">\n<h2>" + std::to_string(++number) + ". " +
            heading_of(puzzle) + "</h2>\n";
    append_rungs(page, index, puzzle);
    page += "</section>\n";
    key += "<li>";
    for (const std::string& word : puzzle.ladder) {
      key += (&word == puzzle.ladder.data() ? "<bdi>" : " → <bdi>") + xml_text(word) + "</bdi>";
    }
    if (puzzle.shortest_steps > 0 && puzzle.shortest_steps + 1 < puzzle.ladder.size()) {
      key += " <small>(under par: it can be done in " + counted(puzzle.shortest_steps, "step") +
             ")</small>";
    }
    key += "</li>\n";
  }
  return page + "<section class=\"key\">\n<h1>Answer key</h1>\n<ol>\n" + key +
         "</ol>\n</section>\n</body>\n</html>\n";
}

}  // namespace ladder
