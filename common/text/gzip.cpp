#include "common/text/gzip.hpp"

#include <boost/iostreams/device/back_inserter.hpp>

#include <ladder/error.hpp>

namespace ladder {

void Gunzip::convert(std::string_view piece, std::string& bytes) {
  namespace io = boost::iostreams;
  if (ended_) return;
  io::back_insert_device<std::string> sink{bytes};
  try {
    if (piece.empty()) return filter_.close(sink, std::ios::out);
    filter_.write(sink, piece.data(), std::ssize(piece));
  } catch (const io::gzip_error& error) {
    ended_ = !piece.empty() && error.error() == io::gzip::bad_header;
    if (!ended_) {
      const bool cut = piece.empty() && error.error() != io::gzip::bad_crc;
      throw Error{ErrorCode::bad_list, name_ + " is a gzip file that is " +
                                           (cut ? "cut short" : "damaged") +
                                           ". Copy or download it again."};
    }
    warning_ = name_ + " goes on after its gzip data, and that part was left out. If it has " +
               "words, put them in a file of their own.";
  }
}

}  // namespace ladder
