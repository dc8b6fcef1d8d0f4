"""Builds an index from words in memory and from lists in files."""

from __future__ import annotations

import os
import warnings
from typing import Any, Iterable, Literal, Mapping, Protocol, Union, runtime_checkable

from . import _core
from ._arguments import Path, Words, encoded, one_or_many, thread_count, whole
from ._errors import InvalidArgumentError, ListWarning, reading
from ._index import Index


@runtime_checkable
class Frequencies(Protocol):
    """Words and their frequencies, as a dict, a Counter or a pandas Series has them."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


Source = Union[Path, Frequencies, Iterable[str]]

_PATH_TYPES = (str, bytes, os.PathLike)


def _read(reader: _core.ListReader, source: Source, sounds: bool) -> None:
    if isinstance(source, _PATH_TYPES):
        with reading(encoded(source)):
            reader.read_file(encoded(source))
    elif sounds and isinstance(source, Frequencies):
        reader.read_text("\n".join(
            f"{word}\t{said if isinstance(said, str) else ' '.join(said)}"
            for word, said in source.items()))
    elif isinstance(source, Frequencies):
        for key, value in source.items():
            if isinstance(value, str) and not isinstance(key, str):  # A Series of words.
                reader.add(_stripped(value), None)
            else:
                reader.add(_stripped(key), float(value))
    elif sounds:
        reader.read_text("\n".join(map(str, source)))
    else:
        for word in source:
            reader.add(_stripped(word), None)


def _stripped(word: object) -> object:
    """Drop the line end of a line of an open file. The reader refuses what is not a str."""
    return word.strip() if isinstance(word, str) else word


def _items(given: Words | Mapping[str, str]) -> list[str]:
    """The items of a rule about letters. A str may have several, parted by commas."""
    if isinstance(given, Mapping):
        return [f"{letter}={respelled}" for letter, respelled in given.items()]
    if isinstance(given, str):
        return [item.strip() for item in given.split(",") if item.strip()]
    return list(given)


def _column(column: int | str | None) -> str:
    return "" if column is None else str(column)


def build(
    *sources: Source,
    moves: Words = "change",
    alphabet: Literal["letters", "any"] = "letters",
    keep_case: bool = False,
    strip_accents: bool = False,
    turkish: bool = False,
    digraphs: Words = (),
    fold: Words | Mapping[str, str] = (),
    keep_accents: Words = (),
    show_accents: bool = False,
    sounds: bool = False,
    keep_stress: bool = False,
    skip_capitalized: bool = False,
    min_letters: int = 1,
    max_letters: int = 255,
    exclude: Words = (),
    exclude_files: Path | Iterable[Path] = (),
    ranked: bool = False,
    frequencies: Path | None = None,
    encoding: str | None = None,
    layout: str = "detect",
    column: int | str | None = None,
    frequency_column: int | str | None = None,
    sounds_column: int | str | None = None,
    header: bool | None = None,
    decimal_mark: Literal[".", ","] | None = None,
    pattern: str | None = None,
    merge: Literal["sum", "max"] | None = None,
    weights: bool = False,
    tables: int = 256 << 20,
    labels: int = 0,
    max_edges: int = 50_000_000,
    threads: int = 0,
    familiar: Path | Iterable[str] | None = None,
    answers: Path | Iterable[str] | None = None,
    sensitive: Path | Iterable[str] | None = None,
    definitions: Path | Mapping[str, str] | None = None,
) -> Index:
    """Build an index in memory, as ladder-index would. Index.save() writes it to a file.

    Each source is an iterable of words, anything whose items() are words and their frequencies, or
    the path of a word list in any form that ladder-index reads. Entries that are not words are
    skipped, and Index.summary counts them. A list that may have been misread gives a ListWarning.

    moves:            any of "change", "add-drop", "anagram" and "swap".
    alphabet:         "any" admits digits and punctuation too.
    keep_case, strip_accents, turkish: how text becomes a word.
    digraphs:         each of these is one letter, as in ["ll", "ch"].
    fold:             letters to respell, as in {"ä": "ae"}.
    keep_accents:     letters that strip_accents leaves alone.
    show_accents:     under strip_accents, show words as the list spells them.
    sounds:           a letter is a phoneme. Each source is a pronouncing dictionary: its path, its
                      lines, or anything whose items() are words and their pronunciations.
    keep_stress:      under sounds, a stressed vowel differs from an unstressed one.
    skip_capitalized, min_letters, max_letters: filters.
    exclude, exclude_files: words to leave out, and lists of them.
    ranked:           rank the words by their order, the first being the commonest.
    frequencies:      the path of a second list, to take frequencies from.
    encoding, layout, column, frequency_column, sounds_column, header, decimal_mark:
                      what would otherwise be detected in a file. Columns count from 1.
    pattern:          a regular expression whose groups are a word and any frequency, for a file.
    merge:            how the numbers of entries that are one word combine.
    weights:          read the marks and counts of the GraphBase's words.dat as frequencies.
    tables:           the budget for distance tables, in bytes.
    labels:           the budget for hub labels, for large components that have no table.
    max_edges:        raise LimitError for a graph with more.
    threads:          0 for every core.
    familiar, answers, sensitive: the words that have each role, or the path of a list of them.
    definitions:      a mapping from words to their definitions, or the path of a list of them.

    Raise BadListError if there are no words, or a list is malformed or ambiguous.
    """
    if alphabet not in ("letters", "any"):
        raise InvalidArgumentError(f'alphabet must be "letters" or "any", not {alphabet!r}.')
    if decimal_mark not in (None, ".", ","):
        raise InvalidArgumentError(f'decimal_mark must be "." or ",", not {decimal_mark!r}.')
    if not sounds and not any(isinstance(source, _PATH_TYPES) for source in sources) and (
            layout != "detect" or column is not None or header is not None or pattern):
        raise InvalidArgumentError(
            "layout, column, header and pattern describe a file. Pass its path.")
    if isinstance(exclude_files, _PATH_TYPES):
        exclude_files = [exclude_files]
    excluded = [encoded(path) for path in exclude_files]
    counts = b"" if frequencies is None else encoded(frequencies)

    with reading(*excluded):
        reader = _core.ListReader(
            _core.Spelling(
                alphabet == "any", keep_case, strip_accents, turkish, _items(digraphs),
                _items(fold), _items(keep_accents), show_accents, sounds, keep_stress),
            _core.ListFormat(
                encoding or "", layout, _column(column), _column(frequency_column), header,
                decimal_mark, pattern or "", weights, _column(sounds_column)),
            skip_capitalized, whole("min_letters", min_letters, 1, 255),
            whole("max_letters", max_letters, 1, 255), excluded, one_or_many(exclude), ranked,
            counts, merge)
    for source in sources:
        _read(reader, source, sounds)
    roles = (familiar, answers, sensitive)
    role_files = [
        encoded(role) if isinstance(role, _PATH_TYPES) else b"" for role in (*roles, definitions)]
    role_words = [
        None if role is None or isinstance(role, _PATH_TYPES) else [word.strip() for word in role]
        for role in roles]
    with reading(counts, *role_files):
        native, summary, doubts = reader.build(
            ",".join(one_or_many(moves)), whole("tables", tables, 0, 2**64 - 1),
            whole("labels", labels, 0, 2**64 - 1),
            whole("max_edges", max_edges, 0, 2_000_000_000), thread_count(threads),
            role_files, encoding or "", role_words,
            list(definitions.items()) if isinstance(definitions, Mapping) else [])
    for doubt in doubts:
        warnings.warn(doubt, ListWarning, stacklevel=2)
    return Index(native, summary)
