// Searcher's questions, which are too quick to go through JSON. Those that take under a microsecond
// keep the GIL; the rest give it up.

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "common/os/cancel.hpp"
#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"
#include "query/questions/familiar_par.hpp"

namespace ladder::python {
namespace {

using Loan = Dictionary::Loan;

// One call's own Searcher, with the options of a question of the table. Even a call that keeps the
// GIL needs its own, since any allocation may start the garbage collector, and so another thread.
Loan borrow(SharedIndex& shared, std::string_view question, const py::dict& keywords) {
  if (keywords.empty()) return {shared.dictionary(), nullptr};
  const SearchOptions options = search_options(parameters_of(question, keywords, false));
  return {shared.dictionary(), &options};
}

py::list list_of(SharedIndex& shared, std::string_view from, std::span<const WordId> between,
                 std::string_view to, std::size_t length) {
  py::list words{length};
  const auto put = [&](std::size_t position, py::object word) {
    PyList_SET_ITEM(words.ptr(), static_cast<Py_ssize_t>(position), word.release().ptr());
  };
  if (length > 0) put(0, py::str{from});
  for (std::size_t i = 0; i < between.size(); ++i) put(i + 1, shared.word(between[i]));
  if (length > 1) put(length - 1, py::str{to});
  return words;
}

// What Searcher's `question` answers for two words, made a Python object by `convert`.
template <auto question, bool quick, class Convert>
auto ask(SharedIndex& shared, std::string_view name, py::handle from, py::handle to,
         const py::dict& options, const Convert& convert) {
  const WordPair pair{text_of(from), text_of(to)};
  Loan searcher = borrow(shared, name, options);
  const auto work = [&] { return std::invoke(question, *searcher, pair.from, pair.to); };
  return convert(quick && options.empty() ? work() : without_gil(work));
}

py::list shortest(SharedIndex& shared, py::handle from, py::handle to, const py::dict& options) {
  return ask<&Searcher::shortest, true>(
      shared, "ladder", from, to, options, [&](const LadderView& ladder) {
        return list_of(shared, ladder.from(), ladder.between(), ladder.to(), ladder.size());
      });
}

std::size_t length(SharedIndex& shared, py::handle from, py::handle to, const py::dict& options) {
  return ask<&Searcher::length, true>(shared, "length", from, to, options, std::identity{});
}

std::string_view reason(SharedIndex& shared, py::handle from, py::handle to,
                        const py::dict& options) {
  return ask<&Searcher::shortest, true>(
      shared, "count", from, to, options,
      [](const LadderView& ladder) { return to_string(ladder.reason()); });
}

LadderGraph::Iterator all(SharedIndex& shared, py::handle from, py::handle to,
                          const py::dict& options) {
  return ask<&Searcher::all, false>(shared, "count", from, to, options,
                                    std::mem_fn(&LadderGraph::begin));
}

std::vector<std::string> hint(SharedIndex& shared, py::handle from, py::handle to,
                              const py::dict& options) {
  return ask<&Searcher::hint, false>(shared, "hint", from, to, options,
                                     [](Hint found) { return std::move(found.words); });
}

// The fields of Python's Verdict, in order.
py::tuple fields_of(const Verdict& verdict, std::optional<bool> under_par) {
  return py::make_tuple(verdict.valid(), verdict.words, verdict.words.size(),
                        verdict.shortest_length,
                        verdict.valid() ? std::nullopt : std::optional{to_string(verdict.fault)},
                        verdict.position == 0 ? std::nullopt : std::optional{verdict.position},
                        verdict.steps_left, under_par);
}

template <class Judge>
py::tuple judge_one(SharedIndex& shared, const py::dict& options, const Judge& judge) {
  Loan searcher = borrow(shared, "distances", options);
  Verdict verdict;
  const bool under_par = without_gil([&] {
    verdict = judge(*searcher);
    return beaten_par(shared.dictionary(), verdict).has_value();
  });
  return fields_of(verdict, under_par);
}

py::tuple check(SharedIndex& shared, const py::iterable& words, const py::dict& options) {
  std::vector<std::string> texts;
  for (const py::handle word : words) texts.emplace_back(text_of(word));
  return judge_one(shared, options, [&](Searcher& searcher) { return searcher.check(texts); });
}

std::optional<std::string_view> task_end(py::handle word) {
  if (word.is_none()) return std::nullopt;
  if (text_of(word).empty()) refuse("A start or a goal is empty. Give a word, or None.");
  return text_of(word);
}

// An answer comes as bytes, since any text must get a verdict.
Attempt attempt_of(py::handle from, py::handle to, py::handle answer) {
  return {task_end(from), task_end(to), answer.cast<std::string_view>()};
}

py::tuple grade(SharedIndex& shared, py::handle from, py::handle to, py::handle answer,
                const py::dict& options) {
  const Attempt attempt = attempt_of(from, to, answer);
  return judge_one(shared, options, [&](Searcher& searcher) { return searcher.grade(attempt); });
}

py::dict distances(SharedIndex& shared, py::handle word, const py::dict& options) {
  const std::string_view text = text_of(word);
  Loan searcher = borrow(shared, "distances", options);
  py::dict steps;
  for (const Distance& distance : without_gil([&] { return searcher->distances(text); })) {
    check_signals();
    steps[py::str{distance.word}] = distance.steps;
  }
  return steps;
}

std::vector<WordPair> pairs_of(const py::tuple& words) {
  std::vector<WordPair> pairs;
  pairs.reserve(words.size() / 2);
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    check_signals();
    pairs.push_back({text_of(words[i]), text_of(words[i + 1])});
  }
  return pairs;
}

// Calls answer(searcher, some rows) for all of `rows`, without the GIL.
template <class Row, class Answer>
void answer_batch(SharedIndex& shared, std::string_view name, const std::vector<Row>& rows,
                  const py::dict& options, const Answer& answer) {
  Loan searcher = borrow(shared, name, options);
  constexpr std::size_t rows_between_polls = 64;
  Unlocked unlocked;
  for (std::span rest{rows}; !rest.empty(); check_cancelled()) {
    const auto some = rest.first(std::min(rest.size(), rows_between_polls));
    answer(searcher, some);
    rest = rest.subspan(some.size());
  }
}

py::list shortest_each(SharedIndex& shared, const py::tuple& words, const py::dict& options) {
  struct Kept {
    std::string from, to;
    std::size_t length, between;
  };
  std::vector<Kept> kept;
  std::vector<WordId> ids;
  kept.reserve(words.size() / 2);
  answer_batch(shared, "ladder", pairs_of(words), options, [&](Loan& searcher, auto pairs) {
    for (const LadderView& ladder : searcher->shortest_each(pairs)) {
      const auto between = ladder.between();
      kept.push_back(
          {std::string{ladder.from()}, std::string{ladder.to()}, ladder.size(), between.size()});
      ids.insert(ids.end(), between.begin(), between.end());
    }
  });

  py::list ladders;
  std::span rest{ids};
  for (const Kept& ladder : kept) {
    check_signals();
    ladders.append(
        list_of(shared, ladder.from, rest.first(ladder.between), ladder.to, ladder.length));
    rest = rest.subspan(ladder.between);
  }
  return ladders;
}

std::vector<std::size_t> length_each(SharedIndex& shared, const py::tuple& words,
                                     const py::dict& options) {
  std::vector<std::size_t> lengths;
  answer_batch(shared, "length", pairs_of(words), options, [&](Loan& searcher, auto pairs) {
    for (const PairLength& pair : searcher->length_each(pairs)) lengths.push_back(pair.length);
  });
  return lengths;
}

std::vector<std::string> count_each(SharedIndex& shared, const py::tuple& words,
                                    const py::dict& options) {
  std::vector<std::string> counts;
  answer_batch(shared, "count", pairs_of(words), options, [&](Loan& searcher, auto pairs) {
    for (const WordPair& pair : pairs) counts.push_back(searcher->count(pair.from, pair.to));
  });
  return counts;
}

// `cells` has a start, a goal and an answer for each row.
py::list check_each(SharedIndex& shared, const py::tuple& cells, const py::dict& options) {
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i + 2 < cells.size(); i += 3) {
    check_signals();
    attempts.push_back(attempt_of(cells[i], cells[i + 1], cells[i + 2]));
  }
  std::vector<Verdict> verdicts;
  answer_batch(shared, "distances", attempts, options, [&](Loan& searcher, auto some) {
    for (const Verdict& verdict : searcher->grade_each(some)) verdicts.push_back(verdict);
  });
  py::list rows;
  for (const Verdict& verdict : verdicts) {
    check_signals();
    rows.append(fields_of(verdict, std::nullopt));
  }
  return rows;
}

std::vector<std::string> next_ladder(LadderGraph::Iterator& ladders) {
  check_signals();  // list() would never look for Ctrl-C, and there may be 2^64 ladders.
  if (ladders == std::default_sentinel) throw py::stop_iteration{};
  std::vector<std::string> words = (*ladders).words();
  ++ladders;
  return words;
}

}  // namespace

void define_searches(py::module_& module, py::class_<SharedIndex>& index) {
  py::class_<LadderGraph::Iterator>{module, "LadderIterator"}
      .def("__iter__", [](py::object self) { return self; })
      .def("__next__", &next_ladder);
  index.def("shortest", &shortest)
      .def("length", &length)
      .def("reason", &reason)
      .def("all", &all)
      .def("hint", &hint)
      .def("check", &check)
      .def("grade", &grade)
      .def("check_each", &check_each)
      .def("distances", &distances)
      .def("shortest_each", &shortest_each)
      .def("length_each", &length_each)
      .def("count_each", &count_each);
}

}  // namespace ladder::python
