"""Measures Ladder beside other solvers, checks that they agree, and shows each ratio's target.

Unless a part says otherwise, it uses random pairs in the largest component, full ladders, text
input and output, one thread, and the best of several rounds. Results go to build/bench.json, which
keeps the earlier results of parts that did not run. A wrong answer fails the run; a missed target
does not. `./dev bench plot` draws docs/images/performance.svg from that file.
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
