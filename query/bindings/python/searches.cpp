// Direct bindings to Searcher, for the calls where JSON would be too slow. Those that take a few
// microseconds keep the GIL; the rest release it.

#include <algorithm>
#include <functional>
#include <optional>

#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {

/// A Searcher, and the options that it was given.
struct BorrowedSearcher : Dictionary::Loan {
  using Loan::Loan;
  py::tuple avoid;
  std::vector<std::pair<const Option*, std::string>> others;
};

namespace {

// A Searcher for one call's exclusive use. Even a call that holds the GIL needs its own, since any
// allocation may run the garbage collector, and so let another thread in. If the options repeat
// the last ones, with the same str objects to avoid, no word is looked up again.
std::shared_ptr<BorrowedSearcher> borrow(SharedIndex& shared, std::string_view question,
                                         const py::dict& keywords) {
  if (keywords.empty()) return std::make_shared<BorrowedSearcher>(shared.dictionary(), nullptr);
  // The words go into a tuple, since the caller may change a list between calls.
  const py::object words = keywords.attr("pop")("avoid", py::none{});
  py::tuple avoid;
  if (!words.is_none())
    avoid = py::isinstance<py::str>(words) ? py::make_tuple(words) : py::tuple{words};
  const Parameters others = parameters_of(question, keywords, false);

  std::shared_ptr<BorrowedSearcher>& last = shared.last_searcher();
  if (last.use_count() == 1 && last->others == others.all() &&
      std::equal(avoid.begin(), avoid.end(), last->avoid.begin(), last->avoid.end(),
                 [](py::handle a, py::handle b) { return a.is(b); })) {
    return last;
  }
  SearchOptions options = search_options(others);
  for (const py::handle word : avoid) options.avoid.emplace_back(text_of(word));
  auto searcher = std::make_shared<BorrowedSearcher>(shared.dictionary(), &options);
  searcher->avoid = avoid;
  searcher->others = others.all();
  last = searcher;
  return searcher;
}

py::list list_of(const LadderView& ladder, SharedIndex& shared) {
  py::list words{ladder.size()};
  Py_ssize_t size = 0;
  const auto add = [&](py::object word) {
    PyList_SET_ITEM(words.ptr(), size++, word.release().ptr());
  };
  if (!ladder.empty()) add(py::str{ladder.from()});
  for (const WordId id : ladder.between()) add(shared.word(id));
  if (ladder.size() > 1) add(py::str{ladder.to()});
  return words;
}

// Python's Verdict, and the names of its fields in order. They are never released.
py::handle verdict_class, verdict_fields;

// Creates Python's Verdict without calling its __init__, which is slow in a frozen dataclass.
py::object verdict_of(const Verdict& verdict, std::optional<bool> under_par, SharedIndex& shared) {
  py::list words{verdict.words.size()};
  for (Py_ssize_t i = 0; const std::string& word : verdict.words) {
    PyList_SET_ITEM(words.ptr(), i++, shared.word(word).release().ptr());
  }
  const py::tuple values =
      py::make_tuple(verdict.valid(), words, verdict.words.size(), verdict.shortest_length,
                     verdict.valid() ? std::nullopt : std::optional{to_string(verdict.fault)},
                     verdict.position == 0 ? std::nullopt : std::optional{verdict.position},
                     verdict.steps_left, under_par);
  auto result = py::reinterpret_steal<py::object>(PyBaseObject_Type.tp_new(
      reinterpret_cast<PyTypeObject*>(verdict_class.ptr()), py::tuple{}.ptr(), nullptr));
  if (!result) throw py::error_already_set{};
  for (Py_ssize_t i = 0; const py::handle value : values) {
    PyObject* const name = PyTuple_GET_ITEM(verdict_fields.ptr(), i++);
    if (PyObject_GenericSetAttr(result.ptr(), name, value.ptr()) != 0)
      throw py::error_already_set{};
  }
  return result;
}

std::optional<std::string_view> task_end(py::handle word) {
  if (word.is_none()) return std::nullopt;
  if (text_of(word).empty()) refuse("A start or a goal is empty. Give a word, or None.");
  return text_of(word);
}

// The answer is text or words. Any text must get a verdict, so it is replaced by its UTF-8, with ?
// for a lone surrogate. The result points into the arguments.
Attempt attempt_of(py::handle from, py::handle to, py::object& answer) {
  if (!py::isinstance<py::str>(answer)) answer = py::str{" "}.attr("join")(answer);
  answer = py::reinterpret_steal<py::object>(
      PyUnicode_AsEncodedString(answer.ptr(), "utf-8", "replace"));
  if (!answer) throw py::error_already_set{};
  return {task_end(from), task_end(to), answer.cast<std::string_view>()};
}

void add_cells(py::handle row, std::size_t count, const char* rule,
               std::vector<py::object>& cells) {
  const std::size_t wanted = cells.size() + count;
  for (const py::handle cell : row) cells.push_back(py::reinterpret_borrow<py::object>(cell));
  if (cells.size() != wanted || py::isinstance<py::str>(row) || py::isinstance<py::dict>(row)) {
    refuse(py::str{"{}, not {!r}."}.format(rule, row));
  }
}

// Adds a row of a batch to `group`, and to `cells` the objects that it points into.
void add_row(py::handle row, std::vector<WordPair>& group, std::vector<py::object>& cells) {
  add_cells(row, 2, "Each pair must be two words", cells);
  group.push_back({text_of(cells.end()[-2]), text_of(cells.back())});
}

void add_row(py::handle row, std::vector<Attempt>& group, std::vector<py::object>& cells) {
  add_cells(row, 3, "Each row must be a start, a goal and an answer", cells);
  group.push_back(attempt_of(cells.end()[-3], cells.end()[-2], cells.back()));
}

// A method that calls Searcher's `question` on two words, and returns convert(answer, shared).
template <auto question, bool keeps_gil = false>
auto for_pair(std::string_view options_of, auto convert) {
  return [=](SharedIndex& shared, py::handle from, py::handle to, const py::dict& options) {
    const WordPair pair{text_of(from), text_of(to)};
    const auto searcher = borrow(shared, options_of, options);
    const auto work = [&] { return std::invoke(question, **searcher, pair.from, pair.to); };
    return convert(keeps_gil && options.empty() ? work() : without_gil(work), shared);
  };
}

// The same for a batch, as a list. Its groups are large, since taking the GIL back can be slow.
template <auto question, class Row = WordPair>
auto for_batch(std::string_view options_of, auto convert) {
  return [=](SharedIndex& shared, const py::tuple& rows, const py::dict& options) {
    constexpr std::size_t group_size = 16384;
    const auto searcher = borrow(shared, options_of, options);
    py::list answers;
    for (std::size_t next = 0; next < rows.size();) {
      std::vector<Row> group;
      std::vector<py::object> cells;
      while (next < rows.size() && group.size() < group_size) add_row(rows[next++], group, cells);
      const auto found = without_gil([&] { return std::invoke(question, **searcher, group); });
      for (const auto& answer : found) answers.append(convert(answer, shared));
      check_signals();
    }
    return answers;
  };
}

py::object check(SharedIndex& shared, py::handle from, py::handle to, py::object answer,
                 const py::dict& options) {
  std::optional<Attempt> attempt;
  std::vector<std::string> words;
  if (from.is_none() && to.is_none()) {
    words.reserve(16);
    for (const py::handle word : answer) words.emplace_back(text_of(word));
  } else {
    attempt = attempt_of(from, to, answer);
  }
  const auto searcher = borrow(shared, "distances", options);
  Verdict verdict;
  const auto work = [&] {
    verdict = attempt ? (*searcher)->grade(*attempt) : (*searcher)->check(words);
    return beaten_par(shared.dictionary(), verdict).has_value();
  };
  const bool is_quick = options.empty() && (attempt ? attempt->text.size() : words.size()) < 1000;
  const bool under_par = is_quick ? work() : without_gil(work);
  return verdict_of(verdict, under_par, shared);
}

py::dict distances(SharedIndex& shared, py::handle word, const py::dict& options) {
  const std::string_view text = text_of(word);
  const auto searcher = borrow(shared, "distances", options);
  py::dict steps;
  for (const Distance& distance : without_gil([&] { return (*searcher)->distances(text); })) {
    check_signals();
    steps[shared.word(distance.word)] = distance.steps;
  }
  return steps;
}

std::vector<std::string> next_ladder(LadderGraph::Iterator& ladders) {
  check_signals();  // list() would never check for Ctrl-C, and there may be 2^64 ladders.
  if (ladders == std::default_sentinel) throw py::stop_iteration{};
  std::vector<std::string> words = (*ladders).words();
  ++ladders;
  return words;
}

// A `convert` that needs only the answer: a function of it, or a pointer to a member.
auto take(auto part) {
  return [=](const auto& answer, SharedIndex&) { return std::invoke(part, answer); };
}

}  // namespace

