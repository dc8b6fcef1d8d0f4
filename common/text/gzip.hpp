#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <boost/iostreams/filter/gzip.hpp>

namespace ladder {

inline constexpr std::string_view gzip_signature = "\x1F\x8B";

/// Unpacks gzip, a piece at a time. Joined gzip files read as one.
/// Throws Error (bad_list), with the file's name, if the data is damaged or cut short.
class Gunzip {
 public:
  explicit Gunzip(std::string name) : name_{std::move(name)} {}

  /// Appends to `bytes`. An empty piece is the end.
  void convert(std::string_view piece, std::string& bytes);

  /// Not empty if something followed the packed data, and was left out.
  [[nodiscard]] const std::string& warning() const { return warning_; }

 private:
  boost::iostreams::gzip_decompressor filter_;
  std::string name_;
  std::string warning_;
  bool ended_ = false;
};

}  // namespace ladder
