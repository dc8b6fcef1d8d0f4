// The questions about all the shortest ladders, and those of a game in progress.

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include <ladder/export.hpp>
#include <ladder/searcher.hpp>

#include "common/cli/output.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/notes.hpp"
#include "query/cli/terminal.hpp"

namespace ladder::cli {
namespace {

void print_ladders(const LadderGraph& ladders, Format format, std::optional<std::uint64_t> limit) {
  const bool color = format == Format::text && wants_color();
  std::string out;
  std::uint64_t printed = 0;
  for (const LadderView& ladder : ladders) {
    if (color) {
      render_in_color(out, ladder.words());
    } else {
      render_ladder(out, format, ladder);
    }
    if (++printed == limit) break;
    print_if_full(out);
  }
  print(out);
}

}  // namespace

Status answer_all(const Request& request) {
  const auto limit =
      request.arguments().number("limit", 1, std::numeric_limits<std::uint64_t>::max());
  const auto [from, to] = request.pair();
  const LadderGraph ladders = request.searcher().all(from, to);
  if (request.format() == Format::text) {
    note_ends(request.index(), ladders.from(), ladders.to(), ladders.reason());
  }
  if (ladders.empty()) return nothing_found;
  const auto picture = request.arguments().text("format");
  if (picture == "dot") {
    print(draw_dot(ladders));
  } else if (picture == "svg") {
    print(draw_svg(ladders));
  } else {
    print_ladders(ladders, request.format(), limit);
  }
  return answered;
}

Status answer_hint(const Request& request) {
  const auto [from, to] = request.pair();
  const Hint hint = request.searcher().hint(from, to);
  if (request.format() == Format::text) {
    note_ends(request.index(), hint.from, hint.to, hint.reason);
    if (hint.words.empty() && hint.reason == Reason::none) note("there is no step left to take.");
  }
  std::string out;
  render_hint(out, request.format(), hint);
  print(out);
  return hint.words.empty() ? nothing_found : answered;
}

Status answer_check(const Request& request) {
  const Verdict verdict = request.searcher().check(request.words());
  if (request.format() == Format::text) {
    note_ends(request.index(), verdict.words.front(), verdict.words.back(), Reason::none);
  }
  std::string out;
  render_verdict(out, request.format(), verdict);
  print(out);
  return verdict.valid() ? answered : nothing_found;
}

Status answer_distances(const Request& request) {
  const Format format = request.format();
  const std::string word = request.index().normalize(request.words().front());
  Searcher searcher = request.searcher();
  const std::span<const Distance> distances = searcher.distances(word);
  if (format == Format::text) note_if_unlisted(request.index(), word);
  std::string out;
  for (const Distance& distance : distances) {
    render_distance(out, format, distance);
    print_if_full(out);
  }
  print(out);
  return distances.empty() ? nothing_found : answered;
}

}  // namespace ladder::cli
