// The module wordladder._core: its errors, and the index as a dictionary. The package's Python
// files give it its signatures, its docstrings and its result types.

#include <optional>

#include <ladder/version.hpp>

#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {
namespace {

using namespace pybind11::literals;

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void raise_in_python(std::exception_ptr exception) {
  try {
    if (exception) std::rethrow_exception(exception);
  } catch (const Error& error) {
    const py::object types = py::module_::import("wordladder._errors").attr("BY_CODE");
    PyErr_SetString(types[py::int_{static_cast<int>(error.code())}].ptr(), error.what());
  }
}

SharedIndex open(const std::string& path, bool copy) {
  return SharedIndex{
      without_gil([&] { return copy ? Index::open_copy(path) : Index::open(path); })};
}

SharedIndex from_bytes(std::string_view bytes) {
  const auto view = std::as_bytes(std::span{bytes});
  return SharedIndex{without_gil([&] { return Index::from_bytes({view.begin(), view.end()}); })};
}

py::dict info(const SharedIndex& shared) {
  const IndexInfo& info = shared.index().info();
  const Spelling& spelling = info.spelling;
  return py::dict{"format_version"_a = info.format_version,
                  "words"_a = info.words,
                  "edges"_a = info.edges,
                  "components"_a = info.components,
                  "largest_component"_a = info.largest_component,
                  "table_bytes"_a = info.table_bytes,
                  "table_words"_a = info.table_words,
                  "file_bytes"_a = info.file_bytes,
                  "moves"_a = py::tuple{py::str{to_string(info.moves)}.attr("split")(",")},
                  "alphabet"_a = spelling.alphabet == Alphabet::any ? "any" : "letters",
                  "keep_case"_a = spelling.keep_case,
                  "strip_accents"_a = spelling.strip_accents,
                  "turkish"_a = spelling.turkish,
                  "has_ranks"_a = info.has_ranks,
                  "has_frequencies"_a = info.has_frequencies};
}

py::list words(SharedIndex& shared) {
  py::list list;
  for (const WordId id : without_gil([&] { return shared.index().alphabetical_ids(); })) {
    list.append(shared.word(id));
  }
  return list;
}

// Index's `property` of a word, or nothing for one that is not in the dictionary.
template <auto property>
auto look_up(const SharedIndex& shared, py::handle word) {
  const std::optional<WordId> id = shared.index().find(text_of(word));
  return id ? (shared.index().*property)(*id) : std::nullopt;
}

// Index's `method`, asked of a word.
template <auto method>
auto ask(const SharedIndex& shared, py::handle word) {
  return (shared.index().*method)(text_of(word));
}

void define_dictionary(py::module_& module, py::class_<SharedIndex>& index) {
  module.def("version", &version)
      .def("default_path", [] { return py::bytes{Index::default_path().native()}; })
      .def("open", &open)
      .def("from_bytes", &from_bytes);
  index.def("info", &info)
      .def("size", [](const SharedIndex& shared) { return shared.index().size(); })
      .def("verify",
           [](const SharedIndex& shared) { without_gil([&] { shared.index().verify(); }); })
      .def("save", [](const SharedIndex& shared,
                      const std::string& path) { without_gil([&] { shared.index().save(path); }); })
      .def("words", &words)
      .def("contains", &ask<&Index::contains>)
      .def("normalize", &ask<&Index::normalize>)
      .def("neighbors", &ask<&Index::neighbors>)
      .def("rank", &look_up<&Index::rank>)
      .def("frequency", &look_up<&Index::frequency>);
}

}  // namespace

std::string_view text_of(py::handle word) {
  if (!py::isinstance<py::str>(word)) {
    throw py::type_error{std::string{"A word must be a str, not "} + Py_TYPE(word.ptr())->tp_name};
  }
  Py_ssize_t size = 0;
  const char* const text = PyUnicode_AsUTF8AndSize(word.ptr(), &size);
  if (text != nullptr) return {text, static_cast<std::size_t>(size)};
  if (PyErr_ExceptionMatches(PyExc_UnicodeError) == 0) throw py::error_already_set{};
  PyErr_Clear();
  throw Error{
      ErrorCode::invalid_word,
      "A word has a lone surrogate. Decode its text with the encoding that it was saved in."};
}

std::vector<std::string> texts_of(const py::iterable& words) {
  std::vector<std::string> texts;
  for (const py::handle word : words) texts.emplace_back(text_of(word));
  return texts;
}

}  // namespace ladder::python

PYBIND11_MODULE(_core, module) {
  namespace python = ladder::python;
  pybind11::register_local_exception_translator(&python::raise_in_python);
  pybind11::class_<python::SharedIndex> index{module, "Index"};
  python::define_dictionary(module, index);
  python::define_questions(module, index);
  python::define_research(module, index);
  python::define_building(module);
}
