#include "query/server/api/questions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <exception>
#include <limits>
#include <string>
#include <utility>

#include <ladder/export.hpp>

#include "common/words/quote.hpp"
#include "query/questions/answers.hpp"
#include "query/questions/research_answers.hpp"
#include "query/server/api/results.hpp"

namespace ladder::server {
namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t default_ladder_limit = 1000;

SearchOptions search_options(const Parameters& given) {
  SearchOptions options;
  if (const auto name = given.find("require")) options.require = parse_require(*name);
  if (const auto name = given.find("prefer")) options.prefer = parse_prefer(*name);
  if (const auto name = given.find("cost")) options.cost = parse_cost(*name);
  options.top = given.number<std::uint32_t>("top");
  options.avoid = given.texts("avoid");
  options.via = given.texts("via");
  if (options.via.size() > max_via_words) {
    throw Refusal{"\"via\" takes at most " + counted(max_via_words, "word") +
                  ". Ask for the ladder in parts."};
  }
  return options;
}

/// A borrowed Searcher with the request's options, and the request's two ends.
class Search {
 public:
  explicit Search(const Inquiry& inquiry) : given_{inquiry.parameters}, loan_{inquiry.dictionary} {
    searcher().set_options(search_options(given_));
  }

  Searcher& searcher() { return loan_.searcher(); }
  LadderView shortest() { return searcher().shortest(given_.text("from"), given_.text("to")); }
  LadderGraph all() { return searcher().all(given_.text("from"), given_.text("to")); }
  Hint hint() { return searcher().hint(given_.text("from"), given_.text("to")); }

