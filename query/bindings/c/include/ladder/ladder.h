/* Ladder's C API, in C99.
 *
 * Errors. A function that can fail returns a ladder_status. On failure, ladder_last_error() has the
 * message, and any output argument is set to null or zero. Passing null to such a function is
 * LADDER_ERROR_INVALID_ARGUMENT, unless its comment allows it. "No ladder" is an answer, not an
 * error. The other functions cannot fail, and treat a null handle as an empty one.
 *
 * Lifetime. Each handle that you receive is yours to free, in any order: none depends on another.
 * Only ladder_cancel_when keeps a pointer to an argument.
 *
 * Threads. Use a ladder_searcher on one thread at a time. Threads may share every other handle.
 *
 * Text. Words are null-terminated UTF-8. They are normalized by the same rules as the dictionary.
 * Invalid UTF-8, white space, a control character or too many letters is
 * LADDER_ERROR_INVALID_WORD. On Windows, paths are UTF-8 too. On an index of sounds, a word may be
 * given by its phonemes between slashes.
 *
 * A program that was built for libladder.so.1 runs with any later release of it. */

#ifndef LADDER_LADDER_H
#define LADDER_LADDER_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Errors */

/** A later release may add more. */
typedef enum ladder_status {
  LADDER_OK = 0,
  LADDER_ERROR_IO = 1,                  /**< A file could not be read. */
  LADDER_ERROR_NOT_AN_INDEX = 2,        /**< The file is something else, such as a word list. */
  LADDER_ERROR_DAMAGED_INDEX = 3,       /**< Truncated or corrupt. A query may detect it. */
  LADDER_ERROR_UNSUPPORTED_VERSION = 4, /**< A later release wrote the index. */
  LADDER_ERROR_INVALID_WORD = 5,        /**< See "Text" above. */
  LADDER_ERROR_INVALID_ARGUMENT = 6,    /**< Null, out of range, or options that do not combine. */
  LADDER_ERROR_BAD_LIST = 7,            /**< Reserved for the indexer. */
  LADDER_ERROR_LIMIT = 8,               /**< The input exceeds a documented limit. */
  LADDER_ERROR_NEEDS_RANKS = 9,         /**< The question needs ranks, and the index has none. */
  LADDER_ERROR_CANCELLED = 10,          /**< See ladder_cancel_when. */
  LADDER_ERROR_OUT_OF_MEMORY = 100, /**< Any function that can fail may give this, or the next. */
  LADDER_ERROR_INTERNAL = 101       /**< A bug in Ladder. */
} ladder_status;

/** The release, such as "2.0.0". The text is static. */
const char* ladder_version(void);

/** The message of this thread's latest failure, or "". Valid until its next failure. */
const char* ladder_last_error(void);

/** Sets this thread's cancellation callback, which its long calls then poll on this thread. Within
 * 50 ms of a nonzero result they fail with CANCELLED, and their handles stay usable. The callback
 * may read a clock, or a flag that another thread sets. A null `wanted` removes it. */
void ladder_cancel_when(int (*wanted)(void* context), void* context);

/* Words: a ladder, a hint, or the neighbors of a word */

typedef struct ladder_words ladder_words;

/** Why there is no ladder. A later release may add more. */
typedef enum ladder_reason {
  LADDER_REASON_NONE = 0,
  LADDER_REASON_DIFFERENT_LENGTHS = 1,
  LADDER_REASON_NOT_IN_DICTIONARY = 2, /**< An end is empty, or is not in the dictionary when
                                          `require` or an index of sounds needs it to be. */
  LADDER_REASON_NOT_CONNECTED = 3,
  LADDER_REASON_NOT_ALLOWED = 4 /**< Under LADDER_REQUIRE_ALLOWED, the options exclude an end. */
} ladder_reason;

size_t ladder_words_size(const ladder_words* words);

/** The word at `position`, from 0, or null past the end. Valid until `words` is freed. */
const char* ladder_words_at(const ladder_words* words, size_t position);

/** Why there is no ladder. A hint from a word to itself is empty too, and its reason is NONE. */
ladder_reason ladder_words_reason(const ladder_words* words);

void ladder_words_free(ladder_words* words);

/* Indexes */

typedef struct ladder_index ladder_index;

/** Reads an index file into memory and validates it, so later changes to the file have no effect.
 * Opening in any way may fail with IO, NOT_AN_INDEX, DAMAGED_INDEX or UNSUPPORTED_VERSION. */
ladder_status ladder_index_open(const char* path, ladder_index** index);

/** Another name for ladder_index_open. */
ladder_status ladder_index_open_copy(const char* path, ladder_index** index);

/** Maps the file, which is faster and shares its pages between processes. Replacing the file by a
 * rename is safe. Writing to it in place may give wrong answers, or crash the process. */
ladder_status ladder_index_open_mapped(const char* path, ladder_index** index);

