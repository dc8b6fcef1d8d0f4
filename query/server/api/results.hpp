#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "query/server/api/deadline.hpp"
#include "query/server/api/message.hpp"
#include "query/server/settings.hpp"

namespace ladder::server {

/// Gathers lines of JSON into {"results":[...],"truncated":false}, up to the first of three limits:
/// the number asked for, the size of an answer, and the deadline. The first line is never
/// too late, so that an empty list always means that there is nothing.
class Results {
 public:
  Results(std::uint64_t limit, Deadline deadline) : room_{limit}, deadline_{deadline} {}

  /// Adds the line that render(out) appends. Returns false, and adds nothing, past a limit.
  template <class Render>
  bool add(const Render& render) {
    constexpr std::size_t closing_bytes = 32;
    const std::size_t before = body_.size();
    truncated_ = room_ == 0 || (body_.back() == ',' && deadline_.passed());
    if (truncated_) return false;
    render(body_);
    body_.back() = ',';
    --room_;
    truncated_ = body_.size() + closing_bytes > max_answer_bytes;
    if (truncated_) body_.resize(before);
    return !truncated_;
  }

  Response finish() && {
    if (body_.back() == ',') body_.pop_back();
    body_ += truncated_ ? "],\"truncated\":true}\n" : "],\"truncated\":false}\n";
    return {std::move(body_)};
  }

 private:
  std::string body_ = "{\"results\":[";
  std::uint64_t room_;
  Deadline deadline_;
  bool truncated_ = false;
};

}  // namespace ladder::server