 private:
  const Parameters& given_;
  Dictionary::Loan loan_;
};

/// The one line of JSON that `render` makes of an answer.
template <class Render, class... Answer>
Response json(Render render, const Answer&... answer) {
  constexpr std::size_t usual_bytes = 256;
  Response response;
  response.body.reserve(usual_bytes);
  render(response.body, Format::json, answer...);
  return response;
}

/// The lines of JSON that `render` makes of each answer, as far as the limits allow.
template <class Render, class Answers>
Response json_list(const Inquiry& inquiry, std::uint64_t default_limit, Render render,
                   const Answers& answers) {
  const auto limit = inquiry.parameters.number<std::uint64_t>("limit");
  Results results{limit.value_or(default_limit), inquiry.deadline};
  for (const auto& answer : answers) {
    if (!results.add([&](std::string& out) { render(out, Format::json, answer); })) break;
  }
  return std::move(results).finish();
}

/// Refuses a picture that could not fit in an answer, before any time goes into drawing it.
void check_drawable(const LadderGraph& ladders) {
  constexpr std::size_t least_bytes_per_part = 16;
  std::size_t parts = 0;
  for (const LadderGraph::Node& node : ladders.nodes())
    parts += node.word.size() + node.next.size();
  if (parts * least_bytes_per_part > max_answer_bytes) {
    throw Refusal{"These ladders are too many to draw here. Use ladder-query --all."};
  }
}

Response answer_all(const Inquiry& inquiry) {
  const std::string_view format = inquiry.parameters.find("format").value_or("json");
  if (format == "json") {
    return json_list(inquiry, default_ladder_limit, render_ladder, Search{inquiry}.all());
  }
  if (format != "svg" && format != "dot") {
    throw Refusal{"\"format\" takes json, svg or dot, not " + quote(format) + "."};
  }
  if (inquiry.parameters.has("limit")) {
    throw Refusal{"A picture shows every shortest ladder. Leave out \"limit\"."};
  }
  const LadderGraph ladders = Search{inquiry}.all();
  check_drawable(ladders);
  if (format == "svg") return {draw_svg(ladders), "image/svg+xml"};
  return {draw_dot(ladders), "text/vnd.graphviz; charset=utf-8"};
}

Response answer_ladder(const Inquiry& inquiry) {
  return json(render_ladder, Search{inquiry}.shortest());
}

Response answer_count(const Inquiry& inquiry) { return json(render_count, Search{inquiry}.all()); }

Response answer_hint(const Inquiry& inquiry) { return json(render_hint, Search{inquiry}.hint()); }

Response answer_check(const Inquiry& inquiry) {
  return json(render_verdict, Search{inquiry}.searcher().check(inquiry.parameters.texts("word")));
}

Response answer_contains(const Inquiry& inquiry) {
  return json(render_contains, inquiry.dictionary.index(), inquiry.parameters.text("word"));
}

Response answer_neighbors(const Inquiry& inquiry) {
  return json(render_neighbors, inquiry.dictionary.index(), inquiry.parameters.text("word"));
}

Response answer_distances(const Inquiry& inquiry) {
  return json_list(inquiry, no_limit, render_distance,
                   Search{inquiry}.searcher().distances(inquiry.parameters.text("word")));
}

PuzzleRules puzzle_rules(const Parameters& given) {
  PuzzleRules rules;
  rules.steps = given.number<std::uint32_t>("steps").value_or(0);
  rules.letters = given.number<std::uint32_t>("letters");
  rules.to = given.find("to");
  rules.top = given.number<std::uint32_t>("top");
  rules.unique = given.flag("unique");
  return rules;
}

PuzzleChoice puzzle_choice(const Parameters& given) {
  PuzzleChoice choice;
  choice.number = given.number<std::uint64_t>("number").value_or(1);
  choice.seed = given.number<std::uint64_t>("seed", 0);
  if (const auto date = given.find("date")) choice.date = parse_date(*date);
  return choice;
}

Response answer_puzzle(const Inquiry& inquiry) {
  struct Full : std::exception {};

  const PuzzleChoice choice = puzzle_choice(inquiry.parameters);
  const PuzzlePool pool =
      inquiry.dictionary.puzzles(puzzle_rules(inquiry.parameters), inquiry.deadline);
  Results results{no_limit, inquiry.deadline};
  try {
    pool.draw(choice, [&](const Puzzle& puzzle) {
      const auto render = [&](std::string& out) { render_puzzle(out, Format::json, puzzle); };
      if (!results.add(render)) throw Full{};
    });
  } catch (const Full&) {
    // Throwing is the way to end a draw early. The results say that they are truncated.
  }
  return std::move(results).finish();
}

Response answer_stats(const Inquiry& inquiry) {
  return json(render_stats, inquiry.dictionary.stats(inquiry.deadline));
}

Response answer_info(const Inquiry& inquiry) {
  return json(render_info, inquiry.dictionary.index().info());
}

std::vector<Question> make_questions() {
  constexpr Parameter from{.name = "from", .required = true};
  constexpr Parameter to{.name = "to", .required = true};
  constexpr Parameter word{.name = "word", .required = true};
  constexpr Parameter words{.name = "word", .required = true, .repeatable = true};
  constexpr Parameter steps{.name = "steps", .required = true};
  constexpr Parameter avoid{.name = "avoid", .repeatable = true};
  constexpr Parameter via{.name = "via", .repeatable = true};
  constexpr Parameter require{"require"};
  constexpr Parameter top{"top"};
  constexpr Parameter limit{"limit"};
  // clang-format off
  return {
    {"/v1/ladder",    Lane::lookup,  answer_ladder,    {from, to, require, avoid, via, top,
                                                        {"prefer"}, {"cost"}}},
    {"/v1/all",       Lane::search,  answer_all,       {from, to, require, avoid, via, top,
                                                        limit, {"format"}}},
    {"/v1/count",     Lane::search,  answer_count,     {from, to, require, avoid, via, top}},
    {"/v1/hint",      Lane::lookup,  answer_hint,      {from, to, require, avoid, via, top}},
    {"/v1/check",     Lane::lookup,  answer_check,     {words, require, avoid, top}},
    {"/v1/contains",  Lane::instant, answer_contains,  {word}},
    {"/v1/neighbors", Lane::lookup,  answer_neighbors, {word}},
    {"/v1/distances", Lane::search,  answer_distances, {word, require, avoid, top, limit}},
    {"/v1/puzzle",    Lane::puzzle,  answer_puzzle,    {steps, {"letters"}, {"to"}, top, {"unique"},
                                                        {"number"}, {"seed"}, {"date"}}},
    {"/v1/stats",     Lane::stats,   answer_stats,     {}},
    {"/v1/info",      Lane::instant, answer_info,      {}},
  };
  // clang-format on
}

}  // namespace

std::span<const Question> questions() {
  static const std::vector<Question> all = make_questions();
  return all;
}

bool has_search_options(const Parameters& parameters) {
  constexpr std::array<std::string_view, 5> names{"avoid", "via", "top", "prefer", "cost"};
  return std::ranges::any_of(names, [&](std::string_view name) { return parameters.has(name); });
}

}  // namespace ladder::server
