"""The index, the questions that it answers, and the ways to open one."""

from __future__ import annotations

import datetime
import importlib
import itertools
import json
import operator
import os
import pathlib
import random
import re
import warnings
from typing import TYPE_CHECKING, Any, Iterable, Iterator, Literal, Sequence

from . import _core
from ._arguments import Pairs, Path, Range, Words, encoded, one_or_many
from ._errors import InvalidArgumentError, InvalidWordError, reading
from ._options import Exclusions, Choice, Preference, Route, show_keywords
from ._results import Info, Measures, Puzzle, Roles, Schedule, Stats, Verdict
from ._results import from_json, integer

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _unpickled(data: bytes, summary: str) -> Index:
    return Index(_core.from_bytes(data), summary)


def _day(date: datetime.date | str | None) -> str | None:
    if isinstance(date, datetime.datetime):
        raise TypeError("date is a day, not a moment. Pass its date() in UTC.")
    return date.isoformat() if isinstance(date, datetime.date) else date


def _puzzles(answer: dict[str, Any]) -> list[Puzzle]:
    return [from_json(Puzzle, {"own": False, **row}) for row in answer["results"]]


@show_keywords
class Index:
    """A dictionary and its graph. Get one from open() or build().

    It is an immutable collection of words, and any number of threads may share it. Words are
    normalized by the dictionary's rules, and the ends of a ladder need not be in it. A word with
    white space, a control character or too many letters raises InvalidWordError.

    The questions about ladders take these options:

    require: which ends must be in the dictionary: "none", "end" or "both". "allowed" is both, and
             the options that exclude words apply to them too. By default none, but see check().
    avoid:   words never to use between the ends.
    via:     dictionary words to pass through, in order.
    top:     between the ends, use only words of this rank or better.
    only_familiar, avoid_sensitive: between the ends, use only familiar words; no sensitive word.
    prefer:  "common" takes, of the shortest ladders, the one with the least sum of ranks.
    cost:    "rarity", "alphabet" or "frequency" takes the cheapest ladder, even if it is longer.

    top, "common" and "rarity" raise NeedsRanksError on an index without ranks, and "frequency" on
    one without frequencies.
    """

    def __init__(self, native: _core.Index, summary: str = "") -> None:
        """Private: call open() or build() instead."""
        if not isinstance(native, _core.Index):
            raise TypeError("Get an Index from wordladder.open() or wordladder.build().")
        self._native = native
        self._summary = summary

    def __repr__(self) -> str:
        return f"<wordladder.Index words={len(self)}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle all of its bytes, since its file may change or be gone."""
        return _unpickled, (self._native.to_bytes(), self._summary)

    # The dictionary

    def __len__(self) -> int:
        return self._native.size()

    def __iter__(self) -> Iterator[str]:
        """Iterate over the words in alphabetical order."""
        return iter(self._native.words())

    def __contains__(self, word: object) -> bool:
        """Return whether a word is in the dictionary. An invalid word gives False, not an error."""
        try:
            return isinstance(word, str) and self._native.contains(word)
        except InvalidWordError:
            return False

    def normalize(self, word: str) -> str:
        """Return the word as this index would spell it, whether or not it has the word."""
        return self._native.normalize(word)

    def letters(self, word: str) -> list[str]:
        """Return a word's letters, as this index splits it. On an index of sounds, its phonemes."""
        return self._native.letters(word)

    def neighbors(self, word: str) -> list[str]:
        """Return the dictionary words one step from a word, alphabetically."""
        return self._native.neighbors(word)

    def rank(self, word: str) -> int | None:
        """Return 1 plus the number of more common words; None if it or its rank is unknown."""
        return self._native.rank(word)

    def frequency(self, word: str) -> float | None:
        """Return the frequency that the word list gave, or None."""
        return self._native.frequency(word)

    def roles(self, word: str) -> Roles:
        """Return whether the word is familiar, an answer, and sensitive; all False if unknown."""
        entry = self.ask("contains", word=word)
        return Roles(*(entry.get(role, False) for role in ("familiar", "answer", "sensitive")))

    def definition(self, word: str) -> str | None:
        """Return the word's short definition, or None."""
        definition: str | None = self.ask("define", word=word)["definition"]
        return definition

    # The index itself

    @property
    def summary(self) -> str:
        """How build() read its sources, and what it skipped and why; "" for an opened index."""
        return self._summary

    def info(self) -> Info:
        """Describe the index."""
        return from_json(Info, self.ask("info"))

    def verify(self) -> None:
        """Check every byte, tables included. Raise DamagedIndexError if one is wrong."""
        self.ask("verify")

    def save(self, path: Path) -> None:
        """Write the index to a file, atomically. Raise FileError if that fails.

        Raise InvalidArgumentError, and change nothing, if the file holds anything but an index.
        Warn if the old file's owner or group cannot be kept.
        """
        if warning := self._native.save(encoded(path)):
            warnings.warn(warning, stacklevel=2)

    def ask(self, question: str, /, *, threads: int = 0, **parameters: object) -> Any:
        """Ask any question, with the server's names for it and its parameters; return its JSON.

        Write _ for -, and from_ for from. A picture or an export comes as a str.
        threads=0 lets long work use every core.
        """
        if not 0 <= operator.index(threads) <= 1024:
            raise InvalidArgumentError(f"threads must be from 0 to 1,024, not {threads:,}.")
        body, media_type = self._native.ask(question, parameters, threads)
        # A hook in Python, unlike the parser itself, lets Ctrl-C stop a long answer.
        return json.loads(body, object_hook=lambda row: row) if "json" in media_type else body

    # Ladders

    def shortest(self, start: str, end: str, **options: Unpack[Choice]) -> list[str]:
        """Return the alphabetically first of the shortest ladders, or [] if there is none."""
        return self._native.shortest(start, end, options)

    def length(self, start: str, end: str, **options: Unpack[Choice]) -> int:
        """Return the number of words in shortest(): 0 with no ladder, 1 from a word to itself."""
        return self._native.length(start, end, options)

    def reason(self, start: str, end: str, **options: Unpack[Route]) -> str | None:
        """Say why there is no ladder, or return None if there is one.

        The reason is "different_lengths", "not_in_dictionary", "not_allowed" or "not_connected".
        """
        reason = self._native.reason(start, end, options)
        return None if reason == "none" else reason

    def all(self, start: str, end: str, **options: Unpack[Route]) -> Iterator[list[str]]:
        """Return a lazy iterator over every shortest ladder, in alphabetical order."""
        return self._native.all(start, end, options)

    def count(self, start: str, end: str, **options: Unpack[Route]) -> int:
        """Return the exact number of shortest ladders, without listing them."""
        return integer(self._native.count(start, end, options))

    def draw(
        self, start: str, end: str, format: Literal["svg", "dot"] = "svg",
        **options: Unpack[Route],
    ) -> str:
        """Return a picture of all the shortest ladders, as SVG or as Graphviz's DOT."""
        if format not in ("svg", "dot"):
            raise InvalidArgumentError(f'format must be "svg" or "dot", not {format!r}.')
        return str(self.ask("all", from_=start, to=end, format=format, **options))

    # Batches

    def shortest_each(self, pairs: Pairs, **options: Unpack[Choice]) -> list[list[str]]:
        """Return shortest() of each pair of words. Other threads run during the search."""
        return self._native.shortest_each(tuple(pairs), options)

    def length_each(self, pairs: Pairs, **options: Unpack[Choice]) -> list[int]:
        """Return length() of each pair of words. Other threads run during the search."""
        return self._native.length_each(tuple(pairs), options)

    def count_each(self, pairs: Pairs, **options: Unpack[Route]) -> list[int]:
        """Return count() of each pair of words. Other threads run during the search."""
        return [integer(count) for count in self._native.count_each(tuple(pairs), options)]

    # Games

    def hint(self, start: str, end: str, **options: Unpack[Preference]) -> list[str]:
        """Return each word that can come second in a shortest ladder, in the order of prefer."""
        return self._native.hint(start, end, options)

    def check(
        self, answer: Words, *, from_: str | None = None, to: str | None = None,
        **options: Unpack[Exclusions],
    ) -> Verdict:
        """Check a ladder, and accept any legal one, shortest or not.

        With from_ or to, it must begin or end at that word, which need not be in the dictionary.
        The answer may then be any text, and always gets a verdict: white space, commas, semicolons
        and arrows separate its words. With no goal, its last word must be in the dictionary, and
        not be excluded by the options.
        """
        if isinstance(answer, str) and from_ is None and to is None:
            raise TypeError("A ladder is a list of words. To judge text, give from_ and to.")
        return self._native.check(from_, to, answer, options)

    def check_each(
        self, rows: Iterable[Sequence[Words]], **options: Unpack[Exclusions],
    ) -> list[Verdict]:
        """Return check() of each start, goal and answer, but with None for under_par."""
        return self._native.check_each(tuple(rows), options)

    def distances(self, word: str, **options: Unpack[Exclusions]) -> dict[str, int]:
        """Map a word, and each that it reaches, to its steps: by steps, then alphabetically."""
        return self._native.distances(word, options)

    def puzzles(
        self, steps: Range, *, letters: Range | None = None, to: str | None = None,
        top: int | None = None, unique: bool = False, avoid: Words = (),
        difficulty: Range | None = None, min_detour: int | None = None, number: int = 1,
        seed: int | None = None, skip: int = 0, date: datetime.date | str | None = None,
        threads: int = 0,
    ) -> list[Puzzle]:
        """Return puzzles whose shortest ladders take this many steps; [] if there are none.

        steps, difficulty: a number, or a tuple of the minimum and the maximum.
        letters:    the same, for the length of each end.
        to:         every puzzle ends at this word.
        top:        every word of some shortest ladder has this rank or better.
        unique:     there is exactly one shortest ladder.
        avoid:      no puzzle shows these words. They still count toward par.
        min_detour: the minimum of a puzzle's steps minus the edit distance between its ends.
        number:     how many to give. A seed repeats none, so it may give fewer.
        seed:       gives the same puzzles on every platform. With no seed or date, it is random.
        skip:       leave out the seed's first puzzles. Two seeds may give the same puzzle, so this
                    is the way to get disjoint sets.
        date:       a day in UTC, "YYYY-MM-DD" or "today". Each later puzzle is the next day's.
        threads:    0 for every core.

        The first call with some rules counts their puzzles, so later ones are faster.
        """
        if seed is None and skip:
            raise InvalidArgumentError("skip needs the seed whose puzzles it skips.")
        if seed is None and date is None:
            seed = random.getrandbits(64)
        return _puzzles(self.ask(
            "puzzle", steps=steps, letters=letters, to=to, top=top, unique=unique, avoid=avoid,
            difficulty=difficulty, min_detour=min_detour, number=number, seed=seed, skip=skip,
            date=_day(date), threads=threads))

    def schedule(
        self, until: datetime.date | str | None = None, *, date: datetime.date | str | None = None,
        published: Iterable[Puzzle] = (), steps: Range | None = None,
        week: Sequence[int] | None = None, no_repeat: int = 60,
        pairs: Iterable[Sequence[str | datetime.date]] = (), letters: Range | None = None,
        to: str | None = None, top: int | None = None, unique: bool = False, avoid: Words = (),
        difficulty: Range | None = None, min_detour: int | None = None, seed: int = 0,
    ) -> Schedule:
        """Set one puzzle a day, up to until: after those published, or else from date, or today.

        steps, week: the par of every day, or of Monday to Sunday.
        no_repeat:   no end is repeated within this many days. A pair is never repeated.
        pairs:       your own. Each is two words or a whole ladder, perhaps followed by a date.
        The rest are as for puzzles(). With no until, the published days are only checked.

        Raise InvalidArgumentError, naming the rule to relax, if a day cannot be filled.
        """
        days = [(" ".join([str(day.date), *day.ladder]), day.own) for day in published]
        # A published day counts as the author's own if it is also among the pairs.
        own = [text for text, is_own in days if is_own]
        answer = self.ask(
            "schedule", until=_day(until), date=_day(date), published=[text for text, _ in days],
            pair=own + [" ".join(map(str, pair)) for pair in pairs], steps=steps, week=week,
            no_repeat=no_repeat, letters=letters, to=to, top=top, unique=unique, avoid=avoid,
            difficulty=difficulty, min_detour=min_detour, seed=seed)
        return Schedule(_puzzles(answer), answer["faults"], answer["notes"])

    def worksheet(self, puzzles: Iterable[Puzzle], *, title: str = "") -> str:
        """Return a page of HTML to print: letter boxes, clues, and the key on a page of its own."""
        return self._native.worksheet(list(puzzles), title)

    # Research

    def stats(self, *, threads: int = 0) -> Stats:
        """Return the graph's statistics, overall and by word length. threads=0 uses every core."""
        return from_json(Stats, self.ask("stats", threads=threads))

    def measures(self, words: Words | None = None, *, threads: int = 0) -> list[Measures]:
        """Return the measures of each word, in the dictionary or not; by default, of every word.

        Each entry has one row, in order, even if it is not a word, or is None or NaN.
        """
        chosen = None if words is None else [
            "" if word is None or word != word else word for word in one_or_many(words)]
        rows = [] if chosen == [] else self.ask("measures", word=chosen, threads=threads)["results"]
        return [from_json(Measures, row) for row in rows]

    def nearest(self, word: str, limit: int = 20) -> dict[str, int]:
        """Map the nearest other words to their Levenshtein distances, the nearest first."""
        answer = self.ask("nearest", word=word, limit=limit)
        return {near["word"]: near["distance"] for near in answer["results"]}

    def components(self) -> list[list[str]]:
        """Return the words of each component, alphabetically, with the largest component first."""
        rows = self.ask("components")["results"]
        members = itertools.groupby(rows, operator.itemgetter("component"))
        return [[row["word"] for row in component] for _, component in members]

    def cut_words(self) -> list[str]:
        """Return the words whose removal would split their component, alphabetically."""
        return [row["word"] for row in self.ask("cut-words")["results"]]

    def edges(self) -> list[tuple[str, str]]:
        """Return each pair of neighbors once, alphabetically."""
        return [(edge[1], edge[2]) for edge in re.finditer(r"(.+)\t(.+)", self.export("edges"))]

    def export(self, format: Literal["edges", "dot", "graphml"]) -> str:
        """Return the graph as an edge list, as Graphviz's DOT, or as GraphML."""
        return str(self.ask("export", kind=format))

    def to_networkx(self) -> Any:
        """Return a networkx.Graph of the words, each with any "rank" and "frequency" it has.

        Only this method needs the package networkx.
        """
        graph = importlib.import_module("networkx").Graph()
        for word in self:
            known = {"rank": self.rank(word), "frequency": self.frequency(word)}
            graph.add_node(word, **{k: v for k, v in known.items() if v is not None})
        graph.add_edges_from(self.edges())
        return graph


