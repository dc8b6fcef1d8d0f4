"""What build() takes words from: paths, iterables, mappings and other indexes."""

from __future__ import annotations

import json
import os
import re
from typing import Any, Iterable, Iterator, Protocol, Union, runtime_checkable

from . import _core
from ._arguments import Path, encoded
from ._errors import InvalidArgumentError, reading
from ._index import Index


@runtime_checkable
class HasItems(Protocol):
    """A dict, a Counter or a pandas Series."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


Source = Union[Path, HasItems, Iterable[Union[str, tuple[str, Any]]]]

PATH_TYPES = (str, bytes, os.PathLike)
ROLES = ("familiar", "answers", "sensitive", "definitions")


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