void define_searches(py::module_& module, py::class_<SharedIndex>& index) {
  verdict_class = py::object{py::module_::import("wordladder._results").attr("Verdict")}.release();
  verdict_fields = py::tuple{verdict_class.attr("__dataclass_fields__")}.release();
  py::class_<LadderGraph::Iterator>{module, "LadderIterator"}
      .def("__iter__", [](py::object self) { return self; })
      .def("__next__", &next_ladder)
      // Without this, pybind11 aborts the interpreter under pickle's protocols 0 and 1.
      .def("__reduce__",
           [](py::handle) { throw py::type_error{"cannot pickle an iterator of ladders"}; });

  const auto reason = [](const LadderView& ladder) { return to_string(ladder.reason()); };
  const auto verdict = [](const Verdict& found, SharedIndex& shared) {
    return verdict_of(found, {}, shared);
  };
  index.def("shortest", for_pair<&Searcher::shortest, true>("ladder", list_of))
      .def("length", for_pair<&Searcher::length, true>("length", take(std::identity{})))
      .def("reason", for_pair<&Searcher::shortest, true>("count", take(reason)))
      .def("all", for_pair<&Searcher::all>("count", take(&LadderGraph::begin)))
      .def("count", for_pair<&Searcher::count>("count", take(std::identity{})))
      .def("hint", for_pair<&Searcher::hint>("hint", take(&Hint::words)))
      .def("shortest_each", for_batch<&Searcher::shortest_each>("ladder", list_of))
      .def("length_each", for_batch<&Searcher::length_each>("length", take(&PairLength::length)))
      .def("count_each", for_batch<&Searcher::count_each>("count", take(&PairCount::count)))
      .def("check_each", for_batch<&Searcher::grade_each, Attempt>("distances", verdict))
      .def("check", &check)
      .def("distances", &distances);
}

}  // namespace ladder::python
