"""Solve, in real browsers."""

from collections.abc import Callable

import pytest

from browser import ENTER, PHONE, SMALL_PHONE, TAB, Page
from serving import Server, diamonds


def test_solve_by_keyboard_then_avoid_and_go_back(page: Page, example: Server) -> None:
    page.open(example.url)
    assert not page.shows("#choice")  # There are no ranks.
    page.press(TAB * 4)  # Past the three views.
    page.press("Hit", TAB, TAB, "cog", ENTER)
    assert page.words("#solution") == ["hit", "hot", "dot", "dog", "cog"]
    assert page.marked("#solution") == "odgc"
    assert "2 shortest ladders" in page.text("#solve-summary")
    assert "“hit” and “cog” are not in the dictionary" in page.text("#solve-summary")
    assert len(page.values(".picture .word", "data-word")) == 7
    assert page.values(".picture .taken", "data-to") == ["hot", "dot", "dog", "cog"]

    page.click(".rung[aria-label='Avoid dot']")
    assert page.words("#solution") == ["hit", "hot", "lot", "log", "cog"]
    assert page.address == "#solve?from=Hit&to=cog&avoid=dot"
    page.choose(".picture [data-word=log]")
    assert "that you are avoiding" in page.text("#solve-summary")
    assert page.run("return document.activeElement.id") == "solve-summary"
    page.click("[aria-label='Allow dot again']")
    assert "dot" in page.words("#solution")

    page.back()
    assert page.words("#solution") == []
    page.back(-1)
    assert "dot" in page.words("#solution")


def test_it_opens_on_an_example_and_switches_to_common_words(page: Page, english: Server) -> None:
    page.open(english.url)
    assert page.words("#solution")[::4] == ["cold", "warm"]
    page.go("#solve?from=black&to=white")
    seen = [page.words("#solution")]
    for choice, option in [("common", "prefer=common"), ("commonest", "cost=rarity")]:
        page.click(f"[value={choice}]")
        seen.append(page.words("#solution"))
        assert seen[-1] == english.get("/v1/ladder?from=black&to=white&" + option).json["ladder"]
    assert seen[0] != seen[-1]

    page.reload()
    assert page.values("#choice :checked", "value") == ["commonest"]
    assert page.words("#solution") == seen[-1]
    page.click("#swap")
    assert page.words("#solution")[0] == "white"


def test_it_says_why_there_is_no_ladder(page: Page, english: Server) -> None:
    page.open(english.url)
    for ends, why in [("from=cold&to=warmer", "has 4 letters and “warmer” has 6"),
                      ("from=cold&to=xyzq", "No word is one step from “xyzq”"),
                      ("from=absent&to=better", "None of the words that “absent” can reach"),
                      ("from=co+ld&to=warm", "white space")]:
        page.go("#solve?" + ends)
        assert why in page.text("main")


def test_a_count_past_64_bits_is_exact_without_its_picture(
        page: Page, serve: Callable[..., Server]) -> None:
    words = diamonds(64)
    page.open(f"{serve(words).url}#solve?from={words[0]}&to={words[-1]}")
    assert f"{2**64:,} shortest ladders" in page.text("#solve-summary")
    assert "ladder-query" in page.text("#solution .aside")


