"""The parts of the benchmark about each question, and about what precomputing buys."""

import functools
import json
import random
import shutil
import sys
import timeit
from pathlib import Path

from measuring import (BUILD, HERE, LADDER_INDEX, LADDER_QUERY, PROGRAMS, Command, agree,
                       figures_of, info_of, least_costs, microseconds_a_pair, output_of, scratch,
                       word_list)
from report import Report

BUNDLED = HERE.parents[1] / "datasets/english.tsv"
LISTS: dict[str, Command] = {
    "bundled": [BUNDLED],
    "american-english-huge": [word_list("american-english-huge"), "--frequencies", BUNDLED]}


@functools.cache
def ranked_index(name: str) -> Path:
    path = scratch(f"{name}-ranked.ladder")
    output_of(LADDER_INDEX, *LISTS[name], "-o", path)
    return path


def questions(report: Report) -> None:
    """Unlisted ends, --count, --prefer, --avoid, --length and JSON, on two ranked lists"""
    works = {"unlisted": ("Both ends unlisted", 6), "count": ("--count", 4),
             "common": ("--prefer common", 4), "avoid": ("--avoid one word", 10)}
    for name in LISTS:
        times = microseconds_a_pair(ranked_index(name), *works, "ladder", "json", "length",
                                    "bidirectional")
        for solver, (work, target) in works.items():
            report.speedup(f"{work}, {name}", "bidirectional BFS", times[solver],
                           times["bidirectional"], "µs", target)
        for solver, work, most in (("json", "JSON", 1.5), ("length", "--length", 1)):
            report.ratio(f"{work} ({times[solver]:.3f} µs) over the ladder as TSV "
                         f"({times['ladder']:.3f} µs), {name}", times[solver] / times["ladder"],
                         at_most=most)


def costs(report: Report) -> None:
    """--cost on the same lists and with add-drop, against Boost.Graph's Dijkstra"""
    add_drop = scratch("add-drop.ladder")
    output_of(LADDER_INDEX, BUNDLED, "--moves", "change,add-drop", "--tables", "0", "-o", add_drop)
    races = [(cost, name, ranked_index(name)) for name in LISTS for cost in ("rarity", "alphabet")]
    for cost, name, index in (*races, ("alphabet", "bundled with add-drop", add_drop)):
        times = microseconds_a_pair(index, cost, f"dijkstra-{cost}")
        report.speedup(f"--cost {cost}, {name}", "Boost.Graph Dijkstra", times[cost],
                       times[f"dijkstra-{cost}"], "µs", 5)


def calls(report: Report) -> None:
    """Microseconds for single calls of the C++ library, on the same lists"""
    for name in LISTS:
        report.row(list=name, **microseconds_a_pair(
            ranked_index(name), "call", "call-unlisted", "call-avoid", "call-count", "call-hint"))


def checks(report: Report) -> None:
    """A batch of checks against a batch of ladders, as whole processes on the bundled list"""
    query: Command = [LADDER_QUERY, "-i", ranked_index("bundled"), "--threads", "1"]
    pairs, answers = scratch("pairs.tsv"), scratch("answers.tsv")
    pairs.write_text(output_of(PROGRAMS / "time_batch", ranked_index("bundled"), "largest"))
    rows = (row.split("\t") for row in output_of(*query, "--batch", pairs).splitlines())
    answers.write_text("".join(f"{a}\t{b}\t{words.upper().replace(' ', ',')}\n"
                               for a, b, _, words in rows))
    grading: Command = [*query, "--check", "--batch", answers]
    verdicts = {row.split("\t")[0] for row in output_of(*grading).splitlines()}
    agree("the verdicts", verdicts, {"true"})
    ours, ladders = least_costs([grading, [*query, "--batch", pairs]], rounds=5)
    report.ratio(f"A million checks ({ours.seconds:.2f} s) over as many ladders "
                 f"({ladders.seconds:.2f} s)", ours.seconds / ladders.seconds, at_most=5)


def matrix(report: Report) -> None:
    """The largest component of the same lists, against a plain matrix of next hops"""
    for name in LISTS:
        pair = output_of(PROGRAMS / "time_batch", ranked_index(name), "largest")[:1000].split()
        rows = output_of(LADDER_QUERY, "-i", ranked_index(name), "--distances", pair[0])
        words, index = scratch("component.txt"), scratch("component.ladder")
        words.write_text("\n".join(rows.split()[::2]), encoding="utf-8")
        cost, = least_costs([[LADDER_INDEX, words, "--quiet", "--threads", "1", "-o", index]], 3)
        times = microseconds_a_pair(index, "ladder", "matrix")
        report.speedup(f"Batch, {name}", "a matrix of next hops", times["ladder"], times["matrix"],
                       "µs")
        report.row(list=name, index_mb=index.stat().st_size / 1e6, seconds_to_index=cost.seconds,
                   matrix_mb=2 * info_of(index)["words"] ** 2 / 1e6,
                   seconds_to_fill_matrix=times["matrix-seconds"])


def rapidfuzz_python() -> Path | None:
    """A Python that has RapidFuzz. The first call installs it."""
    python = BUILD / "rapidfuzz/bin/python"
    if not python.exists():
        if not shutil.which("micromamba"):
            print("  Skipped: RapidFuzz comes from conda-forge, and micromamba is not installed.")
            return None
        output_of("micromamba", "create", "-y", "-p", python.parents[1], "-c", "conda-forge",
                  "rapidfuzz", "numpy")
    return python


def old20(report: Report) -> None:
    """All of --measures on the bundled list, against RapidFuzz's OLD20 alone"""
    if not (python := rapidfuzz_python()):
        return
    command: Command = [LADDER_QUERY, "-i", ranked_index("bundled"), "--measures", "--threads", "1"]
    table = scratch("measures.tsv")
    table.write_text(output_of(*command, "--format", "tsv"), encoding="utf-8")
    ours, = least_costs([command], rounds=2)
    report.speedup("OLD20 of a word, bundled", "RapidFuzz",
                   1e6 * ours.seconds / info_of(ranked_index("bundled"))["words"],
                   figures_of(python, HERE / "rapidfuzz_old20.py", table)["us_a_word"], "µs")


def nearest(report: Report) -> None:
    """Repeated Python calls of nearest on the bundled list, against RapidFuzz's extract"""
    if not (python := rapidfuzz_python()):
        return
    sys.path.insert(0, str(BUILD / "python"))
    import wordladder  # Only this part needs it.

    index = wordladder.open(ranked_index("bundled"))
    words = sorted(index)
    sample = random.Random(1).sample(words, 200)
    answers = scratch("nearest.json")
    answers.write_text(json.dumps({"words": words,
                                   "nearest": {word: index.nearest(word) for word in sample}}))
    ours = min(timeit.repeat(lambda: [index.nearest(word) for word in sample], number=1))
    report.speedup("The 20 nearest words, bundled", "RapidFuzz", 1e6 * ours / len(sample),
                   figures_of(python, HERE / "rapidfuzz_nearest.py", answers)["us_a_word"], "µs", 5)


QUESTION_PARTS = (questions, costs, calls, checks, matrix, old20, nearest)
