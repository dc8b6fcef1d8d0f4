// The questions for a game in progress: hint and check.

#include "query/questions/query.hpp"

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
  inline static const Verdict none{};

  const Verdict& verdict = none;
  bool has_goal = false;
  std::optional<std::size_t> beaten_par{};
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
  field("steps_left", only_if(result.has_goal, verdict.steps_left));
  field("under_par", only_if(result.beaten_par.has_value(), true));
  field("sounds", SoundsOf{verdict.words});
  field("tiles", if_set(result.tiles));
}

namespace {

// clang-format off
constexpr std::string_view grading = "Grading";
constexpr TextsOption ladder_words{operand("word", "WORD", "The ladder's words, in order; or raw text, if a start or a goal is given")};
constexpr TextOption required_start{{"from", "WORD", "The answer must begin at this word", grading}};
constexpr TextOption required_goal{{"to", "WORD", "The answer, or every puzzle, must end at this word", grading}};
// clang-format on

std::string explain_fault(const Verdict& verdict) {
  if (verdict.fault == Fault::empty) return "Not a ladder: the answer has no words.";
  const std::string start = "Not a ladder: word " + std::to_string(verdict.position) + ", " +
                            quote(verdict.words[verdict.position - 1]) + ", ";
  if (verdict.fault == Fault::wrong_start) return start + "is not the start.";
  if (verdict.fault == Fault::wrong_end) return start + "ends the answer, but is not the goal.";
  if (verdict.fault == Fault::not_in_dictionary) return start + "is not in the dictionary.";
  if (verdict.fault == Fault::repeated) return start + "is repeated.";
  if (verdict.fault == Fault::not_allowed) {
    const bool is_end = verdict.position == 1 || verdict.position == verdict.words.size();
    return start + (is_end ? "is not allowed." : "is not allowed between the ends.");
  }
  return start + "is not one step from " + quote(verdict.words[verdict.position - 2]) + ".";
}

std::string explain_verdict(const Verdict& verdict) {
  const std::size_t length = verdict.words.size();
  std::string text = verdict.valid() ? "A legal ladder of " + words_and_steps(length) + "."
                                     : explain_fault(verdict);
  if (verdict.steps_left > 0U) {
    text += " Its last legal word is " + counted(*verdict.steps_left, "step") + " from the goal.";
  }
  if (verdict.shortest_length == 0) return text + " No ladder joins its ends.";
  if (verdict.valid() && verdict.shortest_length == length) return text + " None is shorter.";
  return text + " The shortest has " + words_and_steps(verdict.shortest_length) + ".";
}

void write_verdict(RowWriter& row, Format format, const CheckResult& result) {
  const Verdict& verdict = result.verdict;
  if (format == Format::json) {
    row.json(result);
  } else if (format == Format::text) {
    row.flush() += explain_verdict(verdict);
    if (result.beaten_par) {
      row.flush() += " Under par: the shortest ladder of familiar words has " +
                     counted(*result.beaten_par - 1, "step") + ".";
    }
  } else {
    row.json(verdict.valid()).literal("\t").number(verdict.words.size()).literal("\t");
    row.number(verdict.shortest_length).literal("\t");
    if (verdict.position > 0) row.number(verdict.position);
    row.literal("\t");
    if (!verdict.valid()) row.word(to_string(verdict.fault));
    if (result.has_goal) row.literal("\t");
    if (verdict.steps_left) row.number(*verdict.steps_left);
  }
  row.literal("\n");
}

bool answer_hint(Query& query) {
  const Hint hint = query.searcher().hint(query.given[option::from], query.given[option::to]);
  query.note_ends(hint.from, hint.to, hint.reason);
  if (hint.words.empty() && hint.reason == Reason::none) {
    query.note("the start is already the goal, so there is no next word.");
  }
  if (query.format == Format::json) {
    query.append_json(hint);
  } else {
    for (const auto& word : hint.words) append_row(query.out, {word});
  }
  return !hint.words.empty();
}

Verdict check_or_grade(Query& query) {
  const Parameters& given = query.given;
  const std::vector<std::string> words = given[ladder_words];
  if (!given.has(required_start) && !given.has(required_goal)) {
    Verdict verdict = query.searcher().check(words);
    const auto& ladder = verdict.words;
    if (verdict.valid()) query.note_ends(ladder.front(), ladder.back(), Reason::none);
    return verdict;
  }
  const auto read_end = [&](const TextOption& end) -> std::optional<std::string_view> {
    if (!given.has(end)) return std::nullopt;
    if (given[end].empty()) refuse(given.spelled(end) + " is empty. Give it a word.");
    query.note_if_unlisted(given[end]);
    return given[end];
  };
  return query.searcher().grade(
      {read_end(required_start), read_end(required_goal), joined(words, " ")});
}

bool answer_check(Query& query) {
  const Verdict verdict = check_or_grade(query);
  CheckResult result{verdict, query.given.has(required_goal)};
  if (query.format != Format::tsv) result.beaten_par = beaten_par(query.dictionary, verdict);
  if (query.format == Format::json && query.given[option::tiles]) {
    result.tiles = marks_along(query.index, verdict.words);
  }
  write_rows(query.out, query.index, std::span{&result, 1},
             [&](RowWriter& row, const auto& each) { write_verdict(row, query.format, each); });
  return verdict.valid();
}

void batch_checks(Searcher& searcher, std::span<const Attempt> attempts, Format format,
                  std::string& out) {
  write_rows(out, searcher.index(), searcher.grade_each(attempts),
             [&](RowWriter& row, const auto& each) {
               write_verdict(row, format, {each, true});
             });
}

}  // namespace

Question hint_question() {
  return {.name = "hint",
          .help = "Each possible next word on a shortest ladder",
          .options = option::of_ladders() + Options{option::prefer, option::format},
          .answer = answer_hint,
          .result = schema_of<Hint>};
}

Question check_question() {
  return {.name = "check",
          .help = "Whether the words are a legal ladder, and its par",
          .options = Options{ladder_words, required_start, required_goal, option::batch,
                             option::columns, option::format, option::tiles} +
                     option::of_bans(),
          .answer = answer_check,
          .result = schema_of<CheckResult>,
          .batch_of_attempts = batch_checks,
          .batch_columns = 6};
}

}  // namespace ladder
