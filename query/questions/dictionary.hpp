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

/// The path that a program's --index and --dictionary options select. Throws Error.
std::string index_path(const std::optional<std::string>& file,
                       const std::optional<std::string>& bundled);

/// An index, with a pool of Searchers and an LRU cache of expensive results. Thread-safe.
class Dictionary {
  struct PooledSearcher {
    Searcher searcher;
    bool has_options = false;
  };

 public:
  /// Exclusive use of one Searcher from the pool, until this object is destroyed.
  class Loan {
   public:
    /// Null `options` means the defaults. Throws as Searcher::set_options does.
    Loan(Dictionary& lender, const SearchOptions* options);
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    Searcher& operator*() { return borrowed_.front().searcher; }
    Searcher* operator->() { return &**this; }

   private:
    explicit Loan(Dictionary& lender);

    Dictionary& lender_;
    std::list<PooledSearcher> borrowed_;
  };

  explicit Dictionary(const Index& index) : index_{index} {}
  Dictionary(const Dictionary&) = delete;
  Dictionary& operator=(const Dictionary&) = delete;
  virtual ~Dictionary() = default;

  [[nodiscard]] const Index& index() const { return index_; }

  /// The cached result for `key`, or else make(work), which it caches. The result should be cheap
  /// to copy. `make` must capture by value, since the server may run it after this call has ended.
  template <class Function>
  auto cached(const std::string& key, const WorkOptions& work, const Function& make) {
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
  std::list<PooledSearcher> pool_;
  std::list<std::pair<std::string, std::any>> cache_;  // The most recently used comes first.
};

/// If the verdict's ladder is legal and beats par, returns the par as a length in words. Par here
/// is the shortest ladder that has only familiar, non-sensitive words between its ends.
std::optional<std::size_t> beaten_par(Dictionary& dictionary, const Verdict& verdict);

}  // namespace ladder
