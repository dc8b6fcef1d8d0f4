// The usual way to save a word graph, as a peer for indexing and for start-up: wildcard buckets,
// an adjacency_list, and the archive that Boost.Graph itself provides.

#include <array>
#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <boost/graph/adj_list_serialize.hpp>
#include <boost/serialization/string.hpp>
#include <climits>
#include <clocale>
#include <cstdlib>
#include <cwctype>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>

#include "tests/bench/boost_search.hpp"
#include "tests/bench/utf8_letters.hpp"

namespace ladder::bench {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, std::string>;

/// Converts a line to lower case. Returns whether it is all letters.
bool make_word(std::string& line) {
  std::string word;
  for (std::size_t i = 0; i < line.size(); i += letter_bytes(line, i)) {
    wchar_t letter = static_cast<unsigned char>(line[i]);
    const bool is_ascii = letter < 0x80;
    if (!is_ascii) std::mbtowc(&letter, &line[i], line.size() - i);
    if (std::iswalpha(letter) == 0) return false;
    letter = static_cast<wchar_t>(std::towlower(letter));
    std::array<char, MB_LEN_MAX> bytes{static_cast<char>(letter)};
    word.append(bytes.data(), is_ascii ? 1 : std::wctomb(bytes.data(), letter));
  }
  line = word;
  return !line.empty();
}

void build(const std::string& list_path, const std::string& archive_path) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  std::ifstream list{list_path};
  std::vector<std::string> words;
  for (std::string line; std::getline(list, line);) {
    if (make_word(line)) words.push_back(line);
  }
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());

  Graph graph{words.size()};
  std::unordered_map<std::string, std::vector<std::uint32_t>> buckets;
  for (std::uint32_t vertex = 0; vertex < words.size(); ++vertex) {
    const std::string& word = graph[vertex] = words[vertex];
    for (std::size_t i = 0; i < word.size(); i += letter_bytes(word, i)) {
      auto& bucket = buckets[std::string{word}.replace(i, letter_bytes(word, i), "*")];
      for (const std::uint32_t other : bucket) add_edge(other, vertex, graph);
      bucket.push_back(vertex);
    }
  }

  std::ofstream file{archive_path, std::ios::binary};
  boost::archive::binary_oarchive{file} << graph;
  file.close();
  std::cout << num_vertices(graph) << ' ' << num_edges(graph) << std::endl;
  std::_Exit(0);  // Skip the destructors, so that they are not timed.
}

void query(const std::string& archive_path, const std::string& from, const std::string& to) {
  std::ifstream file{archive_path, std::ios::binary};
  Graph graph;
  boost::archive::binary_iarchive{file} >> graph;

  const auto find = [&](const std::string& word) {
    const auto [first, last] = vertices(graph);
    return static_cast<std::uint32_t>(*std::partition_point(
        first, last - 1, [&](std::size_t vertex) { return graph[vertex] < word; }));
  };
  std::vector<std::uint32_t> path;
  BoostSearch{graph}(find(from), find(to), path);
  for (const std::uint32_t vertex : path) std::cout << graph[vertex] << ' ';
  std::cout << std::endl;
  std::_Exit(0);  // Skip the destructors, so that they are not timed.
}

}  // namespace
}  // namespace ladder::bench

int main(int argc, char** argv) {
  const std::vector<std::string> words{argv + 1, argv + argc};
  if (words.size() == 3 && words[0] == "build") ladder::bench::build(words[1], words[2]);
  if (words.size() == 4 && words[0] == "query") ladder::bench::query(words[1], words[2], words[3]);
  std::cerr << "Usage: stock_archive build LIST ARCHIVE | query ARCHIVE FROM TO\n";
  return 2;
}
