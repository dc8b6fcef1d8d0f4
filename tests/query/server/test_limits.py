"""No client can take more than its share. These tests check order and outcome, never speed.

A request that must still be running at some point needs minutes of work, and is then abandoned.
No wait gives up after a fixed number of tries.
"""

import itertools
import select
import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from serving import Client, Server, build_index, diamonds, target

MEBIBYTE = 1 << 20
DIAMONDS = diamonds(64)
ACROSS = {"from": DIAMONDS[0], "to": DIAMONDS[-1]}
# Each needs its own puzzle pool, and so a search from every word of the slow index.
SLOW_PUZZLES = [f"/v1/puzzle?steps=14&top={32_768 - less}" for less in range(400)]
LARGEST_ANSWER = target("all", {**ACROSS, "limit": 2**63})


@pytest.fixture(scope="module")
def diamond_index(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return build_index(tmp_path_factory.mktemp("diamonds") / "diamonds.ladder", DIAMONDS)


@pytest.fixture(scope="module")
def many_ladders(diamond_index: Path) -> Iterator[Server]:
    with Server("-i", diamond_index) as server:
        yield server


@pytest.fixture(scope="module")
def slow_index(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """One component of 32,768 words, which takes long to search from every word."""
    words = map("".join, itertools.product("ab", repeat=15))
    return build_index(tmp_path_factory.mktemp("slow") / "slow.ladder", words, "--tables", "0",
                       "--ranked")


@pytest.mark.parametrize("path, fields, status", [
    ("/healthz", "Cookie: " + "a" * 16_000 + "\r\n", 200),
    ("/healthz", "Cookie: " + "a" * 16_400 + "\r\n", 431),
    ("/healthz", "A: b\r\n" * 3000, 431),
    ("/healthz?" + "a" * 100_000, "", 431),
    ("/healthz?" + "a" * 9000, "Cookie: " + "a" * 9000 + "\r\n", 431),
    ("/healthz", "Content-Length: 1025\r\n", 413),
    ("/healthz", "Content-Length: 999999999999\r\n", 413),
], ids=lambda value: str(value)[:24])
def test_the_size_of_a_request_is_limited(
        example: Server, path: str, fields: str, status: int) -> None:
    assert example.get(path, fields=fields).status == status


def test_a_header_that_comes_a_line_at_a_time_is_limited(example: Server) -> None:
    with example.connect() as client:
        client.send(b"GET /healthz HTTP/1.1\r\n")
        for _ in range(17):
            client.send(b"A: " + b"b" * 1000 + b"\r\n")
            example.get("/healthz")
        assert client.reply().status == 431


# A newer Beast refuses an endless extension as malformed, before our own limit is reached.
@pytest.mark.parametrize(("chunks", "statuses"), [(b"10\r\n0123456789abcdef\r\n" * 100, {413}),
                                                  (b"1;" + b"x" * 20_000, {400, 413})],
                         ids=["data", "extension"])
def test_a_chunked_body_is_limited(example: Server, chunks: bytes, statuses: set[int]) -> None:
    with example.connect() as client:
        client.ask("/healthz", "POST", "Transfer-Encoding: chunked\r\n").send(chunks)
        assert client.reply().status in statuses


def test_lists_are_truncated_at_the_limit_and_say_so(example: Server, many_ladders: Server) -> None:
    for limit, truncated in [(1, True), (2, False)]:
        answer = example.get(f"/v1/all?from=hit&to=cog&limit={limit}").json
        assert (len(answer["results"]), answer["truncated"]) == (limit, truncated)
    assert len(example.get("/v1/distances?word=hot&limit=3").json["results"]) == 3
    assert many_ladders.get(target("count", ACROSS)).json["count"] == str(2**64)


@pytest.mark.parametrize("path", [LARGEST_ANSWER, "/v1/puzzle?steps=40&date=today&number=1000000"],
                         ids=["all", "puzzle"])
def test_lists_are_truncated_at_a_mebibyte(many_ladders: Server, path: str) -> None:
    reply = many_ladders.get(path)
    assert MEBIBYTE * 0.9 < len(reply.body) <= MEBIBYTE
    assert reply.json["truncated"]


def test_a_picture_over_a_mebibyte_is_refused(many_ladders: Server) -> None:
    reply = many_ladders.get(target("all", {**ACROSS, "format": "svg"}))
    assert reply.status == 400
    assert "ladder-query" in reply.json["error"]


def test_long_work_times_out(slow_index: Path) -> None:
    with Server("-i", slow_index, "--threads", "1", "--work-timeout", "0.02") as server, \
            ExitStack() as stack:
        clients = [stack.enter_context(server.connect()).ask(path) for path in SLOW_PUZZLES]
        refusals = [reply for reply in map(Client.reply, clients) if reply.status != 200]
        assert {(reply.status, reply.headers["Retry-After"]) for reply in refusals} == {(503, "2")}


def test_heavy_requests_do_not_delay_cheap_ones(slow_index: Path) -> None:
    ends = {"from": "a" * 15, "to": "a" * 13 + "bb"}
    with Server("-i", slow_index, "--threads", "1") as server, \
            ExitStack() as stack:
        clients = [stack.enter_context(server.connect()).ask(path) for path in SLOW_PUZZLES]
        assert server.get(target("ladder", ends)).json["steps"] == 2
        assert len(server.get(target("hint", ends)).json["words"]) == 2
        assert not select.select([clients[-1].socket], [], [], 0)[0]


def test_threads_share_the_searchers_and_the_pools(many_ladders: Server) -> None:
    paths = [f"/v1/puzzle?steps={steps}" for steps in range(1, 71)]  # More than the cache holds.
    paths += [target("count", {**ACROSS, "avoid": word}) for word in DIAMONDS[:20]] + ["/v1/stats"]
    with ThreadPoolExecutor(8) as pool:
        bodies = [reply.body for reply in pool.map(many_ladders.get, paths * 2)]
    assert bodies[:len(paths)] == bodies[len(paths):]
    assert not any(b"error" in body for body in bodies)


def test_slow_clients_do_not_delay_the_others(many_ladders: Server) -> None:
    with many_ladders.connect(), many_ladders.connect() as halting, many_ladders.connect() as deaf:
        halting.send(b"GET /healthz HT")
        for _ in range(12):  # More than the system's buffers hold.
            deaf.ask(LARGEST_ANSWER)
        assert many_ladders.get(target("all", {**ACROSS, "limit": 1})).status == 200
        assert halting.send(b"TP/1.1\r\nHost: test\r\n\r\n").reply().status == 200
        assert deaf.reply().json["truncated"]


def test_a_client_that_leaves_early_does_no_harm(many_ladders: Server) -> None:
    for _ in range(4):
        with many_ladders.connect() as client:
            client.ask(LARGEST_ANSWER)
    with many_ladders.connect() as client:
        client.ask(LARGEST_ANSWER).socket.shutdown(socket.SHUT_WR)
        assert client.reply().status == 200


def test_idle_and_trickling_clients_are_dropped(example_index: Path) -> None:
    with Server("-i", example_index, "--idle-timeout", "0.3") as server, \
            server.connect() as idle, server.connect() as trickling:
        trickling.send(b"GET /healthz?")
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                trickling.send(b"a")
                select.select([trickling.socket], [], [], 0.05)
        assert idle.is_dropped()


def test_at_the_limit_a_new_client_replaces_the_longest_idle(example_index: Path) -> None:
    with Server("-i", example_index, "--max-connections", "2", "--idle-timeout", "600") as server, \
            server.connect() as idlest, server.connect() as other:
        assert other.ask("/healthz").reply().status == 200
        assert server.get("/healthz").status == 200
        assert idlest.is_dropped()
        assert other.ask("/healthz").reply().status == 200


def test_at_the_limit_a_busy_client_is_asked_to_leave(example_index: Path) -> None:
    with Server("-i", example_index, "--max-connections", "1") as server, \
            server.connect() as busy, server.connect() as newcomer:
        newcomer.ask("/healthz")
        with suppress(ConnectionError):  # If the test stalls, `busy` is dropped as idle instead.
            while busy.ask("/healthz").stream.peek(1) and not busy.reply().headers["Connection"]:
                pass
        assert newcomer.reply().status == 200
