#include "query/search/engines/walk_group.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "common/os/simd.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace ladder {
namespace {

using Walk = WalkGroup::Walk;

constexpr std::size_t walks_a_block = 16;
constexpr std::uint32_t width = 8;  // How many neighbors a walk tries in a round.

// A word always has a closer neighbor, so the first match is its own even when the eight run on
// into another word's list. Ids from there may be out of the row, so they are clamped.
std::uint32_t column_of(const Walk& walk, WordId word) {
  return std::min(word - walk.first, walk.last_column);
}

/// A bit for each of eight words, set if it has the residue that `walk` wants.
unsigned match_plainly(const Walk& walk, const WordId* words) {
  unsigned matches = 0;
  for (std::uint32_t i = 0; i < width; ++i) {
    const unsigned residue = layout::residue(walk.row, column_of(walk, words[i]));
    matches |= static_cast<unsigned>(residue == walk.wanted) << i;
  }
  return matches;
}

#if defined(__x86_64__)
[[LADDER_AVX2]] unsigned match_with_avx2(const Walk& walk, const WordId* words) {
  const __m256i ids = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
  const __m256i columns =
      _mm256_min_epu32(_mm256_sub_epi32(ids, _mm256_set1_epi32(static_cast<int>(walk.first))),
                       _mm256_set1_epi32(static_cast<int>(walk.last_column)));
  // The masked form starts from zeros, where the plain one would wait for the gather before it.
  const __m256i sixteens =
      _mm256_mask_i32gather_epi32(_mm256_setzero_si256(), reinterpret_cast<const int*>(walk.row),
                                  _mm256_srli_epi32(columns, 4), _mm256_set1_epi32(-1), 4);
  const __m256i shifts = _mm256_and_si256(_mm256_slli_epi32(columns, 1), _mm256_set1_epi32(30));
  const __m256i residues =
      _mm256_and_si256(_mm256_srlv_epi32(sixteens, shifts), _mm256_set1_epi32(3));
  const __m256i matches =
      _mm256_cmpeq_epi32(residues, _mm256_set1_epi32(static_cast<int>(walk.wanted)));
  return _mm256_movemask_ps(_mm256_castsi256_ps(matches));
}
#endif

/// Prefetches the rows of some walks a few cache lines at a time, so that no request has to queue.
class RowFetcher {
 public:
  explicit RowFetcher(std::span<const Walk> walks) : walks_{walks} {}

  [[nodiscard]] bool done() const { return next_ == walks_.size(); }

  void fetch_some() {
    constexpr std::size_t line = DistanceTables::cells_a_line;
    constexpr std::size_t portion = 5 * line;
    const Walk& walk = walks_[next_];
    const std::size_t last = walk.last_column / layout::residues_per_cell;
    // As a number, since it may run past the end of the file, where a prefetch does nothing.
    const auto address = reinterpret_cast<std::uintptr_t>(walk.row) + cell_ * sizeof *walk.row;
    for (std::size_t cell = 0; cell < portion; cell += line) {
      __builtin_prefetch(reinterpret_cast<const void*>(address + cell * sizeof *walk.row));
    }
    cell_ += portion;
    const bool finished = cell_ >= last + line || last > DistanceTables::longest_prefetched_row;
    next_ += finished ? 1 : 0;
    cell_ = finished ? 0 : cell_;
  }

  void fetch_rest() {
    while (!done()) fetch_some();
  }

