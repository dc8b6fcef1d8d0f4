// The parts that only the package's module has: every question, the calls that skip JSON, and the
// calls that complete.js needs.

#include "query/bindings/js/boundary.hpp"
#include "query/bindings/listing.hpp"
#include "query/questions/ask.hpp"

namespace ladder::js {
namespace {

/// Outputs each string as a line, and returns how many there are.
template <class Texts>
std::size_t give_lines(const Texts& texts) {
  for (const std::string_view text : texts) output.append(text) += '\n';
  return texts.size();
}

/// Reads two ends and then any options of `question`, and calls `method` of a Searcher.
auto search(std::string_view question, auto method, Arguments arguments) {
  const std::string_view from = arguments.next();
  const std::string_view to = arguments.next();
  if (arguments.empty()) return (opened->plain.*method)(from, to);
  Parameters given{find_question(question), Parameters::api};
  for (const char* end : {"from", "to"}) given.add(end, {});  // So that options cannot name them.
  arguments.add_to(given);
  const SearchOptions options = search_options(given);
  return (*Dictionary::Loan{opened->dictionary, &options}.*method)(from, to);
}

}  // namespace

const Question& question_named(std::string_view name) { return find_question(name); }

int LADDER_EXPORT(shortest)() {
  return attempt(
      [](Arguments all) { return give_lines(search("ladder", &Searcher::shortest, all)); });
}

int LADDER_EXPORT(length)() {
  return attempt([](Arguments all) { return search("length", &Searcher::length, all); });
}

int LADDER_EXPORT(hint)() {
  return attempt(
      [](Arguments all) { return give_lines(search("hint", &Searcher::hint, all).words); });
}

int LADDER_EXPORT(neighbors)() {
  return attempt([](Arguments word) { return give_lines(opened->index.neighbors(word.next())); });
}

int LADDER_EXPORT(has)() {
  return attempt([](Arguments arguments) { return opened->index.contains(arguments.next()); });
}

int LADDER_EXPORT(letters)() {
  return attempt(
      [](Arguments arguments) { return give_lines(opened->index.letters(arguments.next())); });
}

/// Outputs the words and options that rebuild the open index.
int LADDER_EXPORT(list_words)(std::size_t letters) {
  return attempt([=](Arguments) { return (output = listing_of(opened->index, letters)).size(); });
}

/// Outputs the OpenAPI document, from which the package's types are generated.
int LADDER_EXPORT(describe)() {
  return attempt([](Arguments) { return (output = describe_routes()).size(); });
}

}  // namespace ladder::js
