"""Draws docs/images/performance.svg from the figures of a full run of ./dev bench."""

import json
import sys
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator

from measuring import FIGURES, HERE
from parts import PEERS
from report import rounded

PICTURE = HERE.parents[1] / "docs/images/performance.svg"
OURS, THEIRS, THIRD, INK = "#0b6fa4", "#c4622d", "#77777f", "#222222"


def brief(value: float, _position: object = None) -> str:
    if value >= 1e6:
        return f"{value / 1e6:g}M"
    return f"{value / 1e3:g}k" if value >= 1e3 else f"{value:g}"


def style(axes: Any, title: str, *scaled: Any) -> None:
    axes.set_title(title, loc="left", fontweight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
    for axis in scaled:
        axis.set_major_formatter(FuncFormatter(brief))
        axis.set_minor_locator(NullLocator())
        axis.grid(color="#e6e6e6")


def draw_speedups(axes: Any, figures: dict[str, Any]) -> None:
    speedups = [entry for name, part in figures.items()
                if name not in ("threads", "growth")
                for entry in part["speedups"] if entry["at_least"]]
    speedups.sort(key=lambda entry: float(entry["ratio"]))
    bars = axes.barh([f"{entry['work']} / {entry['peer']}" for entry in speedups],
                     [entry["ratio"] for entry in speedups], color=OURS, height=0.62, log=True)
    axes.bar_label(bars, [f"{rounded(entry['ratio'])}×" for entry in speedups], padding=4)
    axes.set_xlim(1, 2 * speedups[-1]["ratio"])
    axes.tick_params(axis="y", length=0)
    style(axes, "Times as fast as the peer, on one thread", axes.xaxis)


def draw_queries(axes: Any, figures: dict[str, Any]) -> None:
    default = [row for name in ("batch", "huge", "polish") for row in figures[name]["rows"]]
    untabled = figures["search"]["rows"] + default[-1:]
    for rows, solver, label, color, line in (
            (default, "boost", PEERS["boost"], THEIRS, "o-"),
            (default, "bidirectional", PEERS["bidirectional"], THIRD, "o-"),
            (untabled, "ladder", "Ladder, no table", OURS, "o--"),
            (default[:-1], "ladder", "Ladder, with a table", OURS, "s-")):
        axes.loglog([row["largest_component"] for row in rows], [row[solver] for row in rows], line,
                    color=color, label=label, markersize=4)
    axes.set_xlabel("Words in the largest component")
    axes.legend(frameon=False, loc="lower right", fontsize=8)
    style(axes, "Microseconds a ladder", axes.xaxis, axes.yaxis)
    axes.set_xticks([5e3, 1e4, 2e4, 5e4, 1e5])


def draw_indexing(axes: Any, figures: dict[str, Any]) -> None:
    rows = figures["scaling"]["rows"]
    sizes = [row["words"] + row["edges"] for row in rows]
    axes.loglog(sizes, [rows[0]["seconds"] * size / sizes[0] for size in sizes], ":", color=THIRD,
                label="in proportion")
    axes.loglog(sizes, [row["seconds"] for row in rows], "o-", color=OURS, markersize=4,
                label="Ladder")
    axes.set_xlabel("Words plus edges, from the Polish list")
    axes.legend(frameon=False, loc="lower right", fontsize=8)
    style(axes, "Seconds to index, with no tables", axes.xaxis, axes.yaxis)


def main() -> None:
    figures = json.loads(FIGURES.read_text()) if FIGURES.exists() else {}
    if missing := {"batch", "huge", "search", "polish", "scaling"} - set(figures):
        sys.exit(f"Some figures are missing. Run: ./dev bench {' '.join(sorted(missing))}")
    matplotlib.rcParams.update({"font.size": 9, "text.color": INK, "svg.hashsalt": "ladder"})
    figure = Figure(figsize=(9, 9), layout="constrained")
    top, bottom = figure.subfigures(2, 1, hspace=0.05, height_ratios=(5, 3))
    draw_speedups(top.subplots(), figures)
    left, right = bottom.subplots(1, 2)
    draw_queries(left, figures)
    draw_indexing(right, figures)
    PICTURE.parent.mkdir(exist_ok=True)
    figure.savefig(PICTURE, metadata={"Date": None})
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
