#include "common/text/text_stream.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/converter.hpp"
#include "common/text/gzip.hpp"

namespace ladder {
namespace {

/// Takes the first bytes of `source`, waiting for no more of them than could be a signature.
std::string take_head(ByteSource& source) {
  std::string head;
  const auto may_become = [&head](std::string_view whole) {
    return head.size() < whole.size() && whole.starts_with(head);
  };
  std::array<char, 4096> block{};
  while (may_become(gzip_signature) ||
         std::ranges::any_of(byte_order_marks, may_become, &ByteOrderMark::bytes)) {
    const std::size_t size = source(block);
    if (size == 0) {  // A terminal reports its end only once.
      source = [](std::span<char>) { return std::size_t{0}; };
      break;
    }
    head.append(block.data(), size);
  }
  return head;
}

ByteSource preceded(ByteSource source, std::string head) {
  return [rest = std::move(source), first = std::move(head)](std::span<char> buffer) mutable {
    if (first.empty()) return rest(buffer);
    const std::size_t size = first.copy(buffer.data(), buffer.size());
    first.erase(0, size);
    return size;
  };
}

/// What `convert` appends for each piece of `source`, the last piece being empty.
ByteSource converted(ByteSource source,
                     std::function<void(std::string_view, std::string&)> convert) {
  return [source = std::move(source), convert = std::move(convert), text = std::string{},
          taken = std::size_t{0}, ended = false](std::span<char> buffer) mutable {
    while (taken == text.size() && !ended) {
      text.resize(taken = 0);
      const std::size_t size = source(buffer);
      convert({buffer.data(), size}, text);
      ended = size == 0;
    }
    const std::size_t size = text.copy(buffer.data(), buffer.size(), taken);
    taken += size;
    return size;
  };
}

}  // namespace

ByteSource stream_text(const File& file, const std::string& encoding,
                       const std::function<void(const std::string&)>& warn) {
  check_encoding(encoding);  // A bad name is refused before any wait.
  ByteSource source = [&file](std::span<char> buffer) { return file.read_some(buffer); };
  std::string head = take_head(source);
  if (head.starts_with(gzip_signature)) {
    source = converted(preceded(source, head),
                       [gunzip = Gunzip{file.name()}, warn](auto piece, auto& bytes) mutable {
                         gunzip.convert(piece, bytes);
                         if (piece.empty() && !gunzip.warning().empty()) warn(gunzip.warning());
                       });
    head = take_head(source);
  }
  const ByteOrderMark mark = byte_order_mark(head);
  source = preceded(std::move(source), head.substr(mark.bytes.size()));
  const std::string_view name = mark.bytes.empty() ? encoding : mark.encoding;
  if (name.empty() || names_utf8(name)) return source;
  return converted(std::move(source), std::bind_front(&Converter::convert, Converter{name}));
}

}  // namespace ladder
