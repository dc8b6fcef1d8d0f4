#include "query/bindings/js/boundary.hpp"

#include <chrono>
#include <cstdint>
#include <cstring>
#include <exception>
#include <new>
#include <utility>

#include "query/questions/ask.hpp"

namespace ladder::js {

std::string_view Arguments::next() {
  std::uint32_t size = 0;
  std::memcpy(&size, rest_.data(), sizeof size);
  const std::string_view text = rest_.substr(sizeof size, size);
  rest_.remove_prefix(sizeof size + size);
  return text;
}

void Arguments::add_to(Parameters& given) {
  while (!empty()) {
    const std::string_view name = next();
    given.add(name, std::string{next()});
  }
}

int current_failure() noexcept {
  constexpr int out_of_memory = 100;  // As in the C API.
  constexpr int internal = 101;
  try {
    throw;
  } catch (const Error& error) {
    output = error.what();
    return -static_cast<int>(error.code());
  } catch (const std::bad_alloc&) {
    return -out_of_memory;
  } catch (const std::exception& error) {
    output = error.what();
    return -internal;
  }
}

/// Returns the input's address.
int LADDER_EXPORT(resize_input)(std::size_t size) {
  return attempt([=](Arguments) {
    input.resize(size);
    return reinterpret_cast<std::uintptr_t>(input.data());
  });
}

const char* LADDER_EXPORT(output_data)() { return output.data(); }
std::size_t LADDER_EXPORT(output_size)() { return output.size(); }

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

    Parameters given{question_named(arguments.next()), Parameters::api};
    arguments.add_to(given);
    Answer answered = ask(opened->dictionary, given);
    output = std::move(answered.body);
    return answered.media_type == json_type;
  });
}

}  // namespace ladder::js