 private:
  std::span<const Walk> walks_;
  std::size_t next_ = 0;
  std::size_t cell_ = 0;
};

/// Steps to the first match, or moves on to the next eight neighbors. False once it has arrived.
bool advance(const Graph& graph, Walk& walk, unsigned matches) {
  const std::uint32_t found = matches != 0 ? 1 : 0;
  const WordId* const words = graph.targets.data() + walk.edge;
  const WordId word =
      walk.first + column_of(walk, words[std::countr_zero(matches | 1U << (width - 1))]);
  const auto further =
      static_cast<std::uint32_t>(std::min<std::size_t>(walk.edge + width, graph.targets.size()));
  const std::uint32_t edge = further ^ ((further ^ graph.starts[word]) & -found);
  __builtin_prefetch(graph.targets.data() + edge);
  __builtin_prefetch(graph.targets.data() + edge + width - 1);
  const bool arrived = word == walk.to;
  walk.edge = edge;
  walk.wanted ^= (walk.wanted ^ layout::closer(walk.wanted)) & -found;
  *walk.out = word;
  walk.out += found;
  return !arrived;
}

template <auto match>
void run_block(const Graph graph, std::span<Walk> block, RowFetcher& fetcher) {
  std::array<Walk*, walks_a_block> walking{};
  std::array<unsigned, walks_a_block> matches{};
  std::size_t count = 0;
  for (Walk& walk : block) {
    walk.edge = graph.starts[walk.from];
    walk.wanted = layout::closer(layout::residue(walk.row, walk.from - walk.first));
    __builtin_prefetch(graph.targets.data() + walk.edge);
    walking[count++] = &walk;
  }
  for (std::size_t round = 0; round < WalkGroup::rounds && count > 0; ++round) {
    for (std::size_t i = 0; i < count; ++i) {
      if (!fetcher.done()) fetcher.fetch_some();
      matches[i] = match(*walking[i], graph.targets.data() + walking[i]->edge);
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Walk* const walk = walking[i];
      walking[kept] = walk;
      kept += advance(graph, *walk, matches[i]) ? 1 : 0;
    }
    count = kept;
  }
}

template <auto match>
void run_blocks(const Graph& graph, std::span<Walk> walks) {
  const auto take_block = [&] {
    const std::span<Walk> block = walks.first(std::min(walks_a_block, walks.size()));
    walks = walks.subspan(block.size());
    return block;
  };
  std::span<Walk> block = take_block();
  RowFetcher{block}.fetch_rest();
  while (!block.empty()) {
    const std::span<Walk> next = take_block();
    RowFetcher fetcher{next};
    run_block<match>(graph, block, fetcher);
    fetcher.fetch_rest();
    block = next;
  }
}

void run_walks(const Graph& graph, std::span<Walk> walks) {
#if defined(__x86_64__)
  if (has_avx2()) return with_avx2([&] { run_blocks<match_with_avx2>(graph, walks); });
#endif
  run_blocks<match_plainly>(graph, walks);
}

}  // namespace

void WalkGroup::clear() {
  by_hops_count_ = size_ = 0;
  walks_.clear();
  by_hops_.resize(capacity);
  trails_.resize(capacity);
}

void WalkGroup::run() {
  vectorized([this] { run_by_hops(); });
  for (Walk& walk : walks_) walk.out = &trails_[walk.nth].words[1];
  run_walks(index_.graph(), walks_);
  for (const Walk& walk : walks_) {
    Trail& trail = trails_[walk.nth];
    const auto steps = static_cast<std::uint32_t>(walk.out - &trail.words[1]);
    trail.steps = walk.out[-1] == walk.to ? steps : 0;
  }
}

void WalkGroup::run_by_hops() {
  if (by_hops_count_ == 0) return;  // They may not be due yet.
  const HopTables::Steps hops = index_.hops().steps();
  Trail** const trails = by_hops_.data();
  std::size_t count = by_hops_count_;
  for (std::size_t step = 1; step <= rounds && count > 0; ++step) {
    const std::span walking{trails, std::exchange(count, 0)};
    for (Trail* const trail : walking)
      trail->words[step] = hops.next(trail->row, trail->words[step - 1]);
    for (Trail* const trail : walking) {
      const WordId word = trail->words[step];
      hops.fetch(trail->row, word);
      trail->steps = static_cast<std::uint32_t>(step);
      trails[count] = trail;
      count += static_cast<std::size_t>(word != trail->to);
    }
  }
  for (Trail* const late : std::span{trails, count}) late->steps = 0;
}

}  // namespace ladder
