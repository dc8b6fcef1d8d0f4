// The module wordladder._core: its errors, and the index as a dictionary. The package's Python
// files give it its signatures, its docstrings and its result types.

#include <optional>
#include <utility>

#include <ladder/version.hpp>
#include <ladder/worksheet.hpp>

#include "common/format/overwrite_guard.hpp"
#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"
#include "query/index/index_data.hpp"
#include "query/questions/ask.hpp"

namespace ladder::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void raise_in_python(std::exception_ptr exception) {
  try {
    if (exception) std::rethrow_exception(exception);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::cancelled) return;  // A signal handler's exception is pending.
    const py::object types = py::module_::import("wordladder._errors").attr("BY_CODE");
    PyErr_SetString(types[py::int_{static_cast<int>(error.code())}].ptr(), error.what());
  }
}

py::bytes path_of(const std::optional<std::string>& bundled) { return index_path({}, bundled); }

SharedIndex open(const std::string& path, bool copy) {
  return SharedIndex{
      without_gil([&] { return copy ? Index::open(path) : Index::open_mapped(path); })};
}

SharedIndex from_bytes(std::string_view bytes) {
  const auto view = std::as_bytes(std::span{bytes});
  return SharedIndex{without_gil([&] { return Index::from_bytes({view.begin(), view.end()}); })};
}

// Returns a warning, if there is one.
std::optional<std::string> save(const SharedIndex& shared, const std::string& path) {
  Unlocked unlocked;
  const OverwriteGuard guard{path};
  shared.index().save(path);
  return guard.owner_warning();
}

py::bytes to_bytes(const SharedIndex& shared) {
  const std::span<const std::byte> bytes = Internals::data(shared.index()).file().bytes();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::pair<std::string, std::string_view> ask_by_name(const SharedIndex& shared,
                                                     std::string_view question,
                                                     const py::dict& parameters, unsigned threads) {
  const Parameters given = parameters_of(question, parameters, true);
  Answer answer = without_gil([&] { return ladder::ask(shared.dictionary(), given, {{threads}}); });
  return {std::move(answer.body), answer.media_type};
}

py::list words(SharedIndex& shared) {
  py::list list;
  for (const WordId id : without_gil([&] { return shared.index().alphabetical_ids(); })) {
    check_signals();
    list.append(shared.word(id));
  }
  return list;
}

std::string make_worksheet(const SharedIndex& shared, const py::list& rows,
                           std::string_view title) {
  std::vector<Puzzle> puzzles;
  for (const py::handle row : rows) {
    Puzzle& puzzle = puzzles.emplace_back();
    for (const py::handle word : row.attr("ladder")) puzzle.ladder.emplace_back(text_of(word));
    if (!row.attr("date").is_none()) puzzle.date = parse_date(text_of(py::str{row.attr("date")}));
    puzzle.own = row.attr("own").cast<bool>();
    puzzle.shortest_steps = row.attr("shortest_steps").cast<std::uint32_t>();
  }
  return without_gil([&] { return worksheet(shared.index(), puzzles, title); });
}

// Index's `property` of a word, or nothing for one that is not in the dictionary.
template <auto property>
auto look_up(const SharedIndex& shared, py::handle word) {
  const std::optional<WordId> id = shared.index().find(text_of(word));
  return id ? (shared.index().*property)(*id) : std::nullopt;
}

// Calls Index's `method` on a word.
template <auto method>
auto ask(const SharedIndex& shared, py::handle word) {
  return (shared.index().*method)(text_of(word));
}

void define_module(py::module_& module) {
  py::register_local_exception_translator(&raise_in_python);
  py::class_<SharedIndex> index{module, "Index"};
  module.def("version", &version)
      .def("index_path", &path_of)
      .def("open", &open)
      .def("from_bytes", &from_bytes);
  index.def("ask", &ask_by_name)
      .def("size", [](const SharedIndex& shared) { return shared.index().size(); })
      .def("save", &save)
      .def("to_bytes", &to_bytes)
      .def("words", &words)
      .def("worksheet", &make_worksheet)
      .def("contains", &ask<&Index::contains>)
      .def("normalize", &ask<&Index::normalize>)
      .def("letters", &ask<&Index::letters>)
      .def("neighbors", &ask<&Index::neighbors>)
      .def("rank", &look_up<&Index::rank>)
      .def("frequency", &look_up<&Index::frequency>);
  define_searches(module, index);
  define_building(module);
}

}  // namespace
}  // namespace ladder::python

PYBIND11_MODULE(_core, module) { ladder::python::define_module(module); }
