"""CTest names the build tree in $LADDER_BUILD, and puts its package on $PYTHONPATH."""

import os
import subprocess
from pathlib import Path

import pytest

import wordladder

CLASSIC = ["hot", "dot", "dog", "lot", "log"]
EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def run(program: str, *arguments: object) -> str:
    """The output of one of the built programs, which must answer or find nothing."""
    path = Path(os.environ["LADDER_BUILD"]) / "bin" / program
    done = subprocess.run([path, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def diamonds(count: int) -> list[str]:
    """Words with 2**count shortest ladders from the first to the last."""
    words = ["aa" * count]
    for done in range(count):
        words += ["bb" * done + pair + "aa" * (count - done - 1) for pair in ("ab", "ba", "bb")]
    return words


@pytest.fixture(scope="session")
def english() -> wordladder.Index:
    return wordladder.open()


@pytest.fixture
def classic() -> wordladder.Index:
    return wordladder.build(CLASSIC)
