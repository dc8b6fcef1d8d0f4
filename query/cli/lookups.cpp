// The questions that the index answers with no search.

#include <string>

#include "common/cli/output.hpp"
#include "common/quote.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/notes.hpp"
#include "query/render/json.hpp"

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
  const std::uint64_t bytes = request.index().info().file_bytes;
  std::string out;
  switch (request.format()) {
    case Format::text:
      out = "The index is sound: checked " + counted(bytes, "byte") + ".\n";
      break;
    case Format::tsv:
      out = "verified\ttrue\nfile_bytes\t" + std::to_string(bytes) + "\n";
      break;
    case Format::json:
      JsonObject{out}.add("verified", true).add("file_bytes", bytes).end_line();
      break;
  }
  print(out);
  return answered;
}

}  // namespace ladder::cli
