#include "query/search/engines/walk_group.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "common/os/simd.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace ladder {
namespace {

constexpr std::size_t lanes = 4;             // Walks interleaved when using hub labels.
constexpr std::size_t walks_per_block = 16;  // The same when using distance tables.
constexpr std::uint32_t width = 8;           // How many neighbors a walk tries in a round.

// A walk tests eight neighbors at once, which may run into the next word's list. That is harmless,
// as a real closer neighbor matches first, but those ids may be outside the row and so are clamped.
std::uint32_t column_of(const Walk& walk, WordId word) {
  return std::min(word - walk.component.first, walk.component.size - 1);
}

/// A bit for each of eight words, set if it has the residue that `walk` wants.
unsigned match_plainly(const Walk& walk, const WordId* words) {
  unsigned matches = 0;
  for (std::uint32_t i = 0; i < width; ++i) {
    const unsigned residue = layout::residue(walk.row.cells, column_of(walk, words[i]));
    matches |= static_cast<unsigned>(residue == walk.wanted) << i;
  }
  return matches;
}

#if defined(__x86_64__)
[[LADDER_AVX2]] unsigned match_with_avx2(const Walk& walk, const WordId* words) {
  const __m256i ids = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
  const __m256i columns = _mm256_min_epu32(
      _mm256_sub_epi32(ids, _mm256_set1_epi32(static_cast<int>(walk.component.first))),
      _mm256_set1_epi32(static_cast<int>(walk.component.size - 1)));
  // The masked form starts from zeros, where the plain one would wait for the gather before it.
  const __m256i sixteens = _mm256_mask_i32gather_epi32(
      _mm256_setzero_si256(), reinterpret_cast<const int*>(walk.row.cells),
      _mm256_srli_epi32(columns, 4), _mm256_set1_epi32(-1), 4);
  const __m256i shifts = _mm256_and_si256(_mm256_slli_epi32(columns, 1), _mm256_set1_epi32(30));
  const __m256i residues =
      _mm256_and_si256(_mm256_srlv_epi32(sixteens, shifts), _mm256_set1_epi32(3));
  const __m256i matches =
      _mm256_cmpeq_epi32(residues, _mm256_set1_epi32(static_cast<int>(walk.wanted)));
  return _mm256_movemask_ps(_mm256_castsi256_ps(matches));
}
#endif

/// Prefetches the rows of some walks a few cache lines at a time, so as not to fill the miss queue.
struct RowPrefetcher {
  std::span<Walk*> walks;
  std::size_t done = 0;  // Of the first walk's bytes.

