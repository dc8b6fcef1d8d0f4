// What is particular to the package's module: every question, the calls that skip JSON, and what
// packing needs.

#include "query/bindings/js/boundary.hpp"
#include "query/bindings/listing.hpp"
#include "query/questions/ask.hpp"

namespace ladder::js {
namespace {

/// Gives each text as a line, and returns how many there are.
template <class Texts>
std::size_t give_lines(const Texts& texts) {
  for (const std::string_view text : texts) output.append(text) += '\n';
  return texts.size();
}

}  // namespace

const Question& question_named(std::string_view name) { return find_question(name); }

/// Takes two ends.
int LADDER_EXPORT(shortest)() {
  return attempt([](Arguments arguments) {
    const std::string_view from = arguments.next();
    return give_lines(opened->plain.shortest(from, arguments.next()));
  });
}

int LADDER_EXPORT(length)() {
  return attempt([](Arguments arguments) {
    const std::string_view from = arguments.next();
    return opened->plain.length(from, arguments.next());
  });
}

int LADDER_EXPORT(has)() {
  return attempt([](Arguments arguments) { return opened->index.contains(arguments.next()); });
}

int LADDER_EXPORT(letters)() {
  return attempt(
      [](Arguments arguments) { return give_lines(opened->index.letters(arguments.next())); });
}

/// Gives the words and options that build the open index again.
int LADDER_EXPORT(list_words)(std::size_t letters) {
  return attempt([=](Arguments) { return (output = listing_of(opened->index, letters)).size(); });
}

/// Gives the OpenAPI document, from which the package's types are written.
int LADDER_EXPORT(describe)() {
  return attempt([](Arguments) { return (output = describe_routes()).size(); });
}

}  // namespace ladder::js
