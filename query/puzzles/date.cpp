#include <ladder/date.hpp>

#include <array>
#include <cstddef>
#include <cstdio>

#include "common/words/quote.hpp"
#include "common/words/strings.hpp"

namespace ladder {

Date parse_date(std::string_view text) {
  namespace chrono = std::chrono;
  if (text == "today") return chrono::floor<chrono::days>(chrono::system_clock::now());
  if (text.size() == 10) {
    const auto part = [&](std::size_t at, std::size_t digits) {
      return static_cast<int>(whole_number(text.substr(at, digits)).value_or(0));
    };
    const chrono::year_month_day date = chrono::year{part(0, 4)} / part(5, 2) / part(8, 2);
    if (date.ok() && format_date(date) == text) return date;
  }
  refuse(quote(text) + " is not a date. Write YYYY-MM-DD, as in 2027-01-31, or today.");
}

std::string format_date(Date date) {
  const std::chrono::year_month_day parts{date};
  std::array<char, 24> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", int{parts.year()},
                unsigned{parts.month()}, unsigned{parts.day()});
  return text.data();
}

}  // namespace ladder
