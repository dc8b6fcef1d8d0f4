#!/usr/bin/python3
"""Derives english.tsv from the lists of Debian's scowl package."""

import argparse
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LEVELS = (10, 20, 35, 40, 50, 55, 60)
CATEGORIES = ("english-words", "american-words")


def excluded_words() -> set[str]:
    lines = (HERE / "excluded.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def levels_of_words(scowl: Path) -> dict[str, int]:
    """The first level at which SCOWL has each word that is all of the letters a to z."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        for category in CATEGORIES:
            for word in (scowl / f"{category}.{level}").read_text(encoding="utf-8").split():
                if re.fullmatch("[a-z]+", word):
                    levels.setdefault(word, level)
    return levels


def derive(scowl: Path) -> str:
    levels = levels_of_words(scowl)
    words = sorted(levels.keys() - excluded_words())
    return "".join(f"{word}\t{100 - levels[word]}\n" for word in words)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"),
                        help="the folder of SCOWL's lists (default: %(default)s)")
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and fail unless english.tsv is up to date")
    arguments = parser.parse_args()

    try:
        derived = derive(arguments.scowl)
    except OSError as error:
        print(f"{error}. Install Debian's scowl, or name its folder with --scowl.", file=sys.stderr)
        return 2

    target = HERE / "english.tsv"
    if not arguments.check:
        target.write_text(derived, encoding="utf-8")
    elif target.read_text(encoding="utf-8") != derived:
        print(f"{target} is not what {arguments.scowl} gives. Run this script without --check.",
              file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
