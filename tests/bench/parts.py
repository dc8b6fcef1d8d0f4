"""The parts of the benchmark. Each docstring is a line of --help."""

import itertools
import json
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

from growth import growth
from labels import labels
from measuring import (BUILD, HERE, LADDER_INDEX, LADDER_QUERY, PROGRAMS, Command, agree,
                       figures_of, index_of, info_of, least_costs, median_milliseconds,
                       microseconds_a_pair, output_of, scratch, word_list)
from question_parts import QUESTION_PARTS
from report import Report
from survey import survey

ENGLISH = "american-english"
HUGE = "american-english-huge"
PEERS = {"textbook": "textbook BFS", "boost": "Boost.Graph BFS",
         "bidirectional": "bidirectional BFS"}


def race(report: Report, name: str, targets: dict[str, float | None], tables: str = "256M") -> None:
    index = index_of(name, tables)
    times = microseconds_a_pair(index, "ladder", *targets)
    work = f"Batch, {name}" + (", no tables" if tables == "0" else "")
    for peer, target in targets.items():
        report.speedup(work, PEERS[peer], times["ladder"], times[peer], "µs", target)
    info = info_of(index)
    report.row(list=name, tables=tables, words=info["words"],
               largest_component=info["largest_component"], **times)


def indexing_command(path: Path) -> Command:
    return [LADDER_INDEX, path, "--quiet", "--tables", "0", "--threads", "1", "-o",
            scratch(f"{path.name}.ladder")]


def batch(report: Report) -> None:
    """A batch on american-english, against the three kinds of BFS"""
    race(report, ENGLISH, {"textbook": None, "boost": 300, "bidirectional": 10})


def huge(report: Report) -> None:
    """A batch on american-english-huge"""
    race(report, HUGE, {"boost": 400, "bidirectional": None})


def search(report: Report) -> None:
    """A batch on both English lists, with --tables 0"""
    race(report, ENGLISH, {"boost": None, "bidirectional": None}, tables="0")
    race(report, HUGE, {"bidirectional": 1.5}, tables="0")


def polish(report: Report) -> None:
    """A batch on Polish, whose largest component is too large for a table"""
    race(report, "polish", {"boost": None, "bidirectional": 2})


def threads(report: Report) -> None:
    """A batch on two threads, and the real ladder-query process on a million pairs"""
    index = index_of(ENGLISH)
    times = microseconds_a_pair(index, "ladder", "two-threads")
    report.speedup("Batch, two threads", "one thread", times["two-threads"], times["ladder"], "µs",
                   1.7)
    pairs = scratch("pairs.tsv")
    pairs.write_text(output_of(PROGRAMS / "time_batch", index, "largest"), encoding="utf-8")
    command: Command = [LADDER_QUERY, "-i", index, "--batch", pairs, "--threads"]
    one, two = least_costs([[*command, "1"], [*command, "2"]], rounds=5)
    report.speedup("A million pairs, file to /dev/null, two threads", "one thread", two.seconds,
                   one.seconds, "s")


def start(report: Report) -> None:
    """From process start to the first answer, against an empty program and a stock archive"""
    ours, empty = median_milliseconds([[LADDER_QUERY, "cold", "warm"], [PROGRAMS / "empty"]], 100)
    report.ratio(f"First answer, bundled list ({ours:.2f} ms), over an empty C program "
                 f"({empty:.2f} ms)", ours / empty, at_most=3)

    archive = scratch("english.archive")
    output_of(PROGRAMS / "stock_archive", "build", word_list(ENGLISH), archive)
    query: Command = [LADDER_QUERY, "-i", index_of(ENGLISH), "--format", "tsv", "cold", "warm"]
    stock: Command = [PROGRAMS / "stock_archive", "query", archive, "cold", "warm"]
    agree("cold to warm", output_of(*query).split()[3:], output_of(*stock).split())
    ours, theirs = median_milliseconds([query, stock], 15)
    report.speedup(f"First answer, {ENGLISH}", "a stock Boost archive", ours, theirs, "ms", 10)


def textbook(report: Report) -> None:
    """One ladder straight from american-english, against a program with a hash set and BFS"""
    for pair in (["cold", "warm"], ["black", "white"]):
        query: Command = [LADDER_QUERY, "--list", word_list(ENGLISH), "--length", *pair]
        peer: Command = [PROGRAMS / "textbook", word_list(ENGLISH), *pair]
        agree(" to ".join(pair), output_of(*query), output_of(*peer))
        ours, theirs = median_milliseconds([query, peer], 15)
        report.speedup(f"--list, {' to '.join(pair)}", "the textbook program", ours, theirs,
                       "ms", 1)


def schedules(report: Report) -> None:
    """A year's schedule on games, against a year of --puzzle on english"""
    for letters in ("4", "5"):
        rules = ["--steps", "5", "--letters", letters, "--date", "2027-01-01", "--threads", "1"]
        ours, pool = median_milliseconds([
            [LADDER_QUERY, "-d", "games", "--schedule", "-", "--until", "2027-12-31", *rules],
            [LADDER_QUERY, "-d", "english", "--puzzle", "--number", "365", *rules]], 5)
        report.ratio(f"A year's schedule, {letters} letters ({ours:.0f} ms), over a year of "
                     f"--puzzle ({pool:.0f} ms)", ours / pool, at_most=1.5)


