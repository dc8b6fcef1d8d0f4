"""The exceptions. "No ladder" is an answer, and never one of these."""

import contextlib
import errno
import os
from typing import Iterator


class Error(Exception):
    """Any failure of Ladder's. Its message gives the file, the fact and the remedy."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """A file to read does not exist."""


class NotAnIndexError(Error):
    """The file is something else, such as a word list."""


class DamagedIndexError(Error):
    """The index is truncated, or fails a checksum or a bounds check."""


class UnsupportedVersionError(Error):
    """A later release wrote the index."""


class InvalidWordError(Error, ValueError):
    """A word has white space, a control character, a lone surrogate or too many letters."""


class InvalidArgumentError(Error, ValueError):
    """A value is out of range, or options do not combine."""


class BadListError(Error, ValueError):
    """A word list is empty, malformed or ambiguous."""


class LimitError(Error):
    """The input exceeds a documented limit."""


class NeedsRanksError(Error, ValueError):
    """The question needs ranks, and the index has none."""


class ListWarning(UserWarning):
    """A word list may have been misread."""


# Keyed by the values of ladder::ErrorCode.
BY_CODE = {
    1: FileError,
    2: NotAnIndexError,
    3: DamagedIndexError,
    4: UnsupportedVersionError,
    5: InvalidWordError,
    6: InvalidArgumentError,
    7: BadListError,
    8: LimitError,
    9: NeedsRanksError,
}


@contextlib.contextmanager
def reading(*paths: bytes) -> Iterator[None]:
    """Narrow a FileError to a MissingFileError, if one of the files does not exist."""
    try:
        yield
    except FileError as error:
        if all(os.path.exists(path) for path in paths):
            raise
        missing = MissingFileError(str(error))
        missing.errno = errno.ENOENT
        raise missing from None
