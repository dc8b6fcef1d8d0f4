"""What the questions return. These are plain values, which do not need their index."""

from __future__ import annotations

import datetime
import decimal
import functools
from dataclasses import dataclass, fields
from typing import Any, Callable, Hashable, TypeVar, cast

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Info:
    """The size of an index, and the rules that it was built with."""

    format_version: int
    words: int
    edges: int
    components: int
    largest_component: int
    table_bytes: int
    table_words: int
    file_bytes: int
    moves: tuple[str, ...]
    alphabet: str
    keep_case: bool
    strip_accents: bool
    turkish: bool
    has_ranks: bool
    has_frequencies: bool
    has_familiar: bool
    has_answers: bool
    has_sensitive: bool
    has_definitions: bool
    digraphs: tuple[str, ...]
    fold: tuple[str, ...]
    keep_accents: tuple[str, ...]
    show_accents: bool
    sounds: bool
    keep_stress: bool
    label_bytes: int
    label_words: int


@dataclass(frozen=True)
class Roles:
    """What a game may do with a word. Each is False if the index has no such list."""

    familiar: bool
    answer: bool
    sensitive: bool


@dataclass(frozen=True)
class Verdict:
    """The result of checking a ladder. It is true if the ladder is legal.

    shortest_length is the length of a shortest ladder between its ends, or between the given start
    and goal; 0 if there is none.

    The first fault has a position, counted from 1, and a reason: "not_in_dictionary",
    "not_one_step", "repeated", "not_allowed" by the options, "wrong_start", "wrong_end", or "empty"
    with no position. Both are None for a legal ladder.

    steps_left is the distance to the goal from the last word of the answer's legal prefix; None
    with no goal, no such word or no ladder. under_par says that it is legal, and shorter than any
    ladder of familiar words.
    """

    # verdict_of() in searches.cpp sets these in order.
    valid: bool
    words: list[str]
    length: int
    shortest_length: int
    reason: str | None
    position: int | None
    steps_left: int | None
    under_par: bool | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Puzzle:
    """Two words to connect, with a solution whose number of steps is the par.

    count is the number of shortest ladders. rarest_rank is the worst rank on this one, or None
    without ranks. date is the puzzle's day, or None if a seed chose it. detour is its steps minus
    the edit distance between its ends. difficulty starts at 0, and each 4 points halve the chance
    that a random walk that favors the obvious moves makes par. shortest_steps is over every word of
    the dictionary, and is under par only if own is true: the author chose the puzzle.
    """

    ladder: list[str]
    count: int
    rarest_rank: int | None
    date: datetime.date | None
    detour: int
    difficulty: int
    shortest_steps: int
    own: bool = False

    @property
    def start(self) -> str:
        """The first word."""
        return self.ladder[0]

    @property
    def end(self) -> str:
        """The last word."""
        return self.ladder[-1]

    @property
    def steps(self) -> int:
        """The par, in moves."""
        return len(self.ladder) - 1


@dataclass(frozen=True)
class Schedule:
    """The new days of a schedule.

    faults names each published day whose par or words are no longer valid. notes lists the pairs
    that were not scheduled, or were scheduled on a day meant for another par.
    """

    puzzles: list[Puzzle]
    faults: list[str]
    notes: list[str]


@dataclass(frozen=True)
class GraphStats:
    """The exact statistics of a graph of words.

    An isolated word is a component too. mean_distance is in steps, over the connected_pairs, and
    None if there are none. diameter_ladder is a shortest ladder of diameter steps.
    best_connected maps the words with the most neighbors to how many they have.
    """

    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    connected_pairs: int
    mean_distance: float | None
    diameter: int
    diameter_ladder: list[str]
    best_connected: dict[str, int]


@dataclass(frozen=True)
class Stats(GraphStats):
    """The statistics of the whole graph. by_length has those of the words of each length."""

    by_length: dict[int, GraphStats]


@dataclass(frozen=True)
class Measures:
    """The exact measures of one word. One that is undefined is None.

    A word that is not in the dictionary is measured as if it alone had been added, as the rarest.
    Every measure is None for an entry that is not a word, or whose sounds are unknown.

    Whatever the index's moves: neighbors is Coltheart's N, commoner_neighbors counts those with a
    better rank, neighbor_frequency and commoner_frequency are the mean frequencies of those two
    groups, and old20 is the mean Levenshtein distance to the 20 nearest words. The words one edit
    away are counted by kind, and the substitutions by the position of the changed letter.

    In the index's graph: degree, clustering, component_size, eccentricity, mean_distance and
    closeness, each as NetworkX defines it, and degree_frequency, the mean frequency of the words
    one step away.
    """

    word: str
    in_dictionary: bool
    letters: int | None
    rank: int | None
    frequency: float | None
    neighbors: int | None
    commoner_neighbors: int | None
    neighbor_frequency: float | None
    commoner_frequency: float | None
    old20: float | None
    degree: int | None
    clustering: float | None
    component_size: int | None
    eccentricity: int | None
    mean_distance: float | None
    closeness: float | None
    substitution_neighbors: int | None
    addition_neighbors: int | None
    deletion_neighbors: int | None
    swap_neighbors: int | None
    neighbors_by_place: tuple[int, ...] | None
    degree_frequency: float | None


def integer(digits: str) -> int:
    return int(decimal.Decimal(digits))  # int() alone refuses more than 4,300 digits.


# Converters for JSON values, looked up by the field's name, or else by its type.
_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    "count": integer,
    "moves": lambda moves: tuple(moves.split(",")),
    "best_connected": lambda rows: {row["word"]: row["neighbors"] for row in rows},
    "by_length": lambda rows: {row["letters"]: from_json(GraphStats, row) for row in rows},
    "datetime.date": datetime.date.fromisoformat,
    "float": float,
    "tuple": tuple,
}


@functools.cache
def _conversions(kind: Any) -> list[tuple[str, Callable[[Any], object] | None]]:
    types = {field.name: str(field.type).replace("[", " ").split()[0] for field in fields(kind)}
    return [(name, _CONVERSIONS.get(name) or _CONVERSIONS.get(types[name])) for name in types]


def from_json(kind: type[_Result], row: dict[str, Any]) -> _Result:
    """Convert a JSON object to a result. A missing field is None."""
    return kind(*[value if (value := row.get(name)) is None or convert is None else convert(value)
                  for name, convert in _conversions(cast(Hashable, kind))])
