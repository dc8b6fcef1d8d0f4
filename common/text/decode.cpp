#include "common/text/decode.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <utility>

#include <ladder/error.hpp>

#include "common/text/converter.hpp"
#include "common/text/guess_encoding.hpp"
#include "common/text/gzip.hpp"
#include "common/text/lines.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;
constexpr std::string_view windows_1252 = "Windows-1252";

void check_size(std::size_t bytes, const std::string& name) {
  if (bytes <= max_list_bytes) return;
  throw Error{ErrorCode::limit, name + " holds more than " + byte_size(max_list_bytes) +
                                    ", the limit for a list. Cut it down to its words, or split " +
                                    "it into several lists."};
}

std::string read_all(const ByteSource& source, const std::string& name, std::size_t expected) {
  check_size(expected, name);
  std::string bytes;
  bytes.reserve(expected);
  std::vector<char> block(block_bytes);
  while (const std::size_t size = source(block)) {
    check_size(bytes.size() + size, name);
    bytes.append(block.data(), size);
  }
  return bytes;
}

std::string unpack(std::string_view packed, const std::string& name) {
  const auto source = [&packed](std::span<char> buffer) {
    const std::size_t size = packed.copy(buffer.data(), buffer.size());
    packed.remove_prefix(size);
    return size;
  };
  return read_all(gunzip(source, name), name, 0);
}

void refuse_other_formats(std::string_view bytes, const std::string& name) {
  struct Format {
    std::size_t offset;
    std::string_view signature;
    std::string_view fact;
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
      {0, gzip_signature, "packed with gzip twice. Unpack it first."},
      {257, {"ustar\0", 6}, "a tar archive. Unpack it first."},
      {257, {"ustar  \0", 8}, "a tar archive. Unpack it first."},
  }};
  for (const auto& [offset, signature, fact] : formats) {
    if (bytes.size() >= offset && bytes.substr(offset).starts_with(signature)) {
      throw Error{ErrorCode::bad_list, name + " is " + std::string{fact}};
    }
  }
}

std::string convert(std::string_view bytes, std::string_view encoding, const std::string& name) {
  Converter converter{encoding};
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += block_bytes) {
    converter.convert(bytes.substr(at, block_bytes), text);
    check_size(text.size(), name);
  }
  converter.finish(text);
  return text;
}

/// The bytes around `offset`, out to the white space or commas on either side.
std::string_view word_at(std::string_view bytes, std::size_t offset) {
  constexpr std::string_view separators = " \t\r\n,;\"";
  bytes.remove_prefix(bytes.find_last_of(separators, offset) + 1);
  return take_token(bytes, separators).substr(0, 100);
}

/// Where the first invalid UTF-8 is, as in: line 3 has "caf\xE9".
std::string first_invalid(std::string_view bytes, const Utf8Census& census) {
  const std::string_view before = bytes.substr(0, census.first_invalid);
  const auto ends = std::max(std::count(before.begin(), before.end(), '\n'),
                             std::count(before.begin(), before.end(), '\r'));
  return "line " + with_commas(ends + 1) + " has " + quote(word_at(bytes, census.first_invalid));
}

/// The encoding of text that has no byte-order mark and extends ASCII.
std::string narrow_encoding(std::string_view bytes, const Utf8Census& census,
                            const std::string& name, std::vector<std::string>& warnings) {
  if (looks_binary(bytes)) {
    throw Error{ErrorCode::bad_list, name + " is not text. Give a word list, or name its " +
                                         "encoding with --encoding."};
  }
  if (census.valid >= 2 * census.invalid) return "UTF-8";
  if (50 * census.valid > census.invalid || !plausible_as_windows_1252(bytes)) {
    throw Error{ErrorCode::bad_list,
                name + " is not UTF-8 (" + first_invalid(bytes, census) +
                    "), and Windows-1252 does not make words of it. Name its encoding with " +
                    "--encoding, such as WINDOWS-1251, KOI8-R, ISO-8859-2 or GB18030."};
  }
  const std::string example = convert(word_at(bytes, census.first_invalid), windows_1252, name);
  warnings.push_back(name + " is not UTF-8, so it was read as Windows-1252, which gives " +
                     quote(example) + ". If that is wrong, name its encoding with --encoding.");
  return std::string{windows_1252};
}

std::string choose_encoding(std::string_view bytes, const Utf8Census& census,
                            const std::string& name, const EncodingHint& hint,
                            std::vector<std::string>& warnings) {
  const std::string_view wide = guess_wide_encoding(bytes);
  const bool is_utf8 = census.invalid == 0 && wide.empty();
  if (hint.name.empty() || (hint.unless_utf8 && is_utf8)) {
    return wide.empty() ? narrow_encoding(bytes, census, name, warnings) : std::string{wide};
  }
  if (is_utf8 && census.valid > 0 && !names_utf8(hint.name)) {
    warnings.push_back(name + " looks like UTF-8, but was read as " + printable(hint.name) +
                       ". If that is wrong, leave out --encoding.");
  }
  return hint.name;
}

}  // namespace

std::string read_list_bytes(const File& file) {
  struct stat status {};
  const bool sized = fstat(file.descriptor(), &status) == 0 && S_ISREG(status.st_mode);
  return read_all([&file](std::span<char> buffer) { return file.read_some(buffer); }, file.name(),
                  sized ? static_cast<std::size_t>(status.st_size) : 0);
}

DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint) {
  check_encoding(hint.name);
  check_size(bytes.size(), name);
  const bool packed = bytes.starts_with(gzip_signature);
  if (packed) bytes = unpack(bytes, name);
  refuse_other_formats(bytes, name);

  DecodedText decoded;
  const ByteOrderMark mark = byte_order_mark(bytes);
  bytes.erase(0, mark.bytes.size());
  Utf8Census census = count_utf8(bytes);
  const std::string encoding = mark.bytes.empty()
                                   ? choose_encoding(bytes, census, name, hint, decoded.warnings)
                                   : std::string{mark.encoding};
  if (!names_utf8(encoding)) {
    bytes = convert(bytes, encoding, name);
    census = count_utf8(bytes);
  }
  if (census.invalid > 0) {
    decoded.warnings.push_back(name + " is not " + printable(encoding) + " in " +
                               counted(census.invalid, "place") + " (" +
                               first_invalid(bytes, census) + "). Words there were skipped. " +
                               "Mend them, or name another encoding with --encoding.");
  }
  tidy(bytes);
  decoded.text = std::move(bytes);
  decoded.encoding = printable(encoding) + (packed ? ", gzip" : "");
  return decoded;
}

}  // namespace ladder
