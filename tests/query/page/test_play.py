"""Play, in real browsers."""

from collections.abc import Callable
from contextlib import closing
from urllib.parse import urlencode

import pytest

from browser import ENTER, PHONE, Page
from serving import Server

COLD_TO_WARM = "#play?from=cold&to=warm"
ON_PAR = ["cord", "card", "ward", "warm"]
EVERYDAY_RANK = 10_000


def misstep(page: Page, word: str) -> str:
    page.fill("#step", word)
    page.press(ENTER)
    return page.text("#play-message")


def solution(page: Page, server: Server) -> list[str]:
    start, goal = page.words("#played")[-1], page.words("#goal")[0]
    return list(server.get(f"/v1/ladder?from={start}&to={goal}").json["ladder"][1:])


def record(page: Page) -> list[int]:
    """Played, solved, the streak and the best streak."""
    page.until(lambda: page.shows("#afterword .totals"))
    return [int(figure) for figure in page.text("#afterword .totals dd").split()]


def test_each_fault_is_named_and_the_score_is_against_par(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    assert "Par 4" in page.text("#play-summary")
    assert "not in the dictionary" in misstep(page, "colz")
    assert "change one letter" in misstep(page, "card")
    assert "white space" in misstep(page, "co d")
    assert "has 5 letters, and the next word needs 4" in misstep(page, "colds")
    assert "has 3 letters" in misstep(page, "czz")
    page.play("BOLD", "bolt")
    for repeated in ("bolt", "Bold", "cold"):
        assert "on your ladder already" in misstep(page, repeated)
    page.click("#undo")
    page.click("#undo")
    assert page.words("#played") == ["cold"]

    page.play("cord", "card", "hard", "ward", "warm")
    assert "5 steps, 1 over par" in page.text("#play-summary")
    page.until(lambda: len(page.words("#afterword")) == 5)


def test_a_game_outlasts_the_tab_and_the_other_games(page: Page, english: Server) -> None:
    page.open(english.url + "#play")
    page.play(*solution(page, english)[:2])
    daily = page.words("#played")
    page.click("#easy")
    page.play(solution(page, english)[0])
    easy = page.words("#played")

    page.open(english.url)
    page.click("#play-tab")
    page.until(lambda: page.words("#played") == easy)
    page.click("#today")
    assert page.words("#played") == daily
    page.click("#easy")
    assert page.words("#played") == easy


def test_two_tabs_play_one_game(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    with closing(Page(page.session)) as other:
        other.open(english.url + COLD_TO_WARM)
        other.play("cord")
    page.until(lambda: page.words("#played") == ["cold", "cord"])
    page.play("card")


def test_a_game_can_be_played_when_storage_is_full(page: Page, english: Server) -> None:
    page.open(english.url + "#explore")
    page.run("Storage.prototype.setItem = () => { throw new DOMException('Full'); }")
    page.go(COLD_TO_WARM)
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Perfect!"


def test_a_streak_runs_across_midnight_until_a_day_is_lost(page: Page, english: Server) -> None:
    page.open(english.url)
    page.set_clock("2027-01-31T23:58:00Z")
    page.go("#play")
    first, *rest = solution(page, english)
    page.play(first)
    page.set_clock("2027-02-01T00:00:01Z")
    page.await_text("#news", "A new day has begun")
    assert page.words("#played")[-1] == first

    page.click("#today")
    puzzle = english.get("/v1/puzzle?steps=5&letters=4&date=2027-02-01").json["results"][0]
    assert page.ends() == [puzzle["from"], puzzle["to"]]
    page.play(*puzzle["ladder"][1:])
    assert record(page) == [1, 1, 1, 1]
    page.click("#news a")
    page.await_text("#play-summary", "2027-01-31")
    page.play(*rest)
    assert record(page) == [2, 2, 2, 2]
    assert "The day changes at" in page.text("#afterword")

    page.open(english.url)
    for day, expected in [(2, [3, 2, 0, 2]), (3, [4, 3, 1, 2]), (5, [5, 4, 1, 2])]:
        page.set_clock(f"2027-02-0{day}T12:00:00Z")
        page.click("#play-tab")
        page.click("#today")
        if day == 2:
            page.give_up()
        else:
            page.play(*solution(page, english))
        assert record(page) == expected


def test_neither_the_address_nor_a_copied_link_has_a_step(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.play(*ON_PAR[:2])
    page.click("#share")
    assert page.address == COLD_TO_WARM
    assert page.run("return rig.copied") == english.url + COLD_TO_WARM
    page.play(*ON_PAR[2:])
    assert page.text("#play-summary h2") == "Perfect!"
    page.click("#share")
    assert page.run("return rig.copied") == (
        f"Ladder, cold → warm: 4 steps, on par. {english.url}{COLD_TO_WARM}")


def test_a_released_address_counts_as_far_as_it_is_legal(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM + "&step=cord&step=warm&hints=x")
    assert page.words("#played") == ["cold", "cord"]
    assert page.address == COLD_TO_WARM
    page.go(COLD_TO_WARM + "&step=cord&step=card&step=ward&step=warm&hints=2")
    assert "4 steps, on par, with 2 hints" in page.text("#play-summary")
    page.go(COLD_TO_WARM + "&step=bold")  # A result stands.
    assert page.words("#played") == ["cold", *ON_PAR]


def test_a_hint_counts_once_and_for_good(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.play("cord")
    page.click("#hint")
    page.reload()
    page.click("#hint")
    page.click("#undo")
    page.go("#explore")
    page.back()
    page.play(*ON_PAR)
    assert page.text("#play-summary").split("\n\n") == ["Solved!", "4 steps, on par, with 1 hint."]


def test_hints_solve_a_puzzle_on_par(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    for _ in ON_PAR:
        page.click("#hint")
        page.click("#enter")
    assert "4 steps, on par, with 4 hints" in page.text("#play-summary")


def test_it_is_not_perfect_once_solve_has_shown_the_answer(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.go("#solve?from=Warm&to=cold")
    page.back()
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Solved!"
    assert "after seeing the answer" in page.text("#play-summary")


def test_nor_is_it_perfect_if_solve_came_first(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=warm&to=cold")
    page.go(COLD_TO_WARM)
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Solved!"


def test_giving_up_ends_the_game_with_everyday_words(page: Page, english: Server) -> None:
    page.open(english.url + "#play?from=song&to=died")
    page.tap(page.middle("#give-up"), times=2)
    page.settle()
    assert page.shows("#step-form")  # A slip of the finger loses nothing.
    page.choose("#give-up")
    page.reload()
    assert page.text("#play-summary h2") == "You gave up"
    assert not page.shows("#step-form, #hint, #undo")
    page.until(lambda: page.words("#afterword"))
    shown = page.words("#afterword")
    assert english.get("/v1/check?" + urlencode(
        {"word": shown, "top": EVERYDAY_RANK}, doseq=True)).json["valid"]
    assert [shown[0], shown[-1]] == ["song", "died"]


def test_each_level_has_a_par_that_everyday_words_can_make(page: Page, english: Server) -> None:
    page.open(english.url + "#play")
    for level, par in [("easy", 3), ("medium", 5), *[("hard", 7)] * 5]:
        page.click("#" + level)
        assert f"Par {par}" in page.text("#play-summary")
        start, goal = page.ends()
        assert english.get(
            f"/v1/ladder?from={start}&to={goal}&top={EVERYDAY_RANK}").json["steps"] == par


def test_a_small_list_says_when_it_has_no_harder_or_other_puzzle(
        page: Page, serve: Callable[..., Server]) -> None:
    page.open(serve(["cat", "cot", "cog", "dog", "dig", "fig", "fit"]).url + "#play?level=hard")
    assert page.text("#news") == "This list has no harder puzzle."
    dealt = set()
    for _ in range(4):
        page.click("#easy")
        dealt.add(frozenset(page.ends()))
        assert page.text("#news") == ""
    assert len(dealt) == 4
    page.click("#easy")
    assert "there is no other" in page.text("#news")


def test_a_list_with_no_edges_has_figures_but_no_puzzle(
        page: Page, serve: Callable[..., Server]) -> None:
    page.open(serve(["cat", "dog"]).url + "#play")
    assert page.text("#play-summary h2") == "No puzzle"
    page.go("#explore")
    page.await_text("#figures dd", "2")


def test_a_long_game_keeps_all_that_matters_on_a_phone(page: Page, english: Server) -> None:
    page.resize(PHONE)
    page.open(english.url + COLD_TO_WARM + "&date=2027-01-31")
    for words in ("bold bolt boat coat cost most", "must mast past part port sort"):
        page.play(*words.split())
        assert "not in the dictionary" in misstep(page, "zzzz")
        for part in ("#play-summary", "#played li:last-child", "#step-form", "#goal",
                     "#play-message", "#enter"):
            assert page.has_on_screen(part), part


def test_a_step_is_one_round_trip_and_typing_goes_on_meanwhile(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.run("rig.asked = []; rig.held = []")
    page.type("cord", ENTER, "ca")
    page.until(lambda: page.words("#pending") == ["cord"])
    asked = page.run("rig.release(); return rig.asked.length")
    page.settle()
    assert page.run("return rig.asked.length") == asked == 2
    assert page.words("#played") + page.words("#step-tiles") == ["cold", "cord", "ca"]

    page.run("rig.held = []")
    page.type("rd", ENTER, "cxrd", ENTER, "ward", ENTER, "wa")
    page.run("rig.release()")
    page.settle()
    assert page.words("#played") + page.words("#step-tiles") == ["cold", "cord", "card", "wa"]
    assert "“cxrd” is not in the dictionary" in page.text("#play-message")


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_dropped_request_keeps_the_board_and_is_tried_again(
        page: Page, english: Server, by_hand: bool) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.run("rig.drop = true")
    page.type("cord", ENTER)
    page.await_text("#outage", "not answering")
    assert page.shows("#board")
    if by_hand:
        assert page.run("""const before = rig.asked.length;
            document.querySelector("#retry").click();
            rig.drop = false;
            await new Promise((done) => setTimeout(done));
            return rig.asked.length > before""")
    page.run("rig.drop = false")
    page.settle()
    assert page.words("#played") == ["cold", "cord"]
    assert not page.shows("#outage")


@pytest.mark.parametrize("words, moves, changes", [
    (["кит", "кот", "рот"], "change", "ор"),
    (["काम", "नाम", "नाक"], "change", "नाक"),
    (["at", "cat", "act", "ace"], "change,add-drop,anagram", "cace"),
])
def test_other_scripts_and_moves(page: Page, serve: Callable[..., Server], words: list[str],
                                 moves: str, changes: str) -> None:
    page.open(serve(words, "--moves", moves).url + "#play")
    assert "Par 2" in page.text("#play-summary")  # No puzzle is as long as today's should be.
    page.go("#play?" + urlencode({"from": words[0], "to": words[-1]}))
    page.play(*words[1:])
    assert page.marked("#played") == changes
    assert page.shows("#finished")
