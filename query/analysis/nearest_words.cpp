// Finds the words at distance 1, then 2, and so on, until each query has enough.
//
// For one distance, a scan walks the tries and fills one row of the edit-distance table at each
// node, so words share the rows of their common prefix. It fills only the band of diagonals that
// can end within that distance (Ukkonen), and does so for many queries at once, a byte for each.
// A diagonal never decreases, so the one that ends in the table's corner tells when to leave a
// subtree.

#include "query/analysis/nearest_words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "common/os/cancel.hpp"
#include "common/os/simd.hpp"

namespace ladder {
namespace {

constexpr std::size_t lane_count = 64;

/// A byte for each query. Loops over it compile to vector instructions.
struct alignas(lane_count) Lanes {
  std::array<std::uint8_t, lane_count> at;
};

constexpr Lanes all_lanes(std::size_t value) {
  Lanes lanes{};
  lanes.at.fill(static_cast<std::uint8_t>(value));
  return lanes;
}

constexpr Lanes outside_band = all_lanes(255);

/// Unlike std::min, which returns a reference, this lets a loop be vectorized.
std::uint8_t least(std::uint8_t a, std::uint8_t b) { return a < b ? a : b; }

/// A cell of the table equals the one diagonally before it, or is one more.
/// `cost` is 0 where the two letters match, and 1 elsewhere.
void fill_cell(Lanes& __restrict cell, const Lanes& diagonal, const Lanes& above, const Lanes& left,
               const Lanes& cost) {
  for (std::size_t i = 0; i < lane_count; ++i) {
    const std::uint8_t before = diagonal.at[i];
    const std::uint8_t rise = least(least(above.at[i], before), left.at[i]) == before ? 0xFF : 0;
    cell.at[i] = static_cast<std::uint8_t>(before + (rise & cost.at[i]));
  }
}

bool any_within(const Lanes& distances, const Lanes& limits) {
  Lanes within{};
  for (std::size_t i = 0; i < lane_count; ++i) {
    within.at[i] = least(distances.at[i], limits.at[i]) == distances.at[i] ? 0xFF : 0;
  }
  std::uint64_t any = 0;
  for (const auto part : std::bit_cast<std::array<std::uint64_t, lane_count / 8>>(within)) {
    any |= part;
  }
  return any != 0;
}

struct Query {
  std::vector<WordTries::Code> codes;
  NearestWords* found;
};

/// Scans for queries of one length, and keeps its buffers from scan to scan.
class Scanner {
 public:
  Scanner(const WordTries& tries, int letters)
      : tries_{tries}, letters_{letters}, cost_starts_(tries.alphabet_size()) {}

  /// Gives each of up to lane_count queries the words that are exactly `distance` from it.
  void scan(std::span<const Query> queries, int distance) {
    queries_ = queries;
    distance_ = distance;
    wanting_ = queries.size();
    limits_ = {};
    std::fill_n(limits_.at.begin(), queries.size(), static_cast<std::uint8_t>(distance));
    fill_costs();

    const int longest = std::min(letters_ + distance, int{max_letters});
    for (int length = std::max(letters_ - distance, 1); length <= longest; ++length) {
      if (tries_.trie(length).empty()) continue;
      grow_table(length);
      vectorized([this, length] { walk_trie(length); });
    }
    for (const Query& query : queries) {
      for (const WordTries::Code code : query.codes) cost_starts_[code] = 0;
    }
  }

 private:
  /// Gives each letter of the queries its row of costs. All other letters share the first row.
  void fill_costs() {
    costs_.assign(letters_, all_lanes(1));
    for (std::size_t lane = 0; lane < queries_.size(); ++lane) {
      for (int position = 0; position < letters_; ++position) {
        std::uint32_t& start = cost_starts_[queries_[lane].codes[position]];
        if (start == 0) {
          start = static_cast<std::uint32_t>(costs_.size());
          costs_.resize(start + letters_, all_lanes(1));
        }
        costs_[start + position].at[lane] = 0;
      }
    }
  }

  /// A row has a cell for each prefix of the queries, and one more to end a band with.
  [[nodiscard]] std::ptrdiff_t row_size() const { return letters_ + 2; }

  /// Adds rows up to `depth`. The first row and the first column never change.
  void grow_table(int depth) {
    for (std::ptrdiff_t cell = std::ssize(table_); cell < (depth + 1) * row_size(); ++cell) {
      table_.push_back(all_lanes(cell / row_size() + cell % row_size()));
    }
  }

