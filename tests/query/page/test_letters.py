"""Tiles for dictionaries with letters of their own, and with sounds."""

from collections.abc import Callable

from browser import ENTER, Page
from serving import Server


def test_a_tile_holds_one_letter_of_the_language(page: Page, serve: Callable[..., Server]) -> None:
    server = serve(["llan", "tân", "tal", "bär", "bier"], "--digraphs=ll", "--strip-accents",
                   "--fold=ä=ae")
    page.open(server.url)
    page.go("#solve?from=LLAN&to=tal")
    assert page.each("#solution span.tile", "node.textContent") == "ll a n t â n t a l".split()
    assert page.marked("#solution") == "tl"
    page.go("#solve?from=bier&to=baer")
    assert page.words("#solution") == ["bier", "bär"]
    assert page.marked("#solution") == "a"
    page.go("#solve?from=llan&to=bär")
    assert "has 3 letters and “bär” has 4" in page.text("#solve-summary")


def test_sounds_are_marked_under_the_spelling(page: Page, serve: Callable[..., Server]) -> None:
    server = serve(["cat K AE T", "caught K AO T", "thought TH AO T", "at AE T"], "--sounds")
    page.open(server.url)
    page.go("#solve?from=cat&to=thought")
    assert page.words("#solution") == ["cat", "caught", "thought"]
    assert page.each("#solution span.changed", "node.textContent") == ["AO", "TH"]
    page.go("#solve?from=thought&to=at")
    assert "has 3 sounds and “at” has 2" in page.text("#solve-summary")
    page.go("#play?from=cat&to=thought")
    page.fill("#step", "at")
    page.press(ENTER)
    assert "has 2 sounds, and the next word needs 3" in page.text("#play-message")
    page.play("caught")
    assert page.each("#played .changed", "node.textContent") == ["AO"]
