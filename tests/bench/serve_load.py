"""Loads ladder-serve with wrk on loopback, and compares /v1/ladder with /healthz."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

CONNECTIONS = 500
PAIRS = 10_000
TARGET = 0.8

# Both routes go through this script, so that wrk does the same work for each request.
SCRIPT = """
local requests, at = {}, 0
function init(args)
  for path in io.lines(args[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
function done(summary, latency)
  local e = summary.errors
  print(summary.requests * 1e6 / summary.duration, latency:percentile(99) / 1e3,
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""


@dataclass
class Run:
    rate: float
    p99_ms: float
    errors: int


def get(url: str) -> Any:
    with build_opener(ProxyHandler({})).open(url) as reply:
        return json.load(reply)


def ladder_paths(url: str) -> list[str]:
    """Seeded random pairs in the largest component."""
    stats = get(url + "v1/stats")
    graph = max(stats["by_length"], key=lambda each: int(each["largest_component"]))
    reached = get(url + "v1/distances?" + urlencode({"word": graph["best_connected"][0]["word"]}))
    words = [each["word"] for each in reached["results"]]
    assert len(words) == stats["largest_component"]
    pick = random.Random(1).choice
    return ["/v1/ladder?" + urlencode({"from": pick(words), "to": pick(words)})
            for _ in range(PAIRS)]


def load(url: str, paths: list[str], seconds: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        script, listing = Path(folder, "load.lua"), Path(folder, "paths.txt")
        script.write_text(SCRIPT)
        listing.write_text("\n".join(paths))
        output = subprocess.check_output(
            ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", script, url, "--", listing],
            text=True, timeout=seconds + 30)
    rate, p99_ms, errors = output.splitlines()[-1].split()
    return Run(float(rate), float(p99_ms), int(errors))


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(url: str, pid: int, rounds: int, seconds: int) -> bool:
    """Prints the results. Returns True if no request failed."""
    routes = {"/healthz": ["/healthz"] * PAIRS, "/v1/ladder": ladder_paths(url)}
    load(url, routes["/v1/ladder"], 1)  # Warm up: allocate the connections' buffers.
    before = resident_mib(pid)
    # The routes are interleaved, so that a change in the machine's load affects both.
    runs: dict[str, list[Run]] = {route: [] for route in routes}
    for _ in range(rounds):
        for route, paths in routes.items():
            runs[route].append(load(url, paths, seconds))

    print(f"ladder-serve, {CONNECTIONS} connections, median of {rounds} runs of {seconds} s\n")
    print("| Route | Requests a second | 99th percentile | Errors |\n|---|--:|--:|--:|")
    rates = {route: statistics.median(run.rate for run in runs[route]) for route in routes}
    errors = {route: sum(run.errors for run in runs[route]) for route in routes}
    for route in routes:
        p99_ms = statistics.median(run.p99_ms for run in runs[route])
        print(f"| {route} | {rates[route]:,.0f} | {p99_ms:.1f} ms | {errors[route]} |")
    ratio = rates["/v1/ladder"] / rates["/healthz"]
    print(f"\n/v1/ladder runs at {ratio:.0%} of the rate of /healthz "
          f"(target {TARGET:.0%}: {'met' if ratio >= TARGET else 'MISSED'}).")
    print(f"Resident memory: {before:.1f} MiB before, {resident_mib(pid):.1f} MiB after.")
    return not any(errors.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=2, help="of each run")
    arguments = parser.parse_args()

    environment = {name: value for name, value in os.environ.items() if name != "LADDER_INDEX"}
    with subprocess.Popen([arguments.build / "bin/ladder-serve", "--port", "0"], env=environment,
                          stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline() if server.stderr else ""
            if " at http://" not in greeting:
                sys.exit(f"ladder-serve did not start: {greeting}")
            url = greeting.split()[-1]
            return 0 if measure(url, server.pid, arguments.rounds, arguments.seconds) else 1
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
