// Puzzles, statistics, measures and exports.

#include <optional>

#include <ladder/export.hpp>
#include <ladder/measures.hpp>
#include <ladder/puzzle.hpp>
#include <ladder/stats.hpp>
#include <ladder/worksheet.hpp>

#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {
namespace {

using namespace pybind11::literals;

PuzzlePool make_pool(const SharedIndex& shared, std::uint32_t steps, std::uint32_t max_steps,
                     std::optional<std::uint32_t> letters, py::handle to,
                     std::optional<std::uint32_t> top, bool unique, unsigned threads) {
  PuzzleRules rules{
      .steps = steps, .letters = letters, .top = top, .unique = unique, .max_steps = max_steps};
  if (!to.is_none()) rules.to = text_of(to);
  Unlocked unlocked;
  return {shared.index(), rules, {threads}};
}

py::list draw(const PuzzlePool& pool, std::uint64_t number, std::optional<std::uint64_t> seed,
              const std::optional<std::string>& date) {
  PuzzleChoice choice{.number = number, .seed = seed};
  if (date) choice.date = parse_date(*date);
  py::list list;
  for (const Puzzle& puzzle : without_gil([&] { return pool.draw(choice); })) {
    check_signals();
    const auto day = puzzle.date ? std::optional{format_date(*puzzle.date)} : std::nullopt;
    list.append(py::make_tuple(puzzle.ladder, puzzle.count, puzzle.rarest_rank, day, puzzle.detour,
                               puzzle.difficulty));
  }
  return list;
}

py::dict fields_of(const GraphStats& graph) {
  py::dict best_connected;
  for (const auto& [word, neighbors] : graph.best_connected) {
    best_connected[py::str{word}] = neighbors;
  }
  return py::dict{**dict_of(graph), "diameter_ladder"_a = graph.diameter_ladder,
                  "best_connected"_a = best_connected};
}

py::tuple stats(const SharedIndex& shared, unsigned threads) {
  const Stats found = without_gil([&] { return compute_stats(shared.index(), {threads}); });
  py::dict by_length;
  for (const auto& [letters, graph] : found.by_length) {
    by_length[py::int_{letters}] = fields_of(graph);
  }
  return py::make_tuple(fields_of(found.whole), by_length);
}

Measurer make_measurer(const SharedIndex& shared) {
  return without_gil([&] { return Measurer{shared.index()}; });
}

// Of `words`, or for None of every word.
py::list measure(const Measurer& measurer, const py::object& words, unsigned threads,
                 const py::function& make_result) {
  const auto texts = words.is_none() ? std::nullopt : std::optional{texts_of(words)};
  std::vector<Measures> rows;
  without_gil([&] {
    const auto take = [&](const Measures& row) { rows.push_back(row); };
    const WorkOptions work{threads};
    texts ? measurer.measure_each(*texts, take, work) : measurer.measure_all(take, work);
  });
  py::list list;
  for (const Measures& row : rows) list.append(make_result(**dict_of(row)));
  return list;
}

std::string export_text(const SharedIndex& shared, std::string_view format) {
  std::string text;
  Unlocked unlocked;
  export_graph(shared.index(), parse_export_format(format),
               [&](std::string_view lines) { text += lines; });
  return text;
}

py::list edges(SharedIndex& shared) {
  py::list list;
  for (const WordId id : without_gil([&] { return shared.index().alphabetical_ids(); })) {
    check_signals();
    for (const WordId other : shared.index().neighbor_ids(id)) {
      if (id < other) list.append(py::make_tuple(shared.word(id), shared.word(other)));
    }
  }
  return list;
}

}  // namespace

std::string make_worksheet(
    const SharedIndex& shared,
    const std::vector<std::pair<std::vector<std::string>, std::string>>& days) {
  std::vector<Puzzle> puzzles;
  for (const auto& [ladder, day] : days) {
    puzzles.emplace_back().ladder = ladder;
    if (!day.empty()) puzzles.back().date = parse_date(day);
  }
  return without_gil([&] { return worksheet(shared.index(), puzzles); });
}

void define_research(py::module_& module, py::class_<SharedIndex>& index) {
  py::class_<PuzzlePool>{module, "PuzzlePool"}.def("draw", &draw);
  py::class_<Measurer>{module, "Measurer"}.def("measure", &measure);
  index.def("puzzle_pool", &make_pool)
      .def("worksheet", &make_worksheet)
      .def("measurer", &make_measurer)
      .def("stats", &stats)
      .def("export", &export_text)
      .def("edges", &edges);
}

}  // namespace ladder::python
