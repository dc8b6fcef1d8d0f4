// The questions about the ladders between two words.

#include <optional>

#include <ladder/export.hpp>

#include "query/questions/inquiry.hpp"
#include "query/questions/ladder_rows.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

void render_ladders(std::string& out, const Index& index, Format format,
                    std::span<const LadderView> ladders, bool with_words, bool color = false) {
  if (format == Format::tsv) return append_ladder_rows(out, ladders, with_words);
  for (const LadderView& ladder : ladders) {
    if (format == Format::json) {
      JsonObject object{out};
      object.add("from", ladder.from()).add("to", ladder.to()).add("length", ladder.size());
      object.add("steps", ladder.empty() ? std::nullopt : std::optional{ladder.size() - 1});
      if (with_words) object.add("ladder", ladder);
      add_reason(object, ladder.reason());
      object.end_line();
    } else if (!with_words) {
      append_row(out, {std::to_string(ladder.size())});
    } else if (ladder.empty()) {
      append_row(out, {explain_no_ladder(ladder.from(), ladder.to(), ladder.reason())});
    } else {
      append_chain(out, index, ladder.words(), color);
    }
  }
}

void render_count(std::string& out, Format format, const LadderGraph& ladders) {
  const std::string count = ladders.count();
  if (format == Format::text) return append_row(out, {count});
  if (format == Format::tsv) return append_row(out, {ladders.from(), ladders.to(), count});
  JsonObject object{out};
  object.add("from", ladders.from()).add("to", ladders.to()).add("count", count);
  add_reason(object, ladders.reason());
  object.end_line();
}

LadderView best_ladder(Inquiry& inquiry) {
  const LadderView ladder = inquiry.searcher().shortest(inquiry.given["from"], inquiry.given["to"]);
  inquiry.note_ends(ladder.from(), ladder.to(), ladder.reason());
  return ladder;
}

LadderGraph all_ladders(Inquiry& inquiry) {
  const LadderGraph ladders = inquiry.searcher().all(inquiry.given["from"], inquiry.given["to"]);
  inquiry.note_ends(ladders.from(), ladders.to(), ladders.reason());
  return ladders;
}

bool draw_ladders(Inquiry& inquiry, bool as_svg) {
  if (inquiry.given.has("limit")) {
    refuse(inquiry.given.spelled("limit") +
           " does not go with a picture, which shows every shortest ladder. Leave it out.");
  }
  const LadderGraph ladders = all_ladders(inquiry);
  if (ladders.empty() && inquiry.format == Format::text) return false;

  // Refuse what could not fit before any time goes into drawing it.
  constexpr std::size_t least_bytes_per_part = 16;
  std::size_t parts = 0;
  for (const auto& node : ladders.nodes()) parts += node.word.size() + node.next.size();
  if (parts * least_bytes_per_part > inquiry.most_bytes) {
    throw Error{ErrorCode::limit,
                "These ladders are too many to draw here. Use ladder-query --all."};
  }
  inquiry.media_type = media_type_of(inquiry.given["format"]);
  inquiry.out += as_svg ? draw_svg(ladders) : draw_dot(ladders);
  return true;
}

}  // namespace

bool answer_ladder(Inquiry& inquiry) {
  const LadderView ladder = best_ladder(inquiry);
  if (inquiry.format == Format::text && ladder.empty()) return false;
  render_ladders(inquiry.out, inquiry.index, inquiry.format, {&ladder, 1}, true, inquiry.color);
  if (inquiry.format == Format::text) append_row(inquiry.out, {words_and_steps(ladder.size())});
  return !ladder.empty();
}

bool answer_length(Inquiry& inquiry) {
  const LadderView ladder = best_ladder(inquiry);
  render_ladders(inquiry.out, inquiry.index, inquiry.format, {&ladder, 1}, false);
  return !ladder.empty();
}

bool answer_count(Inquiry& inquiry) {
  const LadderGraph ladders = all_ladders(inquiry);
  render_count(inquiry.out, inquiry.format, ladders);
  return !ladders.empty();
}

bool answer_all(Inquiry& inquiry) {
  const auto format = inquiry.given.text("format");
  if (format == "svg" || format == "dot") return draw_ladders(inquiry, format == "svg");
  const LadderGraph ladders = all_ladders(inquiry);
  for (const LadderView& ladder : ladders) {
    render_ladders(inquiry.out, inquiry.index, inquiry.format, {&ladder, 1}, true, inquiry.color);
    inquiry.end_item();
  }
  return !ladders.empty();
}

void batch_ladders(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_ladders(out, searcher.index(), format, searcher.shortest_each(pairs), true);
}

void batch_lengths(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_ladders(out, searcher.index(), format, searcher.shortest_each(pairs), false);
}

void batch_counts(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                  std::string& out) {
  for (const auto& [from, to] : pairs) render_count(out, format, searcher.all(from, to));
}

}  // namespace ladder
