#include "common/text/decode.hpp"

#include <iconv.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>

#include "common/text/lines.hpp"
#include "common/text/regex.hpp"
#include "common/words/letters.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

[[noreturn]] void reject(const std::string& message) { throw Error{ErrorCode::bad_list, message}; }

using Signature = std::pair<std::string_view, std::string_view>;  // First bytes, and their name.

/// If one is a prefix of another, the longer comes first.
constexpr std::array<Signature, 7> signatures{{{"\x1F\x8B", "gzip"},
                                               {"\xEF\xBB\xBF", "UTF-8"},
                                               {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                               {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                               {"\xFF\xFE", "UTF-16LE"},
                                               {"\xFE\xFF", "UTF-16BE"},
                                               {}}};

/// Translates Hunspell's and Python's names for encodings to iconv's.
std::string iconv_name(std::string_view encoding) {
  std::string name = ascii_lower(encoding);
  std::erase_if(name, [](char byte) { return byte == '-' || byte == '_'; });
  if (name == "utf8" || name == "utf8sig") return "UTF-8";
  if (name == "microsoftcp1251") return "CP1251";
  if (name == "tis6202533") return "TIS-620";
  if (name == "macroman") return "MACINTOSH";
  if (name.starts_with("utf16") || name.starts_with("utf32")) return "UTF-" + name.substr(3);
  return name == "latin1" ? name : std::string{encoding};
}

/// Concatenated gzip files are read as one, and may be padded with zeros.
ByteFilter gunzip(const std::string& name) {
  const auto owner = std::make_shared<z_stream>();
  const std::shared_ptr<z_stream> stream{owner.get(), [owner](auto* done) { inflateEnd(done); }};
  if (inflateInit2(stream.get(), 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc{};
  return [stream, name, status = Z_OK](std::string_view piece, bool is_last) mutable {
    const auto require = [&](bool holds, const char* fault) {
      if (!holds) reject(name + " is a gzip file that is " + fault + ". Copy it again.");
    };
    std::string out;
    std::array<Bytef, 16384> block{};
    while (!piece.empty() || (status == Z_OK && stream->avail_out == 0)) {
      if (status == Z_STREAM_END) {
        piece.remove_prefix(std::min(piece.find_first_not_of('\0'), piece.size()));
        if (piece.empty()) break;
        require(piece.front() == '\x1F', "followed by other data");
        inflateReset(stream.get());
      }
      stream->next_in = reinterpret_cast<const Bytef*>(piece.data());
      stream->avail_in = static_cast<uInt>(piece.size());
      stream->next_out = block.data();
      stream->avail_out = block.size();
      status = inflate(stream.get(), Z_NO_FLUSH);
      require(status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR, "damaged");
      out.append(reinterpret_cast<const char*>(block.data()), block.size() - stream->avail_out);
      piece.remove_prefix(piece.size() - stream->avail_in);
    }
    require(!is_last || status == Z_STREAM_END, "cut short");
    return out;
  };
}

std::size_t at_end(std::span<char> /*buffer*/) { return 0; }
ByteSource stream_of(const File& file) { return std::bind_front(&File::read_some, &file); }

/// A stream of `text` followed by `source`, which passes through `filter` if there is one.
ByteSource filtered(ByteSource source, ByteFilter filter, std::string text = {}) {
  return [source = std::move(source), filter = std::move(filter), text = std::move(text),
          taken = std::size_t{0}, ended = false](std::span<char> buffer) mutable {
    if (taken == text.size() && !filter) return source(buffer);
    for (; taken == text.size() && !ended; taken = 0) {
      const std::size_t size = source(buffer);
      ended = size == 0;
      text = filter({buffer.data(), size}, ended);
    }
    const std::size_t size = text.copy(buffer.data(), buffer.size(), taken);
    taken += size;
    return size;
  };
}

/// Decompresses `source` and removes its byte-order mark. Returns the mark's encoding.
std::string_view unwrap(ByteSource& source, const std::string& name, bool is_unpacked = false) {
  std::string head;
  const auto may_become = [&head](const Signature& whole) {
    return head.size() < whole.first.size() && whole.first.starts_with(head);
  };
  std::array<char, 16384> block{};
  for (std::size_t size = 1; size > 0 && std::ranges::any_of(signatures, may_become);) {
    head.append(block.data(), size = source(block));
    if (size == 0) source = at_end;  // A terminal reports its end only once.
  }
  const auto [bytes, kind] =
      *std::ranges::find_if(signatures, [&](auto& one) { return head.starts_with(one.first); });
  source = filtered(std::move(source), nullptr, head.substr(kind == "gzip" ? 0 : bytes.size()));
  if (kind != "gzip") return kind;
  return is_unpacked ? "" : unwrap(source = filtered(source, gunzip(name)), name, true);
}

bool names_utf8(std::string_view encoding) { return iconv_name(encoding) == "UTF-8"; }

void check_size(std::size_t bytes, const std::string& name) {
  if (bytes <= max_list_bytes) return;
  throw Error{ErrorCode::limit, name + " holds more than " + byte_size(max_list_bytes) +
                                    ", the limit for a list. Cut it down, or split it."};
}

std::string read_all(const ByteSource& source, const std::string& name) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (const auto size = source(block)) check_size(bytes.append(block.data(), size).size(), name);
  return bytes;
}

void refuse_other_formats(std::string_view bytes, const std::string& name) {
  for (const auto& [start, fact] : std::initializer_list<Signature>{
           {R"(\x89LADDER\n)", "an index, not a word list. Query it with ladder-query -i."},
           {R"(PK\x03\x04)",
            "a zip file, a spreadsheet or a document. Unpack it, or save it as CSV."},
           {R"(\xD0\xCF\x11\xE0)", "an Excel or Word file. Save it as CSV or as plain text."},
           {R"(%PDF-|\{\\rtf)", "a PDF file or rich text. Save its words as plain text."},
           {"SQLite format 3", "an SQLite database. Export its words as CSV."},
           {R"(\xFD7zXZ|BZh.1AY|\x28\xB5/\xFD|7z\xBC\xAF|\x1F\x8B|(?s).{257}ustar *\0)",
            "an archive, such as xz, bzip2, zstd, 7-Zip or tar. Unpack it first."}}) {
    if (Regex{start}.at(bytes)) reject(name + " is " + std::string{fact});
  }
}

[[noreturn]] void refuse_bytes(std::string_view text, std::size_t offset, const std::string& name,
                               const std::string& encoding) {
  const std::string_view before = text.substr(0, offset);
  const auto ends = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
  const char* const example = text[offset] == '\0' ? "utf-16le" : "windows-1252";
  constexpr std::string_view separators = " \t\r\n,;\"";
  text.remove_prefix(text.find_last_of(separators, offset) + 1);
  const std::string fact = quote(take_token(text, separators)) + " is not text in " + encoding;
  reject(name + ", line " + with_commas(ends + 1) + ": " + fact +
         ". Save it as UTF-8, or name its encoding, as in --encoding " + example + ".");
}

}  // namespace

ByteFilter converter(std::string_view from) {
  const std::string name = iconv_name(from);
  iconv_t opened = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    refuse(quote(from) + " is not a known encoding. " +
           "Give --encoding a name that `iconv -l` lists.");
  const std::size_t unit = name.starts_with("UTF-16") ? 2 : name.starts_with("UTF-32") ? 4 : 1;
  // An incomplete character is buffered until the next piece.
  return [handle = std::shared_ptr<void>{opened, iconv_close}, unit, pending = std::string{}](
             std::string_view piece, bool is_last) mutable {
    char* in = pending.append(piece).data();
    std::size_t left = pending.size();
    std::string text;
    std::array<char, 1024> block{};
    for (bool flushes = is_last; left > 0 || std::exchange(flushes, false);) {
      char* out = block.data();
      std::size_t room = block.size();
      char** const input = left > 0 ? &in : nullptr;
      const int reason = iconv(handle.get(), input, &left, &out, &room) == SIZE_MAX ? errno : 0;
      text.append(block.data(), out);
      if (reason == EINVAL && !is_last) break;
      if (reason == 0 || reason == E2BIG) continue;
      in += std::min(unit, left);
      left -= std::min(unit, left);
      text += '\xFF';
    }
    pending.erase(0, pending.size() - left);
    return text;
  };
}

ByteSource stream_text(const File& file, const std::string& encoding) {
  if (!encoding.empty()) converter(encoding);  // Rejects a bad name before blocking on input.
  ByteSource bytes = stream_of(file);
  const std::string_view marked = unwrap(bytes, file.name());
  const std::string_view name = marked.empty() ? encoding : marked;
  return name.empty() || names_utf8(name) ? bytes : filtered(bytes, converter(name));
}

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

std::string read_list_bytes(const File& file) { return read_all(stream_of(file), file.name()); }

DecodedText decode_text(std::string bytes, const std::string& name, const EncodingHint& hint) {
  if (!hint.name.empty()) converter(hint.name);
  check_size(bytes.size(), name);
  const bool gzip = bytes.starts_with(signatures[0].first);
  ByteSource source = filtered(at_end, nullptr, bytes.substr(0, gzip ? nowhere : 4));
  const std::string_view marked = unwrap(source, name);
  gzip ? bytes = read_all(source, name) : bytes.replace(0, 4, read_all(source, name));

  std::size_t bad = first_bad_byte(bytes);
  if (bad != nowhere || has_at(bytes, 0, "%{P")) refuse_other_formats(bytes, name);
  const bool takes_hint = !hint.name.empty() && !(hint.unless_utf8 && bad == nowhere);
  std::string encoding{marked};
  if (marked.empty()) encoding = takes_hint ? printable(hint.name) : "UTF-8";
  if (!names_utf8(encoding)) {
    if (marked.empty() && bad == nowhere && !is_ascii(bytes))
      reject(name + " is UTF-8, which " + encoding + " would garble. Leave out --encoding.");
    bytes = converter(encoding)(bytes, true);
    check_size(bytes.size(), name);
    bad = first_bad_byte(bytes);
  }
  // If the user named UTF-8, the bad bytes are damage, and only their words are skipped.
  if (bad != nowhere && !(names_utf8(hint.name) && names_utf8(encoding) && bytes[bad] != '\0'))
    refuse_bytes(bytes, bad, name, encoding);
  clean_text(bytes);
  return {std::move(bytes), gzip ? encoding + ", gzip" : encoding};
}

}  // namespace ladder