  void prefetch_some() {
    const std::size_t bytes = layout::row_cells(walks[0]->component.size) * sizeof(std::uint64_t);
    // As a number, since it may pass the end of the file, where a prefetch does nothing.
    const auto row = reinterpret_cast<std::uintptr_t>(walks[0]->row.cells);
    for (int line = 0; line < 5; ++line, done += line_bytes) {
      __builtin_prefetch(reinterpret_cast<const void*>(row + done));
    }
    const bool finished = done >= bytes + line_bytes || bytes > longest_prefetched_row;
    walks = walks.subspan(finished ? 1 : 0);
    done = finished ? 0 : done;
  }
};

/// Steps to the first match, or moves on to the next eight neighbors. False once it has arrived.
bool advance(const Graph& graph, Walk& walk, unsigned matches) {
  const std::uint32_t found = matches != 0 ? 1 : 0;
  const WordId* const words = graph.targets.data() + walk.edge;
  const WordId word =
      walk.component.first + column_of(walk, words[std::countr_zero(matches | 1U << (width - 1))]);
  const auto further =
      static_cast<std::uint32_t>(std::min<std::size_t>(walk.edge + width, graph.targets.size()));
  walk.edge = further ^ ((further ^ graph.starts[word]) & -found);
  __builtin_prefetch(graph.targets.data() + walk.edge);
  __builtin_prefetch(graph.targets.data() + walk.edge + width - 1);
  walk.wanted ^= (walk.wanted ^ layout::closer(walk.wanted)) & -found;
  walk.words[walk.steps + 1] = word;
  walk.steps += found;
  return word != walk.goal;
}

/// Runs rounds until every walk has arrived. A round first calls prepare(walks that are left), and
/// then finish(walk, nth) for each, which takes up to `stride` steps and returns false at the goal.
void run_rounds(std::span<Walk*> walks, std::uint32_t stride, auto prepare, auto finish) {
  for (std::uint32_t steps = stride; steps <= Walk::most_steps && !walks.empty(); steps += stride) {
    prepare(walks);
    std::size_t kept = 0;
    for (std::size_t nth = 0; nth < walks.size(); ++nth) {
      Walk* const walk = walks[kept] = walks[nth];
      kept += finish(*walk, nth) ? 1 : 0;
    }
    walks = walks.first(kept);
  }
  for (Walk* const late : walks) late->steps = 0;
}

/// Moves each walk to its next node. Hopping past the goal is safe: it stays in the component.
template <std::size_t From, std::size_t To>
void hop_each(std::span<Walk*> walks) {
#pragma GCC unroll 2
  for (Walk* const walk : walks) {
    const HopRow row = walk->row;
    row.prefetch(walk->nodes[To] = row.next(walk->nodes[From]));
  }
}

/// Appends the words among the last four nodes, up to the goal. False if it has arrived.
bool record_hops(Walk& walk) {
  constexpr std::uint64_t ones = 0x0001'0001'0001'0001U;  // The nodes are tested all at once.
  constexpr std::uint64_t tops = ones * layout::max_hop_nodes;
  const auto [first, size] = walk.component;
  const auto nodes = std::bit_cast<std::uint64_t>(walk.nodes);
  if ((((nodes | tops) - size * ones) & tops) != 0) [[unlikely]] {
    std::uint32_t steps = walk.steps;
    std::uint32_t goes_on = 1;
    for (const std::uint32_t node : walk.nodes) {  // Skips overflow nodes, without branching.
      const std::uint32_t is_step = goes_on & std::uint32_t{node < size};
      walk.words[steps + 1] = first + (node & -is_step);
      steps += is_step;
      goes_on &= std::uint32_t{first + node != walk.goal};
    }
    walk.steps = steps;
    return goes_on != 0;
  }
  const std::uint64_t at_goal = (tops - (nodes ^ (walk.goal - first) * ones)) & tops;
  std::array<WordId, 4> ids;
  std::ranges::transform(walk.nodes, ids.begin(),
                         [base = first](WordId node) { return base + node; });
  std::memcpy(&walk.words[std::size_t{walk.steps} + 1], &ids, sizeof ids);
  walk.steps += std::countr_zero(at_goal | std::uint64_t{1} << 63) / 16 + 1;
  return at_goal == 0;
}

/// Testing for the goal costs as much as a hop, so it is done after every four.
void walk_by_hops(std::span<Walk*> walks) {
  const auto hop_four_times = [](std::span<Walk*> left) {
    hop_each<3, 0>(left);
    hop_each<0, 1>(left);
    hop_each<1, 2>(left);
    hop_each<2, 3>(left);
  };
  run_rounds(walks, 4, hop_four_times, [](Walk& walk, auto /*nth*/) { return record_hops(walk); });
}

/// The walks go in blocks, where each tries eight neighbors a round without branching, while the
/// rows of the next block are prefetched.
template <auto match>
void walk_by_distances(const Graph graph, std::span<Walk*> rest) {
  std::array<unsigned, walks_per_block> matches{};
  for (std::span<Walk*> block; !block.empty() || !rest.empty();) {
    const std::span<Walk*> next = rest.first(std::min(walks_per_block, rest.size()));
    RowPrefetcher rows{next};
    for (Walk* const walk : block) {
      const WordId from = walk->words[0];
      walk->edge = graph.starts[from];
      walk->wanted = layout::closer(layout::residue(walk->row.cells, column_of(*walk, from)));
      __builtin_prefetch(graph.targets.data() + walk->edge);
    }
    // Matching is a pass of its own, so that all its loads overlap.
    const auto match_all = [&](std::span<Walk*> left) {
      for (std::size_t nth = 0; nth < left.size(); ++nth) {
        if (!rows.walks.empty()) rows.prefetch_some();
        matches[nth] = match(*left[nth], graph.targets.data() + left[nth]->edge);
      }
    };
    run_rounds(block, 1, match_all,
               [&](Walk& walk, std::size_t nth) { return advance(graph, walk, matches[nth]); });
    while (!rows.walks.empty()) rows.prefetch_some();
    block = next;
    rest = rest.subspan(next.size());
  }
}

}  // namespace

void WalkGroup::reset(std::size_t walks) {
  walks_.resize(std::clamp(walks, walks_.size(), capacity));
  size_ = 0;
  for (std::vector<Walk*>* const list : {&by_hops_, &by_distances_, &by_labels_}) list->clear();
}

void WalkGroup::run(bool with_words) {
  vectorized([this] { walk_by_hops(by_hops_); });
  while (engines_.size() < std::min(by_labels_.size(), lanes)) engines_.emplace_back(index_);
  if (with_words) walk_by_labels();
  for (std::size_t nth = 0; !with_words && nth < by_labels_.size(); ++nth) {
    aim_by_labels(engines_[0], nth);
    by_labels_[nth]->steps = engines_[0].steps(by_labels_[nth]->words[0]);
  }
#if defined(__x86_64__)
  if (has_avx2())
    return with_avx2([&] { walk_by_distances<match_with_avx2>(index_.graph(), by_distances_); });
#endif
  walk_by_distances<match_plainly>(index_.graph(), by_distances_);
}

/// Each lane tries one candidate in its turn, and takes a new walk when its own has ended.
void WalkGroup::walk_by_labels() {
  std::array<Walk*, lanes> walking{};
  for (std::size_t begun = 0, ended = 0; ended < by_labels_.size();) {
    for (std::size_t lane = 0; lane < engines_.size(); ++lane) {
      LabelEngine& engine = engines_[lane];
      Walk*& walk = walking[lane];
      if (walk == nullptr && begun < by_labels_.size()) {
        aim_by_labels(engine, begun);
        walk = by_labels_[begun++];
        engine.start_at(walk->words[0]);
      } else if (walk != nullptr && engine.try_candidate()) {
        const WordId word = walk->words[++walk->steps] = engine.word();
        if (word != walk->goal && word != no_word && walk->steps < Walk::most_steps) continue;
        if (word != walk->goal) walk->steps = 0;
        walk = nullptr;
        ++ended;
      }
    }
  }
}

/// Aims `engine` at the goal of the nth walk that uses labels, and prefetches a later one's labels.
void WalkGroup::aim_by_labels(LabelEngine& engine, std::size_t nth) const {
  const Walk& later = *by_labels_[std::min(nth + 2, by_labels_.size() - 1)];
  index_.labels().prefetch(later.goal);
  index_.labels().prefetch(later.words[0]);
  engine.aim(by_labels_[nth]->component, by_labels_[nth]->goal);
}

}  // namespace ladder
