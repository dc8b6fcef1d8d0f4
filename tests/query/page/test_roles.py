"""How the page uses an index's word roles and definitions, in real browsers."""

from collections.abc import Callable
from pathlib import Path

import pytest

from browser import Page
from serving import Server

# From cold to warm there are three shortest ladders: through a sensitive word, a rare one, or card.
FAMILIAR = ["cold", "cord", "card", "ward", "warm", "bold"]
DEFINITIONS = {"cord": "a thin rope, as on a corded phone", "card": "stiff paper"}


@pytest.fixture
def roles(serve: Callable[..., Server], tmp_path: Path) -> Server:
    lists = {"familiar": [*FAMILIAR, "cald"], "sensitive": ["cald"],
             "definitions": [f"{word}\t{meaning}" for word, meaning in DEFINITIONS.items()]}
    for name, lines in lists.items():
        (tmp_path / name).write_text("\n".join(lines) + "\n")
    return serve([*FAMILIAR, "cald", "calm", "carm"],
                 *(f"--{name}={tmp_path / name}" for name in lists))


def test_a_hint_is_first_a_clue_and_counts_once(page: Page, roles: Server) -> None:
    page.open(roles.url + "#play?from=cold&to=warm")
    page.click("#hint")
    page.reload()
    assert "Clue: a thin rope, as on a ____ phone" in page.text("#play-message")
    assert page.words("#step-tiles") == [""]
    page.click("#hint")
    assert page.words("#step-tiles") == ["cord"]
    assert page.text("#play-summary").endswith("1 hint")


def test_a_sensitive_word_is_accepted_but_never_shown(page: Page, roles: Server) -> None:
    page.open(roles.url + "#play?from=cold&to=warm")
    page.play("cald")
    page.give_up()
    assert page.words("#afterword") == FAMILIAR[:5]
    assert page.each(".glossary dd", "node.textContent") == list(DEFINITIONS.values())
    page.go("#explore?word=card")
    assert "stiff paper" in page.text("#word-summary")


def test_a_rare_shortcut_is_under_par(
        page: Page, serve: Callable[..., Server], tmp_path: Path) -> None:
    familiar = ["cat", "bat", "bag", "bog", "dog"]
    (tmp_path / "familiar").write_text("\n".join(familiar))
    server = serve([*familiar, "dat", "dot"], f"--familiar={tmp_path / 'familiar'}")
    page.open(server.url + "#play?from=cat&to=dog")
    assert "Par 4" in page.text("#play-summary")
    page.play("dat", "dot", "dog")
    assert page.text("#play-summary").split("\n\n") == ["Under par!", "3 steps, 1 under par."]
    page.go("#play?from=dog&to=cat")
    page.click("#hint")
    assert page.words("#step-tiles") == ["bog"]


def test_definitions_are_credited(page: Page, english: Server) -> None:
    page.open(english.url + "#explore?word=cold")
    assert page.shows(".meaning") and "WordNet" in page.text("footer")
    assert "Princeton" in page.run("return (await fetch(credits.href)).text()")


def test_a_daily_puzzle_shows_its_difficulty_and_a_link_keeps_it(page: Page, roles: Server) -> None:
    page.open(roles.url + "#play")
    date = page.text("#play-summary p")[:10]
    [puzzle] = roles.get(f"/v1/puzzle?steps=5&letters=4&date={date}").json["results"]
    page.run("localStorage.clear()")
    page.reload()
    assert f"Difficulty {puzzle['difficulty']}" in page.text("#play-summary")
