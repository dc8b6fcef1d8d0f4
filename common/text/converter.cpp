#include "common/text/converter.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include <ladder/error.hpp>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

constexpr char invalid_byte = '\xFF';

std::string plain_name(std::string_view encoding) {
  std::string name = ascii_lower(encoding);
  std::erase_if(name, [](char byte) { return byte == '-' || byte == '_'; });
  return name;
}

/// iconv's name for what Hunspell, Python and ICU call something else.
std::string iconv_name(std::string_view encoding) {
  const std::string name = plain_name(encoding);
  if (names_utf8(encoding)) return "UTF-8";
  if (name == "microsoftcp1251") return "CP1251";
  if (name == "iso88598i") return "ISO-8859-8";
  if (name == "tis6202533") return "TIS-620";
  if (name == "latin1") return "ISO-8859-1";
  if (name == "macroman") return "MACINTOSH";
  if (name.starts_with("utf16") || name.starts_with("utf32")) return "utf-" + name.substr(3);
  return std::string{encoding};
}

}  // namespace

ByteOrderMark byte_order_mark(std::string_view bytes) {
  for (const ByteOrderMark& mark : byte_order_marks) {
    if (bytes.starts_with(mark.bytes)) return mark;
  }
  return {};
}

bool names_utf8(std::string_view encoding) {
  const std::string name = plain_name(encoding);
  return name == "utf8" || name == "utf8sig";
}

Converter::Converter(std::string_view from, std::string_view to) {
  iconv_t handle = iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw Error{ErrorCode::invalid_argument,
                quote(from) + " is not a known encoding. Give --encoding a name that " +
                    "`iconv -l` lists, such as WINDOWS-1251."};
  }
  handle_ = {handle, iconv_close};
  const std::string name = plain_name(from);
  if (name.starts_with("utf16") || name.starts_with("ucs2")) unit_bytes_ = 2;
  if (name.starts_with("utf32") || name.starts_with("ucs4")) unit_bytes_ = 4;
}

void Converter::convert(std::string_view piece, std::string& text) {
  if (piece.empty() && !waiting_.empty()) text += invalid_byte;
  waiting_ = piece.empty() ? "" : waiting_.append(piece);
  char* in = piece.empty() ? nullptr : waiting_.data();
  std::size_t in_left = waiting_.size();
  std::array<char, 4096> block{};
  for (int reason = E2BIG; reason == E2BIG || (reason == EILSEQ && in_left > 0);) {
    char* out = block.data();
    std::size_t out_left = block.size();
    reason = iconv(handle_.get(), &in, &in_left, &out, &out_left) == ~std::size_t{0} ? errno : 0;
    text.append(block.data(), out);
    if (reason != EILSEQ) continue;
    const std::size_t skipped = std::min(unit_bytes_, in_left);
    in += skipped;
    in_left -= skipped;
    text += invalid_byte;
  }
  waiting_.erase(0, waiting_.size() - in_left);
}

}  // namespace ladder
