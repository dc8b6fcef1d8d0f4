#include "common/text/decode.hpp"

#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <utility>

#include <ladder/error.hpp>

#include "common/text/converter.hpp"
#include "common/text/gzip.hpp"
#include "common/text/lines.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;

void check_size(std::size_t bytes, const std::string& name) {
  if (bytes <= max_list_bytes) return;
  throw Error{ErrorCode::limit, name + " holds more than " + byte_size(max_list_bytes) +
                                    ", the limit for a list. Cut it down to its words, or split " +
                                    "it into several lists."};
}

/// What a Gunzip or a Converter makes of `bytes`.
std::string convert_all(auto&& converter, std::string_view bytes, const std::string& name) {
  std::string result;
  for (std::size_t at = 0; at < bytes.size(); at += block_bytes) {
    converter.convert(bytes.substr(at, block_bytes), result);
    check_size(result.size(), name);
  }
  converter.convert({}, result);
  return result;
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

bool is_high(char byte) { return (byte & 0x80) != 0; }

/// The runs of bytes beyond ASCII, by whether they are UTF-8.
struct Runs {
  std::size_t valid = 0;
  std::size_t invalid = 0;
  std::size_t first_invalid = 0;  ///< An offset.
};

Runs count_runs(std::string_view bytes) {
  Runs runs;
  for (auto at = bytes.begin(); (at = std::find_if(at, bytes.end(), is_high)) != bytes.end();) {
    const std::size_t start = at - bytes.begin();
    bool valid = true;
    while (at != bytes.end() && is_high(*at)) {
      const CodePoint next = first_code_point({at, bytes.end()});
      valid = valid && next.valid;
      at += next.bytes;
    }
    if (!valid && runs.invalid == 0) runs.first_invalid = start;
    ++(valid ? runs.valid : runs.invalid);
  }
  return runs;
}

/// Whether it has the many control characters of a binary file, or of UTF-16 that is not converted.
bool has_controls(std::string_view bytes) {
  const std::string_view sample =
      bytes.substr(0, std::min(block_bytes, bytes.find_last_not_of('\0')));
  const std::size_t controls = std::ranges::count_if(
      sample, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
  return controls > 1 && 50 * controls > sample.size();
}

/// The encoding that ICU finds likeliest. It looks at 8 KiB, which `offset` will be among.
std::string detect_encoding(std::string_view bytes, std::size_t offset) {
  const std::string_view sample = bytes.substr(offset / 4096 * 4096, block_bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector{ucsdet_open(&status)};
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  // A few words are no evidence, unless their zero bytes show UTF-16 or UTF-32.
  const bool found = match != nullptr && (bytes.size() >= 100 || has_controls(bytes));
  const std::string name = found ? ucsdet_getName(match, &status) : "ISO-8859-1";
  // As in a browser, these stand for their supersets, whose letters may come after the sample.
  // ICU's names that begin "IBM" are of EBCDIC, which no word list is in.
  if (name == "ISO-8859-1" || name == "windows-1252" || name.starts_with("IBM"))
    return "Windows-1252";
  return name == "ISO-8859-9" ? "Windows-1254" : name;
}

/// The word around `offset`, in quotes.
std::string word_at(std::string_view text, std::size_t offset) {
  constexpr std::string_view separators = " \t\r\n,;\"";
  text.remove_prefix(text.find_last_of(separators, offset) + 1);
  return quote(take_token(text, separators));
}

}  // namespace

std::string read_list_bytes(const File& file) {
  std::string bytes;
  std::vector<char> block(block_bytes);
  while (const std::size_t size = file.read_some(block)) {
    check_size(bytes.size() + size, file.name());
    bytes.append(block.data(), size);
  }
  return bytes;
}

DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint) {
  check_encoding(hint.name);
  check_size(bytes.size(), name);
  DecodedText decoded{.text = std::move(bytes)};
  auto& [text, encoding, packed, warnings] = decoded;
  packed = text.starts_with(gzip_signature);
  if (packed) {
    Gunzip gunzip{name};
    text = convert_all(gunzip, text, name);
    if (!gunzip.warning().empty()) warnings.push_back(gunzip.warning());
  }
  refuse_other_formats(text, name);

  const ByteOrderMark mark = byte_order_mark(text);
  text.erase(0, mark.bytes.size());
  Runs runs = count_runs(text);
  const bool is_utf8 = runs.invalid == 0 && !has_controls(text);
  if (!(hint.unless_utf8 && is_utf8)) encoding = hint.name;
  if (!mark.bytes.empty()) encoding = mark.encoding;
  // A few bad bytes among good ones are damage, and not another encoding.
  const bool detected = encoding.empty() && (runs.valid < 2 * runs.invalid || has_controls(text));
  if (encoding.empty()) encoding = detected ? detect_encoding(text, runs.first_invalid) : "UTF-8";
  if (!names_utf8(encoding)) {
    if (is_utf8 && runs.valid > 0 && mark.bytes.empty()) {
      warnings.push_back(name + " looks like UTF-8, but was read as " + printable(encoding) +
                         ". If that is wrong, leave out --encoding.");
    }
    text = convert_all(Converter{encoding}, text, name);
    runs = count_runs(text);
  }
  if (detected && has_controls(text)) {
    throw Error{ErrorCode::bad_list,
                name + " is not text. Give a word list, or name its encoding with --encoding."};
  }
  if (detected) {
    const auto odd = std::ranges::find_if(text, is_high);
    warnings.push_back(name + " is not UTF-8, so it was read as " + encoding + ", which gives " +
                       word_at(text, odd == text.end() ? 0 : odd - text.begin()) +
                       ". If that is wrong, name its encoding with --encoding.");
  }
  if (runs.invalid > 0) {
    const std::string_view before = std::string_view{text}.substr(0, runs.first_invalid);
    const auto ends = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    warnings.push_back(name + " is not " + printable(encoding) + " in " +
                       counted(runs.invalid, "place") + " (line " + with_commas(ends + 1) +
                       " has " + word_at(text, runs.first_invalid) + "). Words there were " +
                       "skipped. Mend them, or name another encoding with --encoding.");
  }
  tidy(text);
  return decoded;
}

}  // namespace ladder
