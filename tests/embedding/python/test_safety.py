"""Threads, lifetimes and signals."""

import collections
import gc
import itertools
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

import pytest

import wordladder
from conftest import diamonds
from wordladder import Index

ENDS = ("aaaaa", "hhhhh")


@pytest.fixture(scope="module")
def dense() -> Index:
    """So connected that most questions about it take long."""
    return wordladder.build(map("".join, itertools.product("abcdefghij", repeat=5)), tables=0)


def test_threads_share_an_index(english: Index) -> None:
    pairs = list(itertools.permutations(["cold", "warm", "work", "play", "head", "tail"], 2))

    def answers(top: int) -> object:
        return (english.shortest_each(pairs, top=top), [english.shortest(*p) for p in pairs],
                [list(english.all(*pair, top=top)) for pair in pairs], english.distances("cold"))

    tops = [5000, 20000, 80000] * 8
    expected = {top: answers(top) for top in set(tops)}
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answers, tops)) == [expected[top] for top in tops]


def test_threads_that_share_an_iterator_get_each_ladder_once() -> None:
    words = diamonds(10)
    ladders = wordladder.build(words).all(words[0], words[-1])
    with ThreadPoolExecutor(4) as pool:
        shares = pool.map(lambda _: [tuple(ladder) for ladder in ladders], range(4))
    found = list(itertools.chain(*shares))
    assert len(found) == len(set(found)) == 2**10


def test_a_call_from_the_garbage_collector_leaves_the_interrupted_one_alone(english: Index) -> None:
    expected = english.shortest("cold", "warm")
    thresholds = gc.get_threshold()
    gc.callbacks.append(lambda *_: english.shortest("black", "white"))
    gc.set_threshold(1)
    try:
        found = [english.shortest("cold", "warm") for _ in range(300)]
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.pop()
    assert found == [expected] * 300


def test_a_batch_lets_other_threads_run(dense: Index) -> None:
    go, ran = threading.Event(), threading.Event()

    def other() -> None:
        go.wait()
        ran.set()

    thread = threading.Thread(target=other)
    thread.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # So that only the batch can give up the GIL.
    try:
        go.set()
        assert any(dense.length_each([ENDS] * 100) and ran.is_set() for _ in range(100))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_an_iterator_outlives_its_index_and_the_file(classic: Index, tmp_path: Path) -> None:
    path = tmp_path / "classic.ladder"
    classic.save(path)
    index = wordladder.open(path)
    ladders, words = index.all("hit".upper(), "cog".upper()), iter(index)
    del index
    path.unlink()
    gc.collect()
    assert list(ladders) == list(classic.all("hit", "cog"))
    assert list(words) == list(classic)


@pytest.mark.parametrize("by_variable", [False, True])
def test_overwriting_its_file_does_not_change_an_index(
        classic: Index, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, by_variable: bool) -> None:
    path = tmp_path / "classic.ladder"
    classic.save(path)
    monkeypatch.setenv("LADDER_INDEX", str(path))
    index = wordladder.open() if by_variable else wordladder.open(path)
    for content in (bytes(path.stat().st_size), b""):
        path.write_bytes(content)
        assert index.shortest("hit", "cog") == ["hit", "hot", "dot", "dog", "cog"]


def test_a_dropped_index_is_unmapped_at_once(classic: Index, tmp_path: Path) -> None:
    path, maps = tmp_path / "classic.ladder", Path("/proc/self/maps")
    classic.save(path)
    index = wordladder.open(path, copy=False)
    assert index.puzzles(2) and index.measures() and index.shortest("hit", "cog")
    assert str(path) in maps.read_text()
    del index
    assert str(path) not in maps.read_text()


def every_ladder(_: Index) -> None:
    words = diamonds(64)
    collections.deque(wordladder.build(words).all(words[0], words[-1]), maxlen=0)


LONG_WORK: dict[str, Callable[[Index], object]] = {
    "batch": lambda index: index.count_each([ENDS] * 100_000),
    "short batch": lambda index: index.shortest_each([ENDS] * 8, via=ENDS * 5000),
    "one search": lambda index: index.count(*ENDS, via=ENDS * 5000),
    "checks": lambda index: index.check_each([("aaaaa", "jjjjj", "aaaaa")] * 50_000, avoid="b"),
    "ask": lambda index: index.ask("stats"),
    "stats": lambda index: index.stats(threads=2),
    "measures": lambda index: index.measures(),
    "puzzles": lambda index: index.puzzles(4),
    "all": every_ladder,
}


@pytest.mark.parametrize("work", LONG_WORK)
def test_a_signal_stops_long_work(dense: Index, work: str) -> None:
    # Signals that wait for a call to end count as one, so only a call that polls reaches the last.
    signals = itertools.count(1)

    def handle(*_: object) -> None:
        if next(signals) == 4:
            raise KeyboardInterrupt
        assert dense.length(*ENDS, avoid="baaaa") == 6  # A handler may ask questions too.

    previous = signal.signal(signal.SIGVTALRM, handle)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.03, 0.03)
            LONG_WORK[work](dense)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert dense.length(*ENDS) == 6


def test_a_signal_stops_the_conversion_of_a_result(dense: Index) -> None:
    # A handler that runs after the call has ended finds its whole result.
    def handle(*_: object) -> None:
        if 100_000 < sys.getallocatedblocks() - blocks < dense.info().edges:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            raise KeyboardInterrupt

    blocks, results = sys.getallocatedblocks(), []
    previous = signal.signal(signal.SIGVTALRM, handle)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.001, 0.001)
            results.append(dense.edges())
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert not results


def test_python_exits_cleanly_while_a_daemon_thread_works() -> None:
    script = """if True:
        import threading, time, wordladder
        index = wordladder.open()
        def work():
            while True:
                index.length_each([("cold", "warm")] * 100)
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.05)"""
    done = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
