#include "common/text/converter.hpp"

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

/// iconv's name for what Hunspell and Python call something else.
std::string iconv_name(std::string_view encoding) {
  const std::string name = plain_name(encoding);
  if (name == "microsoftcp1251") return "CP1251";
  if (name == "tis6202533") return "TIS-620";
  if (name == "latin1") return "ISO-8859-1";
  if (name == "macroman") return "MACINTOSH";
  if (name.starts_with("utf16") || name.starts_with("utf32")) return "utf-" + name.substr(3);
  return std::string{encoding};
}

std::size_t unit_bytes(std::string_view encoding) {
  const std::string name = plain_name(encoding);
  if (name.starts_with("utf16") || name.starts_with("ucs2")) return 2;
  if (name.starts_with("utf32") || name.starts_with("ucs4")) return 4;
  return 1;
}

iconv_t open_iconv(std::string_view encoding) {
  iconv_t handle = iconv_open("UTF-8", iconv_name(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw Error{ErrorCode::invalid_argument,
                quote(encoding) + " is not a known encoding. Give --encoding a name that " +
                    "`iconv -l` lists, such as WINDOWS-1251."};
  }
  return handle;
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

void check_encoding(std::string_view encoding) {
  if (!encoding.empty() && !names_utf8(encoding)) iconv_close(open_iconv(encoding));
}

Converter::Converter(std::string_view encoding)
    : handle_{open_iconv(encoding)}, unit_bytes_{unit_bytes(encoding)} {}

Converter::~Converter() { iconv_close(handle_); }

void Converter::convert(std::string_view piece, std::string& text) {
  waiting_ += piece;
  char* in = waiting_.data();
  std::size_t in_left = waiting_.size();
  std::array<char, 16384> block{};
  while (in_left > 0) {
    char* out = block.data();
    std::size_t out_left = block.size();
    const bool stopped = iconv(handle_, &in, &in_left, &out, &out_left) == ~std::size_t{0};
    const int reason = stopped ? errno : 0;
    text.append(block.data(), out);
    if (reason == EINVAL) break;
    if (reason == EILSEQ) {
      const std::size_t skipped = std::min(unit_bytes_, in_left);
      in += skipped;
      in_left -= skipped;
      text += invalid_byte;
    }
  }
  waiting_.erase(0, waiting_.size() - in_left);
}

void Converter::finish(std::string& text) {
  std::array<char, 64> block{};
  char* out = block.data();
  std::size_t out_left = block.size();
  iconv(handle_, nullptr, nullptr, &out, &out_left);
  text.append(block.data(), out);
  if (!waiting_.empty()) text += invalid_byte;
  waiting_.clear();
}

}  // namespace ladder
