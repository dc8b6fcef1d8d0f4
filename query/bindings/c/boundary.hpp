#pragma once

// Where C meets C++: the handles that several files share, and exceptions turned into statuses.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <ladder/ladder.h>
#include <ladder/index.hpp>
#include <ladder/ladder_view.hpp>

#include "query/questions/dictionary.hpp"

struct ladder_index {
  ladder::Index index;
  mutable ladder::Dictionary dictionary{index};
};

struct ladder_words {
  std::vector<std::string> words;
  ladder::Reason reason = ladder::Reason::none;
};

namespace ladder::c {

/// Records the message of the exception that is being handled, and returns its status.
ladder_status current_status() noexcept;

/// `pointer`, which is the argument called `name`. Throws Error (invalid_argument) if it is null.
template <class Value>
Value* required(Value* pointer, const char* name) {
  if (pointer != nullptr) return pointer;
  throw Error{ErrorCode::invalid_argument, std::string{name} + " must not be null."};
}

/// C's way of leaving a number out is 0.
inline std::optional<std::uint32_t> unless_zero(std::uint32_t number) {
  return number == 0 ? std::nullopt : std::optional{number};
}

/// What ladder_cancel_when last set on this thread; empty if nothing.
std::function<bool()>& stop_wanted();

template <class Action>
ladder_status attempt(const Action& action) noexcept {
  try {
    std::optional<CancelScope> scope;
    if (stop_wanted()) scope.emplace(stop_wanted());
    action();
    return LADDER_OK;
  } catch (...) {
    return current_status();
  }
}

/// Stores what `question` returns in `*result`, which is zero if it throws.
template <class Result, class Question>
ladder_status answer(Result* result, const Question& question) noexcept {
  return attempt([&] {
    *required(result, "The result's address") = Result{};
    *result = question();
  });
}

}  // namespace ladder::c
