#include <ladder/measures.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "common/os/cancel.hpp"
#include "common/os/parallel.hpp"
#include "common/words/quote.hpp"
#include "query/analysis/nearest_words.hpp"
#include "query/analysis/word_figures.hpp"
#include "query/index/index_data.hpp"

namespace ladder {
namespace {

/// How many words are measured before their results are given out, and how many make one job.
constexpr std::size_t chunk_size = 1 << 16;
constexpr std::size_t job_size = 1024;

/// One search from every word of a component costs about as much as plain searches from this
/// share of them.
constexpr std::uint32_t sweep_share = 64;

/// The positions of some words of one length, in the order of their forms.
using Job = std::vector<std::size_t>;

std::vector<Job> plan_jobs(std::span<const AnyWord> subjects, const Lettering& lettering) {
  std::map<std::size_t, Job> by_length;
  std::vector<std::string_view> forms;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    forms.push_back(lettering.form(subjects[i].text));
    if (!forms.back().empty()) by_length[lettering.count(subjects[i].text)].push_back(i);
  }
  std::vector<Job> jobs;
  for (auto& [letters, positions] : by_length) {
    if (letters > max_letters) {
      throw Error{
          ErrorCode::damaged_index,
          "The index has a word of an impossible length. Build it again with ladder-index."};
    }
    std::ranges::sort(positions, {}, [&](std::size_t i) { return forms[i]; });
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (i % job_size == 0) jobs.emplace_back();
      jobs.back().push_back(positions[i]);
    }
  }
  return jobs;
}

/// The components that hold so many of `subjects` that it pays to search from all their words.
std::vector<Component> busy_components(const Index& index, std::span<const AnyWord> subjects) {
  std::vector<WordId> ids;
  for (const AnyWord& subject : subjects) {
    if (subject.listed()) ids.push_back(subject.id);
  }
  sort_cancellably(ids);
  std::vector<Component> busy;
  Pace pace;
  for (auto id = ids.begin(); id != ids.end(); pace.spend(16)) {
    const Component component = index.component(*id);
    const auto end = std::lower_bound(id, ids.end(), component.first + component.size);
    const auto count = end - std::exchange(id, end);
    if (component.size > 1 && count > 1 + component.size / sweep_share) busy.push_back(component);
  }
  return busy;
}

}  // namespace

class Measurer::Data {
 public:
  explicit Data(const Index& index)
      : index_{index},
        alphabetical_{index.alphabetical_ids()},
        tries_{Internals::data(index), alphabetical_} {}

  void measure_each(std::span<const std::string> texts, const Take& take,
                    const WorkOptions& work) const {
    std::vector<std::string> words;
    words.reserve(texts.size());
    std::vector<AnyWord> subjects;
    for (const std::string& text : texts) {
      check_cancelled(words.size());
      const std::string& word = words.emplace_back(normalized_or_empty(text));
      subjects.push_back({word, Internals::data(index_).words().find(word)});
    }
    std::size_t nth = 0;
    const auto take_each = [&](const Measures& measures) {
      const std::size_t i = nth++;
      if (measures.measured) return take(measures);
      Measures none;
      none.word = words[i].empty() ? printable(texts[i]) : words[i];
      take(none);
    };
    measure(subjects, take_each, work);
  }

  void measure_all(const Take& take, const WorkOptions& work) const {
    std::vector<AnyWord> subjects;
    subjects.reserve(alphabetical_.size());
    for (const WordId id : alphabetical_) {
      check_cancelled(subjects.size());
      subjects.push_back({index_.word(id), id});
    }
    measure(subjects, take, work);
  }

  [[nodiscard]] const Index& index() const { return index_; }

 private:
  [[nodiscard]] std::string normalized_or_empty(std::string_view text) const try {
    return index_.normalize(text);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::invalid_word) throw;
    return {};
  }

  void measure(std::span<const AnyWord> subjects, const Take& take, const WorkOptions& work) const {
    std::vector<Reach> reaches;
    if (const auto busy = busy_components(index_, subjects); !busy.empty()) {
      reaches = reach_of_each(Internals::data(index_).graph(), busy,
                              {work.threads, work.progress, "Measuring distances"});
    }
    std::vector<WordFigures> figures(thread_count(work.threads), WordFigures{index_, reaches});

    for (std::size_t first = 0; first < subjects.size(); first += chunk_size) {
      const auto chunk = subjects.subspan(first, std::min(chunk_size, subjects.size() - first));
      const auto progress = [&](std::string_view task, std::uint64_t done, std::uint64_t jobs) {
        if (work.progress) work.progress(task, first + chunk.size() * done / jobs, subjects.size());
      };
      const Workers workers{work.threads, progress, "Measuring words"};
      for (const Measures& measures : measure_chunk(chunk, figures, workers)) take(measures);
    }
  }

  std::vector<Measures> measure_chunk(std::span<const AnyWord> subjects,
                                      std::span<WordFigures> figures,
                                      const Workers& workers) const {
    std::vector<Measures> results(subjects.size());
    const std::vector<Job> jobs = plan_jobs(subjects, Internals::data(index_).lettering());
    parallel_for(jobs.size(), workers, [&](std::size_t job, unsigned worker) {
      std::vector<std::string_view> words;
      for (const std::size_t position : jobs[job]) words.push_back(subjects[position].text);
      const std::vector<NearestWords> nearest = find_nearest_words(tries_, words);
      for (std::size_t i = 0; i < words.size(); ++i) {
        const std::size_t position = jobs[job][i];
        results[position] = figures[worker].measure(subjects[position], nearest[i]);
      }
    });
    return results;
  }

  Index index_;
  std::vector<WordId> alphabetical_;
  WordTries tries_;
};

Measurer::Measurer(const Index& index) : data_{std::make_shared<const Data>(index)} {}

Measures Measurer::measure(std::string_view word) const {
  const std::string text = data_->index().normalize(word);
  if (text.empty())
    throw Error{ErrorCode::invalid_word, "An empty word has no measures. Give a word."};
  Measures result;
  measure_each({&text, 1}, [&](const Measures& measures) { result = measures; }, {.threads = 1});
  return result;
}

void Measurer::measure_each(std::span<const std::string> words, const Take& take,
                            const WorkOptions& work) const {
  data_->measure_each(words, take, work);
}

void Measurer::measure_all(const Take& take, const WorkOptions& work) const {
  data_->measure_all(take, work);
}

}  // namespace ladder
