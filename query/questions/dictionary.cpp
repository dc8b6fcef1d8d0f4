#include "query/questions/dictionary.hpp"

#include <algorithm>
#include <filesystem>

namespace ladder {
namespace {

/// As many results as fit in 256 MiB if each is as large as a PuzzlePool can be, within reason.
std::size_t results_to_keep(const Index& index) {
  constexpr std::size_t budget = std::size_t{256} << 20;
  constexpr std::size_t bytes_per_word = 72;
  return std::clamp<std::size_t>(budget / bytes_per_word / (index.size() + 1), 4, 64);
}

}  // namespace

// Splicing moves a Searcher between the lists without allocating, so a destructor may do it.
Dictionary::Loan::Loan(Dictionary& lender) : lender_{lender} {
  const std::lock_guard lock{lender_.mutex_};
  if (lender_.spares_.empty()) lender_.spares_.push_back({Searcher{lender_.index_}});
  borrowed_.splice(borrowed_.begin(), lender_.spares_, lender_.spares_.begin());
}

Dictionary::Loan::Loan(Dictionary& lender, const SearchOptions* options) : Loan{lender} {
  Spare& spare = borrowed_.front();
  if (options != nullptr) {
    spare.searcher.set_options(*options);
  } else if (spare.has_options) {
    spare.searcher.set_options({});
  }
  spare.has_options = options != nullptr;
}

Dictionary::Loan::~Loan() {
  const std::lock_guard lock{lender_.mutex_};
  lender_.spares_.splice(lender_.spares_.begin(), borrowed_);
}

std::any Dictionary::find(const std::string& key) {
  const std::lock_guard lock{mutex_};
  const auto found = std::ranges::find(kept_, key, &decltype(kept_)::value_type::first);
  if (found == kept_.end()) return {};
  kept_.splice(kept_.begin(), kept_, found);
  return found->second;
}

std::any Dictionary::find_or_make(const std::string& key, const WorkOptions& work,
                                  const Make& make) {
  if (std::any cached = find(key); cached.has_value()) return cached;
  std::any result = make(work);
  const std::lock_guard lock{mutex_};
  // The limit is for each type, so that many pools of puzzles do not evict the statistics.
  std::size_t same_type = 1;
  kept_.remove_if([&](const auto& entry) {
    return entry.first == key ||
           (entry.second.type() == result.type() && ++same_type > results_to_keep(index_));
  });
  kept_.emplace_front(key, result);
  return result;
}

std::string index_path(const std::optional<std::string>& file,
                       const std::optional<std::string>& bundled) {
  if (file && bundled) {
    throw Error{ErrorCode::invalid_argument,
                "--index and --dictionary each choose the index. Give only one of them."};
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
