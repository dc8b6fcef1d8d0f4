"""Times every question through every interface, and prints the worst ratios first.

The questions come from the server's OpenAPI description, so a new one cannot be left out. A time is
that of one call, after a first call that fills any cache; in bulk, it is that of one row. Its ratio
is to a plain ladder through the same interface, on the same list. C is called through ctypes, and
HTTP from Python, whose overheads are in both times.
"""

import ctypes
import http.client
import itertools
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from measuring import (BUILD, HERE, LADDER_INDEX, LADDER_QUERY, Command, figures_of, output_of,
                       scratch, word_list)
from report import Report

LISTS: dict[str, Command] = {
    "small": [word_list("american-english"), "--min-letters", "5", "--max-letters", "5"],
    "french": [word_list("french")],
    "add-drop": [word_list("ngerman"), "--max-letters", "7", "--moves", "change,add-drop"]}
SECONDS = 0.05
BULK = 20_000

Parameters = dict[str, Any]
Call = Callable[[str, Parameters], object]


def samples(index: Path, description: dict[str, Any]) -> dict[str, list[Parameters]]:
    """Some requests for each question, about words of the largest component."""
    rows = output_of(LADDER_QUERY, "-i", index, "--components").splitlines()
    words = [row.split("\t")[0] for row in rows if row.split("\t")[1] == "1"]
    choose = random.Random(1)
    pairs = "".join("\t".join(choose.sample(words, 2)) + "\n" for _ in range(BULK))
    scratch("survey.tsv").write_text(pairs, "utf-8")
    solved = output_of(LADDER_QUERY, "-i", index, "--batch", scratch("survey.tsv"))
    ladders = [row.split("\t")[3].split() for row in solved.splitlines()]

    def request(name: str, required: list[str], ladder: list[str]) -> Parameters:
        usual = {"from": ladder[0], "to": ladder[-1], "word": ladder[0], "steps": 4,
                 "kind": "edges"}
        special: dict[str, Parameters] = {
            "check": {"from": ladder[0], "to": ladder[-1], "word": ladder},
            "measures": {"word": ladder[0]}, "schedule": {"steps": 4}}
        return special.get(name) or {parameter: usual[parameter] for parameter in required}

    return {path[4:]: [request(path[4:], [p["name"] for p in route["get"]["parameters"]
                                          if p["required"]], ladder) for ladder in ladders]
            for path, route in description["paths"].items() if path.startswith("/v1/")}


def flat(parameters: Parameters) -> list[tuple[str, str]]:
    return [(name, str(item)) for name, value in parameters.items()
            for item in (value if isinstance(value, list) else [value])]


def microseconds_a_call(call: Call, question: str, requests: list[Parameters]) -> float:
    call(question, requests[-1])
    began, count = time.perf_counter(), 0
    for count, parameters in enumerate(itertools.cycle(requests), 1):
        call(question, parameters)
        if time.perf_counter() - began > SECONDS:
            break
    return 1e6 * (time.perf_counter() - began) / count


def through_command(index: Path) -> Call:
    def call(question: str, parameters: Parameters) -> object:
        flags: dict[str, list[str]] = {"ladder": [], "schedule": ["--schedule", "-"]}
        arguments = flags.get(question, [f"--{question}"])
        operands = ("word",) if question == "check" else ("from", "to", "word", "kind")
        for name, value in flat(parameters):
            arguments += [value] if name in operands else [f"--{name}", value]
        done = subprocess.run([LADDER_QUERY, "-i", index, *arguments], stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE)
        assert done.returncode in (0, 1), done.stderr
        return done
    return call


def through_c(index: Path) -> Call:
    library, handle = ctypes.CDLL(str(BUILD / "lib/libladder.so")), ctypes.c_void_p()
    assert library.ladder_index_open(bytes(index), ctypes.byref(handle)) == 0

    def call(question: str, parameters: Parameters) -> object:
        texts = [text.encode() for pair in flat(parameters) for text in pair]
        array, answer = (ctypes.c_char_p * (len(texts) + 1))(*texts), ctypes.c_void_p()
        assert library.ladder_ask(handle, question.encode(), array, ctypes.byref(answer)) == 0
        return library.ladder_text_free(answer)
    return call


