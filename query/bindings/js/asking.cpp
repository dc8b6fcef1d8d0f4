// Opening an index, and its questions.

#include <chrono>
#include <utility>

#include "query/bindings/js/boundary.hpp"
#include "query/questions/ask.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/json.hpp"

namespace ladder::js {
namespace {

/// Gives each text before a line end, and returns how many there are.
template <class Texts>
std::size_t give_lines(const Texts& texts) {
  for (const std::string_view text : texts) output.append(text) += '\n';
  return texts.size();
}

}  // namespace

/// The input is the file. Returns the number of words.
int LADDER_EXPORT(open)() {
  return attempt([](Arguments) { return opened.emplace(std::exchange(input, {})).index.size(); });
}

const std::byte* LADDER_EXPORT(file_data)() { return opened->bytes.data(); }
std::size_t LADDER_EXPORT(file_size)() { return opened->bytes.size(); }

/// Takes a question, and then names and values. Returns whether the answer is JSON.
int LADDER_EXPORT(answer)(double milliseconds) {
  return attempt([=](Arguments arguments) {
    using Clock = std::chrono::steady_clock;
    const auto end = Clock::now() + std::chrono::duration<double, std::milli>{milliseconds};
    std::optional<CancelScope> scope;
    if (end < Clock::time_point::max()) scope.emplace([=] { return Clock::now() >= end; });

    Parameters given{find_question(arguments.next()), Parameters::by_name};
    while (!arguments.empty()) {
      const std::string_view name = arguments.next();
      given.add(name, std::string{arguments.next()});
    }
    Answer answered = ask(opened->dictionary, given);
    output = std::move(answered.body);
    return answered.media_type == json_type;
  });
}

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

/// Gives each question as a line of JSON, from which the package's types are written.
int LADDER_EXPORT(describe)() {
  return attempt([](Arguments) {
    for (const Question& question : questions()) {
      JsonObject row{output};
      row.add("name", question.name).add("help", question.help).add("list", question.is_list);
      JsonObject shapes{row.key("shapes")};
      for (const Shape* shape = &question.shape; shape != nullptr; shape = shape->part) {
        shapes.add(shape->name, shape->fields);
      }
      shapes.end();
      JsonObject options{row.key("options")};
      for (const Option& option : question.options) {
        if (option.command_only) continue;
        JsonObject{options.key(option.name)}
            .add("kind", static_cast<unsigned>(option.kind))
            .add("choices", option.choices_by_name())
            .add("required", option.required)
            .add("help", option.help)
            .end();
      }
      options.end();
      row.end_line();
    }
    return 0;
  });
}

}  // namespace ladder::js