/** Reads $LADDER_INDEX, or else maps the English index that was installed with this library. */
ladder_status ladder_index_open_default(ladder_index** index);

/** Maps a dictionary that was installed with this library: "english" or "games". Any other name is
 * INVALID_ARGUMENT. */
ladder_status ladder_index_open_bundled(const char* name, ladder_index** index);

/** Copies the bytes of an index file, such as one from a game's archive of assets. */
ladder_status ladder_index_from_bytes(const void* bytes, size_t size, ladder_index** index);

void ladder_index_free(ladder_index* index);

/** The number of words. */
size_t ladder_index_size(const ladder_index* index);

/** Checks every byte, tables included. Fails with DAMAGED_INDEX. */
ladder_status ladder_index_verify(const ladder_index* index);

/** Gives 1 if `word` is in the dictionary, and 0 if not. */
ladder_status ladder_contains(const ladder_index* index, const char* word, int* contained);

/** Gives 1 plus the number of more common words; 0 for an unknown word, or with no ranks. */
ladder_status ladder_rank(const ladder_index* index, const char* word, uint32_t* rank);

/** Gives the dictionary words one step from `word`, alphabetically. `word` need not be one. */
ladder_status ladder_neighbors(const ladder_index* index, const char* word, ladder_words** words);

/** Asks any question, such as "all" or "stats", on the calling thread. The questions, parameters
 * and answers are those of the server: JSON, or the text of a picture or an export. `parameters`
 * is name, value, name, value, ..., NULL; it may itself be NULL. Free the answer with
 * ladder_text_free. */
ladder_status ladder_ask(const ladder_index* index, const char* question,
                         const char* const* parameters, char** json);

void ladder_text_free(char* text);

/* Ladders. Their two ends need not be in the dictionary. */

typedef struct ladder_searcher ladder_searcher;

/** Which ends must be in the dictionary. ALLOWED is BOTH, and `avoid`, `top` and the flags apply to
 * the ends too. NONE and NEVER differ only in ladder_check: under NONE, the last word must be in
 * the dictionary and not be excluded by those options. */
enum {
  LADDER_REQUIRE_NONE = 0,
  LADDER_REQUIRE_END = 1,
  LADDER_REQUIRE_BOTH = 2,
  LADDER_REQUIRE_ALLOWED = 3,
  LADDER_REQUIRE_NEVER = 4
};

/** Of the shortest ladders: the alphabetically first, or that with the least sum of ranks. */
enum { LADDER_PREFER_ALPHABETICAL = 0, LADDER_PREFER_COMMON = 1 };

/** What to minimize: steps, ranks, how far letters move in the alphabet, or Knuth's frequency cost.
 */
enum {
  LADDER_COST_STEPS = 0,
  LADDER_COST_RARITY = 1,
  LADDER_COST_ALPHABET = 2,
  LADDER_COST_FREQUENCY = 3
};

/** Between the ends, use only familiar words; use no sensitive word. The index needs that list. */
enum { LADDER_ONLY_FAMILIAR = 1, LADDER_AVOID_SENSITIVE = 2 };

/** The element of `reserved` that holds those flags. */
enum { LADDER_FLAGS = 0 };

/** What a ladder may use, and which is best. Zero is the default of each field. */
typedef struct ladder_options {
  int require;              /**< One of LADDER_REQUIRE_*. */
  int prefer;               /**< One of LADDER_PREFER_*. */
  int cost;                 /**< One of LADDER_COST_*. */
  uint32_t top;             /**< Between the ends, use only words of this rank or better. */
  const char* const* avoid; /**< Words never to use between the ends. */
  size_t avoid_count;
  const char* const* via; /**< Dictionary words to pass through, in order. */
  size_t via_count;
  /** reserved[LADDER_FLAGS] is a bitwise OR of the two flags above. The rest must be zero: a
   * later release may give them a meaning. */
  uint64_t reserved[4];
} ladder_options;

/** `options` may be null. Fails as ladder_searcher_set_options does. */
ladder_status ladder_searcher_new(const ladder_index* index, const ladder_options* options,
                                  ladder_searcher** searcher);

/** Replaces the options; null restores the defaults. A failure changes nothing: NEEDS_RANKS,
 * INVALID_WORD, or INVALID_ARGUMENT for an unknown constant, a flag whose list the index lacks, or
 * a `via` that is avoided or not in the dictionary. */
ladder_status ladder_searcher_set_options(ladder_searcher* searcher, const ladder_options* options);

void ladder_searcher_free(ladder_searcher* searcher);

/** Gives the alphabetically first of the shortest ladders, or the best by `prefer` and `cost`.
 * With no ladder, it has no words. */
ladder_status ladder_shortest(ladder_searcher* searcher, const char* from, const char* to,
                              ladder_words** ladder);

