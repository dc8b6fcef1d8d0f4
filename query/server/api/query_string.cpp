#include "query/server/api/query_string.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <string>

#include "common/words/quote.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder::server {
namespace {

std::string decode(std::string_view encoded) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); ++at) {
    if (encoded[at] != '%') {
      text += encoded[at] == '+' ? ' ' : encoded[at];
      continue;
    }
    const std::string_view digits = encoded.substr(at + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
            digits.data() !=
        2) {
      refuse(quote(encoded) + " has a bad escape. Write a percent sign as %25.");
    }
    text += static_cast<char>(byte);
    at += 2;
  }
  return text;
}

}  // namespace

Parameters read_query_string(const Question& question, std::string_view query) {
  Parameters given{question, Parameters::by_name};
  for (const std::string_view pair : parted(query, '&')) {
    const std::string_view name = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(name.size() + 1, pair.size()));
    if (!pair.empty()) given.add(decode(name), decode(value));
  }
  given.check_complete();
  for (const Option& option : question.options) {
    const bool is_bounded = option.kind == Option::texts && option.most < given.all().size();
    if (is_bounded && given[TextsOption{option}].size() > option.most) {
      refuse(quote(option.name) + " takes at most " + counted(option.most, "word") +
             ". Ask in parts.");
    }
  }
  return given;
}

}  // namespace ladder::server
