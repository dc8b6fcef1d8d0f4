#include <ladder/measures.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"
#include "common/words/quote.hpp"
#include "common/words/spelling.hpp"
#include "query/analysis/reach.hpp"
#include "query/index/index_data.hpp"
#include "query/index/near_words.hpp"
#include "query/index/neighbor_finder.hpp"
#include "query/search/engines/bidirectional_search.hpp"

namespace ladder {
namespace {

std::optional<double> ratio(std::uint64_t total, std::uint64_t count) {
  if (count == 0) return std::nullopt;
  return static_cast<double>(total) / static_cast<double>(count);
}

std::optional<double> mean_frequency(const Index& index, std::span<const WordId> words) {
  double total = 0;
  double count = 0;
  for (const WordId word : words) {
    if (const std::optional<double> frequency = index.frequency(word)) {
      total += *frequency;
      count += 1;
    }
  }
  if (count == 0) return std::nullopt;
  return total / count;
}

/// Measures one word at a time. It holds one thread's buffers, and refers to its arguments.
class WordMeasurer {
 public:
  /// `reaches` is empty, or holds precomputed values by id.
  WordMeasurer(const Index& index, std::span<const Reach> reaches)
      : index_{index}, reaches_{reaches} {}

  Measures measure(const AnyWord& subject) {
    check_cancelled();
    Measures measures;
    measures.word = subject.text;
    data_.lettering().split(subject.text, letters_);
    const Spelling& spelling = index_.info().spelling;
    const bool is_word = subject.listed() || spelling.sounds || in_alphabet(subject.text, spelling);
    if (letters_.empty() || !is_word) return measures;

    measures.measured = true;
    measures.letters = static_cast<std::uint32_t>(letters_.size());
    measures.in_dictionary = subject.listed();
    if (measures.in_dictionary) {
      measures.rank = index_.rank(subject.id);
      measures.frequency = index_.frequency(subject.id);
    }
    const std::vector<WordId> one_edit_away = near_.at_distance(letters_, 1);
    measures.old20 = old20(one_edit_away.size());
    add_edits(measures, one_edit_away);
    add_graph_measures(measures, subject);
    return measures;
  }

 private:
  [[nodiscard]] std::optional<double> old20(std::size_t one_edit_away) const {
    constexpr std::size_t wanted = 20;
    std::size_t count = std::min(one_edit_away, wanted);
    std::size_t total = count;
    for (int distance = 2; distance <= int{max_letters} && count < wanted; ++distance) {
      const std::size_t missing = wanted - count;
      const std::size_t found = near_.at_distance(letters_, distance, missing).size();
      count += std::min(found, missing);
      total += std::min(found, missing) * distance;
    }
    return ratio(total, count);
  }

  void add_edits(Measures& measures, std::span<const WordId> one_edit_away) {
    for (std::size_t position = 1; position < letters_.size(); ++position) {
      if (letters_[position - 1] == letters_[position]) continue;
      other_ = letters_;
      std::swap(other_[position - 1], other_[position]);
      measures.swap_neighbors += static_cast<std::uint32_t>(near_.at_distance(other_, 0).size());
    }

    std::vector<WordId> changed;
    measures.neighbors_by_place.resize(letters_.size());
    for (const WordId id : one_edit_away) {
      data_.lettering().split(data_.words()[id], other_);
      if (other_.size() != letters_.size()) {
        ++(other_.size() > letters_.size() ? measures.addition_neighbors
                                           : measures.deletion_neighbors);
      } else if (other_ != letters_) {
        const auto position = std::ranges::mismatch(letters_, other_).in1 - letters_.begin();
        ++measures.neighbors_by_place[position];
        changed.push_back(id);
      }
    }
    measures.neighbors = measures.substitution_neighbors =
        static_cast<std::uint32_t>(changed.size());
    if (!index_.info().has_ranks) return;

    // Rounding depends on the order of a sum, which must not depend on the index's moves.
    std::ranges::sort(changed, {},
                      [&](WordId id) { return data_.lettering().form(data_.words()[id]); });
    measures.neighbor_frequency = mean_frequency(index_, changed);
    if (measures.in_dictionary) {
      std::erase_if(changed, [&](WordId id) { return index_.rank(id) >= measures.rank; });
    }
    measures.commoner_neighbors = static_cast<std::uint32_t>(changed.size());
    measures.commoner_frequency = mean_frequency(index_, changed);
  }

  void add_graph_measures(Measures& measures, const AnyWord& subject) {
    const std::span<const WordId> found = finder_.of(subject);
    if (found.empty()) return;
    measures.degree = static_cast<std::uint32_t>(found.size());
    measures.degree_frequency = mean_frequency(index_, found);

    std::vector<WordId> neighbors(found.begin(), found.end());
    std::ranges::sort(neighbors);
    std::uint64_t joined_pairs = 0;  // Each pair counts twice.
    std::vector<WordId> shared;
    CancelPoller poller;
    for (const WordId id : neighbors) {
      poller.add_work(neighbors.size());
      shared.clear();
      std::ranges::set_intersection(neighbors, data_.graph().neighbors(id),
                                    std::back_inserter(shared));
      joined_pairs += shared.size();
    }
    measures.clustering = ratio(joined_pairs, found.size() * (found.size() - 1)).value_or(0);

    const Reach reach = find_reach(subject, neighbors);
    measures.component_size = reach.others + 1;
    measures.eccentricity = reach.eccentricity;
    measures.mean_distance = ratio(reach.total_steps, reach.others);
    const std::uint32_t all_others = index_.size() - (measures.in_dictionary ? 1 : 0);
    measures.closeness = ratio(reach.others, reach.total_steps).value_or(0) *
                         ratio(reach.others, all_others).value_or(0);
  }

