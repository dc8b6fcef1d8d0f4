#pragma once

// What one trimmed cell or token looks like.

#include <optional>
#include <string_view>

namespace ladder::lists {

/// Whether it could be a word of some language, counting "don't" and "e-mail".
bool is_wordy(std::string_view cell);

/// Whether it has only letters and apostrophes, and so needs no closer look.
bool is_plain(std::string_view cell);

/// Whether it has a capital letter, and no small letter of ASCII.
bool is_in_capitals(std::string_view cell);

/// Whether it is how a program or a spreadsheet writes "no number", such as "NA" or "-".
bool is_missing(std::string_view cell);

/// A number, read with each decimal mark. "1,234" is 1234 with a point, and 1.234 with a comma.
struct Number {
  std::optional<double> with_point;
  std::optional<double> with_comma;

  explicit operator bool() const { return with_point || with_comma; }
  [[nodiscard]] std::optional<double> with(char mark) const {
    return mark == ',' ? with_comma : with_point;
  }
};

/// Takes a sign, grouped digits, an exponent and a percent sign. The values are finite.
Number read_number(std::string_view cell);

/// "500" for "(500)" or "[500]". Any other cell is returned as it is.
std::string_view unbracketed_number(std::string_view cell);

}  // namespace ladder::lists
