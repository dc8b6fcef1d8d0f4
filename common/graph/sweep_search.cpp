#include "common/graph/sweep_search.hpp"

#include <algorithm>
#include <cstddef>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"

namespace ladder {
namespace {

/// A graph is long if the middle half of its words, by depth, span this many levels.
constexpr std::uint32_t long_span = 32;

}  // namespace

std::optional<SweepOrder> SweepOrder::if_long(Graph graph, WordId first, std::uint32_t size) {
  if (size < 2 * long_span) return std::nullopt;
  constexpr std::uint32_t unplaced = ~std::uint32_t{0};
  SweepOrder order{first, {}, std::vector(size, unplaced), {0}, {}};
  std::vector<std::uint32_t> depths;
  const auto place = [&](WordId word, std::uint32_t depth) {
    if (order.places[word - first] != unplaced) return;
    order.places[word - first] = static_cast<std::uint32_t>(order.words.size());
    order.words.push_back(word);
    depths.push_back(depth);
  };
  Pace pace;
  WordId root = first;
  for (std::size_t next = 0; next < size; ++next) {
    while (next == order.words.size()) place(root++, 0);
    const auto neighbors = graph.neighbors(order.words[next]);
    pace.spend(neighbors.size());
    for (const WordId neighbor : neighbors) place(neighbor, depths[next] + 1);
  }
  sort_cancellably(depths);
  if (depths[size - size / 4] - depths[size / 4] < long_span) return std::nullopt;

  for (const WordId word : order.words) {
    pace.spend(graph.neighbors(word).size());
    for (const WordId other : graph.neighbors(word)) {
      order.targets.push_back(order.places[other - first]);
    }
    order.starts.push_back(static_cast<std::uint32_t>(order.targets.size()));
  }
  return order;
}

void SweepSearch::run(WordId first_source, std::uint32_t count) {
  Row far{};
  far.steps.fill(unreached);
  std::ranges::fill(rows_, far);
  for (std::uint32_t source = 0; source < count; ++source) {
    rows_[order_->places[first_source + source - order_->first]].steps[source] = 0;
  }
  bool backward = true;
  while (vectorized([&] { return sweep(backward); })) backward = !backward;
}

/// Returns whether it changed anything.
bool SweepSearch::sweep(bool backward) {
  // As wide as a register of AVX2, since GCC keeps a wider vector in memory.
  using Lanes = std::uint32_t __attribute__((vector_size(32), may_alias));
  constexpr std::size_t parts = sizeof(Steps) / sizeof(Lanes);
  const Graph graph{order_->starts, order_->targets};
  auto* const rows = reinterpret_cast<Lanes*>(rows_.data());

  Lanes changes{};
  Pace pace;
  for (std::uint32_t turn = 0; turn < graph.size(); ++turn) {
    const std::uint32_t place = backward ? graph.size() - 1 - turn : turn;
    const auto neighbors = graph.neighbors(place);
    pace.spend(neighbors.size());
    Lanes* const own = rows + parts * place;
    Lanes least[parts] = {own[0], own[1], own[2], own[3]};  // NOLINT(*-c-arrays)
    for (const std::uint32_t neighbor : neighbors) {
      for (std::size_t part = 0; part < parts; ++part) {
        const Lanes through = rows[parts * neighbor + part] + 1;
        least[part] = through < least[part] ? through : least[part];
      }
    }
    for (std::size_t part = 0; part < parts; ++part) {
      changes |= own[part] ^ least[part];
      own[part] = least[part];
    }
  }
  std::uint32_t any = 0;
  for (std::size_t lane = 0; lane < capacity / parts; ++lane) any |= changes[lane];
  return any != 0;
}

}  // namespace ladder
