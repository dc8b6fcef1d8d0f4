"""The parts of the benchmark about each question, and about what precomputing buys."""

import functools
import random
import shutil
import statistics
from pathlib import Path

from measuring import (BUILD, HERE, LADDER_INDEX, LADDER_QUERY, PROGRAMS, Command, agree,
                       figures_of, info_of, least_costs, microseconds_a_pair, output_of, scratch,
                       word_list)
from released import released_build
from report import Report

BUNDLED = HERE.parents[1] / "datasets/english.tsv"
LISTS: dict[str, Command] = {
    "bundled": [BUNDLED],
    "american-english-huge": [word_list("american-english-huge"), "--frequencies", BUNDLED]}


@functools.cache
def ranked_index(name: str, indexer: Path = LADDER_INDEX) -> Path:
    path = scratch(f"{name}-{'ranked' if indexer == LADDER_INDEX else 'released'}.ladder")
    output_of(indexer, *LISTS[name], "-o", path)
    return path


def questions(report: Report) -> None:
    """Unlisted ends, --count, --prefer, --avoid, --length and JSON, on two ranked lists"""
    works = {"unlisted": ("Both ends unlisted", 4), "count": ("--count", 4),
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
    """--cost on the same lists, against Boost.Graph's Dijkstra"""
    for name in LISTS:
        for cost in ("rarity", "alphabet"):
            times = microseconds_a_pair(ranked_index(name), cost, f"dijkstra-{cost}")
            report.speedup(f"--cost {cost}, {name}", "Boost.Graph Dijkstra", times[cost],
                           times[f"dijkstra-{cost}"], "µs", 5)


def calls(report: Report) -> None:
    """Microseconds for single calls of the C++ library, on the same lists"""
    for name in LISTS:
        report.row(list=name, **microseconds_a_pair(
            ranked_index(name), "call", "call-unlisted", "call-avoid", "call-count", "call-hint"))


def release(report: Report) -> None:
    """A plain batch and --top on the same lists, against release 1.0.0"""
    if not (old := released_build()):
        return
    for name in LISTS:
        index, old_index = ranked_index(name), ranked_index(name, old / "bin/ladder-index")
        runs = [(PROGRAMS, index), (PROGRAMS, old_index), (old / "tests/bench", old_index)]
        rounds = [[figures_of(folder / "time_batch", path, "largest", "ladder")["ladder"]
                   for folder, path in runs] for _ in range(9)]
        # Being separate processes, they may not all meet one of the machine's quiet spells.
        ours, on_old_index, theirs = (statistics.median(times) for times in zip(*rounds))
        report.speedup(f"Batch, {name}", "release 1.0.0", ours, theirs, "µs", 1.5)
        report.speedup(f"Batch on an index of 1.0.0, {name}", "release 1.0.0", on_old_index, theirs,
                       "µs")
        report.ratio(f"The size of the index over that of 1.0.0, {name}",
                     index.stat().st_size / old_index.stat().st_size, at_most=2)

        pairs = scratch("top.tsv")
        lines = output_of(PROGRAMS / "time_batch", index, "largest").splitlines(keepends=True)
        pairs.write_text("".join(lines[:50_000]), encoding="utf-8")
        top: Command = ["--top", "30000", "--batch", pairs, "--threads", "1"]
        commands: list[Command] = [[LADDER_QUERY, "-i", index, *top],
                                   [old / "bin/ladder-query", "-i", old_index, *top]]
        agree("--top", *(hash(output_of(*command)) for command in commands))
        new_cost, old_cost = least_costs(commands, rounds=5)
        report.speedup(f"--top 30000, {name}", "release 1.0.0", new_cost.seconds, old_cost.seconds,
                       "s", 1)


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


def alphabet(report: Report) -> None:
    """Unlisted ends and close costs on 300,000 words of two of 3,000 letters, against 1.0.0"""
    if not (old := released_build()):
        return
    choose = random.Random(1)
    letters = [chr(0x4E00 + number) for number in range(3000)]
    words = list(dict.fromkeys("".join(choose.choices(letters, k=2)) for _ in range(310_000)))
    listed, unlisted = words[:300_000], words[300_000:]
    path, index = scratch("wide.txt"), scratch("wide.ladder")
    path.write_text("\n".join(listed), encoding="utf-8")
    output_of(LADDER_INDEX, path, "--ranked", "--tables", "0", "-o", index)
    by_first = {word[0]: word for word in listed}
    by_last = {word[1]: word for word in listed}
    works: dict[str, tuple[Command, list[tuple[str, str]]]] = {
        "Unlisted ends": ([], [
            (word, by_last[by_first[word[0]][1]]) for word in unlisted[:2000]]),
        "--cost alphabet, two steps": (["--cost", "alphabet"], [
            (by_first[word[0]], by_last[word[1]]) for word in listed[:2]])}
    for work, (options, pairs) in works.items():
        path.write_text("".join(f"{a}\t{b}\n" for a, b in pairs), encoding="utf-8")
        commands: list[Command] = [
            [program, "-i", index, *options, "--batch", path, "--threads", "1"]
            for program in (LADDER_QUERY, old / "bin/ladder-query")]
        agree(work, *(hash(output_of(*command)) for command in commands))
        ours, theirs = least_costs(commands, rounds=1)
        report.speedup(f"{work}, the whole process for {len(pairs)} pairs", "release 1.0.0",
                       ours.seconds, theirs.seconds, "s")


def old20(report: Report) -> None:
    """All of --measures on the bundled list, against RapidFuzz's OLD20 alone"""
    python = BUILD / "rapidfuzz/bin/python"
    if not python.exists():
        if not shutil.which("micromamba"):
            print("  Skipped: RapidFuzz comes from conda-forge, and micromamba is not installed.")
            return
        output_of("micromamba", "create", "-y", "-p", python.parents[1], "-c", "conda-forge",
                  "rapidfuzz", "numpy")
    command: Command = [LADDER_QUERY, "-i", ranked_index("bundled"), "--measures", "--threads", "1"]
    table = scratch("measures.tsv")
    table.write_text(output_of(*command, "--format", "tsv"), encoding="utf-8")
    ours, = least_costs([command], rounds=2)
    report.speedup("OLD20 of a word, bundled", "RapidFuzz",
                   1e6 * ours.seconds / info_of(ranked_index("bundled"))["words"],
                   figures_of(python, HERE / "rapidfuzz_old20.py", table)["us_a_word"], "µs")


QUESTION_PARTS = (questions, costs, calls, release, matrix, alphabet, old20)
