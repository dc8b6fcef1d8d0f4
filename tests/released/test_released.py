"""Holds this build to what release 1.0.0 answered. README.md says what may differ."""

import hashlib
import http.client
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pytest

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("LADDER_BUILD", HERE.parents[1] / "build")).resolve()
ENGLISH = BUILD / "share/ladder/english.ladder"
ENVIRONMENT = {**os.environ, "LADDER_INDEX": "", "PYTHONPATH": str(BUILD / "python")}
UNPINNED = re.compile(r"(table|file)[_ ]bytes", re.IGNORECASE)
INDEX_SIZE = re.compile(r"(?<=sound: checked )[\d,]+|(?<=file_bytes\t)\d+")
INDEXES: dict[str, list[str | Path]] = {
    "add-drop": [HERE / "words.tsv", "--moves", "change,add-drop"],
    "anagram": [HERE / "words.tsv", "--moves", "change,anagram", "--tables", "0"],
    "unranked": [HERE / "words.tsv", "--frequency-column", "none"],
    # The bundled words and ranks, with nothing else.
    "bare": [HERE.parents[1] / "datasets/english.tsv", "--tables", "0"],
}
FILES = {
    "pairs.txt": "cold warm\ncat\tdog\nCOLD Cord\ncat cat\ncat zebra\nxot dox\nzebra coast\n",
    "faulty.txt": "cold warm\ncat\ncat dog\n",
    "list.txt": "cord\ncot\nxot\n",
}

Json = dict[str, Any]


def recorded(name: str) -> list[Any]:
    cases = map(json.loads, (HERE / name).read_text("utf-8").splitlines())
    return [pytest.param(case, id=case["ask"]) for case in cases]


def programs() -> Any:
    return json.loads((HERE / "programs.json").read_text("utf-8"))


@pytest.fixture(scope="session")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Where everything runs, beside the indexes and files that the questions name."""
    path = tmp_path_factory.mktemp("released")
    for name, arguments in INDEXES.items():
        subprocess.run([BUILD / "bin/ladder-index", "--quiet", *arguments, "-o", path / name],
                       check=True)
    for name, text in FILES.items():
        (path / name).write_text(text)
    return path


def run(folder: Path, *command: str | Path, index: str | Path = "") -> tuple[int, str]:
    done = subprocess.run(command, input=FILES["pairs.txt"].encode(), stdout=subprocess.PIPE,
                          cwd=folder, env={**ENVIRONMENT, "LADDER_INDEX": str(index)})
    return done.returncode, done.stdout.decode()


def as_released(now: Any, then: Any) -> Any:
    """`now`, without the JSON fields that `then` lacks."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: then[name] if UNPINNED.match(name) else as_released(value, then[name])
                for name, value in now.items() if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def first_columns(text: str, columns: int) -> str:
    """With 0, the text is no table, and stays whole."""
    return "\n".join("\t".join(line.split("\t")[:columns or None]) for line in text.split("\n"))


def check_output(output: str, case: Json) -> None:
    if "json" in case:
        answers = as_released([json.loads(line) for line in output.splitlines()], case["json"])
        # As text, since Python finds 1 and true equal.
        assert json.dumps(answers, sort_keys=True) == json.dumps(case["json"], sort_keys=True)
    elif "lines" in case:
        assert [line for line in map(str.split, output.splitlines())
                if line in case["lines"]] == case["lines"]
    elif "text" in case:
        now = first_columns(output, case["columns"])
        assert INDEX_SIZE.sub("", now) == INDEX_SIZE.sub("", case["text"])
    elif "sha256" in case:
        kept = first_columns(output, case["columns"])
        assert hashlib.sha256(kept.encode()).hexdigest() == case["sha256"]


@pytest.mark.parametrize("case", recorded("commands.jsonl"))
def test_command_answers(folder: Path, case: Json) -> None:
    status, output = run(folder, BUILD / "bin/ladder-query", *shlex.split(case["ask"]))
    assert status == case["status"]
    check_output(output, case)


@pytest.mark.parametrize("name, index", [("api", ""), ("solve", ENGLISH), ("central", "add-drop")])
def test_cpp_programs(folder: Path, name: str, index: str | Path) -> None:
    program = BUILD / f"tests/released/released_{name}"
    assert run(folder, program, index=index) == (0, programs()[name])


def test_c_program(folder: Path) -> None:
    assert run(folder, BUILD / "tests/released/released_game") == (0, programs()["game"])


def test_c_symbols(folder: Path) -> None:
    _, symbols = run(folder, "nm", "-D", "--defined-only", "-j", BUILD / "lib/libladder.so.1")
    version = "LADDER_1"  # Only some linkers list it as a symbol of its own.
    assert set(programs()["symbols"]) <= {version, *symbols.split()}


def test_python_program(folder: Path) -> None:
    assert run(folder, sys.executable, HERE / "programs/tour.py") == (0, programs()["tour"])


def test_python_names_and_signatures(folder: Path) -> None:
    now = json.loads(run(folder, sys.executable, HERE / "python_names.py")[1])
    for name, then in programs()["python"].items():
        assert set(then) <= set(now[name]), name
        required = {fact for fact in now[name] if fact.startswith("requires")}
        assert required <= set(then), name


def serve(stack: ExitStack, index: Path) -> int:
    """Starts a server, and gives its port."""
    process = stack.enter_context(subprocess.Popen(
        [BUILD / "bin/ladder-serve", "--port", "0", "--work-timeout", "300", "-i", index],
        stderr=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    assert process.stderr
    return int(re.findall(r":(\d+)/", process.stderr.readline())[0])


@pytest.fixture(scope="session")
def ports(folder: Path) -> Iterator[dict[str, int]]:
    with ExitStack() as stack:
        yield {"english": serve(stack, ENGLISH),
               **{name: serve(stack, folder / name) for name in INDEXES}}


def fetch(ports: dict[str, int], request: str) -> tuple[int, str, str]:
    index, method, target = request.split()
    with closing(http.client.HTTPConnection("127.0.0.1", ports[index])) as connection:
        connection.request(method, target)
        reply = connection.getresponse()
        return reply.status, reply.headers.get_content_type(), reply.read().decode()


@pytest.mark.parametrize("case", recorded("requests.jsonl"))
def test_server_answers(ports: dict[str, int], case: Json) -> None:
    status, content_type, body = fetch(ports, case["ask"])
    assert (status, content_type) == (case["status"], case["type"])
    check_output(body, case)
    if status >= 400:
        assert json.loads(body)["error"]


def facts(node: Any, document: Json, place: str = "") -> set[str]:
    """All that an OpenAPI description promises, however its references are arranged."""
    if isinstance(node, list):
        return {fact for item in node for fact in facts(item, document, place)}
    if not isinstance(node, dict):
        return {f"{place} = {node!r}"}
    if "$ref" in node:
        _, components, kind, name = node["$ref"].split("/")
        return facts(document[components][kind][name], document, place)
    if "in" in node:
        place += "/" + node["name"]
    return {place}.union(*(facts(value, document, f"{place}/{key}") for key, value in node.items()
                           if key not in ("description", "summary")))


def test_server_description(ports: dict[str, int]) -> None:
    documents = (HERE / "openapi.json").read_text(), fetch(ports, "english GET /openapi.json")[2]
    then, now = (facts(document["paths"], document) for document in map(json.loads, documents))
    assert sorted(then - now) == []
    routes = tuple(path + "/get/parameters/" for path in json.loads(documents[0])["paths"])
    assert not [fact for fact in now - then
                if fact.startswith(routes) and fact.endswith("/required = True")]