  /// `neighbors` are those of `subject`, in ascending order, and there is at least one.
  Reach find_reach(const AnyWord& subject, std::span<const WordId> neighbors) {
    if (subject.id < reaches_.size() && reaches_[subject.id].others > 0)
      return reaches_[subject.id];
    const WordId first = data_.components().of(neighbors.front()).first;
    const Component last = data_.components().of(neighbors.back());
    Reach reach;
    const auto add_level = [&](std::span<const WordId> words, std::uint32_t level) {
      const std::uint32_t steps = subject.listed() ? level : level + 1;
      if (steps > 0) reach.add(static_cast<std::uint32_t>(words.size()), steps);
    };
    search_.for_each_level(subject.listed() ? std::span{&subject.id, 1} : neighbors,
                           {first, last.first + last.size - first}, add_level);
    return reach;
  }

  const Index& index_;
  const IndexData& data_ = Internals::data(index_);
  const NearWords& near_ = data_.near_words();
  std::span<const Reach> reaches_;
  NeighborFinder finder_{data_};
  Letters letters_, other_;
  BidirectionalSearch search_{data_.graph()};
};

/// The reach of the subjects whose component has enough of them to justify a multi-source BFS.
std::vector<Reach> shared_reaches(const IndexData& index, std::span<const AnyWord> subjects,
                                  const WorkOptions& work) {
  constexpr int fewest_sources = 32;  // One such BFS costs about as much as this many plain ones.
  if (subjects.size() < fewest_sources) return {};
  std::vector<bool> is_subject(index.words().size());
  for (const AnyWord& subject : subjects) {
    if (subject.listed()) is_subject[subject.id] = true;
  }
  std::vector<Component> components;
  index.components().for_each(fewest_sources, [&](const Component& component) {
    const auto first = is_subject.begin() + component.first;
    if (std::count(first, first + component.size, true) >= fewest_sources)
      components.push_back(component);
  });
  return reach_of_each(index.graph(), components, [&](WordId id) -> bool { return is_subject[id]; },
                       {work.threads, work.progress, "Measuring distances"});
}

/// Calls take(position, measures) for each subject in order, after each chunk has been measured.
void measure_words(const Index& index, std::span<const AnyWord> subjects, const WorkOptions& work,
                   auto take) {
  constexpr std::size_t chunk_size = 1 << 16;
  constexpr std::size_t job_size = 128;
  const std::vector<Reach> reaches = shared_reaches(Internals::data(index), subjects, work);
  std::vector<WordMeasurer> measurers(thread_count(work.threads), WordMeasurer{index, reaches});
  for (std::size_t first = 0; first < subjects.size(); first += chunk_size) {
    std::vector<Measures> results(std::min(chunk_size, subjects.size() - first));
    const auto progress = [&](std::string_view task, std::uint64_t done, std::uint64_t jobs) {
      if (work.progress) work.progress(task, first + results.size() * done / jobs, subjects.size());
    };
    const auto run = [&](std::size_t job, unsigned worker) {
      for (std::size_t i = job * job_size; i < std::min((job + 1) * job_size, results.size()); ++i)
        results[i] = measurers[worker].measure(subjects[first + i]);
    };
    parallel_for((results.size() + job_size - 1) / job_size,
                 {work.threads, progress, "Measuring words"}, run);
    for (std::size_t i = 0; i < results.size(); ++i) take(first + i, results[i]);
  }
}

}  // namespace

Measures Measurer::measure(std::string_view word) const {
  const std::string text = index_.normalize(word);
  if (text.empty())
    throw Error{ErrorCode::invalid_word, "An empty word has no measures. Give a word."};
  return WordMeasurer{index_, {}}.measure({text, Internals::data(index_).words().find(text)});
}

void Measurer::measure_each(std::span<const std::string> words, const Take& take,
                            const WorkOptions& work) const {
  std::vector<std::string> normalized(words.size());  // Empty for an invalid word.
  std::vector<AnyWord> subjects;
  for (std::size_t i = 0; i < words.size(); ++i) {
    check_cancelled(i);
    try {
      normalized[i] = index_.normalize(words[i]);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::invalid_word) throw;
    }
    subjects.push_back({normalized[i], Internals::data(index_).words().find(normalized[i])});
  }
  measure_words(index_, subjects, work, [&](std::size_t i, Measures& measures) {
    if (measures.word.empty()) measures.word = printable(words[i]);
    take(measures);
  });
}

void Measurer::measure_all(const Take& take, const WorkOptions& work) const {
  std::vector<AnyWord> subjects;
  for (const WordId id : index_.alphabetical_ids()) {
    check_cancelled(subjects.size());
    subjects.push_back({index_.word(id), id});
  }
  measure_words(index_, subjects, work, [&](std::size_t, const Measures& row) { take(row); });
}

}  // namespace ladder
