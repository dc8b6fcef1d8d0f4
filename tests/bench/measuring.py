"""Runs the built programs and measures them."""

import functools
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
LADDER_INDEX = BUILD / "bin/ladder-index"
LADDER_QUERY = BUILD / "bin/ladder-query"
PROGRAMS = BUILD / "tests/bench"
FIGURES = BUILD / "bench.json"

Command = Sequence[str | Path]


@functools.cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="bench-", dir=BUILD)


def scratch(name: str) -> Path:
    """A path that is removed when the benchmark ends."""
    return Path(_scratch_folder().name) / name


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def figures_of(*command: str | Path) -> dict[str, float]:
    """Reads the lines of "name number" that a command prints."""
    return {name: float(value) for name, value in map(str.split, output_of(*command).splitlines())}


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        sys.exit(f"The answers disagree on {what}: ours is {ours}, and the peer's is {theirs}.")


def word_list(name: str) -> Path:
    return Path("/usr/share/dict", name)


@functools.cache
def index_of(name: str, tables: str = "256M") -> Path:
    path = scratch(f"{name}-{tables}.ladder")
    output_of(LADDER_INDEX, word_list(name), "--tables", tables, "-o", path)
    return path


def info_of(index: Path) -> dict[str, Any]:
    return dict(json.loads(output_of(LADDER_QUERY, "-i", index, "--info", "--format", "json")))


def microseconds_a_pair(index: Path, *solvers: str, pairs: str = "largest") -> dict[str, float]:
    return figures_of(PROGRAMS / "time_batch", index, pairs, *solvers)


@dataclass(order=True)
class Cost:
    seconds: float
    peak_bytes: int


def cost_of(command: Command) -> Cost:
    """Times one run. Only for commands slow enough that Python's overhead is negligible."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed")
    return Cost(seconds, usage.ru_maxrss * 1024)


def least_costs(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """The best run of each command. Runs are interleaved, so background load affects all alike."""
    runs = [[cost_of(command) for command in commands] for _ in range(rounds)]
    return [min(costs) for costs in zip(*runs)]


def median_milliseconds(commands: Sequence[Command], runs: int) -> list[float]:
    """For short commands: the median time of `runs` runs of each, in the best of five rounds."""
    report = scratch("hyperfine.json")
    turns = []
    for _ in range(5):
        output_of("hyperfine", "--shell=none", "--warmup=3", f"--runs={runs}", "--export-json",
                  report, *(shlex.join(map(str, command)) for command in commands))
        turns.append([1e3 * entry["median"] for entry in json.loads(report.read_text())["results"]])
    return [min(medians) for medians in zip(*turns)]
