#pragma once

// What Python's threads share. The GIL guards it: hold the GIL to use anything declared here.

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <ladder/index.hpp>
#include <ladder/searcher.hpp>

namespace ladder::python {

namespace py = pybind11;

/// An index, with its idle searchers and the Python strings of the words that were asked for.
class SharedIndex {
 public:
  class Lease;

  explicit SharedIndex(const Index& index) : index_{index} {}
  SharedIndex(SharedIndex&&) noexcept = default;

  /// It may be used without the GIL.
  [[nodiscard]] const Index& index() const { return index_; }

  py::object word(WordId id) {
    if (words_.empty()) words_.resize(index_.size());
    if (!words_[id]) words_[id] = py::str{index_.word(id)};
    return words_[id];
  }

 private:
  Index index_;
  std::vector<std::unique_ptr<Searcher>> idle_;  // None has options.
  std::vector<py::object> words_;
};

/// One call's own Searcher, which it may use without the GIL. Even a call that keeps the GIL needs
/// its own, since any allocation may start the garbage collector, and so let another thread run.
class SharedIndex::Lease {
 public:
  /// `options` may be null.
  Lease(SharedIndex& shared, const SearchOptions* options)
      : shared_{shared}, has_options_{options != nullptr} {
    if (shared.idle_.empty()) shared.idle_.push_back(std::make_unique<Searcher>(shared.index_));
    if (has_options_) shared.idle_.back()->set_options(*options);
    searcher_ = std::move(shared.idle_.back());
    shared.idle_.pop_back();
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  ~Lease() {
    try {
      if (has_options_) searcher_->set_options({});
      shared_.idle_.push_back(std::move(searcher_));
    } catch (const std::exception&) {
      searcher_.reset();  // Out of memory. The next call makes another.
    }
  }

  Searcher& operator*() const { return *searcher_; }
  Searcher* operator->() const { return searcher_.get(); }

 private:
  SharedIndex& shared_;
  bool has_options_;
  std::unique_ptr<Searcher> searcher_;
};

/// The UTF-8 of a str, valid while it lives. Raises TypeError for anything else, and throws Error
/// (invalid_word) for a lone surrogate.
std::string_view text_of(py::handle word);

/// Copies of the text of each word.
std::vector<std::string> texts_of(const py::iterable& words);

// Each file adds its part of the module. wordladder/_core.pyi declares them all.
void define_questions(py::module_& module, py::class_<SharedIndex>& index);
void define_research(py::module_& module, py::class_<SharedIndex>& index);
void define_building(py::module_& module);

}  // namespace ladder::python
