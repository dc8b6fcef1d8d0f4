#pragma once

// The state that Python's threads share. Hold the GIL to use anything declared here.

#include <memory>
#include <string_view>
#include <vector>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "query/index/index_data.hpp"
#include "query/questions/dictionary.hpp"
#include "query/questions/parameters.hpp"

namespace ladder::python {

namespace py = pybind11;

struct BorrowedSearcher;

/// A dictionary, with a cache of its words as Python strings.
class SharedIndex {
 public:
  explicit SharedIndex(const Index& index) : dictionary_{std::make_unique<Dictionary>(index)} {}

  /// These two may be used without the GIL.
  [[nodiscard]] Dictionary& dictionary() const { return *dictionary_; }
  [[nodiscard]] const Index& index() const { return dictionary_->index(); }

  py::object word(WordId id) {
    if (words_.empty()) words_.resize(index().size());
    if (!words_[id]) words_[id] = py::str{index().word(id)};
    return words_[id];
  }

  /// Finding a cached string is faster than creating one, and its hash is already computed.
  py::object word(std::string_view text) {
    const WordId id = Internals::data(index()).words().find(text);
    return id == no_word ? py::cast(text) : word(id);
  }

  /// The Searcher of the last call that had options, for the next that repeats them.
  std::shared_ptr<BorrowedSearcher>& last_searcher() { return last_searcher_; }

 private:
  std::unique_ptr<Dictionary> dictionary_;
  std::vector<py::object> words_;
  std::shared_ptr<BorrowedSearcher> last_searcher_;
};

/// The UTF-8 of a str, valid while it lives. Raises TypeError for anything else, and throws Error
/// (invalid_word) for a lone surrogate.
std::string_view text_of(py::handle word);

/// Converts keyword arguments, with _ for -, to a question's parameters. Unless `with_words`, any
/// that is not one of its options raises TypeError. None is skipped, and a range may be a tuple.
Parameters parameters_of(std::string_view question, const py::dict& keywords, bool with_words);

// Each file adds its part of the module. wordladder/_core.pyi declares them all.
void define_searches(py::module_& module, py::class_<SharedIndex>& index);
void define_building(py::module_& module);

}  // namespace ladder::python
