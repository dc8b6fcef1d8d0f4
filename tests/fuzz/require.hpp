#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "common/words/letters.hpp"

namespace ladder::fuzz {

/// Aborts if `holds` is false, so that libFuzzer saves the input.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "check failed: %s\n", claim);
  std::abort();
}

/// Messages must be valid UTF-8, with no control characters except newlines.
inline void require_printable(std::string_view text) {
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    const bool control = next.value < ' ' || (next.value >= 0x7F && next.value < 0xA0);
    require(next.valid && (!control || next.value == '\n'), "a message is printable");
    text.remove_prefix(next.bytes);
  }
}

}  // namespace ladder::fuzz
