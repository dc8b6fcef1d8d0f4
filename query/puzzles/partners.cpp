#include "query/puzzles/partners.hpp"

#include <algorithm>

namespace ladder {

bool may_be_an_end(const Index& index, const PuzzleRules& rules, WordId word) {
  return (!rules.top || index.rank(word) <= rules.top) &&
         (!rules.letters ||
          Internals::data(index).lettering().count(index.word(word)) == *rules.letters);
}

PartnerFinder::PartnerFinder(const Index& index, const PuzzleRules& rules)
    : index_{&index}, rules_{&rules}, bfs_{Internals::data(index).graph()}, routes_(index.size()) {}

std::vector<Partner> PartnerFinder::partners_of(const AnyWord& subject) {
  bfs_.run(Internals::data(*index_), subject, rules_->steps);
  if (bfs_.depth() != rules_->steps) return {};

  const std::uint32_t first_rarity = rules_->to ? 0 : index_->rank(subject.id).value_or(0);
  for (const WordId word : bfs_.reached()) routes_[word] = routes_to(word, first_rarity);

  std::vector<Partner> partners;
  for (const WordId word : bfs_.farthest()) {
    const Routes& routes = routes_[word];
    if (routes.rarity > rules_->top.value_or(any_rank)) continue;
    if (rules_->unique && routes.count > 1) continue;
    if (may_be_an_end(*index_, *rules_, word)) partners.push_back({word, routes.rarity});
  }
  std::ranges::sort(partners, {}, &Partner::word);
  return partners;
}

/// The routes to every nearer word are known already.
PartnerFinder::Routes PartnerFinder::routes_to(WordId word, std::uint32_t first_rarity) const {
  const std::uint32_t steps = bfs_.steps(word);
  Routes routes{first_rarity, 1};
  if (steps > 1) {
    routes = {any_rank, 0};
    for (const WordId before : Internals::data(*index_).graph().neighbors(word)) {
      if (bfs_.steps(before) != steps - 1) continue;
      routes.rarity = std::min(routes.rarity, routes_[before].rarity);
      routes.count = std::min(routes.count + routes_[before].count, 2U);
    }
  }
  routes.rarity = std::max(routes.rarity, index_->rank(word).value_or(0));
  return routes;
}

}  // namespace ladder
