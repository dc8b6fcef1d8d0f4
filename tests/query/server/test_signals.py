"""SIGHUP and SIGTERM."""

import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from serving import EXAMPLE, TIMEOUT, Server, build_index, diamonds, target

SHORTCUT = [*EXAMPLE, "cot"]  # From hit to cog in 4 words, where EXAMPLE needs 5.


def length(server: Server) -> int:
    return int(server.get("/v1/ladder?from=hit&to=cog").json["length"])


@contextmanager
def under_load(server: Server) -> Iterator[None]:
    """Keeps a connection busy with each kind of request, and fails if any request does."""
    paths = ["ladder?from=hit&to=cog", "all?from=hit&to=cog", "puzzle?steps=2", "stats"]
    started, finished = threading.Barrier(len(paths) + 1), threading.Event()

    def keep_asking(path: str) -> None:
        with server.connect() as client:
            started.wait(TIMEOUT)
            while not finished.wait(0.001):
                assert client.ask("/v1/" + path).reply().status == 200
            assert client.ask("/v1/" + path).reply().status == 200

    with ThreadPoolExecutor(len(paths)) as pool:
        loads = [pool.submit(keep_asking, path) for path in paths]
        try:
            started.wait(TIMEOUT)
            yield
        finally:
            finished.set()
        for load in loads:
            load.result()


def test_sighup_loads_a_rebuilt_index_without_dropping_a_request(tmp_path: Path) -> None:
    index = build_index(tmp_path / "words.ladder", EXAMPLE)
    with Server("-i", index) as server, under_load(server):
        for words, expected in [(SHORTCUT, 4), (EXAMPLE, 5)] * 4:
            build_index(index, words)
            assert length(server) != expected
            server.process.send_signal(signal.SIGHUP)
            assert f"{len(words)} words" in server.await_log("reloaded")
            assert length(server) == expected
            assert server.get("/v1/stats").json["words"] == len(words)
            puzzles = server.get("/v1/puzzle?steps=1&number=99").json["results"]
            assert len(puzzles) == server.get("/v1/info").json["edges"]


def test_sighup_keeps_the_old_index_if_the_new_one_is_bad(tmp_path: Path) -> None:
    # This index has a distance table. Merely opening it would not detect damage there.
    other = build_index(tmp_path / "other.ladder", [*diamonds(100), *SHORTCUT]).read_bytes()
    flipped = [other[:at] + bytes([other[at] ^ 1]) + other[at + 1:]
               for at in (len(other) // 4, len(other) - 5000)]
    index = build_index(tmp_path / "words.ladder", EXAMPLE)
    with Server("-i", index) as server, under_load(server):
        for content in [b"", b"hot\ndot\n", other[:-1], *flipped, None]:
            if content is None:
                index.unlink()
            else:
                index.write_bytes(content)  # In place, which a mapped file would not survive.
            server.process.send_signal(signal.SIGHUP)
            assert "keeping the old index" in server.await_log("words.ladder")
            assert length(server) == 5

        index.write_bytes(other)
        server.process.send_signal(signal.SIGHUP)
        server.await_log("reloaded")
        assert length(server) == 4


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_stopping_finishes_the_open_requests(tmp_path: Path, stop: signal.Signals) -> None:
    words = diamonds(64)
    index = build_index(tmp_path / "diamonds.ladder", words)
    with Server("-i", index, "--idle-timeout", "600") as server:
        with server.connect() as idle, server.connect() as halfway, server.connect() as working:
            halfway.send(b"GET /v1/stats HT")
            working.ask(target("all", {"from": words[0], "to": words[-1]}))
            server.process.send_signal(stop)
            server.await_log("stopping")

            assert working.reply().json["truncated"]
            assert idle.is_dropped()
            reply = halfway.send(b"TP/1.1\r\nHost: test\r\n\r\n").reply()
            assert (reply.json["words"], reply.headers["Connection"]) == (len(words), "close")
        assert server.process.wait(TIMEOUT) == 0


def test_a_second_signal_stops_it_at_once(example_index: Path) -> None:
    with Server("-i", example_index, "--idle-timeout", "600") as server, \
            server.connect() as halfway:
        halfway.send(b"GET /healthz HT")
        server.process.terminate()
        server.await_log("stopping")
        server.process.terminate()
        assert server.process.wait(TIMEOUT) == 0
