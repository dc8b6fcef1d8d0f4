// Opening an index, and its questions.

#include <chrono>
#include <utility>

#include "query/bindings/js/boundary.hpp"
#include "query/questions/ask.hpp"

namespace ladder::js {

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

    Parameters given{question_named(arguments.next()), Parameters::by_name};
    while (!arguments.empty()) {
      const std::string_view name = arguments.next();
      given.add(name, std::string{arguments.next()});
    }
    Answer answered = ask(opened->dictionary, given);
    output = std::move(answered.body);
    return answered.media_type == json_type;
  });
}

}  // namespace ladder::js
