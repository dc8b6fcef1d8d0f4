// The questions that the index answers with no search.

#include <string>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/notes.hpp"

namespace ladder::cli {

Status answer_contains(const Request& request) {
  const std::string& word = request.words().front();
  std::string out;
  render_contains(out, request.format(), request.index(), word);
  print(out);
  return request.index().contains(word) ? answered : nothing_found;
}

Status answer_neighbors(const Request& request) {
  const Index& index = request.index();
  const std::string word = index.normalize(request.words().front());
  const bool isolated = index.neighbors(word).empty();
  if (request.format() == Format::text) {
    note_if_unlisted(index, word);
    if (isolated) note(quote(word) + " has no neighbors.");
  }
  std::string out;
  render_neighbors(out, request.format(), index, word);
  print(out);
  return isolated ? nothing_found : answered;
}

Status answer_info(const Request& request) {
  std::string out;
  render_info(out, request.format(), request.index().info());
  print(out);
  return answered;
}

Status answer_verify(const Request& request) {
  request.index().verify();
  if (request.arguments().has("info")) return answer_info(request);
  std::string out;
  render_verified(out, request.format(), request.index().info());
  print(out);
  return answered;
}

}  // namespace ladder::cli
