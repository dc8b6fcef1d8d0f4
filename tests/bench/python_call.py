"""Times one call of Index.shortest beside one of NetworkX's shortest_path.

Both answer the same random pairs from the largest component. NetworkX is given only that component,
and neither side's setup is timed. It prints microseconds per call, and the ratio.
"""

import argparse
import random
import sys
import time
from pathlib import Path

import networkx

sys.path.append(str(Path(__file__).resolve().parents[2] / "build" / "python"))
import wordladder  # noqa: E402

ROUNDS = 5
OUR_PAIRS = 100_000
THEIR_PAIRS = 1_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", help="an index file")
    index = wordladder.open(parser.parse_args().index)
    whole = index.to_networkx()
    components: list[set[str]] = list(networkx.connected_components(whole))
    largest = max(components, key=len)
    words = sorted(largest)
    graph = whole.subgraph(words).copy()

    choice = random.Random(1).choice
    ours, theirs = [], []
    for _ in range(ROUNDS):
        pairs = [(choice(words), choice(words)) for _ in range(OUR_PAIRS)]
        start = time.perf_counter()
        for a, b in pairs:
            index.shortest(a, b)
        ours.append((time.perf_counter() - start) / OUR_PAIRS)

        del pairs[THEIR_PAIRS:]
        start = time.perf_counter()
        paths = [networkx.shortest_path(graph, a, b) for a, b in pairs]
        theirs.append((time.perf_counter() - start) / THEIR_PAIRS)
        if [len(path) for path in paths] != [len(index.shortest(a, b)) for a, b in pairs]:
            sys.exit("wordladder and NetworkX disagree on a length")

    print(f"wordladder_us {min(ours) * 1e6:.3f}")
    print(f"networkx_us {min(theirs) * 1e6:.3f}")
    print(f"ratio {min(theirs) / min(ours):.1f}")


if __name__ == "__main__":
    main()
