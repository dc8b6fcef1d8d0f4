#include "query/questions/ask.hpp"

#include <algorithm>
#include <utility>

#include "common/words/quote.hpp"
#include "query/questions/inquiry.hpp"

namespace ladder {
namespace {

class NamedInquiry final : public Inquiry {
 public:
  using Inquiry::Inquiry;

  Answer gather(bool keep_partial_list) {
    try {
      answer();
    } catch (const Error& error) {
      const bool has_part = keep_partial_list && items > 0 && is_list();
      if (error.code() != ErrorCode::cancelled || !has_part) throw;
      truncated = true;
    }
    if (is_list()) return {as_list(), media_type};
    if (truncated || !take_output()) {
      throw Error{ErrorCode::limit, "The answer is larger than " + byte_size(most_bytes) +
                                        ", which is the most that is sent. Use ladder-query."};
    }
    return {std::move(body_), media_type};
  }

 private:
  [[nodiscard]] bool is_list() const { return given.question().is_list && media_type == json_type; }

  bool take_output() override {
    constexpr std::size_t wrapping_bytes = 48;
    if (body_.size() + out.size() + wrapping_bytes > most_bytes) return false;
    body_ += out;
    return true;
  }

  std::string as_list() {
    if (!body_.empty()) body_.pop_back();
    std::ranges::replace(body_, '\n', ',');
    return "{\"results\":[" + body_ + "],\"truncated\":" + (truncated ? "true" : "false") + "}\n";
  }

  std::string body_;
};

}  // namespace

Answer ask(Dictionary& dictionary, const Parameters& given, const AskOptions& options) {
  constexpr std::size_t usual_bytes = 256;
  given.check_complete();
  NamedInquiry inquiry{dictionary, given};
  inquiry.work = options.work;
  inquiry.most_bytes = options.most_bytes;
  inquiry.out.reserve(usual_bytes);
  return inquiry.gather(options.keep_partial_list);
}

}  // namespace ladder
