// The questions about the ladders between two words.

#include <ladder/export.hpp>

#include "query/questions/query.hpp"

namespace ladder {

struct LadderResult {
  inline static const LadderView none{};

  const LadderView& ladder = none;
  std::optional<std::uint64_t> cost{};
};

/// A separate type, so that the hot loop of a batch contains no code for tiles.
struct TiledLadder : LadderResult {
  std::optional<std::vector<Marks>> tiles{};
};

void ends_and_length(std::string_view from, std::string_view to, std::size_t length, auto& field) {
  field("from", NormalWord{from});
  field("to", NormalWord{to});
  field("length", length);
  field("steps", length == 0 ? std::nullopt : std::optional{length - 1});
}

constexpr auto schema_name(const LadderResult&) { return "Ladder"; }
void for_each_field(const LadderResult& result, auto&& field) {
  const LadderView& ladder = result.ladder;
  ends_and_length(ladder.from(), ladder.to(), ladder.size(), field);
  field("ladder", ladder);
  field("sounds", SoundsOf{ladder});
  field("cost", if_set(result.cost));
  field("reason", unless_none(ladder.reason()));
}

void for_each_field(const TiledLadder& result, auto&& field) {
  for_each_field(static_cast<const LadderResult&>(result), field);
  field("tiles", if_set(result.tiles));
}

constexpr auto schema_name(const PairLength&) { return "Length"; }
void for_each_field(const PairLength& pair, auto&& field) {
  ends_and_length(pair.from, pair.to, pair.length, field);
  field("cost", if_set(pair.cost));
  field("reason", unless_none(pair.reason));
}

constexpr auto schema_name(const PairCount&) { return "Count"; }
void for_each_field(const PairCount& pair, auto&& field) {
  field("from", NormalWord{pair.from});
  field("to", NormalWord{pair.to});
  field("count", Digits{pair.count});
  field("reason", unless_none(pair.reason));
}

namespace {

// clang-format off
constexpr NumberOption ladder_limit{{.name = "limit", .value = "N", .help = option::limit.help, .fallback = "1000", .most = UINT64_MAX}};
constexpr ChoiceOption picture_format{{.name = "format", .value = "text|tsv|json|dot|svg",
    .help = "The output format: a list, or a picture (dot or svg)", .served = "json|svg|dot", .fallback = "json"}};
// clang-format on

// This and render_lengths are flattened (fully inlined), which keeps the RowWriter in registers.
[[gnu::flatten]] void write_ladders(std::string& out, Format format,
                                    std::span<const LadderView> ladders, const Searcher& searcher) {
  if (format == Format::json) {
    return write_rows(out, searcher.index(), ladders, [&](RowWriter& row, const auto& ladder) {
      row.json(LadderResult{ladder, searcher.cost(ladder)}).literal("\n");
    });
  }
  write_rows(out, searcher.index(), ladders, [](RowWriter& row, const LadderView& ladder) {
    row.word(ladder.from()).literal("\t").word(ladder.to()).literal("\t").number(ladder.size());
    row.literal("\t").words(ladder, " ").literal("\n");
  });
}

void render_ladders(std::string& out, Format format, std::span<const LadderView> ladders,
                    const Searcher& searcher, bool color = false) {
  if (format != Format::text) return write_ladders(out, format, ladders, searcher);
  for (const LadderView& ladder : ladders) {
    if (ladder.empty()) {
      append_row(out, {explain_no_ladder(ladder.from(), ladder.to(), ladder.reason())});
    } else {
      append_chain(out, searcher.index(), ladder.words(), color);
    }
  }
}

[[gnu::flatten]] void render_lengths(std::string& out, Format format,
                                     std::span<const PairLength> lengths, const Index& index) {
  write_rows(out, index, lengths, [format](RowWriter& row, const PairLength& pair) {
    if (format == Format::tsv) row.word(pair.from).literal("\t").word(pair.to).literal("\t");
    (format == Format::json ? row.json(pair) : row.number(pair.length)).literal("\n");
  });
}

void note_cost(Query& query, std::optional<std::uint64_t> cost) {
  if (cost) query.note("the cost is " + std::to_string(*cost) + ".");
}

LadderGraph all_ladders(Query& query) {
  const LadderGraph ladders =
      query.searcher().all(query.given[option::from], query.given[option::to]);
  query.note_ends(ladders.from(), ladders.to(), ladders.reason());
  return ladders;
}

bool draw_ladders(Query& query, bool as_svg) {
  if (query.given.has(option::limit)) {
    refuse(query.given.spelled(option::limit) +
           " does not go with a picture, which shows every shortest ladder. Leave it out.");
  }
  const LadderGraph ladders = all_ladders(query);
  if (ladders.empty() && query.format == Format::text) return false;

  // Check a lower bound on the picture's size before spending time on drawing it.
  constexpr std::size_t min_bytes_per_part = 16;
  std::size_t parts = 0;
  for (const auto& node : ladders.nodes()) parts += node.word.size() + node.next.size();
  if (parts * min_bytes_per_part > query.max_bytes) {
    throw Error{ErrorCode::limit, "The picture is too large to send. Draw it with ladder-query."};
  }
  query.media_type = media_type_of(query.given[option::format]);
  query.out += as_svg ? draw_svg(ladders) : draw_dot(ladders);
  return true;
}

bool answer_ladder(Query& query) {
  const LadderView ladder =
      query.searcher().shortest(query.given[option::from], query.given[option::to]);
  query.note_ends(ladder.from(), ladder.to(), ladder.reason());
  if (query.format == Format::text && ladder.empty()) return false;
  const auto cost = query.searcher().cost(ladder);
  note_cost(query, cost);
  if (query.format == Format::json && query.given[option::tiles]) {
    query.append_json(TiledLadder{{ladder, cost}, marks_along(query.index, ladder.words())});
  } else {
    render_ladders(query.out, query.format, {&ladder, 1}, query.searcher(), query.color);
  }
  if (query.format == Format::text) append_row(query.out, {words_and_steps(ladder.size())});
  return !ladder.empty();
}

bool answer_length(Query& query) {
  const WordPair pair{query.given[option::from], query.given[option::to]};
  const PairLength& length = query.searcher().length_each({&pair, 1}).front();
  query.note_ends(length.from, length.to, length.reason);
  note_cost(query, length.cost);
  render_lengths(query.out, query.format, {&length, 1}, query.index);
  return length.reason == Reason::none;
}

bool answer_count(Query& query) {
  const WordPair pair{query.given[option::from], query.given[option::to]};
  const PairCount& count = query.searcher().count_each({&pair, 1}).front();
  query.note_ends(count.from, count.to, count.reason);
  query.format == Format::text ? append_row(query.out, {count.count}) : query.append(count);
  return count.reason == Reason::none;
}

bool answer_all(Query& query) {
  const std::string_view format = query.given[option::format];
  if (format == "svg" || format == "dot") return draw_ladders(query, format == "svg");
  const LadderGraph ladders = all_ladders(query);
  for (const LadderView& ladder : ladders) {
    render_ladders(query.out, query.format, {&ladder, 1}, query.searcher(), query.color);
    query.end_item();
  }
  return !ladders.empty();
}

void batch_ladders(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_ladders(out, format, searcher.shortest_each(pairs), searcher);
}

void batch_lengths(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                   std::string& out) {
  render_lengths(out, format, searcher.length_each(pairs), searcher.index());
}

void batch_counts(Searcher& searcher, std::span<const WordPair> pairs, Format format,
                  std::string& out) {
  for (const PairCount& count : searcher.count_each(pairs)) {
    if (format == Format::text) append_row(out, {count.count});
    if (format == Format::tsv) append_cells(out, count);
    if (format == Format::json) append_result(out, searcher.index(), count);
  }
}

}  // namespace

Question ladder_question() {
  return {.name = "ladder",
          .help = "The alphabetically first of the shortest ladders",
          .options = option::of_ladders() + Options{option::prefer, option::cost, option::batch,
                                                    option::columns, option::format, option::tiles},
          .answer = answer_ladder,
          .result = schema_of<TiledLadder>,
          .batch = batch_ladders,
          .batch_columns = 4};
}

Question length_question() {
  return {.name = "length",
          .help = "The number of words in the ladder; 0 if there is none",
          .options = option::of_ladders() + Options{option::prefer, option::cost, option::batch,
                                                    option::columns, option::format},
          .answer = answer_length,
          .result = schema_of<PairLength>,
          .batch = batch_lengths};
}

Question count_question() {
  return {.name = "count",
          .help = "The exact number of shortest ladders",
          .options = option::of_ladders() + Options{option::batch, option::columns, option::format},
          .answer = answer_count,
          .result = schema_of<PairCount>,
          .is_slow = true,
          .batch = batch_counts};
}

Question all_question() {
  return {.name = "all",
          .help = "Every shortest ladder, alphabetically or as one picture",
          .options = option::of_ladders() + Options{ladder_limit, picture_format},
          .answer = answer_all,
          .result = schema_of<TiledLadder>,
          .is_list = true};
}

}  // namespace ladder
