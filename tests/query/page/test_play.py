"""Play, in real browsers."""

import signal
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import pytest

from browser import ENTER, PHONE, SMALL_PHONE, Page
from serving import Server, build_index

COLD_TO_WARM = "#play?from=cold&to=warm"
ON_PAR = ["cord", "card", "ward", "warm"]


def misstep(page: Page, word: str) -> str:
    page.fill("#step", word)
    page.press(ENTER)
    return page.text("#play-message")


def solution(page: Page, server: Server) -> list[str]:
    start, goal = page.words("#played")[-1], page.words("#goal")[0]
    return list(server.get(f"/v1/ladder?from={start}&to={goal}").json["ladder"][1:])


def test_each_mistake_is_named_and_the_score_is_against_par(page: Page, english: Server) -> None:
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


def test_a_game_survives_a_reload_and_playing_other_games(page: Page, english: Server) -> None:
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


def test_full_storage_gives_a_warning_and_keeps_the_old_game(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.play(ON_PAR[0])
    assert not page.shows("#unsaved")
    page.run("Storage.prototype.setItem = () => { throw new DOMException('Full'); }")
    page.play(*ON_PAR[1:])
    assert page.text("#play-summary h2") == "Perfect!"
    assert "A reload will lose your game" in page.text("#unsaved")
    page.reload()
    assert page.words("#played") == ["cold", "cord"]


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


def test_only_the_goal_may_be_missing_from_the_dictionary(page: Page, example: Server) -> None:
    page.open(example.url + "#play?from=hit&to=cog")
    assert "not in the dictionary" in misstep(page, "hat")
    page.play("hot", "dot", "dog")
    page.reload()
    page.play("cog")
    page.reload()
    assert page.text("#play-summary h2") == "Perfect!"


def test_a_game_says_what_a_new_dictionary_did_to_it(
        page: Page, serve: Callable[..., Server], tmp_path: Path) -> None:
    def change_words(*words: str) -> None:
        build_index(tmp_path / "words.ladder", words)
        server.process.send_signal(signal.SIGHUP)
        page.until(lambda: server.get("/v1/info").json["words"] == len(words))
        page.reload()

    server = serve(["cat", "bat", "bag", "bog", "dog"])
    page.open(server.url + "#play?from=cat&to=dog")
    page.play("bat", "bag")
    change_words("cat", "bat", "bag", "bog", "dog", "cot", "cog")
    assert "par is now 3" in page.text("#news") and "Par 3" in page.text("#play-summary")
    change_words("cat", "bat", "dog", "cot", "cog")
    assert "no longer allows “bag”. Your game has gone back 1 step" in page.text("#news")
    assert page.words("#played") == ["cat", "bat"]


def test_a_new_puzzle_is_new_and_every_unfinished_game_is_listed(
        page: Page, english: Server) -> None:
    begun = []
    for address in ("#play?level=medium", "#play?from=head&to=tail"):
        page.open(english.url + address)
        page.play(solution(page, english)[0])
        begun.append(page.words("#played"))
    page.go(COLD_TO_WARM)
    page.play(*ON_PAR)
    page.click("#again")
    assert len(page.words("#played")) == 1
    for words in begun:
        page.click("#unfinished a:last-child")
        page.until(lambda: page.words("#played") == words)
        page.give_up()


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE])
def test_the_buttons_stay_in_place(page: Page, english: Server, size: tuple[int, int]) -> None:
    page.resize(size)
    page.open(english.url + COLD_TO_WARM)
    place = page.middle("#undo")
    page.play("cord", "card", "ward")
    assert page.middle("#undo") == place
    page.double_tap("#undo")
    assert page.words("#played") == ["cold", "cord"]
    assert page.middle("#undo") == place


def test_a_hint_counts_once_and_cannot_be_undone(page: Page, english: Server) -> None:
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
        page.click("#hint")  # The first may give a clue.
        page.click("#enter")
    assert "4 steps, on par, with 4 hints" in page.text("#play-summary")


def test_it_is_not_perfect_once_solve_has_shown_the_answer(page: Page, english: Server) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.go("#solve?from=Warm&to=cold")
    page.back()
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Solved!"
    assert "after seeing the answer" in page.text("#play-summary")


def test_it_is_not_perfect_if_solve_came_first(page: Page, english: Server) -> None:
    page.open(english.url + "#solve?from=warm&to=cold")
    page.go(COLD_TO_WARM)
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Solved!"


def test_it_is_not_perfect_after_giving_up_the_pair_or_with_no_steps(
        page: Page, english: Server) -> None:
    page.open(english.url + "#play?from=warm&to=cold&date=2020-01-01")
    page.give_up()
    page.go(COLD_TO_WARM)
    page.play(*ON_PAR)
    assert page.text("#play-summary h2") == "Solved!"
    page.go("#play?from=cold&to=Cold")
    assert page.text("#play-summary h2") == "No puzzle"


def test_giving_up_ends_the_game_with_everyday_words(page: Page, english: Server) -> None:
    page.open(english.url + "#play?from=song&to=died")
    page.double_tap("#give-up")
    assert page.shows("#step-form")  # An accidental double tap does not give up.
    page.choose("#give-up")
    page.reload()
    assert page.text("#play-summary h2") == "You gave up"
    assert not page.shows("#step-form, #hint, #undo")
    page.until(lambda: page.words("#afterword"))
    shown = page.words("#afterword")
    assert english.get("/v1/check?" + urlencode(
        {"word": shown, "only-familiar": "true"}, doseq=True)).json["valid"]
    assert [shown[0], shown[-1]] == ["song", "died"]


def test_each_level_has_a_par_that_everyday_words_can_make(page: Page, english: Server) -> None:
    page.open(english.url + "#play")
    for level, par in [("easy", 3), ("medium", 5), *[("hard", 7)] * 5]:
        page.click("#" + level)
        assert f"Par {par}" in page.text("#play-summary")
        start, goal = page.ends()
        assert english.get(
            f"/v1/ladder?from={start}&to={goal}&only-familiar=true").json["steps"] == par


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


def test_a_long_game_keeps_its_controls_on_a_phone_screen(page: Page, english: Server) -> None:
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


@pytest.mark.parametrize("trouble, message, by_hand", [
    ("drop = true", "not answering", False), ("status = 500", "said 500", True),
    ("status = 503", "said 503", True), ("held = []", "Still waiting", True)])
def test_a_request_that_fails_or_hangs_keeps_the_word_and_is_tried_again(
        page: Page, english: Server, trouble: str, message: str, by_hand: bool) -> None:
    page.open(english.url + COLD_TO_WARM)
    page.run("rig." + trouble)
    page.type("cord", ENTER)
    page.await_text("#outage", message)
    assert page.words("#pending") == ["cord"] and page.text("#play-message") == ""
    page.run("Object.assign(rig, {drop: false, status: 0, held: null});"
             "if (arguments[0]) document.querySelector('#retry').click()", by_hand)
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
