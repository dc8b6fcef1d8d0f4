"""Measures Ladder beside other solvers, checks that they agree, and shows each ratio's target.

Unless a part says otherwise: random pairs in the largest component, whole ladders, text in and out,
one thread, and the best of several rounds. The figures go to build/bench.json, where those of the
parts that did not run are kept. A wrong answer is a failure; a missed target is not.
`./dev bench plot` draws docs/images/performance.svg from them.
"""

import argparse
import dataclasses
import json
import os
import platform
import re
from pathlib import Path

from measuring import FIGURES
from parts import PARTS
from report import Report


def processor() -> str:
    path = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", path.read_text() if path.exists() else "")
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./dev bench", description=__doc__, formatter_class=argparse.RawTextHelpFormatter,
        epilog="parts:\n" + "\n".join(f"  {name:10}{part.__doc__}" for name, part in PARTS.items()))
    parser.add_argument("parts", nargs="*", metavar="PART", help="all of them by default")
    names = parser.parse_args().parts or list(PARTS)
    for name in set(names) - set(PARTS):
        parser.error(f"there is no part {name}. Choose from: {' '.join(PARTS)}")

    os.environ.pop("LADDER_INDEX", None)
    figures = json.loads(FIGURES.read_text()) if FIGURES.exists() else {}
    print(processor())
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        report = Report()
        PARTS[name](report)
        figures[name] = {"processor": processor(), **dataclasses.asdict(report)}
        FIGURES.write_text(json.dumps(figures, indent=1) + "\n")


if __name__ == "__main__":
    main()
