/* The C interface of 1.0.0. It compiles only if no constant, structure or signature has changed. */

#include <ladder/ladder.h>

#define HOLDS(fact) _Static_assert(fact, #fact)
#define SAME_SIZE(name) HOLDS(sizeof(ladder_##name) == sizeof(struct name))
#define SAME_FIELD(name, field)                                           \
  HOLDS(offsetof(ladder_##name, field) == offsetof(struct name, field) && \
        sizeof(((ladder_##name*)0)->field) == sizeof(((struct name*)0)->field))

HOLDS(LADDER_OK == 0);
HOLDS(LADDER_ERROR_IO == 1);
HOLDS(LADDER_ERROR_NOT_AN_INDEX == 2);
HOLDS(LADDER_ERROR_DAMAGED_INDEX == 3);
HOLDS(LADDER_ERROR_UNSUPPORTED_VERSION == 4);
HOLDS(LADDER_ERROR_INVALID_WORD == 5);
HOLDS(LADDER_ERROR_INVALID_ARGUMENT == 6);
HOLDS(LADDER_ERROR_BAD_LIST == 7);
HOLDS(LADDER_ERROR_LIMIT == 8);
HOLDS(LADDER_ERROR_NEEDS_RANKS == 9);
HOLDS(LADDER_ERROR_OUT_OF_MEMORY == 100);
HOLDS(LADDER_ERROR_INTERNAL == 101);
HOLDS(LADDER_REASON_NONE == 0);
HOLDS(LADDER_REASON_DIFFERENT_LENGTHS == 1);
HOLDS(LADDER_REASON_NOT_IN_DICTIONARY == 2);
HOLDS(LADDER_REASON_NOT_CONNECTED == 3);
HOLDS(LADDER_REQUIRE_NONE == 0);
HOLDS(LADDER_REQUIRE_END == 1);
HOLDS(LADDER_REQUIRE_BOTH == 2);
HOLDS(LADDER_PREFER_ALPHABETICAL == 0);
HOLDS(LADDER_PREFER_COMMON == 1);
HOLDS(LADDER_COST_STEPS == 0);
HOLDS(LADDER_COST_RARITY == 1);
HOLDS(LADDER_COST_ALPHABET == 2);
HOLDS(LADDER_FAULT_NONE == 0);
HOLDS(LADDER_FAULT_NOT_IN_DICTIONARY == 1);
HOLDS(LADDER_FAULT_NOT_ONE_STEP == 2);
HOLDS(LADDER_FAULT_REPEATED == 3);
HOLDS(LADDER_FAULT_NOT_ALLOWED == 4);

struct options {
  int require;
  int prefer;
  int cost;
  uint32_t top;
  const char* const* avoid;
  size_t avoid_count;
  const char* const* via;
  size_t via_count;
  uint64_t reserved[4];
};
SAME_SIZE(options);
SAME_FIELD(options, require);
SAME_FIELD(options, prefer);
SAME_FIELD(options, cost);
SAME_FIELD(options, top);
SAME_FIELD(options, avoid);
SAME_FIELD(options, avoid_count);
SAME_FIELD(options, via);
SAME_FIELD(options, via_count);

struct verdict {
  int valid;
  ladder_fault fault;
  size_t position;
  size_t shortest_length;
};
SAME_SIZE(verdict);
SAME_FIELD(verdict, valid);
SAME_FIELD(verdict, fault);
SAME_FIELD(verdict, position);
SAME_FIELD(verdict, shortest_length);

struct puzzle_rules {
  uint32_t steps;
  uint32_t letters;
  uint32_t top;
  int unique;
  const char* to;
  uint64_t reserved[4];
};
SAME_SIZE(puzzle_rules);
SAME_FIELD(puzzle_rules, steps);
SAME_FIELD(puzzle_rules, letters);
SAME_FIELD(puzzle_rules, top);
SAME_FIELD(puzzle_rules, unique);
SAME_FIELD(puzzle_rules, to);

struct puzzle {
  const ladder_words* ladder;
  const char* count;
  const char* date;
  uint32_t rarest_rank;
};
SAME_SIZE(puzzle);
SAME_FIELD(puzzle, ladder);
SAME_FIELD(puzzle, count);
SAME_FIELD(puzzle, date);
SAME_FIELD(puzzle, rarest_rank);

/* A declaration that differs from the header's is an error. */
/* NOLINTBEGIN(readability-redundant-declaration) */
const char* ladder_version(void);
const char* ladder_last_error(void);
size_t ladder_words_size(const ladder_words* words);
const char* ladder_words_at(const ladder_words* words, size_t position);
ladder_reason ladder_words_reason(const ladder_words* words);
void ladder_words_free(ladder_words* words);
ladder_status ladder_index_open(const char* path, ladder_index** index);
ladder_status ladder_index_open_copy(const char* path, ladder_index** index);
ladder_status ladder_index_open_default(ladder_index** index);
ladder_status ladder_index_from_bytes(const void* bytes, size_t size, ladder_index** index);
void ladder_index_free(ladder_index* index);
size_t ladder_index_size(const ladder_index* index);
ladder_status ladder_index_verify(const ladder_index* index);
ladder_status ladder_contains(const ladder_index* index, const char* word, int* contained);
ladder_status ladder_rank(const ladder_index* index, const char* word, uint32_t* rank);
ladder_status ladder_neighbors(const ladder_index* index, const char* word, ladder_words** words);
ladder_status ladder_searcher_new(const ladder_index* index, const ladder_options* options,
                                  ladder_searcher** searcher);
ladder_status ladder_searcher_set_options(ladder_searcher* searcher, const ladder_options* options);
void ladder_searcher_free(ladder_searcher* searcher);
ladder_status ladder_shortest(ladder_searcher* searcher, const char* from, const char* to,
                              ladder_words** ladder);
ladder_status ladder_length(ladder_searcher* searcher, const char* from, const char* to,
                            size_t* length);
ladder_status ladder_hint(ladder_searcher* searcher, const char* from, const char* to,
                          ladder_words** words);
ladder_status ladder_check(ladder_searcher* searcher, const char* const* words, size_t count,
                           ladder_verdict* verdict);
ladder_status ladder_puzzle_pool_new(const ladder_index* index, const ladder_puzzle_rules* rules,
                                     ladder_puzzle_pool** pool);
uint64_t ladder_puzzle_pool_size(const ladder_puzzle_pool* pool);
void ladder_puzzle_pool_free(ladder_puzzle_pool* pool);
ladder_status ladder_puzzles_by_seed(const ladder_puzzle_pool* pool, uint64_t seed, size_t number,
                                     ladder_puzzles** puzzles);
ladder_status ladder_puzzles_by_date(const ladder_puzzle_pool* pool, const char* date,
                                     size_t number, ladder_puzzles** puzzles);
size_t ladder_puzzles_size(const ladder_puzzles* puzzles);
const ladder_puzzle* ladder_puzzles_at(const ladder_puzzles* puzzles, size_t position);
void ladder_puzzles_free(ladder_puzzles* puzzles);
/* NOLINTEND(readability-redundant-declaration) */
