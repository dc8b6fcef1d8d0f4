from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from bidi import BROWSERS, open_browser
from browser import DESKTOP, Page
from serving import EXAMPLE, Server, build_index


@pytest.fixture(scope="session", params=BROWSERS)
def tab(request: Any) -> Iterator[Page]:
    """Firefox uses the dark theme, so that both themes are tested."""
    with open_browser(request.param, dark=request.param == "firefox") as session:
        yield Page(session)


@pytest.fixture
def page(tab: Page) -> Iterator[Page]:
    """A tab with no saved games. The test fails if it leaves errors in the console."""
    yield tab
    tab.run("if (location.host) localStorage.clear()")
    tab.leave()
    tab.resize(DESKTOP)
    tab.set_zone("UTC")
    assert tab.errors() == []


@pytest.fixture(scope="session")
def english() -> Iterator[Server]:
    with Server() as server:
        yield server


@pytest.fixture
def serve(tmp_path: Path) -> Iterator[Callable[..., Server]]:
    """A function that indexes words with the given options, and serves them until the test ends."""
    with ExitStack() as servers:
        def start(words: Iterable[str], *options: str) -> Server:
            index = build_index(tmp_path / "words.ladder", words, *options)
            return servers.enter_context(Server("-i", index))
        yield start


@pytest.fixture
def example(serve: Callable[..., Server]) -> Server:
    """Five words, with no ranks."""
    return serve(EXAMPLE)
