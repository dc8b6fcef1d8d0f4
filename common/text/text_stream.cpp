#include <algorithm>
#include <array>
#include <utility>

#include "common/text/converter.hpp"
#include "common/text/gzip.hpp"
#include "common/text/text_input.hpp"

namespace ladder {
namespace {

bool may_become_signature(std::string_view head) {
  const auto is_cut = [head](std::string_view whole) {
    return head.size() < whole.size() && whole.starts_with(head);
  };
  return is_cut(gzip_signature) ||
         std::any_of(byte_order_marks.begin(), byte_order_marks.end(),
                     [&](const ByteOrderMark& mark) { return is_cut(mark.bytes); });
}

/// Takes the first bytes of `source`, waiting for no more of them than could be a signature.
std::string take_head(ByteSource& source) {
  std::string head;
  std::array<char, 4096> block{};
  while (may_become_signature(head)) {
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

ByteSource converted(ByteSource source, std::string_view encoding) {
  return [bytes = std::move(source), converter = std::make_shared<Converter>(encoding),
          text = std::string{}, ended = false](std::span<char> buffer) mutable {
    while (text.empty() && !ended) {
      const std::size_t size = bytes(buffer);
      converter->convert({buffer.data(), size}, text);
      ended = size == 0;
      if (ended) converter->finish(text);
    }
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.erase(0, size);
    return size;
  };
}

ByteSource as_utf8(const File& file, std::string_view encoding) {
  ByteSource source = [&file](std::span<char> buffer) { return file.read_some(buffer); };
  std::string head = take_head(source);
  if (head.starts_with(gzip_signature)) {
    source = gunzip(preceded(std::move(source), head), file.name());
    head = take_head(source);
  }
  const ByteOrderMark mark = byte_order_mark(head);
  if (!mark.bytes.empty()) encoding = mark.encoding;
  source = preceded(std::move(source), head.substr(mark.bytes.size()));
  if (encoding.empty() || names_utf8(encoding)) return source;
  return converted(std::move(source), encoding);
}

}  // namespace

struct TextStream::State {
  File file;
  std::string encoding;
  ByteSource text;  // Empty until the first read, which may wait.
};

TextStream::TextStream(File file, const std::string& encoding)
    : state_{std::make_unique<State>(State{std::move(file), encoding, {}})} {
  check_encoding(encoding);
}

TextStream::~TextStream() = default;

std::size_t TextStream::read_some(std::span<char> buffer) {
  if (buffer.empty()) return 0;
  if (!state_->text) state_->text = as_utf8(state_->file, state_->encoding);
  return state_->text(buffer);
}

}  // namespace ladder
