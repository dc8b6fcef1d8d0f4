"""Validates Python's arguments, and converts them to the forms that the native module takes."""

from __future__ import annotations

import os
from typing import Iterable, Sequence, Union

from ._errors import InvalidArgumentError

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
Words = Union[str, Iterable[str]]
Range = Union[int, "tuple[int, int]"]
Pairs = Iterable[Sequence[str]]


def encoded(path: Path) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise InvalidArgumentError(f"The path {path!r} has a null character.")
    return name


def one_or_many(words: Words) -> Iterable[str]:
    """Take a str as one word, and not as its letters."""
    return (words,) if isinstance(words, str) else words
