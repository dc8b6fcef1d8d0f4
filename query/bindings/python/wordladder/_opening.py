"""Opens an index that was built earlier."""

from __future__ import annotations

import os
import pathlib

from . import _core
from ._arguments import Path, encoded
from ._errors import InvalidArgumentError, reading
from ._index import Index


def default_path() -> pathlib.Path:
    """Return $LADDER_INDEX, or else the path of the bundled English index."""
    return pathlib.Path(os.fsdecode(_core.default_path()))


def open(
    path: Path | None = None, *, copy: bool | None = None, dictionary: str | None = None,
) -> Index:
    """Open and check an index file; by default, default_path().

    dictionary names a bundled one instead: "english" or "games".

    The file is read into memory, after which nothing that happens to it matters. copy=False maps it
    instead, which is faster and lets processes share its pages; it may then be replaced by a
    rename, but never overwritten in place. A bundled dictionary is mapped unless copy=True.

    Raise FileError, NotAnIndexError, DamagedIndexError or UnsupportedVersionError.
    """
    if dictionary is None:
        name = _core.default_path() if path is None else encoded(path)
    elif path is None:
        name = _core.bundled_path(dictionary)
    else:
        raise InvalidArgumentError("path and dictionary each choose the index. Give only one.")
    if copy is None:
        copy = path is not None or (dictionary is None and bool(os.environ.get("LADDER_INDEX")))
    with reading(name):
        return Index(_core.open(name, copy))


def from_bytes(data: bytes | bytearray | memoryview) -> Index:
    """Open a copy of the bytes of an index file. Raise as open() does."""
    return Index(_core.from_bytes(data if isinstance(data, bytes) else memoryview(data).tobytes()))
