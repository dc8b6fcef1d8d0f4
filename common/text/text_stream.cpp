#include "common/text/text_stream.hpp"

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

#include <ladder/error.hpp>

#include "common/text/lines.hpp"
#include "common/words/quote.hpp"

namespace ladder {
namespace {

struct Signature {
  std::string_view bytes, name;
};

/// Where one begins with another, the longer is first.
constexpr std::array<Signature, 6> signatures{{{"\x1F\x8B", "gzip"},
                                               {"\xEF\xBB\xBF", "UTF-8"},
                                               {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                               {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                               {"\xFF\xFE", "UTF-16LE"},
                                               {"\xFE\xFF", "UTF-16BE"}}};

/// iconv's name for what Hunspell and Python call something else.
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

/// Joined gzip files read as one, and zeros may pad them.
ByteFilter gunzip(const std::string& name) {
  const std::shared_ptr<z_stream> stream{new z_stream{}, [](z_stream* done) {
                                           inflateEnd(done);
                                           delete done;
                                         }};
  if (inflateInit2(stream.get(), 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc{};
  return [stream, name, status = Z_OK](std::string_view piece, std::string& out) mutable {
    const auto fail = [&name](const std::string& fact) {
      throw Error{ErrorCode::bad_list,
                  name + " is a gzip file that is " + fact + ". Copy or pack it again."};
    };
    if (piece.empty() && status != Z_STREAM_END) fail("cut short");
    std::array<Bytef, 16384> block{};
    for (bool more = true; more; more = !piece.empty() || stream->avail_out == 0) {
      if (status == Z_STREAM_END) {
        piece.remove_prefix(std::min(piece.find_first_not_of('\0'), piece.size()));
        if (piece.empty()) return;
        if (piece.front() != '\x1F') fail("followed by other data");
        inflateReset(stream.get());
      }
      stream->next_in = reinterpret_cast<const Bytef*>(piece.data());
      stream->avail_in = static_cast<uInt>(piece.size());
      stream->next_out = block.data();
      stream->avail_out = block.size();
      status = inflate(stream.get(), Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) fail("damaged");
      out.append(reinterpret_cast<const char*>(block.data()), block.size() - stream->avail_out);
      piece.remove_prefix(piece.size() - stream->avail_in);
    }
  };
}

/// `text`, and then what `filter` makes of `source`; with no filter, `source` as it is.
ByteSource filtered(ByteSource source, ByteFilter filter, std::string text = {}) {
  return [source = std::move(source), filter = std::move(filter), text = std::move(text),
          taken = std::size_t{0}, ended = false](std::span<char> buffer) mutable {
    if (taken == text.size() && !filter) return source(buffer);
    while (taken == text.size() && !ended) {
      text.resize(taken = 0);
      const std::size_t size = source(buffer);
      filter({buffer.data(), size}, text);
      ended = size == 0;
    }
    const std::size_t size = text.copy(buffer.data(), buffer.size(), taken);
    taken += size;
    return size;
  };
}

/// Names the signature that `source` begins with, and drops it if it is a byte-order mark.
std::string_view take_signature(ByteSource& source) {
  std::string head;
  const auto may_become = [&head](const Signature& whole) {
    return head.size() < whole.bytes.size() && whole.bytes.starts_with(head);
  };
  for (std::array<char, 16384> block{}; std::ranges::any_of(signatures, may_become);) {
    const std::size_t size = source(block);
    if (size == 0) {  // A terminal reports its end only once.
      source = [](std::span<char>) { return std::size_t{0}; };
      break;
    }
    head.append(block.data(), size);
  }
  const auto* const found = std::ranges::find_if(
      signatures, [&head](const Signature& one) { return head.starts_with(one.bytes); });
  const Signature signature = found == signatures.end() ? Signature{} : *found;
  if (signature.name != "gzip") head.erase(0, signature.bytes.size());
  source = filtered(std::move(source), nullptr, std::move(head));
  return signature.name;
}

}  // namespace

bool names_utf8(std::string_view encoding) { return iconv_name(encoding) == "UTF-8"; }

ByteFilter converter(std::string_view from, std::string_view to) {
  const std::string name = iconv_name(from);
  iconv_t opened = iconv_open(iconv_name(to).c_str(), name.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Error{ErrorCode::invalid_argument,
                quote(from) + " is not a known encoding. Give --encoding a name that " +
                    "`iconv -l` lists, such as windows-1251."};
  }
  const std::size_t unit = name.starts_with("UTF-16") ? 2 : name.starts_with("UTF-32") ? 4 : 1;
  // A character that is cut short waits for the next piece.
  return [handle = std::shared_ptr<void>{opened, iconv_close}, unit, waiting = std::string{}](
             std::string_view piece, std::string& text) mutable {
    if (piece.empty() && !std::exchange(waiting, {}).empty()) text += '\xFF';
    char* in = piece.empty() ? nullptr : waiting.append(piece).data();
    std::size_t in_left = waiting.size();
    std::array<char, 1024> block{};
    for (int reason = E2BIG; reason == E2BIG || (reason == EILSEQ && in_left > 0);) {
      char* out = block.data();
      std::size_t out_left = block.size();
      reason = iconv(handle.get(), &in, &in_left, &out, &out_left) == ~std::size_t{0} ? errno : 0;
      text.append(block.data(), out);
      if (reason != EILSEQ) continue;
      in += std::min(unit, in_left);
      in_left -= std::min(unit, in_left);
      text += '\xFF';
    }
    waiting.erase(0, waiting.size() - in_left);
  };
}

Unwrapped unwrap(ByteSource source, const std::string& name) {
  std::string_view signature = take_signature(source);
  const bool gzip = signature == "gzip";
  if (gzip) {
    source = filtered(std::move(source), gunzip(name));
    signature = take_signature(source);
  }
  return {std::move(source), signature == "gzip" ? "" : signature, gzip};
}

ByteSource stream_text(const File& file, const std::string& encoding) {
  if (!encoding.empty()) converter(encoding);  // A bad name is refused before any wait.
  const auto [bytes, marked, gzip] = unwrap(std::bind_front(&File::read_some, &file), file.name());
  const std::string_view name = marked.empty() ? encoding : marked;
  return name.empty() || names_utf8(name) ? bytes : filtered(bytes, converter(name));
}

}  // namespace ladder
