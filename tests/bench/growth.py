"""Checks that time and memory grow in proportion to the job, on worst-case inputs.

The release check runs this as a script: each job is ten times as large, and a missed target fails.
"""

import resource
import sys
from pathlib import Path

import made_up
from measuring import (LADDER_INDEX, LADDER_QUERY, Command, Cost, info_of, least_costs,
                       output_of, scratch)
from report import Report

ALL_MOVES = ["--moves", "change,add-drop,anagram"]


def cost(*command: str | Path, rounds: int = 1) -> Cost:
    return least_costs([command], rounds)[0]


def saved(name: str, words: list[str]) -> Path:
    path = scratch(name)
    path.write_text("\n".join(words) + "\n", encoding="utf-8")
    return path


def indexing(path: Path, *options: str, rounds: int = 1) -> tuple[Path, Cost]:
    index = scratch(f"{path.name}.ladder")
    return index, cost(LADDER_INDEX, "--quiet", path, "-o", index, *options, rounds=rounds)


def dense(report: Report, times: int) -> None:
    words = saved("clique", made_up.clique(round(9900 * times ** 0.5)))
    index, spent = indexing(words, "--tables", "0", "--max-edges", "500000000")
    edges = info_of(index)["edges"]
    index.unlink()
    report.ratio(f"Bytes of memory an edge, to index {edges:,} edges ({spent.seconds:.1f} s)",
                 spent.peak_bytes / edges, at_most=40)


def long(report: Report, times: int) -> None:
    figures = []
    for count in (round(10_000 * times ** 0.5), round(20_000 * times ** 0.5)):
        index, spent = indexing(saved("chain", made_up.chain(count)), "--alphabet", "any",
                                "--tables", "2G")
        figures.append((spent.seconds, cost(LADDER_QUERY, "-i", index, "--stats").seconds))
        index.unlink()
    for work, half, whole in zip(("Tables", "--stats"), *figures):
        report.ratio(f"{work}: time a pair in a chain of {count:,} words ({whole:.2f} s), over "
                     "that in a chain of half as many", whole / half / 4, at_most=1.5)


def arguments(report: Report, times: int) -> None:
    # Linux limits a command's arguments to a quarter of the stack size.
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (32 << 20, most))
    ladder = made_up.gray_code(40_000 * times, base=14)
    index, _ = indexing(saved("ladder", ladder), "--tables", "0")
    known = [word for word in output_of(LADDER_QUERY, "--distances", "cold", "--format",
                                        "tsv").split() if word.isalpha()]
    questions: dict[str, tuple[Command, list[str]]] = {
        "--check": (["-i", index], ladder),
        "--measures": ([], [known[i % len(known)] for i in range(len(ladder))])}
    for question, (options, words) in questions.items():
        tenth, whole = (cost(LADDER_QUERY, *options, question, *some)
                        for some in (words[:len(words) // 10], words))
        report.ratio(f"{question}: time a word for {len(words):,} arguments ({whole.seconds:.2f} "
                     "s), over that for a tenth of them", whole.seconds / tenth.seconds / 10,
                     at_most=2)


def puzzles(report: Report, times: int) -> None:
    """Choosing a puzzle counts pairs of words, so its time should grow with the number of pairs."""
    one = ["--puzzle", "--seed", "1", "--format", "tsv", "--steps"]
    figures = []
    for pairs in (times / 10, times):
        words = saved("chinese", made_up.chinese(round(300_000 * pairs ** 0.5)))
        index, _ = indexing(words, "--tables", "0", "--max-edges", "200000000")
        info = info_of(index)
        seconds = cost(LADDER_QUERY, "-i", index, *one, "4").seconds
        figures.append(seconds / info["largest_component"] ** 2)
    report.ratio(f"One puzzle from {info['words']:,} Chinese words ({seconds:.1f} s): time a pair, "
                 "over that with a tenth of the pairs", figures[1] / figures[0], at_most=2)


def export(report: Report, times: int) -> None:
    figures = []
    for words in (24_000 * times, 240_000 * times):
        index, _ = indexing(saved("ladder", made_up.gray_code(words, base=19)), "--tables", "0",
                            "--max-edges", "200000000")
        edges = info_of(index)["edges"]
        figures.append(cost(LADDER_QUERY, "-i", index, "--export", "boost").peak_bytes / edges)
    report.ratio(f"--export boost of {edges:,} edges: memory an edge ({figures[1]:.0f} bytes), "
                 "over that with a tenth of the words", figures[1] / figures[0], at_most=1.5)


JOBS = {job.__name__: job for job in (dense, export, long, arguments, puzzles)}


def growth(report: Report) -> None:
    """Dense and long graphs, many arguments, puzzles of large lists, and --export boost"""
    for job in JOBS.values():
        job(report, 1)


def main() -> None:
    report = Report()
    for name in sys.argv[1:] or JOBS:
        JOBS[name](report, 10)
    if any(figure["ratio"] > figure["at_most"] for figure in report.ratios):
        sys.exit("A cost grew faster than its job.")


if __name__ == "__main__":
    main()
