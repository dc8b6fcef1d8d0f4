from collections.abc import Iterator
from pathlib import Path

import pytest

from serving import EXAMPLE, HOSTILE, Server, build_index


@pytest.fixture(scope="session")
def example_index(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Five words, with no ranks."""
    return build_index(tmp_path_factory.mktemp("example") / "example.ladder", EXAMPLE)


@pytest.fixture(scope="session")
def example(example_index: Path) -> Iterator[Server]:
    with Server("-i", example_index) as server:
        yield server


@pytest.fixture(scope="session")
def english() -> Iterator[Server]:
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def games() -> Iterator[Server]:
    """It has every kind of list, so it takes every option."""
    with Server("-d", "games") as server:
        yield server


@pytest.fixture(scope="session")
def hostile(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    path = tmp_path_factory.mktemp("hostile") / "hostile.ladder"
    with Server("-i", build_index(path, HOSTILE, "--alphabet", "any")) as server:
        yield server
