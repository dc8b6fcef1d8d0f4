"""Hub labels on Polish, whose largest component is too large for a table."""

from measuring import (LADDER_INDEX, Command, least_costs, microseconds_a_pair, scratch, word_list)
from report import Report


def labels(report: Report) -> None:
    """Indexing Polish with --tables 0 --labels 256M, and batches on that index"""
    index = scratch("labels.ladder")
    command: Command = [LADDER_INDEX, "--quiet", word_list("polish"), "-o", index]
    default, ours = least_costs([command, [*command, "--tables", "0", "--labels", "256M"]], 1)
    report.ratio(f"Indexing with labels ({ours.seconds:.1f} s), over the default options "
                 f"({default.seconds:.1f} s)", ours.seconds / default.seconds, at_most=15)
    report.ratio("Peak GB to index with labels", ours.peak_bytes / 1e9, at_most=2)

    times = microseconds_a_pair(index, "ladder", "length", "call", "count", "bidirectional")
    for work, solver, target in (("Batch", "ladder", 25), ("--length", "length", 150)):
        report.speedup(f"{work}, polish, labels", "bidirectional BFS", times[solver],
                       times["bidirectional"], "µs", target)
    report.row(file_mb=index.stat().st_size / 1e6, **times)
