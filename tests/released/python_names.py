"""Prints, as JSON, what a program may rely on for each public name of wordladder."""

import inspect
import json
from collections.abc import Iterator
from typing import Any

import wordladder

PROTOCOLS = ("__contains__", "__iter__", "__len__", "__bool__")


def parameters(function: Any) -> Iterator[str]:
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            continue
        if each.kind != each.KEYWORD_ONLY:
            yield f"takes {each.name} at {position}"
        if each.kind != each.POSITIONAL_ONLY:
            yield f"takes {each.name} by name"
        yield (f"requires {each.name}" if each.default is each.empty
               else f"{each.name} = {each.default!r}")


def describe(name: str, value: Any) -> Iterator[tuple[str, list[str]]]:
    if not inspect.isclass(value):
        yield name, list(parameters(value)) if inspect.isfunction(value) else []
        return
    fields = getattr(value, "__match_args__", ())
    yield name, [*(f"is a {base.__name__}" for base in value.__mro__[1:-1]),
                 *(f"has {field} at {position}" for position, field in enumerate(fields))]
    for member in dir(value):
        inherited = hasattr(OSError if issubclass(value, Exception) else tuple, member)
        if member in PROTOCOLS or not (member.startswith("_") or member in fields):
            if member in vars(value) or not inherited:
                yield from describe(f"{name}.{member}", getattr(value, member))


print(json.dumps({name: facts for public in [*wordladder.__all__, "__version__"]
                  for name, facts in describe(public, getattr(wordladder, public))}))
