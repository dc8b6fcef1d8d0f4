"""Explore, and what all the views share, in real browsers."""

import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest

from browser import ENTER, PHONE, SMALL_PHONE, Page
from serving import HOSTILE, Server, build_index


def explore(page: Page, server: Server, query: str = "") -> None:
    page.open(f"{server.url}#explore{query}")
    page.until(lambda: page.shows("#figures table"))


def test_it_shows_neighbors_and_figures(page: Page, example: Server) -> None:
    explore(page, example)
    assert page.text("#figures dd").split()[0] == "5"
    assert page.words(".longest") == example.get("/v1/stats").json["diameter_ladder"]
    page.fill("#word", "hot")
    page.press(ENTER)
    assert page.text("#neighbors .chips").split() == ["dot", "lot"]
    assert page.marked("#neighbors") == "dl"
    page.double_tap("#neighbors a")
    assert page.address == "#explore?word=dot"


def test_the_totals_follow_a_reloaded_index(page: Page, example: Server, tmp_path: Path) -> None:
    explore(page, example)
    build_index(tmp_path / "words.ladder", ["cat", "cot"])
    example.process.send_signal(signal.SIGHUP)
    page.until(lambda: example.get("/v1/info").json["words"] == 2)
    page.go("#explore?word=cat")
    assert page.text("#about").startswith("2 words")
    page.until(lambda: page.text("#figures dd").split()[0] == "2")


def test_a_rank_is_shown_as_the_number_of_more_common_words(
        page: Page, serve: Callable[..., Server]) -> None:
    page.open(serve(["word,count", "cold,9", "cord,9", "bold,2"]).url + "#explore?word=cord")
    assert "no word is ranked as commoner" in page.text("#word-summary")
    page.go("#explore?word=bold")
    assert "2 of the 3 words are commoner" in page.text("#word-summary")


def test_links_open_at_the_top_and_back_restores_the_scroll(page: Page, english: Server) -> None:
    page.resize(PHONE)
    explore(page, english, "?word=cold")
    longest = page.words(".longest")
    for link in (".longest .aside a", "tbody tr:nth-child(5) a", ".longest li:last-child a"):
        point = page.middle(link)
        place = page.run("await new Promise(requestAnimationFrame); return scrollY")
        page.tap(point)
        page.until(lambda: page.address != "#explore?word=cold")
        page.settle()
        assert page.run("return scrollY") == 0 < place
        if "aside" in link:
            assert page.words("#solution") == longest
        page.back()
        assert page.run("return scrollY") == pytest.approx(place, abs=1)


def test_add_drop_moves_are_described_and_marked(
        page: Page, serve: Callable[..., Server]) -> None:
    server = serve(["cat", "cot", "cog", "dog", "coat", "at"], "--moves", "change,add-drop")
    explore(page, server, "?word=cat")
    assert page.text("#figures thead").split() == ["Letters", "Words"]  # No ladder columns.
    assert "add or drop one letter" in page.text("#word-summary")
    assert page.each("#neighbors del", "node.textContent") == ["c"]
    page.go("#solve?from=coat&to=at")
    assert "add or drop one letter" in page.text("#solve-summary")
    assert page.each("#solution .tiles", "node.querySelector('del')?.textContent") == [
        None, "o", "c"]
    assert page.values(".picture .drops", "data-to") == ["cat", "at"]


def test_words_stay_text(page: Page, serve: Callable[..., Server]) -> None:
    page.resize(PHONE)
    page.open(serve(HOSTILE, "--alphabet", "any").url)
    ends = urlencode({"from": HOSTILE[0], "to": HOSTILE[1], "avoid": HOSTILE[2]})
    for address, place in [("#solve?" + ends, "#solution"), ("#play?" + ends, "#played"),
                           ("#explore?" + urlencode({"word": HOSTILE[0]}), "#word-summary")]:
        page.go(address)
        assert page.words(place)[0] == HOSTILE[0]
        assert page.values("main img, main script", "src") == []
        assert not page.overflows()


def test_each_view_fits_a_small_phone_and_follows_the_theme(
        page: Page, english: Server, request: Any) -> None:
    page.resize(SMALL_PHONE)
    explore(page, english, "?word=counterrevolutionaries")
    assert page.each("#figures table", "node.offsetWidth <= node.parentNode.clientWidth - 32")[0]
    for address in ("#explore", "#solve?from=work&to=play", "#play?level=hard"):
        assert not page.overflows()
        page.go(address)
    assert not page.overflows()
    is_dark = page.each("body", "getComputedStyle(node).backgroundColor") == ["rgb(20, 23, 26)"]
    assert is_dark == ("firefox" in request.node.name)
