#pragma once

// Comparing and copying short strings inline, since a call to the C library costs more than the
// work. Two loads, which may overlap, cover any size from 4 to 16 bytes.

#include <cstdint>
#include <cstring>
#include <string_view>

namespace ladder {

template <class Block>
bool same_ends(const char* a, const char* b, std::size_t size) {
  const std::size_t tail = size - sizeof(Block);
  return std::memcmp(a, b, sizeof(Block)) == 0 &&
         std::memcmp(a + tail, b + tail, sizeof(Block)) == 0;
}

inline bool same_text(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  if (a.size() < 4 || a.size() > 16) return a == b;
  return a.size() <= 8 ? same_ends<std::uint32_t>(a.data(), b.data(), a.size())
                       : same_ends<std::uint64_t>(a.data(), b.data(), a.size());
}

template <class Block>
void copy_ends(std::string_view text, char* out) {
  const std::size_t tail = text.size() - sizeof(Block);
  std::memcpy(out, text.data(), sizeof(Block));
  std::memcpy(out + tail, text.data() + tail, sizeof(Block));
}

/// Returns the end of the copy.
inline char* copy_text(std::string_view text, char* out) {
  if (text.size() < 4 || text.size() > 16) {
    text.copy(out, text.size());
  } else if (text.size() <= 8) {
    copy_ends<std::uint32_t>(text, out);
  } else {
    copy_ends<std::uint64_t>(text, out);
  }
  return out + text.size();
}

}  // namespace ladder
