#include <ladder/ladder.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ladder_status status) {
  if (status == LADDER_OK) return;
  fprintf(stderr, "error %d: %s\n", (int)status, ladder_last_error());
  exit(2);
}

static void print(const char* label, const ladder_words* words) {
  printf("%s:", label);
  for (size_t i = 0; i < ladder_words_size(words); ++i) printf(" %s", ladder_words_at(words, i));
  printf("\n");
}

int main(void) {
  ladder_index* index;
  ladder_searcher* searcher;
  check(ladder_index_open_default(&index));
  check(ladder_searcher_new(index, NULL, &searcher));

  ladder_words* words;
  check(ladder_shortest(searcher, "cold", "warm", &words));
  print("ladder", words);
  ladder_words_free(words);
  check(ladder_hint(searcher, "cat", "dog", &words));
  print("hint", words);
  ladder_words_free(words);

  const char* played[] = {"cat", "cot", "dog"};
  ladder_verdict verdict;
  check(ladder_check(searcher, played, 3, &verdict));
  if (!verdict.valid) printf("word %zu is wrong\n", verdict.position);

  const ladder_puzzle_rules rules = {.steps = 4, .letters = 4, .top = 5000};
  ladder_puzzle_pool* pool;
  ladder_puzzles* puzzles;
  check(ladder_puzzle_pool_new(index, &rules, &pool));
  check(ladder_puzzles_by_date(pool, "2027-01-01", 2, &puzzles));
  for (size_t i = 0; i < ladder_puzzles_size(puzzles); ++i) {
    const ladder_puzzle* puzzle = ladder_puzzles_at(puzzles, i);
    print(puzzle->date, puzzle->ladder);
  }

  ladder_puzzles_free(puzzles);
  ladder_puzzle_pool_free(pool);
  ladder_searcher_free(searcher);
  ladder_index_free(index);
  return 0;
}
