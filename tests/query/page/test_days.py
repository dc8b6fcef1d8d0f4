"""The daily puzzle and its streak, for players around the world, in real browsers."""

from collections.abc import Callable

import pytest

from browser import RELEASED, Page
from serving import EXAMPLE, Server


def play_today(page: Page, server: Server, moment: str) -> str:
    """Solves the puzzle that is today's at that moment, and returns its date."""
    page.set_clock(moment)
    page.click("#today")
    date = page.text("#play-summary p")[:10]
    start, goal = page.ends()
    page.play(*server.get(f"/v1/ladder?from={start}&to={goal}").json["ladder"][1:])
    return date


def test_a_streak_continues_past_midnight_until_a_lost_day(page: Page, english: Server) -> None:
    page.open(english.url)
    page.set_clock("2027-01-31T22:00:00Z")
    page.go("#play")
    [puzzle] = english.get("/v1/puzzle?steps=5&letters=4&date=2027-01-31").json["results"]
    _, first, *rest = puzzle["ladder"]
    page.play(first)
    page.set_clock("2027-02-01T00:00:01Z")
    page.await_text("#news", "A new day has begun")
    assert page.words("#played")[-1] == first

    play_today(page, english, "2027-02-01T12:00:00Z")
    assert page.record() == [1, 1, 1, 1]
    page.click("#unfinished a")
    page.await_text("#play-summary", "2027-01-31")
    page.settle()
    page.play(*rest)
    assert page.record() == [2, 2, 2, 2]

    page.set_clock("2027-02-02T12:00:00Z")
    page.click("#today")
    page.give_up()
    assert page.record() == [3, 2, 0, 2]
    for day, expected in [(3, [4, 3, 1, 2]), (5, [5, 4, 1, 2])]:
        play_today(page, english, f"2027-02-0{day}T12:00:00Z")
        assert page.record() == expected


@pytest.mark.parametrize("zone, moments", [
    ("America/Los_Angeles", ["2027-02-01T09:00-08:00", "2027-02-02T18:00-08:00"]),
    ("Asia/Tokyo", ["2027-02-01T08:00+09:00", "2027-02-02T18:00+09:00"])])
def test_the_day_follows_the_players_time_zone(
        page: Page, example: Server, zone: str, moments: list[str]) -> None:
    page.set_zone(zone)
    page.open(example.url + "#play")
    for moment in moments:
        assert play_today(page, example, moment) == moment[:10]
    assert page.record() == [2, 2, 2, 2]


def test_a_link_counts_only_if_it_is_todays_puzzle(page: Page, english: Server) -> None:
    page.open(english.url)
    page.set_clock("2027-02-02T12:00:00Z")
    page.go("#play?from=bold&to=cold&date=2027-02-02")
    page.play("cold")
    for date in ("2027-02-01", "2027-02-02"):
        [puzzle] = english.get(f"/v1/puzzle?steps=5&letters=4&date={date}").json["results"]
        page.go(f"#play?from={puzzle['from']}&to={puzzle['to']}&date={date}")
        page.play(*puzzle["ladder"][1:])
    assert page.record() == [1, 1, 1, 1]


@pytest.mark.parametrize("zone, moment", [("America/Los_Angeles", "2027-02-04T18:00-08:00"),
                                          ("Asia/Tokyo", "2027-02-03T08:00+09:00")])
def test_games_and_streaks_carry_over_from_release_1_1(
        page: Page, serve: Callable[..., Server], zone: str, moment: str) -> None:
    """The stored games were won at that local hour on February 1 and 2, on other UTC dates."""
    server = serve([*EXAMPLE, "cat"])
    page.set_zone(zone)
    page.open(server.url)
    page.restore(RELEASED[zone])
    page.open(server.url + "#play")
    assert page.words("#played") == ["hot", "dot"]
    assert page.text("#play-summary").endswith("2 hints")
    play_today(page, server, moment)
    assert page.record() == [3, 3, 3, 3]
