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
def games(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """A small index with ranks, roles and definitions, so that every option is valid."""
    folder = tmp_path_factory.mktemp("games")
    words = ["cat", "cot", "dot", "dog", "cog"]
    lists = {"familiar": words, "sensitive": ["cog"], "definitions": ["cat\ta pet that purrs"]}
    for name, lines in lists.items():
        (folder / name).write_text("\n".join(lines))
    index = build_index(folder / "games.ladder", [f"{word}\t9" for word in words],
                        *(f"--{name}={folder / name}" for name in lists))
    with Server("-i", index) as server:
        yield server


@pytest.fixture(scope="session")
def hostile(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    path = tmp_path_factory.mktemp("hostile") / "hostile.ladder"
    build_index(path, HOSTILE, "--alphabet", "any", "--layout", "lines")
    with Server("-i", path) as server:
        yield server
