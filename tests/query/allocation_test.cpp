#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <new>

#include <ladder/searcher.hpp>

#include "tests/support/random_dictionary.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes == 0 ? 1 : bytes);
}

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  void* const memory = operator new(bytes, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

namespace ladder::test {

BOOST_AUTO_TEST_CASE(a_warm_searcher_allocates_nothing_for_listed_ends) {
  const RandomDictionary dictionary{1, Moves{}};
  for (const std::uint64_t table_bytes : {0U, 1U << 20}) {
    Searcher searcher{dictionary.index(table_bytes)};
    BOOST_TEST_REQUIRE((searcher.index().info().table_words > 0) == (table_bytes > 0));
    const auto allocations_for_every_pair = [&] {
      const std::size_t before = allocations;
      for (const std::string& from : dictionary.words()) {
        for (const std::string& to : dictionary.words()) searcher.shortest(from, to);
      }
      return allocations - before;
    };
    BOOST_TEST(allocations_for_every_pair() > 0U);
    BOOST_TEST(allocations_for_every_pair() == 0U);
  }
}

BOOST_AUTO_TEST_CASE(keeping_a_ladder_allocates_nothing) {
  const RandomDictionary dictionary{1, Moves{}};
  Searcher searcher{dictionary.index()};
  const std::string_view from = searcher.index().word(0);
  const std::string_view to = searcher.index().word(5);
  LadderView kept;
  for (int round = 0; round < 100; ++round) kept = searcher.shortest(from, to);
  const std::size_t before = allocations;
  for (int round = 0; round < 10'000; ++round) kept = searcher.shortest(from, to);
  BOOST_TEST(allocations == before);
  BOOST_TEST(!kept.empty());
}

}  // namespace ladder::test
