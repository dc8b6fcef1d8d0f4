// The questions about the ladders between two words.

#include <cstdint>
#include <optional>

#include <ladder/export.hpp>

#include "query/questions/inquiry.hpp"
#include "query/questions/text/ladder_rows.hpp"
#include "query/questions/text/ladders.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

void render_ladders(std::string& out, Format format, std::span<const LadderView> ladders,
                    const Searcher& searcher, bool color = false) {
  if (format == Format::tsv) return append_tsv_rows(out, ladders);
  if (format == Format::json) return append_json_rows(out, ladders, searcher);
  for (const LadderView& ladder : ladders) {
    if (ladder.empty()) {
      append_row(out, {explain_no_ladder(ladder.from(), ladder.to(), ladder.reason())});
    } else {
      append_chain(out, searcher.index(), ladder.words(), color);
    }
  }
}

void render_lengths(std::string& out, Format format, std::span<const PairLength> lengths) {
  if (format == Format::tsv) return append_tsv_rows(out, lengths);
  if (format == Format::json) return append_json_rows(out, lengths);
  for (const PairLength& length : lengths) append_row(out, {std::to_string(length.length)});
}

void render_count(std::string& out, Format format, const PairCount& count) {
  if (format == Format::text) return append_row(out, {count.count});
  if (format == Format::tsv) return append_row(out, {count.from, count.to, count.count});
  JsonObject object{out};
  object.add("from", count.from).add("to", count.to).add("count", count.count);
  add_reason(object, count.reason);
  object.end_line();
}

void note_cost(Inquiry& inquiry, std::optional<std::uint64_t> cost) {
  if (cost && inquiry.format == Format::text)
    inquiry.note("the cost is " + std::to_string(*cost) + ".");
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
  const LadderView ladder = inquiry.searcher().shortest(inquiry.given["from"], inquiry.given["to"]);
  inquiry.note_ends(ladder.from(), ladder.to(), ladder.reason());
  if (inquiry.format == Format::text && ladder.empty()) return false;
  note_cost(inquiry, inquiry.searcher().cost(ladder));
  render_ladders(inquiry.out, inquiry.format, {&ladder, 1}, inquiry.searcher(), inquiry.color);
  if (inquiry.format == Format::text) append_row(inquiry.out, {words_and_steps(ladder.size())});
  return !ladder.empty();
}

bool answer_length(Inquiry& inquiry) {
  const WordPair pair{inquiry.given["from"], inquiry.given["to"]};
  const PairLength& length = inquiry.searcher().length_each({&pair, 1}).front();
  inquiry.note_ends(length.from, length.to, length.reason);
  note_cost(inquiry, length.cost);
  render_lengths(inquiry.out, inquiry.format, {&length, 1});
  return length.reason == Reason::none;
}

bool answer_count(Inquiry& inquiry) {
  const WordPair pair{inquiry.given["from"], inquiry.given["to"]};
  const PairCount& count = inquiry.searcher().count_each({&pair, 1}).front();
  inquiry.note_ends(count.from, count.to, count.reason);
  render_count(inquiry.out, inquiry.format, count);
  return count.reason == Reason::none;
}

bool answer_all(Inquiry& inquiry) {
  const auto format = inquiry.given.text("format");
  if (format == "svg" || format == "dot") return draw_ladders(inquiry, format == "svg");
  const LadderGraph ladders = all_ladders(inquiry);
  for (const LadderView& ladder : ladders) {
    render_ladders(inquiry.out, inquiry.format, {&ladder, 1}, inquiry.searcher(), inquiry.color);
    inquiry.end_item();
  }
  return !ladders.empty();
}

void batch_ladders(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_ladders(out, format, searcher.shortest_each(pairs), searcher);
}

void batch_lengths(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_lengths(out, format, searcher.length_each(pairs));
}

void batch_counts(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                  std::string& out) {
  for (const PairCount& count : searcher.count_each(pairs)) render_count(out, format, count);
}

}  // namespace ladder
