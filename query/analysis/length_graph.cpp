#include "query/analysis/length_graph.hpp"

#include <algorithm>
#include <numeric>

#include <boost/pending/disjoint_sets.hpp>

#include "common/os/cancel.hpp"
#include "query/index/index_data.hpp"

namespace ladder {

LengthGraph::LengthGraph(const IndexData& index) : index_ids(index.graph().size()) {
  const Graph whole = index.graph();
  std::vector<std::size_t> letters(whole.size());
  for (WordId id = 0; id < whole.size(); ++id) {
    check_cancelled(id);
    letters[id] = index.lettering().count(index.words()[id]);
  }
  Pace pace;
  const auto for_each_kept_neighbor = [&](WordId id, auto visit) {
    pace.spend(1 + whole.neighbors(id).size());
    for (const WordId neighbor : whole.neighbors(id)) {
      if (letters[neighbor] == letters[id]) visit(neighbor);
    }
  };

  boost::disjoint_sets_with_storage<> sets{whole.size()};
  for (WordId id = 0; id < whole.size(); ++id) {
    for_each_kept_neighbor(id, [&](WordId neighbor) { sets.union_set(id, neighbor); });
  }
  std::vector<WordId> roots(whole.size());
  for (WordId id = 0; id < whole.size(); ++id) roots[id] = sets.find_set(id);

  std::iota(index_ids.begin(), index_ids.end(), WordId{0});
  std::ranges::stable_sort(index_ids, {}, [&](WordId id) {
    pace.spend();
    return roots[id];
  });
  std::vector<WordId> own_ids(whole.size());
  for (WordId own = 0; own < whole.size(); ++own) {
    own_ids[index_ids[own]] = own;
    if (own == 0 || roots[index_ids[own]] != roots[index_ids[own - 1]]) {
      components.push_back({own, 0});
    }
    ++components.back().size;
  }

  for (const WordId id : index_ids) {
    for_each_kept_neighbor(id, [&](WordId neighbor) { targets.push_back(own_ids[neighbor]); });
    starts.push_back(static_cast<std::uint32_t>(targets.size()));
  }
}

}  // namespace ladder
