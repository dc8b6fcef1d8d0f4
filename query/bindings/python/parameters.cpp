// Converts Python's arguments to words, and to the parameters of a question.

#include <algorithm>

#include "common/words/strings.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {
namespace {

/// An integer, or several with `separator` between them. Raises TypeError for anything else.
std::string digits_of(py::handle value, char separator) {
  if (separator == 0 || !py::isinstance<py::iterable>(value)) {
    const auto number = py::reinterpret_steal<py::object>(PyNumber_Index(value.ptr()));
    if (!number) throw py::error_already_set{};
    return py::str{"{:d}"}.format(number);
  }
  std::vector<std::string> parts;
  for (const py::handle part : value) parts.push_back(digits_of(part, 0));
  return joined(parts, {&separator, 1});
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

Parameters parameters_of(std::string_view question, const py::dict& keywords, bool with_words) {
  Parameters given{find_question(question), Parameters::api};
  for (const auto& [keyword, value] : keywords) {
    std::string name{text_of(keyword)};
    if (name.ends_with('_')) name.pop_back();  // As in from_.
    std::ranges::replace(name, '_', '-');
    const Option* const option = given.option(name);
    if (!with_words && (option == nullptr || option->place == Option::operand)) {
      throw py::type_error{"Unexpected keyword argument '" + keyword.cast<std::string>() + "'"};
    }
    if (value.is_none()) continue;
    const Option::Kind kind = option == nullptr ? Option::flag : option->kind;
    if (py::isinstance<py::str>(value) && (with_words || kind != Option::number)) {
      given.add(name, std::string{text_of(value)});
    } else if (kind == Option::texts) {
      for (const py::handle word : value) given.add(name, std::string{text_of(word)});
    } else if (kind == Option::flag) {
      given.add(name, py::bool_{py::reinterpret_borrow<py::object>(value)} ? "true" : "false");
    } else if (kind == Option::number || option->separator != 0) {
      given.add(name, digits_of(value, option->separator));
    } else {
      // A word must be a str. Any other value, such as a date, stands for its text.
      const bool is_word = option->place == Option::operand || option->value == "WORD";
      given.add(name, is_word ? std::string{text_of(value)} : std::string{py::str{value}});
    }
  }
  return given;
}

}  // namespace ladder::python
