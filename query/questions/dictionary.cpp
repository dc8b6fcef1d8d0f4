#include "query/questions/dictionary.hpp"

#include <algorithm>

#include "common/words/quote.hpp"

namespace ladder {
namespace {

/// How many results to cache: as many of the largest PuzzlePools as fit in 256 MiB, from 4 to 64.
std::size_t cache_capacity(const Index& index) {
  constexpr std::size_t budget = std::size_t{256} << 20;
  constexpr std::size_t bytes_per_word = 72;
  return std::clamp<std::size_t>(budget / bytes_per_word / (index.size() + 1), 4, 64);
}

}  // namespace

// Splicing moves a Searcher between the lists without allocating, so a destructor may do it.
Dictionary::Loan::Loan(Dictionary& lender) : lender_{lender} {
  const std::lock_guard lock{lender_.mutex_};
  if (lender_.pool_.empty()) lender_.pool_.push_back({Searcher{lender_.index_}});
  borrowed_.splice(borrowed_.begin(), lender_.pool_, lender_.pool_.begin());
}

Dictionary::Loan::Loan(Dictionary& lender, const SearchOptions* options) : Loan{lender} {
  PooledSearcher& pooled = borrowed_.front();
  if (options != nullptr) {
    pooled.searcher.set_options(*options);
  } else if (pooled.has_options) {
    pooled.searcher.set_options({});
  }
  pooled.has_options = options != nullptr;
}

Dictionary::Loan::~Loan() {
  const std::lock_guard lock{lender_.mutex_};
  lender_.pool_.splice(lender_.pool_.begin(), borrowed_);
}

std::any Dictionary::find(const std::string& key) {
  const std::lock_guard lock{mutex_};
  const auto found = std::ranges::find(cache_, key, &decltype(cache_)::value_type::first);
  if (found == cache_.end()) return {};
  cache_.splice(cache_.begin(), cache_, found);
  return found->second;
}

std::any Dictionary::find_or_make(const std::string& key, const WorkOptions& work,
                                  const Make& make) {
  if (std::any cached = find(key); cached.has_value()) return cached;
  std::any result = make(work);
  const std::lock_guard lock{mutex_};
  // The limit is for each type, so that many pools of puzzles do not evict the statistics.
  std::size_t same_type = 1;
  cache_.remove_if([&](const auto& entry) {
    return entry.first == key ||
           (entry.second.type() == result.type() && ++same_type > cache_capacity(index_));
  });
  cache_.emplace_front(key, result);
  return result;
}

std::string index_path(const std::optional<std::string>& file,
                       const std::optional<std::string>& bundled) {
  if (file && bundled) {
    refuse("--index and --dictionary each choose the index. Give only one of them.");
  }
  if (file) return *file;
  return (bundled ? Index::bundled_path(*bundled) : Index::default_path()).string();
}

std::optional<std::size_t> beaten_par(Dictionary& dictionary, const Verdict& verdict) {
  const Index& index = dictionary.index();
  const auto& words = verdict.words;
  const auto counts_for_par = [&](const std::string& word) {
    const Roles roles = index.roles(*index.find(word));
    return roles.familiar && !roles.sensitive;
  };
  if (!verdict.valid() || words.size() < 3 || !index.info().has_familiar ||
      std::all_of(words.begin() + 1, words.end() - 1, counts_for_par)) {
    return std::nullopt;
  }
  const SearchOptions options{.only_familiar = true, .avoid_sensitive = index.info().has_sensitive};
  const std::size_t par =
      Dictionary::Loan(dictionary, &options)->length(words.front(), words.back());
  return par > words.size() ? std::optional{par} : std::nullopt;
}

}  // namespace ladder
