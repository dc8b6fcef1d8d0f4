"""Tiles for dictionaries with digraphs, folded letters and sounds."""

from collections.abc import Callable

from browser import ENTER, SMALL_PHONE, Page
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
    page.go("#play?from=tal&to=llan")
    page.fill("#step", "lla")
    page.until(lambda: page.each("#step-tiles .tile", "node.textContent") == ["ll", "a", ""])


def test_every_dropped_sound_is_drawn_and_long_words_fit(
        page: Page, serve: Callable[..., Server]) -> None:
    long = "IH N T ER N AE SH AH N AH L AH Z EY SH AH N"
    server = serve(["stop S T AA P", "top T AA P", "sop S AA P", "op AA P",
                    f"internationalization {long}", f"internationalizations {long} Z"],
                   "--sounds", "--moves=change,add-drop")
    page.resize(SMALL_PHONE)
    page.open(server.url + "#solve?from=stop&to=op")
    assert sorted(page.values(".picture .drops", "data-to")) == ["op", "op", "sop", "top"]
    assert page.each("#solution .sounds del", "node.textContent") == ["T", "S"]
    for address in ("#solve?from=internationalizations&to=internationalization",
                    "#play?from=internationalizations&to=internationalization",
                    "#explore?word=internationalization"):
        page.go(address)
        assert not page.overflows(), address
    page.until(lambda: len(page.each(".longest .sounds", "node.textContent")) == 3)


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
