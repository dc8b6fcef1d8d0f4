"""Work stops when it is of no more use, and goes on when it is.

These tests read what each of the server's threads has done, and never a clock. Work that must be
under way at some point is far longer than a test, and is abandoned.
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

from serving import PATIENCE, Client, Server, build_index, target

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
    """The fields of each thread's stat, from its state on."""
    found = {}
    for task in Path(f"/proc/{server.process.pid}/task").iterdir():
        try:
            found[int(task.name)] = (task / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue  # It has ended.
    return found


def ticks(server: Server) -> tuple[int, list[int]]:
    """The processor time of the network thread, and of each other one."""
    used = {thread: int(stat[11]) + int(stat[12]) for thread, stat in threads(server).items()}
    return used.pop(server.process.pid), list(used.values())


def all_ticks(server: Server) -> int:
    """The same, of all its threads together, even once it has ended."""
    stat = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return int(stat[11]) + int(stat[12])


def await_that(condition: Callable[[], bool]) -> None:
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def await_work(server: Server) -> None:
    before = sum(ticks(server)[1])
    await_that(lambda: sum(ticks(server)[1]) > before + 5)


def await_rest(server: Server) -> None:
    await_that(lambda: all(stat[0] == "S" for stat in threads(server).values()))


def is_answered(client: Client) -> bool:
    return bool(select.select([client.socket], [], [], 0)[0])


@pytest.mark.parametrize("path", [POOL, "/v1/stats"])
def test_work_stops_when_its_client_leaves(vast: Path, path: str) -> None:
    with Server("-i", vast, "--threads", "1") as server:
        # Had the first run to its end, its result would be kept, and the second would take no work.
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
    ends = {"from": "a" * 17, "to": "b" * 17}
    with Server("-i", vast, "--work-timeout", "0.001") as server:
        reply = server.get(target("count", {**ends, "via": ["b" * 17, "a" * 17] * 8}))
        assert (reply.status, reply.headers["Retry-After"]) == (503, "2")


def test_a_second_signal_stops_the_work(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1") as server, \
            server.connect() as first, server.connect() as second:
        first.ask("/v1/stats")
        second.ask(POOL)
        await_work(server)
        server.process.terminate()
        server.await_log("stopping")
        server.process.terminate()
        before = all_ticks(server)
        os.waitid(os.P_PID, server.process.pid, os.WEXITED | os.WNOWAIT)
        assert all_ticks(server) - before < 300  # The rest of the work would take thousands.


@pytest.mark.parametrize("path, letters", [("/v1/puzzle?steps=2", 16), ("/v1/stats", 14)])
def test_what_is_kept_comes_to_a_client_that_tries_again(
        tmp_path: Path, path: str, letters: int) -> None:
    """Counting takes longer than the timeout, and answering from the count far less."""
    index = cube(tmp_path, letters)
    with Server("-i", index, "--threads", "2", "--work-timeout", "0.05") as server:
        await_that(lambda: server.get(path).status == 200)


def test_what_is_kept_goes_on_after_a_503_until_a_reload(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1", "--work-timeout", "0.1") as server:
        while sum(ticks(server)[1]) < 5:
            assert server.get(POOL).status == 503
        await_work(server)
        server.process.send_signal(signal.SIGHUP)
        server.await_log("reloaded")
        await_that(lambda: server.get(SMALL_POOL).status == 200)


def test_a_ready_pool_does_not_wait_behind_a_new_one(vast: Path) -> None:
    with Server("-i", vast, "--threads", "1") as server, \
            server.connect() as slow:
        ready = server.get(SMALL_POOL).body
        slow.ask(POOL)
        await_work(server)
        assert server.get(SMALL_POOL).body == ready
        assert not is_answered(slow)


@pytest.mark.parametrize("path, allowed, busy", [("/v1/stats", 1, 1), ("/v1/stats", 3, 3),
                                                 (POOL, 3, 1)])
def test_requests_for_one_thing_share_the_allowed_threads(
        vast: Path, path: str, allowed: int, busy: int) -> None:
    with Server("-i", vast, "--threads", str(allowed)) as server, \
            ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(server.connect()).ask(path)
        await_that(lambda: sorted(ticks(server)[1])[-busy] >= 30)
        assert len([used for used in ticks(server)[1] if used >= 15]) == busy


def test_a_long_search_of_a_quick_kind_leaves_the_network_thread(tmp_path: Path) -> None:
    # This cube is small enough for its plain questions to be tried at once.
    with Server("-i", cube(tmp_path, 16)) as server:
        loading = ticks(server)[0]
        while (used := ticks(server))[0] - loading + sum(used[1]) < 100:
            assert len(server.get(target("hint", {"from": "a" * 16, "to": "b" * 16}))
                       .json["words"]) == 16
        assert used[0] - loading < sum(used[1])