  void walk_trie(int length) {
    const std::span<const WordTries::Node> trie = tries_.trie(length);
    const int corner = letters_ - length;  // A diagonal is a column less a row.
    const int slack = (distance_ - std::abs(corner)) / 2;
    const int lowest = std::min(corner, 0) - slack;
    const int highest = std::max(corner, 0) + slack;

    // Stores of bytes may alias anything, so the loop works on copies of these.
    const int letters = letters_;
    const std::ptrdiff_t stride = row_size();
    Lanes* const table = table_.data();
    const Lanes* const costs = costs_.data();
    const std::uint32_t* const cost_starts = cost_starts_.data();

    check_cancelled();
    for (std::size_t next = 0, turn = 0; next < trie.size(); check_cancelled(turn++)) {
      const WordTries::Node node = trie[next++];
      const int depth = node.depth;
      Lanes* const row = table + depth * stride;
      fill_row(row, row - stride, costs + cost_starts[node.letter], std::max(depth + lowest, 1),
               std::min(depth + highest, letters));
      if (depth + corner < 1) continue;

      const bool near = any_within(row[depth + corner], limits_);
      if (depth < length) {
        if (!near) next = node.link;
      } else if (near) {
        record(node.link, row[letters], corner);
        if (wanting_ == 0) return;
      }
    }
  }

  static void fill_row(Lanes* row, const Lanes* above, const Lanes* costs, int first, int last) {
    const Lanes* left = &outside_band;  // Nor does the first column ever lower a cell.
    for (int column = first; column <= last; ++column) {
      fill_cell(row[column], above[column - 1], above[column], *left, costs[column - 1]);
      left = &row[column];
    }
    row[last + 1] = outside_band;
  }

  void record(WordId word, const Lanes& distances, int letters_dropped) {
    for (std::size_t lane = 0; lane < queries_.size(); ++lane) {
      if (distances.at[lane] != distance_ || limits_.at[lane] == 0) continue;
      NearestWords& found = *queries_[lane].found;
      if (found.count < NearestWords::wanted) {
        found.count += 1;
        found.total_distance += distance_;
      }
      if (distance_ == 1) {
        if (letters_dropped == 0) found.one_change_away.push_back(word);
        if (letters_dropped > 0) ++found.one_deletion_away;
        if (letters_dropped < 0) ++found.one_addition_away;
      } else if (found.count == NearestWords::wanted) {
        limits_.at[lane] = 0;
        --wanting_;
      }
    }
  }

  Lanes limits_{};  // distance_, or 0 in a lane that wants no more.
  const WordTries& tries_;
  int letters_;
  int distance_ = 0;
  std::span<const Query> queries_;
  std::size_t wanting_ = 0;
  std::vector<std::uint32_t> cost_starts_;  // By code.
  std::vector<Lanes> costs_;
  std::vector<Lanes> table_;
};

/// Leaves `codes` as they were.
std::uint32_t count_swaps(const WordTries& tries, std::vector<WordTries::Code>& codes) {
  std::uint32_t count = 0;
  for (std::size_t place = 1; place < codes.size(); ++place) {
    if (codes[place - 1] == codes[place]) continue;
    std::swap(codes[place - 1], codes[place]);
    count += tries.count(codes);
    std::swap(codes[place - 1], codes[place]);
  }
  return count;
}

}  // namespace

std::vector<NearestWords> find_nearest_words(const WordTries& tries,
                                             std::span<const std::string_view> words) {
  std::vector<NearestWords> found(words.size());
  std::vector<Query> wanting;
  Letters letters;
  for (std::size_t i = 0; i < words.size(); ++i) {
    tries.lettering().split(words[i], letters);
    Query& query = wanting.emplace_back(Query{{}, &found[i]});
    for (const Letter letter : letters) query.codes.push_back(tries.code_of(letter));
    check_cancelled();
    found[i].one_swap_away = count_swaps(tries, query.codes);
  }

  if (letters.empty()) return found;
  Scanner scanner{tries, static_cast<int>(letters.size())};
  for (int distance = 1; distance <= int{max_letters} && !wanting.empty(); ++distance) {
    for (std::size_t first = 0; first < wanting.size(); first += lane_count) {
      const std::size_t count = std::min(lane_count, wanting.size() - first);
      scanner.scan(std::span{wanting}.subspan(first, count), distance);
    }
    std::erase_if(wanting,
                  [](const Query& query) { return query.found->count == NearestWords::wanted; });
  }
  return found;
}

}  // namespace ladder
