// The questions of a game in progress.

#include <optional>
#include <string>
#include <vector>

#include "common/words/quote.hpp"
#include "query/questions/query.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {

constexpr auto schema_name(const Hint&) { return "Hint"; }
void for_each_field(const Hint& hint, auto&& field) {
  field("from", hint.from);
  field("to", hint.to);
  field("words", hint.words);
  field("sounds", SoundsOf{hint.words});
  field("reason", unless_none(hint.reason));
}

struct CheckResult {
  Verdict verdict;
  std::optional<std::vector<Marks>> tiles{};
};

constexpr auto schema_name(const CheckResult&) { return "Verdict"; }
void for_each_field(const CheckResult& result, auto&& field) {
  const Verdict& verdict = result.verdict;
  const bool has_position = verdict.position > 0;
  field("valid", verdict.valid());
  field("position", only_if(has_position, verdict.position));
  field("reason", unless_none(verdict.fault));
  field("word",
        Omittable<std::string>{has_position ? &verdict.words[verdict.position - 1] : nullptr});
  field("length", verdict.words.size());
  field("shortest_length", verdict.shortest_length);
  field("sounds", SoundsOf{verdict.words});
  field("tiles", if_set(result.tiles));
}

namespace {

constexpr TextsOption ladder_words{operand("word", "WORD", "The ladder's words, in order")};

std::string explain_fault(const Verdict& verdict) {
  const std::string start = "Not a ladder: word " + std::to_string(verdict.position) + ", " +
                            quote(verdict.words[verdict.position - 1]) + ", ";
  if (verdict.fault == Fault::not_in_dictionary) return start + "is not in the dictionary.";
  if (verdict.fault == Fault::repeated) return start + "is repeated.";
  if (verdict.fault == Fault::not_allowed) {
    const bool is_end = verdict.position == 1 || verdict.position == verdict.words.size();
    return start + (is_end ? "is not allowed." : "is not allowed in between.");
  }
  return start + "is not one step from " + quote(verdict.words[verdict.position - 2]) + ".";
}

std::string explain_verdict(const Verdict& verdict) {
  const std::size_t length = verdict.words.size();
  const std::string judgment = verdict.valid()
                                   ? "A legal ladder of " + words_and_steps(length) + "."
                                   : explain_fault(verdict);
  if (verdict.shortest_length == 0) return judgment + " No ladder joins its ends.";
  if (verdict.valid() && verdict.shortest_length == length) return judgment + " None is shorter.";
  return judgment + " The shortest has " + words_and_steps(verdict.shortest_length) + ".";
}

bool answer_hint(Query& query) {
  const Hint hint = query.searcher().hint(query.given[option::from], query.given[option::to]);
  query.note_ends(hint.from, hint.to, hint.reason);
  if (hint.words.empty() && hint.reason == Reason::none) {
    query.note("there is no step left to take.");
  }
  if (query.format == Format::json) {
    query.append_json(hint);
  } else {
    append_lines(query.out, hint.words);
  }
  return !hint.words.empty();
}

bool answer_check(Query& query) {
  const Verdict verdict = query.searcher().check(query.given[ladder_words]);
  query.note_ends(verdict.words.front(), verdict.words.back(), Reason::none);
  const bool valid = verdict.valid();
  if (query.format == Format::text) {
    append_row(query.out, {explain_verdict(verdict)});
  } else if (query.format == Format::tsv) {
    append_row(query.out, {truth(valid), std::to_string(verdict.words.size()),
                           std::to_string(verdict.shortest_length),
                           valid ? "" : std::to_string(verdict.position),
                           valid ? "" : to_string(verdict.fault)});
  } else {
    CheckResult result{verdict};
    if (query.given[option::tiles]) result.tiles = marks_along(query.index, verdict.words);
    query.append_json(result);
  }
  return valid;
}

}  // namespace

Question hint_question() {
  return {.name = "hint",
          .help = "Each word that can come second in a shortest ladder",
          .options = option::of_routes() + Options{option::prefer, option::format},
          .answer = answer_hint,
          .result = schema_of<Hint>};
}

Question check_question() {
  return {.name = "check",
          .help = "Whether the words are a legal ladder, and its par",
          .options = Options{ladder_words, option::format, option::tiles} + option::of_bans(),
          .answer = answer_check,
          .result = schema_of<CheckResult>};
}

}  // namespace ladder
