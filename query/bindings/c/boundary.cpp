#include "query/bindings/c/boundary.hpp"

#include <exception>
#include <new>

#include <ladder/version.hpp>

namespace ladder::c {
namespace {

static_assert(LADDER_ERROR_IO == static_cast<int>(ErrorCode::io));
static_assert(LADDER_ERROR_CANCELLED == static_cast<int>(ErrorCode::cancelled));
static_assert(LADDER_REASON_NOT_ALLOWED == static_cast<int>(Reason::not_allowed));

// Keeping the exception keeps its message, with no copy that could fail.
struct Failure {
  std::exception_ptr exception;
  const char* message = "";
};

Failure& last_failure() {
  thread_local Failure failure;
  return failure;
}

ladder_status record(ladder_status status, const char* message) {
  last_failure() = {std::current_exception(), message};
  return status;
}

}  // namespace

std::function<bool()>& stop_wanted() {
  thread_local std::function<bool()> wanted;
  return wanted;
}

ladder_status current_status() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return record(static_cast<ladder_status>(error.code()), error.what());
  } catch (const std::bad_alloc&) {
    return record(LADDER_ERROR_OUT_OF_MEMORY, "Out of memory.");
  } catch (const std::exception& error) {
    return record(LADDER_ERROR_INTERNAL, error.what());
  } catch (...) {
    return record(LADDER_ERROR_INTERNAL, "An unknown failure.");
  }
}

}  // namespace ladder::c

const char* ladder_version() { return ladder::version(); }

const char* ladder_last_error() { return ladder::c::last_failure().message; }

void ladder_cancel_when(int (*wanted)(void* context), void* context) {
  ladder::c::stop_wanted() = nullptr;
  if (wanted != nullptr) ladder::c::stop_wanted() = [=] { return wanted(context) != 0; };
}

size_t ladder_words_size(const ladder_words* words) {
  return words == nullptr ? 0 : words->words.size();
}

const char* ladder_words_at(const ladder_words* words, size_t position) {
  return position < ladder_words_size(words) ? words->words[position].c_str() : nullptr;
}

ladder_reason ladder_words_reason(const ladder_words* words) {
  return words == nullptr ? LADDER_REASON_NONE : static_cast<ladder_reason>(words->reason);
}

void ladder_words_free(ladder_words* words) { delete words; }
