// Types used by several modules. openapi.json describes the fields of the answers.

type Child = import("./dom.js").Child;
type Fields = import("./address.js").Fields;
type Game = import("./games.js").Game;
type Puzzle = import("./games.js").Puzzle;

type Info = {words: number, edges: number, moves: string, has_ranks: boolean,
             has_familiar?: boolean, has_sensitive?: boolean, has_definitions?: boolean,
             digraphs?: string[], sounds?: boolean};
/** A word's tiles. */
type Row = {word: string, letters: string[], changed: number[],
            dropped: {at: number, letter: string} | null};
type Ladder = {from: string, to: string, steps: number | null, ladder: string[], reason?: string,
               tiles: Row[]};
type Pair = {from: string, to: string, steps: number, difficulty?: number | null};
type Graph = {words: number, edges: number, components: number, largest_component: number,
              isolated: number, mean_distance: number | null, diameter: number,
              diameter_ladder: string[], best_connected: {word: string, neighbors: number}[]};

/** The answer to each question. `tiles` is present only if the request has tiles=true. */
interface Answers {
  ladder: Ladder;
  count: {count: string};
  check: {valid: boolean, position?: number, tiles: Row[]};
  contains: {word: string, in_dictionary: boolean, rank: number | null, tiles: Row[]};
  define: {definition: string | null, clue: string | null};
  neighbors: {words: string[], tiles: Row[]};
  nearest: {results: {word: string, distance: number}[]};
  puzzle: {results: Pair[]};
  stats: Graph & {by_length: (Graph & {letters: number})[]};
  info: Info;
  all: string; // With format=svg.
}
