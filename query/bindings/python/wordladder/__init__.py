"""Word ladders: shortest ladders, hints, checks, puzzles and graph statistics.

>>> import wordladder
>>> index = wordladder.build(["hot", "dot", "dog", "lot", "log"])
>>> index.shortest("hit", "cog")
['hit', 'hot', 'dot', 'dog', 'cog']

open() with no path gives the bundled English index. The questions are methods of Index.
"""

from . import _core
from ._building import build
from ._errors import BadListError, DamagedIndexError, Error, FileError, InvalidArgumentError
from ._errors import InvalidWordError, LimitError, ListWarning, MissingFileError, NeedsRanksError
from ._errors import NotAnIndexError, UnsupportedVersionError
from ._index import Index, default_path, from_bytes, open
from ._results import GraphStats, Info, Measures, Puzzle, Roles, Schedule, Stats, Verdict

__version__ = _core.version()

__all__ = [
    "BadListError", "DamagedIndexError", "Error", "FileError", "GraphStats", "Index", "Info",
    "InvalidArgumentError", "InvalidWordError", "LimitError", "ListWarning", "Measures",
    "MissingFileError", "NeedsRanksError", "NotAnIndexError", "Puzzle", "Roles", "Schedule",
    "Stats", "UnsupportedVersionError", "Verdict", "build", "default_path", "from_bytes", "open",
]
