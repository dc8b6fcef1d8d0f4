#include "query/puzzles/partners.hpp"

#include <algorithm>

#include "common/os/cancel.hpp"

namespace ladder {

PuzzleRules checked_rules(const Index& index, PuzzleRules rules) {
  const auto require = [](bool condition, const char* message) {
    if (!condition) throw Error{ErrorCode::invalid_argument, message};
  };
  require(rules.steps > 0, "A puzzle needs at least one step. Ask for 1 or more.");
  require(rules.last_steps() >= rules.steps, "A range of steps must rise, as 4-6 does.");
  require(rules.letters != 0U, "A puzzle's words need at least one letter. Ask for 1 or more.");
  require(rules.top != 0U, "No word has a rank of 0. Give a top of 1 or more.");
  if (rules.top) static_cast<void>(Internals::data(index).ranks("A puzzle of common words"));
  if (rules.to) rules.to = index.normalize(*rules.to);
  require(rules.to != "", "The word for the puzzles to end at is empty. Give a word.");
  return rules;
}

bool may_be_an_end(const Index& index, const PuzzleRules& rules, const Cast& cast, WordId word) {
  const IndexData& data = Internals::data(index);
  return cast.may_end(word) && (!rules.top || index.rank(word) <= rules.top) &&
         (!rules.letters || data.lettering().count(data.words()[word]) == *rules.letters);
}

PartnerFinder::PartnerFinder(const Index& index, const Cast& cast)
    : index_{&index},
      cast_{cast},
      ranks_{Internals::data(index).contents().ranks.items},
      bfs_{Internals::data(index).graph()},
      routes_(index.size()) {}

std::vector<Partner> PartnerFinder::partners_of(const AnyWord& subject, const PuzzleRules& rules) {
  furthest_ = Hurdle::steps;
  bfs_.run(Internals::data(*index_), subject, rules.last_steps());
  if (bfs_.depth() < rules.steps) return {};
  find_routes(rules.to ? 0 : rank(subject.id), rules);

  std::vector<Partner> partners;
  for (const WordId word : bfs_.reached()) {
    if (bfs_.steps(word) < rules.steps || !may_be_an_end(*index_, rules, cast_, word)) continue;
    const Routes& routes = routes_[word];
    Hurdle hurdle = rules.unique && routes.count > 1 ? Hurdle::unique : Hurdle::detour;
    if (routes.rarity == any_rank) hurdle = Hurdle::shown_words;
    furthest_ = std::max(furthest_, hurdle);
    if (hurdle == Hurdle::detour) partners.push_back({word, std::max(routes.rarity, rank(word))});
  }
  std::ranges::sort(partners, {}, &Partner::word);
  return partners;
}

/// Each word hands its routes on to the next level.
void PartnerFinder::find_routes(std::uint32_t first_rarity, const PuzzleRules& rules) {
  for (const WordId word : bfs_.reached()) {
    routes_[word] = bfs_.steps(word) == 1 ? Routes{first_rarity, 1} : Routes{};
  }
  const Graph& graph = Internals::data(*index_).graph();
  Pace pace;
  for (const WordId word : bfs_.reached()) {
    const std::uint32_t steps = bfs_.steps(word);
    if (steps == bfs_.depth()) break;
    const bool is_shown =
        cast_.may_come_between(word) && rank(word) <= rules.top.value_or(any_rank);
    const Routes own{is_shown ? std::max(routes_[word].rarity, rank(word)) : any_rank,
                     routes_[word].count};
    if (steps == 0 || (own.rarity == any_rank && !rules.unique)) continue;
    pace.spend(graph.neighbors(word).size());
    for (const WordId next : graph.neighbors(word)) {
      const bool follows = bfs_.steps(next) == steps + 1;
      routes_[next].rarity = std::min(routes_[next].rarity, follows ? own.rarity : any_rank);
      routes_[next].count = std::min(routes_[next].count + (follows ? own.count : 0), 2U);
    }
  }
}

}  // namespace ladder
