#include "common/os/cancel.hpp"

#include <ladder/error.hpp>

namespace ladder {
namespace {

thread_local const CancelScope* innermost = nullptr;

}  // namespace

CancelScope::CancelScope(std::function<bool()> wanted)
    : wanted_{std::move(wanted)}, outer_{std::exchange(innermost, this)} {}

CancelScope::~CancelScope() { innermost = outer_; }

bool CancelScope::stop_requested() const {
  return wanted_() || (outer_ != nullptr && outer_->stop_requested());
}

const CancelScope* current_scope() { return innermost; }

void check_cancelled() {
  if (innermost == nullptr || !innermost->stop_requested()) return;
  throw Error{ErrorCode::cancelled, "The work was cancelled. Allow more time, or ask for less."};
}

}  // namespace ladder
