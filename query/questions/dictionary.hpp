#pragma once

#include <any>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include <ladder/searcher.hpp>
#include <ladder/work_options.hpp>

namespace ladder {

/// The index that a program's --index and --dictionary choose. Throws Error.
std::string index_path(const std::optional<std::string>& file,
                       const std::optional<std::string>& bundled);

/// An index, and what is worth keeping from one question to the next. Threads may share it.
class Dictionary {
  struct Spare {
    Searcher searcher;
    bool has_options = false;
  };

 public:
  /// A Searcher that one thread has to itself, until this object ends.
  class Loan {
   public:
    /// `options` may be null. Throws as Searcher::set_options does.
    Loan(Dictionary& lender, const SearchOptions* options);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Searcher& operator*() { return borrowed_.front().searcher; }
    Searcher* operator->() { return &**this; }

   private:
    explicit Loan(Dictionary& lender);

    Dictionary& lender_;
    std::list<Spare> borrowed_;
  };

  explicit Dictionary(const Index& index) : index_{index} {}
  Dictionary(const Dictionary&) = delete;
  Dictionary& operator=(const Dictionary&) = delete;
  virtual ~Dictionary() = default;

  [[nodiscard]] const Index& index() const { return index_; }

  /// make(work), or what it returned for this `key` recently. The result should be cheap to copy.
  /// `make` must capture by value, since the server lets it outlive the call.
  template <class Function>
  auto kept(const std::string& key, const WorkOptions& work, const Function& make) {
    return std::any_cast<decltype(make(work))>(find_or_make(key, work, make));
  }

 protected:
  using Make = std::function<std::any(const WorkOptions&)>;

  /// The cached result for `key`, or an empty value.
  std::any find(const std::string& key);
  virtual std::any find_or_make(const std::string& key, const WorkOptions& work, const Make& make);

 private:
  Index index_;
  std::mutex mutex_;
  std::list<Spare> spares_;
  std::list<std::pair<std::string, std::any>> kept_;  // The last used comes first.
};

/// The par of a setter's own puzzle is the shortest ladder whose words in between are familiar and
/// not sensitive. Returns its length if the verdict is on a legal ladder that is shorter still.
std::optional<std::size_t> beaten_par(Dictionary& dictionary, const Verdict& verdict);

}  // namespace ladder
