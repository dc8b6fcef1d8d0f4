#include <iostream>

#include <ladder/index.hpp>
#include <ladder/indexer.hpp>
#include <ladder/searcher.hpp>

int main() try {
  // The bundled English index. Index::open(path) opens any other.
  ladder::Searcher english{ladder::Index::open_default()};
  for (std::string_view word : english.shortest("cold", "warm")) std::cout << word << '\n';

  // An index of your own, made in memory. write_index() makes a file.
  const ladder::WordList words{"hot", "dot", "dog", "lot", "log"};
  const auto index = ladder::Index::from_bytes(ladder::build_index(words));
  ladder::Searcher searcher{index};
  std::cout << searcher.count("hit", "cog") << " ladders of " << searcher.length("hit", "cog")
            << " words\n";
} catch (const ladder::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
