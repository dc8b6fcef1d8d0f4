#include <ladder/ladder.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ladder_status status) {
  if (status == LADDER_OK) return;
  fprintf(stderr, "%s\n", ladder_last_error());
  exit(2);
}

int main(void) {
  ladder_index* index;
  ladder_searcher* searcher;
  ladder_words* words;
  check(ladder_index_open_default(&index));
  check(ladder_searcher_new(index, NULL, &searcher));
  check(ladder_shortest(searcher, "cat", "dog", &words));
  for (size_t i = 0; i < ladder_words_size(words); ++i) puts(ladder_words_at(words, i));

  const char* parameters[] = {"from", "work", "to", "play", NULL};
  char* json;
  check(ladder_ask(index, "count", parameters, &json));
  printf("%s", json);

  ladder_text_free(json);
  ladder_words_free(words);
  ladder_searcher_free(searcher);
  ladder_index_free(index);
  return 0;
}
