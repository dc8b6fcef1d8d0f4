"""Builds an index, with the options of the native module's table."""

from __future__ import annotations

import json
import operator
import os
import re
import warnings
from typing import (TYPE_CHECKING, Any, Iterable, Iterator, Literal, Mapping, Protocol, TypedDict,
                    Union, runtime_checkable)

from . import _core
from ._arguments import Path, Words, encoded, one_or_many
from ._errors import Error, InvalidArgumentError, ListWarning, reading
from ._index import Index

if TYPE_CHECKING:
    from typing_extensions import Unpack


class BuildOptions(TypedDict, total=False):
    """The types of build()'s keywords."""

    moves: Words
    tables: int | str
    labels: int | str
    max_edges: int
    threads: int
    alphabet: Literal["letters", "any"]
    keep_case: bool
    strip_accents: bool
    turkish: bool
    skip_capitalized: bool
    min_letters: int
    max_letters: int
    exclude: Words
    exclude_files: Path | Iterable[Path]
    only: Path | Iterable[str] | None
    stems: bool
    digraphs: Words
    fold: Words | Mapping[str, str]
    keep_accents: Words
    show_accents: bool
    sounds: bool
    keep_stress: bool
    ranked: bool
    merge: Literal["sum", "max"] | None
    frequencies: Path | None
    weights: bool
    familiar: Path | Iterable[str] | None
    answers: Path | Iterable[str] | None
    sensitive: Path | Iterable[str] | None
    definitions: Path | Mapping[str, str] | None
    encoding: str | None
    layout: str
    pattern: str | None
    column: int | str | None
    frequency_column: int | str | None
    sounds_column: int | str | None
    decimal_mark: Literal[".", ","] | None
    header: bool | None


