#include "common/text/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <new>

#include <ladder/error.hpp>

#include "common/os/cancel.hpp"

namespace ladder {
namespace {

PCRE2_SPTR bytes_of(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.data() == nullptr ? "" : text.data());
}

[[noreturn]] void refuse_pattern(ErrorCode code, int reason, const std::string& remedy) {
  std::array<char, 256> fact{};
  pcre2_get_error_message(reason, reinterpret_cast<PCRE2_UCHAR*>(fact.data()), fact.size());
  throw Error{code, "a pattern failed: " + std::string{fact.data()} + ". " + remedy};
}

}  // namespace

Regex::Regex(std::string_view pattern) {
  int reason = 0;
  PCRE2_SIZE offset = 0;
  code_ = {pcre2_compile(bytes_of(pattern), pattern.size(),
                         PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C, &reason, &offset, nullptr),
           pcre2_code_free};
  if (!code_) refuse_pattern(ErrorCode::invalid_argument, reason, "Fix --pattern.");
}

Match Regex::match(std::string_view text, std::size_t from, Mode mode) const {
  constexpr std::array flags{0U, PCRE2_ANCHORED, PCRE2_ANCHORED | PCRE2_ENDANCHORED,
                             PCRE2_NOTEMPTY};
  Match found;
  thread_local const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data{
      pcre2_match_data_create(found.groups.size(), nullptr), pcre2_match_data_free};
  if (!data) throw std::bad_alloc{};
  const PCRE2_SPTR start = bytes_of(text);
  const int result = pcre2_match(code_.get(), start, text.size(), from,
                                 flags[mode] | PCRE2_NO_UTF_CHECK, data.get(), nullptr);
  if (result == PCRE2_ERROR_NOMATCH) return found;
  if (result < 0) refuse_pattern(ErrorCode::limit, result, "Give a simpler --pattern.");
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
  const std::size_t groups = result == 0 ? found.groups.size() : result;
  for (std::size_t i = 0; i < groups; ++i, ends += 2) {
    if (ends[0] == PCRE2_UNSET) continue;
    found.groups[i] = {reinterpret_cast<const char*>(start) + ends[0], ends[1] - ends[0]};
  }
  return found;
}

void Regex::for_each(std::string_view text, const std::function<void(const Match&)>& visit) const {
  for (std::size_t from = 0; const Match next = match(text, from, nonempty);) {
    check_cancelled();
    visit(next);
    from = next[0].end() - text.begin();
  }
}

std::string Regex::replace(std::string_view text, const Replacement& with) const {
  std::string changed;
  for_each(text, [&](const Match& next) {
    changed.append(text.begin(), next[0].begin()) += with(next);
    text = {next[0].end(), text.end()};
  });
  return std::move(changed.append(text));
}

}  // namespace ladder
