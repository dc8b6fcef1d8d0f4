"""Indexes and results in other processes."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import wordladder
from wordladder import Index

every_protocol = pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))


@every_protocol
def test_an_index_is_pickled_whole(classic: Index, tmp_path: Path, protocol: int) -> None:
    path = tmp_path / "classic.ladder"
    classic.save(path)
    originals = classic, wordladder.open(path)
    pickled = pickle.dumps(originals, protocol)
    path.unlink()
    for copy, original in zip(pickle.loads(pickled), originals):
        assert (copy.info(), copy.summary) == (original.info(), original.summary)
        assert copy.shortest("hit", "cog") == ["hit", "hot", "dot", "dog", "cog"]


@every_protocol
def test_results_are_pickled_and_an_iterator_is_refused(classic: Index, protocol: int) -> None:
    results = [classic.stats(), classic.measures(), classic.puzzles(2), classic.check(["hot"])]
    assert pickle.loads(pickle.dumps(results, protocol)) == results
    with pytest.raises(TypeError, match="cannot pickle"):
        pickle.dumps(classic.all("hit", "cog"), protocol)


def test_another_process_answers_from_an_index(classic: Index) -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(classic.length, ["hit", "hot"], ["cog", "xyz"])) == [5, 0]
        with pytest.raises(wordladder.InvalidWordError):
            pool.submit(classic.length, "h t", "cog").result()
