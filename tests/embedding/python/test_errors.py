"""Each failure is an exception of its own kind, and leaves the index usable."""

import datetime
from pathlib import Path
from typing import Any, Callable

import pytest

import wordladder
from conftest import CLASSIC
from wordladder import InvalidArgumentError, InvalidWordError, NeedsRanksError

MISTAKES: list[tuple[type[Exception], str, Callable[[Any], object]]] = [
    (InvalidWordError, "two words", lambda index: index.shortest("two words", "cog")),
    (InvalidWordError, "surrogate", lambda index: index.neighbors("\ud800")),
    (InvalidWordError, "control", lambda index: index.length_each([("a", "b"), ("a\0", "b")])),
    (TypeError, "not bytes", lambda index: index.length(b"hit", "cog")),
    (TypeError, "not NoneType", lambda index: index.shortest_each([("hit", None)])),
    (TypeError, "not int", lambda index: index.draw("hit", 5)),
    (TypeError, "not int", lambda index: index.puzzles(2, to=5)),
    (TypeError, "list of words", lambda index: index.check("hit hot")),
    (TypeError, "not int", lambda _: wordladder.build([5])),  # type: ignore[list-item]
    (TypeError, "UTC", lambda index: index.puzzles(2, date=datetime.datetime.now())),
    (TypeError, "open", lambda _: wordladder.Index("a.ladder")),  # type: ignore[arg-type]
    (TypeError, "prefer", lambda index: index.count("hit", "cog", prefer="common")),
    (TypeError, "limit", lambda index: index.all("hit", "cog", limit=1)),
    (TypeError, "integer", lambda index: index.shortest("hit", "cog", top=1.5)),
    (InvalidArgumentError, "missing", lambda index: index.ask("count", from_="hit")),
    (InvalidArgumentError, "two words", lambda index: index.shortest_each(["ab", "cd"])),
    (InvalidArgumentError, "two words", lambda index: index.shortest_each([("a", "b", "c")])),
    (InvalidArgumentError, "a goal", lambda index: index.check_each([("hit", "cog")])),
    (InvalidArgumentError, "empty", lambda index: index.check("hit", from_="hit", to="")),
    (InvalidWordError, "c g", lambda index: index.check_each([("hit", "c g", "hit")])),
    (InvalidArgumentError, "steps", lambda index: index.puzzles((1, 2, 3))),
    (InvalidArgumentError, "threads", lambda index: index.stats(threads=-1)),
    (InvalidArgumentError, "familiar", lambda index: index.length("a", "b", only_familiar=True)),
    (NeedsRanksError, "ranks", lambda index: index.puzzles(2, top=3)),
    (InvalidArgumentError, "both", lambda index: index.shortest("hit", "cog", require="all")),
    (InvalidArgumentError, "top", lambda index: index.shortest("hit", "cog", top=-1)),
    (InvalidArgumentError, "cat", lambda index: index.shortest("hit", "cog", via="cat")),
    (InvalidArgumentError, "seed", lambda index: index.puzzles(2, seed=1, date="today")),
    (InvalidArgumentError, "svg", lambda index: index.draw("hit", "cog", "png")),
    (InvalidArgumentError, "graphml", lambda index: index.export("png")),
    (InvalidArgumentError, "null", lambda index: index.save("a\0b")),
    (InvalidArgumentError, "anagram", lambda _: wordladder.build(CLASSIC, moves="flip")),
    (InvalidArgumentError, "path", lambda _: wordladder.build(CLASSIC, column=2)),
    (InvalidArgumentError, "frequency", lambda _: wordladder.build({"cat": -1})),
    (NeedsRanksError, "ranks", lambda index: index.shortest("hit", "cog", prefer="common")),
    (wordladder.BadListError, "words", lambda _: wordladder.build([])),
    (wordladder.LimitError, "edges", lambda _: wordladder.build(CLASSIC, max_edges=2)),
]


@pytest.mark.parametrize("kind, phrase, mistake", MISTAKES)
def test_a_mistake_is_explained(
    classic: wordladder.Index, kind: type[Exception], phrase: str, mistake: Callable[[Any], object],
) -> None:
    with pytest.raises(kind, match=phrase) as raised:
        mistake(classic)
    assert "--" not in str(raised.value)  # A Python caller cannot use a command-line flag.
    assert classic.length("hit", "cog") == 5


def test_save_replaces_only_an_index(classic: wordladder.Index, tmp_path: Path) -> None:
    path = tmp_path / "mine.txt"
    path.write_text("cat\ncot\n")
    with pytest.raises(InvalidArgumentError, match="mine.txt.*not an index"):
        wordladder.build(path).save(path)
    assert path.read_text() == "cat\ncot\n"

    path.write_text("")
    wordladder.build(["cat"]).save(path)
    classic.save(path)
    assert list(wordladder.open(path)) == list(classic)


def test_a_bad_file_is_named(classic: wordladder.Index, tmp_path: Path) -> None:
    path = tmp_path / "some.ladder"
    with pytest.raises(FileNotFoundError, match="some.ladder"):
        wordladder.open(path)
    with pytest.raises(FileNotFoundError, match="some.ladder"):
        wordladder.build(path)
    with pytest.raises(wordladder.FileError, match="some.ladder"):
        classic.save(path / "inside")

    classic.save(path)
    path.write_bytes(path.read_bytes()[:-8])
    with pytest.raises(wordladder.DamagedIndexError, match="some.ladder"):
        wordladder.open(path)
    path.write_text("cat\n")
    with pytest.raises(wordladder.NotAnIndexError, match="some.ladder"):
        wordladder.open(path)