def test_a_double_tap_avoids_only_one_word(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=work&to=play&avoid=pork")
    rung = page.words("#solution")[2]
    page.double_tap(f".rung[aria-label='Avoid {rung}']")
    assert page.each("#avoided s", "node.textContent") == ["pork", rung]


@pytest.mark.parametrize("control", ["#solve-form .primary", "#swap", "[value=common]"])
def test_avoided_words_belong_to_one_pair_however_it_is_typed(
        page: Page, english: Server, control: str) -> None:
    page.open(english.url)
    for typed, bans in [("Cold", ["cord"]), ("bold", [])]:
        page.go("#solve?from=cold&to=warm&avoid=cord")
        page.fill("#from", typed)
        page.each(control, "node.click()")
        page.settle()
        assert typed in page.address
        assert page.each("#avoided s", "node.textContent") == bans


def test_the_last_answer_is_gone_while_the_next_is_slow(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=cold&to=warm")
    rung = page.middle(".rung")
    page.run("rig.held = []")
    page.fill("#to", "heat" + ENTER)
    page.tap(rung)
    page.until(lambda: not page.shows("#solution, #solve-summary"))
    page.run("rig.release()")
    page.settle()
    assert page.address == "#solve?from=cold&to=heat"
    assert page.shows("#solution") and page.words("#solution")[-1] == "heat"


def test_a_typo_does_not_look_like_a_success(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=cold&to=wqrm")
    assert page.text("#solve-summary h2") == "“wqrm” is not in the dictionary"
    assert page.values("#solution .unlisted", "aria-label") == ["wqrm"]
    page.click("#solve-summary .chip")
    page.await_text("#solve-summary h2", "4 steps")
    assert page.address == "#solve?from=cold&to=warm"


def test_a_typo_gets_the_nearest_words_and_keeps_avoided_words(page: Page, english: Server) -> None:
    page.open(english.url + "#explore?word=wram")
    assert "warm" in page.text("#word-summary .chip").split()
    for typo, meant in [("warmm", "warm"), ("wam", "warm"), ("wram", "warm"), ("balck", "black")]:
        page.go(f"#solve?from=cold&to={typo}&avoid=cord")
        assert page.text("#solve-summary h2") == f"“{typo}” is not in the dictionary"
        assert f"#solve?from=cold&to={meant}&avoid=cord" in page.values(".summary .chip", "href")
        ranks = [english.get(f"/v1/contains?word={word}").json["rank"]
                 for word in page.text("#solve-summary .chip").split()]
        assert ranks == sorted(ranks)


def test_the_example_does_not_overwrite_typing(page: Page, english: Server) -> None:
    page.open(english.url + "#play")
    page.run("rig.held = []; location.hash = '#solve'")
    page.until(lambda: page.shows("#from"))
    page.fill("#from", "hea")
    page.run("rig.release()")
    page.settle()
    assert page.each("#from, #to", "node.value") == ["hea", ""]


def test_only_a_ladder_that_is_in_the_picture_is_highlighted(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=black&to=white&words=common")
    shortest = page.words("#solution")
    assert page.values(".picture .taken", "data-to") == shortest[1:]
    page.click("[value=commonest]")
    assert len(page.words("#solution")) > len(shortest)
    assert page.values(".picture .taken", "data-to") == []
    assert "not in this picture" in page.text("#solution")


def test_a_tiny_picture_is_enlarged_by_a_tap_and_stays_so(page: Page, english: Server) -> None:
    def is_cut() -> bool:
        return any(page.each(".picture", "node.scrollWidth > node.clientWidth"))

    page.resize(PHONE)
    page.open(english.url + "#solve?from=black&to=white")
    assert not is_cut()
    page.until(lambda: page.shows(".zoom"))
    word = ".picture [role=button]"
    page.each(".picture", "node.scrollIntoView()")  # Firefox misplaces a part of an SVG.
    page.click(word)
    assert is_cut() and not page.overflows() and "avoid" not in page.address
    page.each(".picture", "node.scrollIntoView()")
    page.click(word)
    assert "avoid" in page.address
    page.until(lambda: page.shows(".enlarged") and page.text(".zoom") == "Fit")
    page.choose(".zoom")
    assert not is_cut()


def test_the_fields_show_whole_words_on_a_small_phone(page: Page, english: Server) -> None:
    page.resize(SMALL_PHONE)
    page.open(english.url + "#solve?from=charming&to=comedian")
    assert page.each("#from, #to", "node.scrollWidth <= node.clientWidth") == [True, True]