def indexing(report: Report) -> None:
    """Indexing american-english-huge, against wildcard buckets and a stock archive"""
    stock: Command = [PROGRAMS / "stock_archive", "build", word_list(HUGE), scratch("huge.archive")]
    ours, theirs = least_costs([indexing_command(word_list(HUGE)), stock], rounds=7)
    info = info_of(scratch(f"{HUGE}.ladder"))
    agree("the words and edges", f"{info['words']} {info['edges']}", output_of(*stock).strip())
    report.speedup(f"Indexing, {HUGE}", "wildcard buckets", ours.seconds, theirs.seconds, "s", 10)
    tabled, = least_costs([[LADDER_INDEX, word_list(HUGE), "--quiet", "--threads", "1", "-o",
                            scratch("tabled.ladder")]], rounds=3)
    report.speedup(f"Indexing with the default tables, {HUGE}", "wildcard buckets", tabled.seconds,
                   theirs.seconds, "s")


def scaling(report: Report) -> None:
    """How the time and memory of indexing grow, on longer and longer prefixes of the Polish list"""
    with word_list("polish").open("rb") as lines:
        count = sum(1 for _ in lines)
    nanoseconds = {}
    for divisor in (100, 30, 10, 3, 1):
        path = scratch("prefix")
        with word_list("polish").open("rb") as lines, path.open("wb") as prefix:
            prefix.writelines(itertools.islice(lines, count // divisor))
        cost, = least_costs([indexing_command(path)], rounds=3)
        info = info_of(scratch("prefix.ladder"))
        nanoseconds[divisor] = 1e9 * cost.seconds / (info["words"] + info["edges"])
        report.row(share=f"1/{divisor}", words=info["words"], edges=info["edges"],
                   seconds=cost.seconds, ns_an_item=nanoseconds[divisor],
                   peak_mb=cost.peak_bytes / 1e6)
    report.ratio("Time for each word and edge, all of Polish over its first tenth",
                 nanoseconds[1] / nanoseconds[10], at_most=2)
    cost, = least_costs([[LADDER_INDEX, "--quiet", path, "-o", scratch("prefix.ladder")]], rounds=1)
    report.ratio(f"Peak GB to index Polish with default options ({cost.seconds:.1f} s)",
                 cost.peak_bytes / 1e9, at_most=2)


def tables(report: Report) -> None:
    """Size and speed for each --tables budget on american-english-huge, over all connected pairs"""
    for budget in ("0", "16M", "64M", "128M", "256M"):
        index = scratch("budget.ladder")
        cost, = least_costs(
            [[LADDER_INDEX, "--quiet", word_list(HUGE), "--tables", budget, "-o", index]], rounds=1)
        report.row(tables=budget, file_mb=index.stat().st_size / 1e6, seconds_to_index=cost.seconds,
                   us_a_pair=microseconds_a_pair(index, "ladder", pairs="connected")["ladder"])


def diameter(report: Report) -> None:
    """All of --stats on american-english, against igraph's diameter alone"""
    import igraph  # Only this part needs it.

    query: Command = [LADDER_QUERY, "-i", index_of(ENGLISH)]
    edges = output_of(*query, "--export", "edges").splitlines()
    graph = igraph.Graph.TupleList(edge.split("\t") for edge in edges)
    seconds = []
    for _ in range(3):
        began = time.perf_counter()
        steps = graph.diameter(directed=False)
        seconds.append(time.perf_counter() - began)
    stats: Command = [*query, "--stats", "--threads", "1", "--format", "json"]
    agree("the diameter", json.loads(output_of(*stats))["diameter"], steps)
    ours, = least_costs([stats], rounds=5)
    report.speedup(f"Diameter, {ENGLISH}", "igraph", ours.seconds, min(seconds), "s", 10)


def python(report: Report) -> None:
    """One call from Python on american-english, against NetworkX's shortest_path"""
    times = figures_of(sys.executable, HERE / "python_call.py", index_of(ENGLISH))
    report.speedup(f"Python call, {ENGLISH}", "NetworkX", times["wordladder_us"],
                   times["networkx_us"], "µs", 50)


def node(report: Report) -> None:
    """One call from Node on the bundled list, against a BFS on a Map in JavaScript"""
    times = figures_of("node", HERE / "node_call.mjs", BUILD.parent / "build-wasm/package/index.js")
    report.speedup("Node call, bundled list", "BFS on a Map", times["wordladder_us"],
                   times["map_us"], "µs")
    report.speedup("Node call, bundled list with tables", "BFS on a Map", times["tables_us"],
                   times["map_us"], "µs", 100)
    report.row(**times)


def serve(report: Report) -> None:
    """ladder-serve under wrk at 500 connections: /v1/ladder against /healthz"""
    text = output_of(sys.executable, HERE / "serve_load.py", BUILD).replace(",", "")
    rates = {}
    for route, rate, p99, errors in re.findall(r"\| (/\S+) \| (\d+) \| (\S+) ms \| (\d+)", text):
        rates[route] = float(rate)
        report.row(route=route, requests_a_second=rates[route], p99_ms=float(p99),
                   errors=int(errors))
    before, after = re.findall(r"(\S+) MiB", text)
    report.row(resident_mib_before=float(before), resident_mib_after=float(after))
    report.ratio("The rate of /v1/ladder over that of /healthz",
                 rates["/v1/ladder"] / rates["/healthz"], at_least=0.8)


PARTS: dict[str, Callable[[Report], None]] = {
    part.__name__: part for part in (batch, huge, search, polish, threads, start, indexing, scaling,
                                     tables, diameter, python, node, serve, schedules,
                                     textbook, labels, growth, survey, *QUESTION_PARTS)}
