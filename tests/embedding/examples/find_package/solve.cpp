#include <iostream>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>
#include <ladder/searcher.hpp>

int main() try {
  ladder::Searcher english{ladder::Index::open_default()};
  for (std::string_view word : english.shortest("cold", "warm")) std::cout << word << ' ';
  const auto verdict = english.grade({.from = "cold", .to = "warm", .text = "COLD,CORD"});
  std::cout << "(" << verdict.steps_left.value() << " steps left after cord)\n";

  // Builds an index in memory. write_index() writes one to a file.
  const ladder::WordList words{"hot", "dot", "dog", "lot", "log"};
  const auto index = ladder::Index::from_bytes(ladder::build_index(words));
  ladder::Searcher searcher{index};
  std::cout << searcher.count("hit", "cog") << " ladders of " << searcher.length("hit", "cog")
            << " words\n";
} catch (const ladder::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