@runtime_checkable
class HasItems(Protocol):
    """A dict, a Counter or a pandas Series."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


Source = Union[Path, HasItems, Iterable[Union[str, tuple[str, Any]]]]

PATH_TYPES = (str, bytes, os.PathLike)
ROLES = ("familiar", "answers", "sensitive", "definitions")
_TABLE = _core.build_options()


def stripped(word: object) -> object:
    """Drop the line end of a line of an open file. The native module refuses what is not a str."""
    return word.strip() if isinstance(word, str) else word


def read(builder: _core.Builder, source: Source, sounds: bool) -> None:
    if isinstance(source, PATH_TYPES):
        with reading(encoded(source)):
            builder.read_file(encoded(source))
    elif sounds:
        entries = source.items() if isinstance(source, HasItems) else source
        builder.read_text("\n".join(_pronouncing_lines(list(entries))))
    elif isinstance(source, HasItems):
        for key, value in source.items():
            if isinstance(value, str) and not isinstance(key, str):  # A Series of words.
                builder.add(stripped(value), None)
            else:
                builder.add(stripped(key), float(value))
    else:
        for word in source:
            builder.add(stripped(word), None)


def _pronouncing_lines(entries: list[Any]) -> Iterator[str]:
    """Each entry is a line, or a word and its sounds: a str, phonemes, or a list of either."""
    lists = [said for entry in entries if not isinstance(entry, str) for said in entry[1:]
             if not isinstance(said, str) and all(isinstance(item, str) for item in said)]
    # ["AH0", "EY1"] could be one pronunciation or two, so the source as a whole decides.
    whole = sum(map(_are_pronunciations, lists))
    if 0 < whole <= sum(len(said) > 2 and not _are_pronunciations(said) for said in lists):
        raise InvalidArgumentError(
            "Some lists hold a word's phonemes, and others its pronunciations. Give each word a "
            'list of lists of phonemes, as in {"read": [["R", "IY1", "D"], ["R", "EH1", "D"]]}.')
    for entry in entries:
        if isinstance(entry, str):
            yield entry
            continue
        word, said = entry
        is_one = isinstance(said, str) or (not whole and all(isinstance(s, str) for s in said))
        for one in [said] if is_one else said or [""]:
            yield "\t".join((word, one if isinstance(one, str) else " ".join(one)))


def _are_pronunciations(texts: list[str]) -> bool:
    """A phoneme has no space or slash, and seldom three letters in lower case."""
    return any(re.search(r"\S[\s/]\S|^/.+/$", text) for text in texts) or (
        len(texts) > 1 and all(sum(map(str.islower, text)) > 2 for text in texts))


def unpack(indexes: list[Index], given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """The words and frequencies of these indexes, and those of their options that still apply."""
    entries: list[Any] = []
    kept: dict[str, Any] = {"merge": "max"} if len(indexes) > 1 else {}
    for index in indexes:
        listing = json.loads(_core.listing(index._native))
        entries += [(word, None) if isinstance(word, str) else word for word in listing["words"]]
        for key, value in listing["options"].items():
            name = re.sub("([A-Z])", r"_\1", key).lower()
            if name in ROLES:
                kept[name] = kept.get(name, []) + value
            elif kept.setdefault(name, value) != value and name not in given:
                raise InvalidArgumentError(f"The indexes differ in {name}. Choose with {name}=.")
    replaced = {*given} - {"sensitive", "definitions"}
    replaced |= {"answers"} if "familiar" in given else set()
    replaced |= {"ranked"} if "frequencies" in given else set()
    return entries, {name: value for name, value in kept.items() if name not in replaced}


def _option(name: str, value: Any) -> tuple[str, list[Any], bool]:
    """Convert a keyword for the native module: its strings, and whether they are a collection."""
    if name == "exclude_files":
        paths = [value] if isinstance(value, PATH_TYPES) else value
        return "exclude", [encoded(path) for path in paths], False
    if name not in _TABLE:
        raise TypeError(f"build() got an unexpected keyword argument {name!r}")
    kind, names_files, _ = _TABLE[name]
    if kind == "flag":
        return name, [""] if value else [], False
    if kind in ("number", "text"):
        return name, [value if isinstance(value, str) else str(operator.index(value))], False
    if isinstance(value, PATH_TYPES) and name != "exclude":
        return name, [encoded(value) if names_files else value], False
    items = list(value.items() if kind == "pairs" and isinstance(value, HasItems)
                 else one_or_many(value))
    if kind != "pairs" or (name == "fold" and all(isinstance(item, str) for item in items)):
        return name, [stripped(item) for item in items], kind != "pairs"
    if any(isinstance(item, str) or len(item) != 2 for item in items):
        raise InvalidArgumentError(f"{name} takes a mapping, or pairs.")
    return name, [text for pair in items for text in pair], True


def _as_keywords(message: str) -> str:
    """Rewrite the flags in a message as keywords: --max-letters 5 becomes max_letters=5."""
    def respell(match: re.Match[str]) -> str:
        name, value = (match[1] or "").replace("-", "_"), match[2] or ""
        if name == "no_header":
            return f"header=False{value}"
        if name not in _TABLE:
            return match[0]
        if _TABLE[name][0] == "flag":
            return f"{name}=True{value}"
        word = value.strip()
        if word.isdigit():
            return f"{name}={word}"
        is_value = re.search(r"\d", word) or word in (
            "any", "all", "none", "sum", "max", "lines", "words", "table", "definitions", "json")
        return f'{name}="{word}"' if is_value else f"{name}={value}"
    return re.sub(r'"[^"\n]*"|(?<!\S)--([a-z-]+)( [\w-]+)?', respell, message)


def build(*sources: Source, **options: Unpack[BuildOptions]) -> Index:
    """Build an index in memory, as ladder-index would. Index.save() writes it to a file.

    Each source is an iterable of words, anything whose items() are words and their frequencies,
    the path of a word list, or an Index, whose rules, ranks, roles and definitions are kept. With
    sounds=True, it is a pronouncing dictionary: its path, its lines, or its words with their
    sounds, as NLTK's dict() and entries() give them.

    Entries that are not words are skipped, and Index.summary counts them. Raise BadListError if
    there are no words, or a list is malformed or ambiguous.

    An option that takes a word list accepts a path or an iterable of words. The exceptions are
    exclude, which takes only words, and exclude_files, which takes only paths.
    """
    given = {name: value for name, value in options.items() if value is not None}
    entries, kept = unpack([source for source in sources if isinstance(source, Index)], given)
    others = [source for source in sources if not isinstance(source, Index)]
    if kept.get("ranked") and any(isinstance(source, HasItems) for source in others):
        raise InvalidArgumentError(
            "The index has ranks but no frequencies, so new words cannot be ranked by theirs. "
            "Give the new words as a list, which ranks them last.")
    sounds = bool(given.get("sounds"))
    filed = given.get("layout", "detect") != "detect" or {"column", "header", "pattern"} & {*given}
    if filed and not sounds and not any(isinstance(source, PATH_TYPES) for source in others):
        raise InvalidArgumentError(
            "layout, column, header and pattern describe a file. Pass its path.")
    native = [_option(*item) for item in (*given.items(), *kept.items())]
    paths = [text for _, texts, _ in native for text in texts if isinstance(text, bytes)]
    try:
        with reading(*paths):
            builder = _core.Builder(native)
            for word, frequency in entries:
                builder.add(word, frequency)
            for source in others:
                read(builder, source, sounds)
            index, summary, notes = builder.build()
    except Error as error:
        error.args = (_as_keywords(str(error)),)
        raise
    for note in notes:
        warnings.warn(_as_keywords(note), ListWarning, stacklevel=2)
    return Index(index, _as_keywords(summary))


build.__doc__ = f"{build.__doc__}\n" + "".join(
    f"    {name + ':':18}{help}\n" for name, (_, _, help) in _TABLE.items())
