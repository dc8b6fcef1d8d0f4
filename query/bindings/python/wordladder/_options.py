"""The types of a search's options. The native module checks their values by its own table."""

from __future__ import annotations

import inspect
import re
from typing import Literal, TypedDict, TypeVar

from ._arguments import Words

_Class = TypeVar("_Class", bound=type)


class Exclusions(TypedDict, total=False):
    """Which words a ladder may use."""

    require: Literal["none", "end", "both", "allowed"] | None
    avoid: Words
    top: int | None
    only_familiar: bool
    avoid_sensitive: bool


class Route(Exclusions, total=False):
    """Adds the words that it must pass through."""

    via: Words


class Preference(Route, total=False):
    """Adds which of the shortest ladders is best."""

    prefer: Literal["alphabetical", "common"]


class Choice(Preference, total=False):
    """Adds the cost to minimize."""

    cost: Literal["steps", "rarity", "alphabet", "frequency"]


_DEFAULTS = {
    "require": None, "avoid": (), "top": None, "via": (), "prefer": "alphabetical",
    "cost": "steps", "only_familiar": False, "avoid_sensitive": False,
}


def show_keywords(cls: _Class) -> _Class:
    """Show help() and inspect the keywords that each method's **options stands for."""
    for method in filter(inspect.isfunction, vars(cls).values()):
        if unpacked := re.fullmatch(r"Unpack\[(\w+)]", method.__annotations__.get("options", "")):
            signature = inspect.signature(method)
            keywords = [
                inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=_DEFAULTS[name],
                                  annotation=kind.__forward_arg__)
                for name, kind in globals()[unpacked[1]].__annotations__.items()]
            setattr(method, "__signature__", signature.replace(
                parameters=[*list(signature.parameters.values())[:-1], *keywords]))
    return cls
