// Types used by several modules.

type Child = import("./dom.js").Child;
type Fields = import("./address.js").Fields;
type Game = import("./games.js").Game;
type Graph = import("./api.js").Graph;
type Puzzle = import("./games.js").Puzzle;
type Row = import("./api.js").Row;
type Stats = import("./api.js").Stats;
