// The questions of a game in progress.

#include "common/words/quote.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"
#include "query/questions/text/sounds.hpp"

namespace ladder {
namespace {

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

}  // namespace

bool answer_hint(Inquiry& inquiry) {
  const Hint hint = inquiry.searcher().hint(inquiry.given["from"], inquiry.given["to"]);
  inquiry.note_ends(hint.from, hint.to, hint.reason);
  if (hint.words.empty() && hint.reason == Reason::none) {
    inquiry.note("there is no step left to take.");
  }
  if (inquiry.format == Format::json) {
    JsonObject object{inquiry.out};
    object.add("from", hint.from).add("to", hint.to).add("words", hint.words);
    add_sounds(object, inquiry.index, hint.words);
    add_reason(object, hint.reason);
    object.end_line();
  } else {
    append_lines(inquiry.out, hint.words);
  }
  return !hint.words.empty();
}

bool answer_check(Inquiry& inquiry) {
  const Verdict verdict = inquiry.searcher().check(inquiry.given.texts("word"));
  inquiry.note_ends(verdict.words.front(), verdict.words.back(), Reason::none);
  const bool valid = verdict.valid();
  if (inquiry.format == Format::text) {
    append_row(inquiry.out, {explain_verdict(verdict)});
  } else if (inquiry.format == Format::tsv) {
    append_row(inquiry.out, {truth(valid), std::to_string(verdict.words.size()),
                             std::to_string(verdict.shortest_length),
                             valid ? "" : std::to_string(verdict.position),
                             valid ? "" : to_string(verdict.fault)});
  } else {
    JsonObject object{inquiry.out};
    object.add("valid", valid);
    if (!valid) {
      object.add("position", verdict.position).add("reason", to_string(verdict.fault));
      object.add("word", verdict.words[verdict.position - 1]);
    }
    object.add("length", verdict.words.size()).add("shortest_length", verdict.shortest_length);
    add_sounds(object, inquiry.index, verdict.words).end_line();
  }
  return valid;
}

}  // namespace ladder