def default_path() -> pathlib.Path:
    """Return $LADDER_INDEX, or else the path of the bundled English index."""
    return pathlib.Path(os.fsdecode(_core.index_path(None)))


def open(
    path: Path | None = None, *, copy: bool | None = None, dictionary: str | None = None,
) -> Index:
    """Open and check an index file; by default, default_path().

    dictionary names a bundled one instead: "english" or "games".

    The file is read into memory, so later changes to it have no effect. copy=False maps it
    instead, which is faster and lets processes share its pages; it may then be replaced by a
    rename, but never overwritten in place. A bundled dictionary is mapped unless copy=True.

    Raise FileError, NotAnIndexError, DamagedIndexError or UnsupportedVersionError.
    """
    if path is not None and dictionary is not None:
        raise InvalidArgumentError("path and dictionary each choose the index. Give only one.")
    name = _core.index_path(dictionary) if path is None else encoded(path)
    if copy is None:
        copy = path is not None or (dictionary is None and bool(os.environ.get("LADDER_INDEX")))
    with reading(name):
        return Index(_core.open(name, copy))


def from_bytes(data: bytes | bytearray | memoryview) -> Index:
    """Open a copy of the bytes of an index file. Raise as open() does."""
    return Index(_core.from_bytes(data if isinstance(data, bytes) else memoryview(data).tobytes()))
