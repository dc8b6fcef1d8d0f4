"""The server cancels work that nobody needs, and continues work that a retry can use.

These tests measure the server's CPU time, which does not depend on the machine's load. A request
that must still be running at some point needs far longer than the test, and is then abandoned. A
timeout that must expire is set to a fraction of the CPU time measured for the same request.
"""

import itertools
import os
import select
import signal
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import pytest

from serving import TIMEOUT, Client, Server, build_index, target

POOL = "/v1/puzzle?steps=16"
SMALL_POOL = f"/v1/puzzle?steps=1&to={'a' * 17}"


def cube(folder: Path, letters: int) -> Path:
    words = map("".join, itertools.product("ab", repeat=letters))
    return build_index(folder / "cube.ladder", words, "--tables", "0")


@pytest.fixture(scope="module")
def vast(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Its pools and statistics take a search from each of 131,072 words."""
    return cube(tmp_path_factory.mktemp("vast"), 17)


def threads(server: Server) -> dict[int, list[str]]:
    """The fields of each thread's /proc stat file, starting at the state field."""
    found = {}
    for task in Path(f"/proc/{server.process.pid}/task").iterdir():
        try:
            found[int(task.name)] = (task / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue  # It has ended.
    return found


def seconds(stat: list[str]) -> float:
    return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")


def total_time(server: Server) -> float:
    """The processor time of all its threads, even those that have ended."""
    return seconds(Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split())


def network_time(server: Server) -> float:
    return seconds(threads(server)[server.process.pid])


def work_time(server: Server) -> float:
    return total_time(server) - network_time(server)


def time_needed(index: Path, path: str) -> float:
    """The CPU time of a request that is allowed to finish."""
    with Server("-i", index, "--threads", "1") as server:
        assert server.get(path).status == 200
        return work_time(server)


def await_that(condition: Callable[[], bool]) -> None:
    give_up = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def await_work(server: Server) -> None:
    before = work_time(server)
    await_that(lambda: work_time(server) > before + 0.05)


def await_rest(server: Server) -> None:
    await_that(lambda: all(stat[0] == "S" for stat in threads(server).values()))


def is_answered(client: Client) -> bool:
    return bool(select.select([client.socket], [], [], 0)[0])


@pytest.mark.parametrize("path", [POOL, "/v1/stats"])
def test_work_stops_when_its_client_leaves(vast: Path, path: str) -> None:
    with Server("-i", vast, "--threads", "1") as server:
        # If the first request finished, its result would be cached and the second would not run.
        for _ in range(2):
            with server.connect() as client:
                client.ask(path)
                await_work(server)
            await_rest(server)


def test_a_client_that_has_only_finished_sending_is_answered(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1") as server, \
            server.connect() as patient:
        with server.connect() as ahead:
            ahead.ask(POOL)
            await_work(server)
            patient.ask(SMALL_POOL).socket.shutdown(socket.SHUT_WR)
            assert patient.stream.peek(1) == b"H"
        assert patient.reply().json["results"][0]["steps"] == 1


def test_a_search_stops_at_the_timeout(vast: Path) -> None:
    path = target("count", {"from": "a" * 17, "to": "b" * 17, "via": ["b" * 17, "a" * 17] * 8})
    needed = time_needed(vast, path)
    with Server("-i", vast, "--threads", "1", "--work-timeout", str(needed / 10)) as server:
        # Some may time out in the queue. Those that start must stop, or they would answer.
        while work_time(server) < needed / 2:
            reply = server.get(path)
            assert (reply.status, reply.headers["Retry-After"]) == (503, "2")
        await_rest(server)
        assert work_time(server) < needed


def test_a_second_signal_stops_the_work(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1") as server, \
            server.connect() as first, server.connect() as second:
        first.ask("/v1/stats")
        second.ask(POOL)
        await_work(server)
        server.process.terminate()
        server.await_log("stopping")
        server.process.terminate()
        before = total_time(server)
        os.waitid(os.P_PID, server.process.pid, os.WEXITED | os.WNOWAIT)
        assert first.is_dropped() and second.is_dropped()
        assert total_time(server) - before < 3  # The rest of the work would take ten times that.


@pytest.mark.parametrize("path, letters", [("/v1/puzzle?steps=2", 16), ("/v1/stats", 14)])
def test_a_retry_finds_what_was_computed_after_a_503(
        tmp_path: Path, path: str, letters: int) -> None:
    index = cube(tmp_path, letters)
    timeout = time_needed(index, path) / 4
    with Server("-i", index, "--threads", "1", "--work-timeout", str(timeout)) as server:
        assert server.get(path).status == 503
        # No request has the time to compute it, so only a cached result can give this.
        await_that(lambda: server.get(path).status == 200)


def test_counting_a_pool_continues_after_a_503_until_a_reload(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1", "--work-timeout", "0.1") as server:
        while work_time(server) < 0.05:
            assert server.get(POOL).status == 503
        await_work(server)
        # The background count does not occupy the slow requests' thread, which still answers.
        await_that(lambda: server.get(f"/v1/count?from={'a' * 17}&to={'a' * 16}b").status == 200)
        server.process.send_signal(signal.SIGHUP)
        server.await_log("reloaded")
        before = work_time(server)
        await_rest(server)
        assert work_time(server) - before < 3


def test_a_quick_request_does_not_wait_behind_a_slow_one(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1") as server, server.connect() as slow:
        slow.ask(POOL)
        await_work(server)
        assert server.get(f"/v1/ladder?from={'a' * 17}&to={'a' * 15}bb").json["steps"] == 2
        assert not is_answered(slow)


@pytest.mark.parametrize("path", [POOL, "/v1/stats"])
def test_requests_for_one_result_share_its_threads(vast: Path, path: str) -> None:
    def busy_threads() -> int:
        return sum(seconds(stat) >= 0.1 for thread, stat in threads(server).items()
                   if thread != server.process.pid)

    with Server("-i", vast, "--threads", "3") as server, ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(server.connect()).ask(path)
        await_that(lambda: busy_threads() >= 3 and work_time(server) > 1)
        assert busy_threads() == 3


def test_a_shared_pool_count_continues_when_one_client_leaves(vast: Path) -> None:
    with Server("-i", vast, "--threads", "2") as server, server.connect() as staying:
        staying.ask(POOL)
        await_work(server)
        with server.connect() as leaving:
            leaving.ask(POOL).socket.shutdown(socket.SHUT_WR)
            assert leaving.socket.recv(1, socket.MSG_PEEK) == b"H"  # Unread, so closing resets.
        for _ in range(10):
            await_work(server)
        assert not is_answered(staying)


def test_a_quick_request_to_a_large_index_runs_on_a_worker_thread(vast: Path) -> None:
    with Server("-i", vast) as server:
        loading = network_time(server)
        while network_time(server) - loading + work_time(server) < 0.5:
            assert len(server.get(target("hint", {"from": "a" * 17, "to": "b" * 17}))
                       .json["words"]) == 17
        assert network_time(server) - loading < work_time(server)
