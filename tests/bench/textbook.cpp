// The textbook solution, as a peer for --list: load the words into a hash set, and run BFS.

#include <cctype>
#include <cstdio>
#include <fstream>
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::unordered_set<std::string> words;
  std::ifstream list{argv[1]};
  for (std::string line; std::getline(list, line);) {
    for (char& letter : line)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    words.insert(line);
  }

  std::queue<std::pair<std::string, int>> queue;
  queue.emplace(argv[2], 1);
  words.erase(argv[2]);
  for (; !queue.empty(); queue.pop()) {
    auto [word, length] = queue.front();
    if (word == argv[3]) return std::printf("%d\n", length) < 0 ? 2 : 0;
    for (char& letter : word) {
      const char kept = letter;
      for (letter = 'a'; letter <= 'z'; ++letter) {
        if (words.erase(word) > 0) queue.emplace(word, length + 1);
      }
      letter = kept;
    }
  }
  return std::puts("0") < 0 ? 2 : 1;
}
