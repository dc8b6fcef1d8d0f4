#include "common/text/gzip.hpp"

#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include <ladder/error.hpp>

namespace ladder {
namespace {

class Inflater {
 public:
  Inflater(ByteSource source, std::string name)
      : source_{std::move(source)}, name_{std::move(name)} {
    constexpr int gzip_format = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, gzip_format) != Z_OK) throw std::bad_alloc{};
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::size_t read_some(std::span<char> buffer) {
    const auto room = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1U << 30));
    stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_.avail_out = room;
    while (room > 0) {
      step();
      if (stream_.avail_out < room) break;
      if (stream_.avail_in == 0 && !refill()) break;
    }
    return room - stream_.avail_out;
  }

 private:
  void step() {
    if (between_members_) {
      // Tapes and some archivers pad with zeros.
      for (; stream_.avail_in > 0 && *stream_.next_in == 0; --stream_.avail_in) ++stream_.next_in;
      if (stream_.avail_in == 0) return;
      inflateReset(&stream_);
    }
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc{};
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) fail("damaged");
    between_members_ = status == Z_STREAM_END;
  }

  bool refill() {
    stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
    stream_.avail_in = static_cast<uInt>(source_(input_));
    if (stream_.avail_in == 0 && !between_members_) fail("cut short");
    return stream_.avail_in > 0;
  }

  [[noreturn]] void fail(const std::string& fact) const {
    throw Error{ErrorCode::bad_list,
                name_ + " is a gzip file that is " + fact + ". Copy or download it again."};
  }

  ByteSource source_;
  std::string name_;
  std::vector<char> input_ = std::vector<char>(std::size_t{1} << 16);
  z_stream stream_{};
  bool between_members_ = false;
};

}  // namespace

ByteSource gunzip(ByteSource source, std::string name) {
  return [inflater = std::make_shared<Inflater>(std::move(source), std::move(name))](
             std::span<char> buffer) { return inflater->read_some(buffer); };
}

}  // namespace ladder
