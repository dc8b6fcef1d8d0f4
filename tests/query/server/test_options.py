"""Start-up, and its errors."""

import subprocess
from pathlib import Path

import pytest

from serving import BIN, TIMEOUT, Server


def failure(*arguments: str | Path) -> str:
    result = subprocess.run([BIN / "ladder-serve", *arguments], capture_output=True, text=True,
                            timeout=TIMEOUT)
    assert (result.returncode, result.stdout) == (2, "")
    return result.stderr


def test_it_listens_on_loopback_and_says_where(example: Server) -> None:
    assert example.log[-1] == f"ladder-serve: serving 5 words at http://127.0.0.1:{example.port}/\n"
    assert example.get("/healthz").json == {"status": "ok"}


def test_a_port_in_use_is_explained(example: Server, example_index: Path) -> None:
    message = failure("-i", example_index, "--port", str(example.port))
    assert f"port {example.port}" in message and "--port 0" in message


def test_a_bad_index_is_explained(tmp_path: Path) -> None:
    words = tmp_path / "words.txt"
    assert "words.txt" in failure("--port", "0", "-i", words)
    words.write_text("hot\ndot\n")
    assert "not an index" in failure("--port", "0", "-i", words)


@pytest.mark.parametrize("arguments, phrase", [
    (["words.ladder"], "-i FILE"),
    (["--max-connections", "0"], "--max-connections"),
    (["--idle-timeout", "0"], "--idle-timeout"),
    (["--work-timeout", "nan"], "--work-timeout"),
    (["--work-timeout", "5s"], "--work-timeout"),
    (["--allow-origin", "https://game.example:port"], "not an origin"),
    (["--allow-origin", "game.example"], "not an origin"),
    (["--allow-origin", "https://game.example/"], "not an origin"),
])
def test_a_bad_option_is_explained(example_index: Path, arguments: list[str], phrase: str) -> None:
    assert phrase in failure("--port", "0", "-i", example_index, *arguments)


def test_a_port_out_of_range_is_refused(example_index: Path) -> None:
    assert "--port" in failure("-i", example_index, "--port", "65536")
