"""Prints each measurement beside its target, and records it for the JSON file."""

from dataclasses import dataclass, field
from typing import Any


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def judgment(ratio: float, at_least: float | None, at_most: float | None) -> str:
    if at_least is not None:
        return f"  (target: at least {at_least:g}, {'met' if ratio >= at_least else 'MISSED'})"
    if at_most is not None:
        return f"  (target: at most {at_most:g}, {'met' if ratio <= at_most else 'MISSED'})"
    return ""


@dataclass
class Report:
    """The figures of one part."""

    speedups: list[dict[str, Any]] = field(default_factory=list)
    ratios: list[dict[str, Any]] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)

    def speedup(self, work: str, peer: str, ours: float, theirs: float, unit: str,
                at_least: float | None = None) -> None:
        """Records our time and a peer's time for the same work."""
        ratio = theirs / ours
        self.speedups.append({"work": work, "peer": peer, "ours": ours, "theirs": theirs,
                              "unit": unit, "ratio": ratio, "at_least": at_least})
        print(f"  {work}: {rounded(ours)} {unit}; {peer}: {rounded(theirs)} {unit}\n"
              f"      {rounded(ratio)} times as fast{judgment(ratio, at_least, None)}", flush=True)

    def ratio(self, name: str, ratio: float, at_least: float | None = None,
              at_most: float | None = None) -> None:
        self.ratios.append({"name": name, "ratio": ratio, "at_least": at_least, "at_most": at_most})
        print(f"  {name}\n      {rounded(ratio)}{judgment(ratio, at_least, at_most)}", flush=True)

    def row(self, **figures: str | float) -> None:
        """Figures that have no target."""
        self.rows.append(figures)
        print("  " + ", ".join(f"{name} {rounded(value) if isinstance(value, float) else value}"
                               for name, value in figures.items()), flush=True)