def through_python(index: Any) -> Call:
    """A question about one or two words has a method of its own."""
    def call(question: str, parameters: Parameters) -> object:
        if question == "check":
            return index.check(parameters["word"], from_=parameters["from"], to=parameters["to"])
        method = {"ladder": "shortest", "contains": "__contains__", "define": "definition"}.get(
            question, question)
        if question not in ("all", "measures") and parameters.keys() & {"from", "word"}:
            return getattr(index, method)(*parameters.values())
        return index.ask(question, **parameters)
    return call


@contextmanager
def server(index: Path) -> Iterator[Callable[[str], bytes]]:
    command: Command = [BUILD / "bin/ladder-serve", "-i", index, "--port", "0",
                        "--work-timeout", "600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        port = int(re.findall(r":(\d+)/", process.stderr.readline())[0])

        def get(target: str) -> bytes:
            for _ in range(2):  # The server closes a connection that has been idle.
                try:
                    connection.request("GET", target)
                    response = connection.getresponse()
                    break
                except ConnectionError:
                    connection.close()
            body = response.read()
            assert response.status == 200 or b"larger than" in body, body
            return body

        connection = http.client.HTTPConnection("127.0.0.1", port)
        try:
            yield get
        finally:
            process.terminate()


def in_bulk(path: Path, index: Any, requests: dict[str, list[Parameters]]) -> dict[str, Any]:
    """Microseconds a row of the command's batches, and of Python's calls that take many rows."""
    times: dict[str, Any] = {"command, bulk": {}, "Python, bulk": {}}
    methods = {"ladder": "shortest_each", "length": "length_each", "count": "count_each",
               "check": "check_each", "measures": "measures", "neighbors": None}
    for question, method in methods.items():
        some = requests[question][:500 if question == "measures" else BULK]
        rows = [[" ".join(value) if isinstance(value, list) else value
                 for value in parameters.values()] for parameters in some]
        scratch("rows.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
        batch: list[Parameters] = [{"batch": scratch("rows.tsv"), "threads": 1}]
        times["command, bulk"][question] = microseconds_a_call(
            through_command(path), question, batch) / len(rows)
        if method:
            items = [row[0] if len(row) == 1 else tuple(row) for row in rows]
            times["Python, bulk"][question] = microseconds_a_call(
                lambda name, _: getattr(index, name)(items), method, [{}]) / len(rows)
    return times


def times_on(path: Path) -> dict[str, dict[str, float]]:
    """Microseconds, by interface and question."""
    sys.path.insert(0, str(BUILD / "python"))
    import wordladder  # Only this part needs it.

    index = wordladder.open(path)
    with server(path) as get:
        requests = samples(path, json.loads(get("/openapi.json")))
        calls: dict[str, Call] = {
            "HTTP": lambda question, given: get(f"/v1/{question}?{urlencode(flat(given))}"),
            "command": through_command(path), "C": through_c(path), "Python": through_python(index)}
        times = {interface: {question: microseconds_a_call(call, question, some)
                             for question, some in requests.items()}
                 for interface, call in calls.items()}
    scratch("requests.json").write_text(json.dumps({q: r[:1000] for q, r in requests.items()}))
    times["JavaScript"] = figures_of("node", HERE / "survey.mjs", BUILD.parent /
                                     "build-wasm/package/index.js", path, scratch("requests.json"))
    return times | in_bulk(path, index, requests)


def survey(report: Report) -> None:
    """Every question through every interface, on three lists; the worst ratios come first"""
    rows = []
    for name, arguments in LISTS.items():
        output_of(LADDER_INDEX, *arguments, "-o", scratch(f"survey-{name}.ladder"))
        for interface, times in times_on(scratch(f"survey-{name}.ladder")).items():
            rows += [(us / times["ladder"], question, interface, name, us)
                     for question, us in times.items()]
    for ratio, question, interface, name, us in sorted(rows, reverse=True):
        report.row(question=question, interface=interface, list=name, us=us, over_a_ladder=ratio)
