#include "query/puzzles/partners.hpp"

#include <algorithm>

#include "common/os/cancel.hpp"

namespace ladder {

PartnerFinder::PartnerFinder(const Index& index, const ShownWords& shown)
    : index_{&index}, shown_{&shown}, bfs_{Internals::data(index).graph()}, routes_(index.size()) {}

std::vector<Partner> PartnerFinder::partners_of(const AnyWord& subject, const PuzzleRules& rules) {
  furthest_ = Rule::steps;
  bfs_.run(Internals::data(*index_), subject, rules.last_steps());
  if (bfs_.depth() < rules.steps) return {};
  find_routes(rules.to ? 0 : shown_->rank(subject.id), rules);

  std::vector<Partner> partners;
  for (const WordId word : bfs_.reached()) {
    if (bfs_.steps(word) < rules.steps || !may_be_an_end(*index_, rules, *shown_, word)) continue;
    const Routes& routes = routes_[word];
    Rule rule = rules.unique && routes.count > 1 ? Rule::unique : Rule::detour;
    if (routes.rarity == any_rank) rule = Rule::shown_words;
    furthest_ = std::max(furthest_, rule);
    if (rule == Rule::detour)
      partners.push_back({word, std::max(routes.rarity, shown_->rank(word))});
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
        shown_->may_come_between(word) && shown_->rank(word) <= rules.top.value_or(any_rank);
    const Routes own{is_shown ? std::max(routes_[word].rarity, shown_->rank(word)) : any_rank,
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
