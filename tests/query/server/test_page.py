"""The page's flows, in a real browser."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

import pytest
from selenium.webdriver.common.keys import Keys

from browser import DESKTOP, PHONE, Page, open_browser
from serving import HOSTILE, Server, build_index, diamonds


@pytest.fixture(scope="module")
def browser() -> Iterator[Page]:
    with open_browser() as page:
        yield page


@pytest.fixture
def page(browser: Page) -> Iterator[Page]:
    browser.emulate(DESKTOP)
    yield browser
    assert browser.errors() == []


def marked(page: Page, selector: str) -> str:
    """The changed letters, in order."""
    return str(page.run("return [...document.querySelectorAll(arguments[0] + ' span.changed')]"
                        ".map(tile => tile.textContent).join('')", selector))


def step(page: Page, word: str) -> None:
    page.press(word, Keys.ENTER)
    page.until(lambda: page.words("#played")[-1] == word.lower())


def misstep(page: Page, word: str, phrase: str) -> None:
    page.press(word, Keys.ENTER)
    page.until(lambda: phrase in page.text("#play-message"))


def overflows(page: Page) -> bool:
    return bool(page.run("return document.documentElement.scrollWidth > innerWidth"))


def test_solve_by_keyboard_then_avoid_and_go_back(page: Page, example: Server) -> None:
    page.open(example)
    assert not page.find("#choice").is_displayed()  # There are no ranks.
    page.press(Keys.TAB * 4)  # Past the three views.
    page.press("Hit", Keys.TAB, Keys.TAB, "cog", Keys.ENTER)
    assert page.words("#solution") == ["hit", "hot", "dot", "dog", "cog"]
    assert marked(page, "#solution") == "odgc"
    assert "2 shortest ladders" in page.text("#solve-summary")
    assert "“hit” is not in the dictionary" in page.text("#solve-summary")
    assert len(page.values(".picture .word", "data-word")) == 7
    assert page.values(".picture .taken", "data-to") == ["hot", "dot", "dog", "cog"]

    page.click(".rung[aria-label='Avoid dot']")
    assert page.words("#solution") == ["hit", "hot", "lot", "log", "cog"]
    assert page.driver.current_url.endswith("#solve?from=Hit&to=cog&avoid=dot")
    page.run("document.querySelector('.picture [data-word=log]').focus()")
    page.press(Keys.ENTER)
    assert "that you are avoiding" in page.text("#solve-summary")
    assert page.run("return document.activeElement.id") == "solve-summary"
    page.click("[aria-label='Allow dot again']")
    assert "dot" in page.words("#solution")

    page.driver.back()
    page.until(lambda: not page.words("#solution"))
    page.driver.forward()
    page.until(lambda: "dot" in page.words("#solution"))


def test_solve_opens_on_an_example_and_switches_to_common_words(
        page: Page, english: Server) -> None:
    page.open(english)
    assert page.words("#solution")[::4] == ["cold", "warm"]
    page.open(english, "#solve?from=black&to=white")
    seen = [page.words("#solution")]
    for choice, option in [("common", "prefer=common"), ("commonest", "cost=rarity")]:
        page.click(f"[value={choice}]")
        seen.append(page.words("#solution"))
        assert seen[-1] == english.get("/v1/ladder?from=black&to=white&" + option).json["ladder"]
    assert seen[0] != seen[-1]

    page.driver.refresh()
    page.settle()
    assert page.find("[value=commonest]").is_selected()
    assert page.words("#solution") == seen[-1]
    page.click("#swap")
    assert page.words("#solution")[0] == "white"


@pytest.mark.parametrize("ends, why", [
    ("from=cold&to=warmer", "has 4 letters and “warmer” has 6"),
    ("from=cold&to=xyzq", "No word is one step from “xyzq”"),
    ("from=absent&to=better", "None of the words that “absent” can reach"),
    ("from=co+ld&to=warm", "white space"),
])
def test_solve_says_why_there_is_no_ladder(
        page: Page, english: Server, ends: str, why: str) -> None:
    page.open(english, "#solve?" + ends)
    assert why in page.text("main")


def test_play_checks_each_step_and_scores_against_par(page: Page, english: Server) -> None:
    page.open(english, "#play?from=cold&to=warm")
    assert "Par 4" in page.text("#play-summary")
    misstep(page, "colz", "not in the dictionary")
    misstep(page, "card", "change one letter")
    misstep(page, "co d", "white space")
    step(page, "BOLD")
    misstep(page, "cold", "already")
    page.click("#undo")
    assert page.words("#played") == ["cold"]

    for word in ("cord", "card", "hard", "ward"):
        step(page, word)
    page.driver.refresh()
    page.settle()
    step(page, "warm")
    assert "5 steps, 1 over par" in page.text("#play-summary")
    page.click("#share")
    page.until(lambda: page.text("#play-message"))


def test_hints_solve_todays_puzzle(page: Page, english: Server) -> None:
    page.open(english, "#play")
    date = page.text("#play-summary p")[:10]
    puzzle = english.get(f"/v1/puzzle?steps=5&letters=4&date={date}").json["results"][0]
    assert page.words("#played") + page.words("#goal") == [puzzle["from"], puzzle["to"]]
    for length in range(2, 7):
        page.click("#hint")
        page.until(lambda: "Try" in page.text("#play-message"))
        page.click("#enter")
        page.until(lambda: len(page.words("#played")) == length)
    assert "5 steps, on par, with 5 hints" in page.text("#play-summary")


def test_each_level_has_its_par_and_a_game_outlasts_a_change_of_view(
        page: Page, english: Server) -> None:
    page.open(english, "#play")
    for level, par in [("easy", 3), ("medium", 5), ("hard", 7)]:
        page.click("#" + level)
        assert f"Par {par}" in page.text("#play-summary")
    address = page.driver.current_url
    page.click("#solve-tab")
    page.click("#play-tab")
    assert page.driver.current_url == address


def test_an_edited_address_counts_only_as_far_as_it_is_legal(page: Page, english: Server) -> None:
    page.open(english, "#play?from=cold&to=warm&step=cord&step=warm&hints=x")
    assert page.words("#played") == ["cold", "cord"]


def test_explore_shows_neighbors_and_figures(page: Page, example: Server) -> None:
    page.open(example, "#explore")
    assert page.text(".totals dd") == "5"
    assert page.words(".longest") == example.get("/v1/stats").json["diameter_ladder"]
    page.click("#word")
    page.press("hot", Keys.ENTER)
    assert page.text("#neighbors .chips").split() == ["dot", "lot"]
    assert marked(page, "#neighbors") == "dl"
    page.click("#neighbors a")
    page.until(lambda: page.words("#word-summary") == ["dot"])


@pytest.mark.parametrize("words, moves, changes", [
    (["кит", "кот", "рот"], "change", "ор"),
    (["काम", "नाम", "नाक"], "change", "नाक"),
    (["at", "cat", "act", "ace"], "change,add-drop,anagram", "cace"),
])
def test_other_scripts_and_moves(
        page: Page, tmp_path: Path, words: list[str], moves: str, changes: str) -> None:
    with Server("-i", build_index(tmp_path / "words.ladder", words, "--moves", moves)) as server:
        page.open(server, "#play")  # No puzzle is as long as today's should be.
        assert "Par 2" in page.text("#play-summary")
        page.open(server, "#play?" + urlencode({"from": words[0], "to": words[-1]}))
        for word in words[1:]:
            step(page, word)
        assert marked(page, "#played") == changes
        assert page.find("#finished").is_displayed()


def test_a_list_with_no_edges_has_figures_but_no_puzzle(page: Page, tmp_path: Path) -> None:
    with Server("-i", build_index(tmp_path / "words.ladder", ["cat", "dog"])) as server:
        page.open(server, "#play")
        assert page.text("#play-summary h2") == "No puzzle"
        page.open(server, "#explore")
        assert page.text(".totals dd") == "2"


def test_a_count_past_64_bits_is_exact_without_its_picture(page: Page, tmp_path: Path) -> None:
    words = diamonds(64)
    with Server("-i", build_index(tmp_path / "words.ladder", words)) as server:
        page.open(server, f"#solve?from={words[0]}&to={words[-1]}")
        assert f"{2**64:,} shortest ladders" in page.text("#solve-summary")
        assert "ladder-query" in page.text("#solution .aside")


def test_words_stay_text(page: Page, hostile: Server) -> None:
    page.emulate(PHONE)
    ends = urlencode({"from": HOSTILE[0], "to": HOSTILE[1], "avoid": HOSTILE[2]})
    for address, place in [("#solve?" + ends, "#solution"), ("#play?" + ends, "#played"),
                           ("#explore?" + urlencode({"word": HOSTILE[0]}), "#word-summary")]:
        page.open(hostile, address)
        assert page.words(place)[0] == HOSTILE[0]
        assert page.values("main img, main script", "src") == []
        assert not overflows(page)


def test_each_view_fits_a_phone_and_follows_the_theme(page: Page, english: Server) -> None:
    backgrounds = set()
    for theme, address in [("light", "#solve?from=work&to=play"), ("dark", "#play?level=hard"),
                           ("dark", "#explore?word=counterrevolutionaries")]:
        page.emulate((320, 568), theme)
        page.open(english, address)
        assert not overflows(page), address
        backgrounds.add(page.find("body").value_of_css_property("background-color"))
    assert len(backgrounds) == 2
