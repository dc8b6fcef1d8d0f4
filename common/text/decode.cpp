#include "common/text/decode.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <ladder/error.hpp>

#include "common/text/lines.hpp"
#include "common/text/text_stream.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

void check_size(std::size_t bytes, const std::string& name) {
  if (bytes <= max_list_bytes) return;
  throw Error{ErrorCode::limit, name + " holds more than " + byte_size(max_list_bytes) +
                                    ", the limit for a list. Cut it down to its words, or split " +
                                    "it into several lists."};
}

std::string read_all(const ByteSource& source, const std::string& name) {
  std::string bytes;
  std::vector<char> block(1 << 14);
  while (const std::size_t size = source(block))
    check_size(bytes.append(block.data(), size).size(), name);
  return bytes;
}

void refuse_other_formats(std::string_view bytes, const std::string& name) {
  struct Format {
    std::size_t offset;
    std::string_view signature, fact;
  };
  static constexpr std::array<Format, 13> formats{{
      {0, "\x89LADDER\n", "an index, not a word list. Query it with ladder-query -i."},
      {0, "PK\x03\x04", "a zip file, a spreadsheet or a document. Unpack it, or save it as CSV."},
      {0, "\xD0\xCF\x11\xE0", "an Excel or Word file. Save it as CSV or as plain text."},
      {0, "%PDF-", "a PDF file. Save its words as plain text."},
      {0, "{\\rtf", "rich text. Save it as plain text."},
      {0, "SQLite format 3", "an SQLite database. Export its words as CSV."},
      {0, "\xFD\x37zXZ", "packed with xz. Unpack it first."},
      {4, "1AY&SY", "packed with bzip2. Unpack it first."},
      {0, "\x28\xB5\x2F\xFD", "packed with zstd. Unpack it first."},
      {0, "7z\xBC\xAF", "a 7-Zip archive. Unpack it first."},
      {0, "\x1F\x8B", "packed with gzip twice. Unpack it first."},
      {257, {"ustar\0", 6}, "a tar archive. Unpack it first."},
      {257, {"ustar  \0", 8}, "a tar archive. Unpack it first."},
  }};
  for (const auto& [offset, signature, fact] : formats) {
    if (bytes.size() >= offset && bytes.substr(offset).starts_with(signature))
      throw Error{ErrorCode::bad_list, name + " is " + std::string{fact}};
  }
}

/// The offset of the first byte that is invalid UTF-8, or is a zero with text after it.
std::size_t first_bad_byte(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  if (const std::size_t zero = text.find('\0'); zero != nowhere) return zero;
  constexpr std::size_t block = 64;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(at + block, text.size());
    if (is_ascii(text.substr(at, block))) at = end;
    while (at < end) {
      const CodePoint next = first_code_point(text.substr(at));
      if (!next.valid) return at;
      at += next.bytes;
    }
  }
  return nowhere;
}

[[noreturn]] void refuse_bytes(std::string_view text, std::size_t offset, const std::string& name,
                               const std::string& encoding) {
  const std::string_view before = text.substr(0, offset);
  const auto ends = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
  const std::string place = name + ", line " + with_commas(ends + 1) + ": ";
  if (text[offset] == '\0') {
    throw Error{ErrorCode::bad_list,
                place + "it has a zero byte, so it is not text in " + encoding +
                    ". Give a word list, or name its encoding, as in " + "--encoding utf-16le."};
  }
  constexpr std::string_view separators = " \t\r\n,;\"";
  text.remove_prefix(text.find_last_of(separators, offset) + 1);
  throw Error{ErrorCode::bad_list,
              place + quote(take_token(text, separators)) + " is not " + encoding +
                  ". Save the file as UTF-8, or name its encoding, as in --encoding windows-1252."};
}

}  // namespace

std::string read_list_bytes(const File& file) {
  return read_all(std::bind_front(&File::read_some, &file), file.name());
}

DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint) {
  if (!hint.name.empty()) converter(hint.name);
  check_size(bytes.size(), name);
  std::size_t taken = 0;
  const auto [source, marked, gzip] = unwrap(
      [&](std::span<char> buffer) {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size(), taken);
        taken += size;
        return size;
      },
      name);
  if (gzip || !marked.empty()) bytes = read_all(source, name);
  refuse_other_formats(bytes, name);

  std::size_t bad = first_bad_byte(bytes);
  const bool takes_hint = !hint.name.empty() && !(hint.unless_utf8 && bad == nowhere);
  const std::string encoding = printable(!marked.empty() ? marked
                                         : takes_hint    ? std::string_view{hint.name}
                                                         : "UTF-8");
  if (!names_utf8(encoding)) {
    if (marked.empty() && bad == nowhere && !is_ascii(bytes)) {
      throw Error{ErrorCode::bad_list,
                  name + " is UTF-8, which " + encoding + " would garble. Leave out --encoding."};
    }
    const ByteFilter convert = converter(encoding);
    convert(std::exchange(bytes, {}), bytes);
    convert({}, bytes);
    check_size(bytes.size(), name);
    bad = first_bad_byte(bytes);
  }
  // Whoever names UTF-8 knows that the bad bytes are damage. They then spoil only their words.
  if (bad != nowhere && !(names_utf8(hint.name) && names_utf8(encoding) && bytes[bad] != '\0'))
    refuse_bytes(bytes, bad, name, encoding);
  tidy(bytes);
  return {std::move(bytes), gzip ? encoding + ", gzip" : encoding};
}

}  // namespace ladder