/** Gives the number of words in that ladder: 0 with no ladder, and 1 from a word to itself. */
ladder_status ladder_length(ladder_searcher* searcher, const char* from, const char* to,
                            size_t* length);

/** Gives each word that can come second in a shortest ladder: alphabetically, or under
 * LADDER_PREFER_COMMON the most common first. Fails with INVALID_ARGUMENT under `cost`. */
ladder_status ladder_hint(ladder_searcher* searcher, const char* from, const char* to,
                          ladder_words** words);

/** What is wrong with a word of a checked ladder. A later release may add more. */
typedef enum ladder_fault {
  LADDER_FAULT_NONE = 0,
  LADDER_FAULT_NOT_IN_DICTIONARY = 1,
  LADDER_FAULT_NOT_ONE_STEP = 2, /**< From the word before it. */
  LADDER_FAULT_REPEATED = 3,
  LADDER_FAULT_NOT_ALLOWED = 4 /**< `avoid`, `top` or a flag excludes it. */
} ladder_fault;

typedef struct ladder_verdict {
  int valid;              /**< 1 for a legal ladder, and otherwise 0. */
  ladder_fault fault;     /**< The first one. */
  size_t position;        /**< Of the word at fault, from 1; 0 with no fault. */
  size_t shortest_length; /**< Of a shortest ladder between its ends, in words; 0 if none. */
} ladder_verdict;

/** Checks a ladder, and accepts any legal one, shortest or not. By default its first word need not
 * be in the dictionary, and its last must be. To name a start and a goal, use ladder_ask.
 * Fails with INVALID_ARGUMENT for no words, and under `prefer`, `cost` or `via`. */
ladder_status ladder_check(ladder_searcher* searcher, const char* const* words, size_t count,
                           ladder_verdict* verdict);

/* Puzzles. The same index, rules, and seed or date give the same ones on every platform. */

typedef struct ladder_puzzle_pool ladder_puzzle_pool;
typedef struct ladder_puzzles ladder_puzzles;

/** Which pairs of words make a puzzle. `steps` is required; zero or null turns off any other rule.
 */
typedef struct ladder_puzzle_rules {
  uint32_t steps;       /**< The par: the steps of a shortest ladder over the whole dictionary. */
  uint32_t letters;     /**< Both ends have this many letters. With `to`, only the start must. */
  uint32_t top;         /**< Every word of some shortest ladder has this rank or better. */
  int unique;           /**< There is exactly one shortest ladder. */
  const char* to;       /**< Every puzzle ends at this word. */
  uint64_t reserved[4]; /**< Must be zero: a later release may give them a meaning. */
} ladder_puzzle_rules;

/** The ladder_puzzles that it came from owns it, and everything that it points to. */
typedef struct ladder_puzzle {
  const ladder_words* ladder; /**< A shortest ladder, of common words where there are ranks. */
  const char* count;          /**< How many shortest ladders there are, in decimal. */
  const char* date;           /**< As in "2027-01-31"; null if a seed chose it. */
  uint32_t rarest_rank;       /**< The worst rank on `ladder`; 0 if there are no ranks. */
} ladder_puzzle;

/** Counts the puzzles that `rules` allow, on the calling thread. That is slow, so reuse the pool.
 * It may be empty. Fails with INVALID_WORD, NEEDS_RANKS, or INVALID_ARGUMENT for 0 steps or an
 * empty `to`. */
ladder_status ladder_puzzle_pool_new(const ladder_index* index, const ladder_puzzle_rules* rules,
                                     ladder_puzzle_pool** pool);

/** The number of puzzles. */
uint64_t ladder_puzzle_pool_size(const ladder_puzzle_pool* pool);

void ladder_puzzle_pool_free(ladder_puzzle_pool* pool);

/** Gives `number` different puzzles, or all that a smaller pool has.
 * Fails with INVALID_ARGUMENT for a `number` of 0. */
ladder_status ladder_puzzles_by_seed(const ladder_puzzle_pool* pool, uint64_t seed, size_t number,
                                     ladder_puzzles** puzzles);

/** Gives the puzzles of `number` days from `date`, which is "YYYY-MM-DD" or "today", in UTC; none
 * from an empty pool. Fails with INVALID_ARGUMENT for a malformed date, a day past the year 9999,
 * or a `number` of 0. */
ladder_status ladder_puzzles_by_date(const ladder_puzzle_pool* pool, const char* date,
                                     size_t number, ladder_puzzles** puzzles);

size_t ladder_puzzles_size(const ladder_puzzles* puzzles);

/** The puzzle at `position`, from 0, or null past the end. Valid until `puzzles` is freed. */
const ladder_puzzle* ladder_puzzles_at(const ladder_puzzles* puzzles, size_t position);

void ladder_puzzles_free(ladder_puzzles* puzzles);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif /* LADDER_LADDER_H */
