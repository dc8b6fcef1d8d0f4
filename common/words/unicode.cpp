#include "common/words/unicode.hpp"

#include <utf8proc.h>

#include "common/words/letters.hpp"

namespace ladder {

std::string_view unicode_version() { return utf8proc_unicode_version(); }

bool splits_alike(std::string_view word, std::string_view version) {
  if (is_ascii(word)) return true;
  while (!word.empty()) {
    const CodePoint next = first_code_point(word);
    if (utf8proc_category(static_cast<utf8proc_int32_t>(next.value)) == UTF8PROC_CATEGORY_CN)
      return false;
    word.remove_prefix(next.bytes);
  }
  return version.empty() || version == unicode_version();
}

}  // namespace ladder
