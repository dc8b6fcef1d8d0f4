#include <ladder/date.hpp>

#include <algorithm>
#include <cstddef>

#include <ladder/error.hpp>

#include "common/words/quote.hpp"

namespace ladder {
namespace {

bool has_date_shape(std::string_view text) {
  return std::ranges::equal(text, std::string_view{"0000-00-00"}, [](char actual, char shape) {
    return shape == '-' ? actual == '-' : actual >= '0' && actual <= '9';
  });
}

unsigned number_of(std::string_view digits) {
  unsigned number = 0;
  for (const char digit : digits) number = number * 10 + static_cast<unsigned>(digit - '0');
  return number;
}

std::string padded(std::string digits, std::size_t width) {
  digits.insert(0, width - std::min(width, digits.size()), '0');
  return digits;
}

}  // namespace

Date parse_date(std::string_view text) {
  namespace chrono = std::chrono;
  if (text == "today") return chrono::floor<chrono::days>(chrono::system_clock::now());
  if (has_date_shape(text)) {
    const chrono::year_month_day date{chrono::year{static_cast<int>(number_of(text.substr(0, 4)))},
                                      chrono::month{number_of(text.substr(5, 2))},
                                      chrono::day{number_of(text.substr(8, 2))}};
    if (date.ok()) return date;
  }
  throw Error{ErrorCode::invalid_argument,
              quote(text) + " is not a date. Write YYYY-MM-DD, as in 2027-01-31, or today."};
}

std::string format_date(Date date) {
  const std::chrono::year_month_day parts{date};
  return padded(std::to_string(int{parts.year()}), 4) + '-' +
         padded(std::to_string(unsigned{parts.month()}), 2) + '-' +
         padded(std::to_string(unsigned{parts.day()}), 2);
}

}  // namespace ladder
