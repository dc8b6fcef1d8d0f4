#include "common/words/letter_rules.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "common/words/letters.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "common/words/strings.hpp"

namespace ladder {
namespace {

constexpr std::array<std::pair<std::string_view, bool Moves::*>, 4> move_names{{
    {"change", &Moves::change},
    {"add-drop", &Moves::add_drop},
    {"anagram", &Moves::anagram},
    {"swap", &Moves::swap},
}};

/// Every rule is tried at every letter of every word, so their number is limited.
constexpr std::size_t max_rules = 1000;

void require_rule(bool holds, const std::string& message) {
  if (!holds) refuse(message);
}

/// Normalizes `text` as if it were in the middle of a word, so without a final sigma.
std::string normalize_item(std::string_view option, std::string_view text,
                           const Spelling& spelling) {
  std::string word;
  const Flaw flaw = normalize(text, spelling, word);
  require_rule(flaw == Flaw::none, std::string{option} + ": " + quote(text) + ' ' +
                                       std::string{describe(flaw)} +
                                       ". Separate the items with commas.");
  if (word.ends_with(final_sigma)) word.replace(word.size() - sigma.size(), sigma.size(), sigma);
  return word;
}

std::string one_character(std::string_view option, std::string_view text, const Spelling& plain) {
  std::string letter = normalize_item(option, text, plain);
  require_rule(count_characters(letter) == 1,
               std::string{option} + ": " + quote(text) +
                   " is not one letter. Give single letters, separated by commas.");
  return letter;
}

template <class Item>
void sort_unique(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

Moves parse_moves(std::string_view names) {
  Moves moves{.change = false};
  const std::string terminated = std::string{names} + ',';  // split_at drops an empty last item.
  for (const std::string_view name : split_at(terminated, ',')) {
    const auto known = std::ranges::find(move_names, name, [](auto move) { return move.first; });
    require_rule(known != move_names.end(),
                 quote(name) + " is not a move. Give any of change,add-drop,anagram,swap.");
    moves.*known->second = true;
  }
  return moves;
}

std::string to_string(const Moves& moves) {
  std::string names;
  for (const auto& [name, member] : move_names) {
    if (moves.*member) names.append(names.empty() ? "" : ",").append(name);
  }
  return names;
}

Spelling checked_spelling(Spelling spelling) {
  require_rule(
      spelling.digraphs.size() + spelling.fold.size() + spelling.keep_accents.size() <= max_rules,
      "digraphs, fold and keep-accents take at most 1,000 items together. Give fewer.");
  require_rule(
      !spelling.sounds ||
          (spelling.fold.empty() && spelling.keep_accents.empty() && !spelling.show_accents),
      "the options fold, keep-accents and show-accents do not apply to sounds. Leave them out.");
  require_rule(spelling.strip_accents || (spelling.keep_accents.empty() && !spelling.show_accents),
               "the options keep-accents and show-accents need strip-accents. Add it.");
  require_rule(spelling.sounds || !spelling.keep_stress,
               "the option keep-stress needs the option sounds. Add it.");

  Spelling so_far{.keep_case = spelling.keep_case || spelling.sounds, .turkish = spelling.turkish};
  for (std::string& letter : spelling.keep_accents) {
    letter = one_character("keep-accents", letter, so_far);
  }
  for (auto& fold : spelling.fold) fold.first = one_character("fold", fold.first, so_far);
  sort_unique(spelling.keep_accents);

  so_far.strip_accents = spelling.strip_accents && !spelling.sounds;
  so_far.keep_accents = spelling.keep_accents;
  for (auto& fold : spelling.fold) fold.second = normalize_item("fold", fold.second, so_far);
  std::erase_if(spelling.fold, [](const auto& fold) { return fold.first == fold.second; });
  sort_unique(spelling.fold);
  // Folding must be idempotent.
  for (const auto& [letter, respelled] : spelling.fold) {
    for (const auto& [other, other_respelled] : spelling.fold) {
      require_rule(other != letter || other_respelled == respelled,
                   "fold respells " + quote(letter) + " in two ways. Keep one.");
      require_rule(respelled.find(other) == std::string::npos,
                   "fold respells " + quote(letter) + " with " + quote(other) +
                       ", which it also respells. Give each letter its final spelling.");
    }
  }

  so_far.fold = spelling.fold;
  for (std::string& digraph : spelling.digraphs) {
    const std::string given = std::exchange(digraph, normalize_item("digraphs", digraph, so_far));
    require_rule(count_characters(digraph) > 1,
                 "digraphs: " + quote(given) + " has fewer than two letters. Leave it out.");
  }
  sort_unique(spelling.digraphs);
  return spelling;
}

std::vector<std::pair<std::string, std::string>> parse_fold(const std::vector<std::string>& items) {
  std::vector<std::pair<std::string, std::string>> fold;
  for (const std::string& item : items) {
    const std::size_t sign = item.find('=', 1);
    require_rule(sign != std::string::npos,
                 "fold: " + quote(item) + " has no respelling. Write it as in ä=ae.");
    fold.emplace_back(item.substr(0, sign), item.substr(sign + 1));
  }
  return fold;
}

std::string write_letter_rules(const Spelling& spelling) {
  std::string section;
  for (const std::string& digraph : spelling.digraphs) section.append("digraph " + digraph) += '\n';
  for (const auto& [from, to] : spelling.fold) section.append("fold " + from + ' ' + to) += '\n';
  for (const std::string& letter : spelling.keep_accents) section.append("keep " + letter) += '\n';
  return section;
}

Spelling read_letter_rules(std::string_view section, Spelling spelling) {
  for (const std::string_view line : split_at(section, '\n')) {
    std::vector<std::string_view> fields = split_at(line, ' ');
    fields.resize(3);
    if (fields[0] == "digraph" || fields[0] == "keep") {
      (fields[0] == "keep" ? spelling.keep_accents : spelling.digraphs).emplace_back(fields[1]);
    } else {
      require_rule(fields[0] == "fold", quote(fields[0]) + " is not a rule.");
      spelling.fold.emplace_back(fields[1], fields[2]);
    }
  }
  return checked_spelling(std::move(spelling));
}

}  // namespace ladder
