"""The site that `npx wordladder site` writes, in real browsers. `./dev npm` must have run."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

import pytest

from browser import RELEASED, Page
from hosting import Host
from serving import BIN, BUILD, Server, build_index

TODAY = datetime.now(timezone.utc).date()
MONTH_AGO = time.time() - 30 * 24 * 60 * 60
Publish = Callable[..., Host]


@pytest.fixture(scope="session")
def project(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder in which the package is installed."""
    folder = tmp_path_factory.mktemp("project")
    tarball = max(BUILD.glob("wordladder-*.tgz"), key=os.path.getmtime)
    subprocess.run(["npm", "install", "--offline", "--no-audit", "--prefix", folder, tarball],
                   check=True)
    return folder


def write_site(project: Path, folder: Path, *options: str | Path) -> Path:
    subprocess.run(["npx", "--offline", "wordladder", "site", folder, *options],
                   cwd=project, check=True)
    return folder


@pytest.fixture(scope="session")
def schedule(project: Path) -> dict[str, Any]:
    """A year of four-letter puzzles by date, which is also in days.jsonl."""
    file = project / "days.jsonl"
    subprocess.run([BIN / "ladder-query", "-d", "games", "--schedule", file, "--letters", "4",
                    "--steps", "4", "--date", str(TODAY), "--until", str(TODAY + timedelta(364))],
                   check=True, stdout=subprocess.DEVNULL)
    return {day["date"]: day for day in map(json.loads, file.read_text().splitlines())}


@pytest.fixture(scope="session")
def daily_site(project: Path, schedule: dict[str, Any]) -> Path:
    return write_site(project, project / "daily", "--schedule", "days.jsonl")


@pytest.fixture
def publish() -> Iterator[Publish]:
    """Each host has its own port, and so its own origin, with empty storage and caches."""
    with ExitStack() as hosts:
        yield lambda *given, **named: hosts.enter_context(closing(Host(*given, **named)))


@pytest.fixture
def daily(publish: Publish, daily_site: Path) -> Host:
    return publish(daily_site)


def first_visit(page: Page, host: Host) -> None:
    page.open(host.url)
    page.run("await navigator.serviceWorker.ready")
    page.until(lambda: page.run("return navigator.serviceWorker.controller !== null"))


def shown_day(page: Page) -> str:
    return page.text("#play-summary p")[:10]


def test_a_first_visit_plays_the_schedule_in_under_400_kb(
        page: Page, daily: Host, schedule: dict[str, Any]) -> None:
    first_visit(page, daily)
    day = schedule[shown_day(page)]
    assert page.ends() == [day["from"], day["to"]]
    assert f"Difficulty {day['difficulty']}" in page.text("#play-summary")
    page.play(*day["ladder"][1:])
    assert page.text("#play-summary h2") == "Perfect!"
    page.until(lambda: page.shows(".glossary"))
    assert "WordNet" in page.text("footer")
    print(f"A first visit took {daily.gzipped_bytes_sent():,} bytes, gzipped.")
    assert daily.gzipped_bytes_sent() < 400_000
    notice = page.run("return (await fetch(credits.href)).text()")
    assert all(name in notice for name in ("Princeton", "utf8proc", "xxHash"))


def test_after_one_visit_it_works_offline(
        page: Page, daily: Host, schedule: dict[str, Any]) -> None:
    first_visit(page, daily)
    daily.is_up = False
    page.open(daily.url + "index.html?from=a-link#solve?from=cold&to=warm")
    assert len(page.words("#solution")) == 5

    later = str(TODAY + timedelta(3))
    page.set_clock(later + "T12:00:00Z")
    page.go("#play")
    page.play(*schedule[later]["ladder"][1:])
    assert page.text("#play-summary h2") == "Perfect!"
    page.click("#easy")
    assert "Par 3" in page.text("#play-summary")

    page.run("location.hash = '#explore?word=ladder'")
    page.await_text("#outage", "not on this device yet")
    daily.is_up = True
    page.click("#retry")
    assert "madder" in page.text("#neighbors") and not page.shows("#outage")
    daily.is_up = False
    page.reload()
    assert "madder" in page.text("#neighbors")
    page.errors()  # Browsers log the requests that failed.


def test_both_back_ends_show_the_same(page: Page, daily: Host) -> None:
    def shown(url: str) -> list[str]:
        page.open(url + "#explore")
        texts = []
        for address in ("#solve?from=work&to=play&avoid=pork",
                        "#solve?from=black&to=white&words=commonest", "#solve?from=cold&to=wram",
                        "#solve?from=co+ld&to=warm", "#solve?from=cold&to=warmer",
                        "#play?from=head&to=tail", "#explore?word=cold"):
            page.go(address)
            page.until(lambda: "Measuring" not in page.text("main"))
            page.run("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)")
            texts.append(page.text("main"))
        return texts

    with Server("-d", "games") as server:
        assert shown(daily.url) == shown(server.url)


def test_a_day_that_the_schedule_lacks_still_has_a_puzzle(page: Page, daily: Host) -> None:
    page.open(daily.url)
    page.set_clock(f"{TODAY + timedelta(400)}T12:00:00Z")
    page.click("#today")
    assert "schedule" in page.text("#news") and "Par 5" in page.text("#play-summary")


def write_day(project: Path, folder: Path, ladder: list[str], shortest_steps: int = 0) -> Path:
    """Writes a site of one ladder's words, with that ladder as today's puzzle and old mtimes."""
    day = {"date": str(TODAY), "from": ladder[0], "to": ladder[-1], "steps": len(ladder) - 1,
           "length": len(ladder), "ladder": ladder}
    own = {"shortest_steps": shortest_steps, "own": True} if shortest_steps else {}
    (folder / "days.jsonl").write_text(json.dumps(day | own))
    site = write_site(project, folder / "site", "--schedule", folder / "days.jsonl",
                      "--index", build_index(folder / "words.ladder", ladder))
    for file in site.rglob("*"):
        os.utime(file, (MONTH_AGO, MONTH_AGO))
    return site


def open_today(page: Page, host: Host) -> list[str]:
    """The ends of TODAY's puzzle, even if midnight has passed."""
    page.open(host.url)
    page.set_clock(f"{TODAY}T12:00:00Z")
    page.click("#today")
    return page.ends()


def cached_files(page: Page) -> list[str]:
    return list(page.run("""const names = await caches.keys();
        const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
        return kept.flat().map((request) => request.url)"""))


@pytest.mark.parametrize("caching", ["max-age=86400", ""])
def test_an_updated_site_shows_at_the_next_load_and_is_cached(
        page: Page, publish: Publish, project: Path, tmp_path: Path, caching: str) -> None:
    host = publish(write_day(project, tmp_path, ["hot", "dot", "dog"]), caching)
    first_visit(page, host)
    old = {file for file in cached_files(page) if file.endswith((".json", ".ladder"))}
    write_day(project, tmp_path, ["cold", "cord", "card"])
    assert open_today(page, host) == ["cold", "card"]
    page.until(lambda: old and not old & set(cached_files(page)))
    host.is_up = False
    assert open_today(page, host) == ["cold", "card"]
    page.errors()


def test_an_updated_site_shows_at_the_next_load_without_a_service_worker(
        page: Page, publish: Publish, project: Path, tmp_path: Path) -> None:
    site = write_day(project, tmp_path, ["hot", "dot", "dog"])
    host = publish(site, "max-age=86400")
    first_visit(page, host)
    page.run("await (await navigator.serviceWorker.ready).unregister()")
    write_day(project, tmp_path, ["cold", "cord", "card", "ward"])
    page.leave()
    page.session.send("browsingContext.navigate", context=page.tab, url=host.url)
    page.across_reload(lambda: page.text("#about").startswith("4 words"))


def test_the_cached_copy_opens_when_the_host_hangs(
        page: Page, publish: Publish, daily_site: Path, schedule: dict[str, Any]) -> None:
    host = publish(daily_site, may_hang=True)
    first_visit(page, host)
    host.hangs = True
    page.open(host.url)
    page.play(schedule[shown_day(page)]["ladder"][1])


def test_the_service_worker_neither_caches_nor_serves_other_files(
        page: Page, publish: Publish, project: Path, tmp_path: Path) -> None:
    site = write_day(project, tmp_path, ["hot", "dot", "dog"])
    (site / "user.txt").write_text("private")
    host = publish(site, "no-store")
    page.session.send("browsingContext.navigate", context=page.tab, url=host.url + "user.txt",
                      wait="complete")
    page.run("await (await caches.open(arguments[0])).add('user.txt')", host.url)  # As 1.1 did.
    first_visit(page, host)
    ask = "return fetch(arguments[0]).then((reply) => reply.text(), () => 'failed')"
    assert page.run(ask, "user.txt?id=1") == "private"
    host.is_up = False
    assert page.run(ask, "user.txt?id=2") == "failed"
    assert [file for file in cached_files(page) if "/ladder-files/" not in file] == [host.url]
    page.errors()


def test_a_setters_own_ladder_sets_the_par(
        page: Page, publish: Publish, project: Path, tmp_path: Path) -> None:
    ladder = ["hot", "lot", "log", "dog", "dot"]
    open_today(page, publish(write_day(project, tmp_path, ladder, shortest_steps=1)))
    assert "Par 4" in page.text("#play-summary")
    page.play("dot")
    assert page.text("#play-summary").split("\n\n") == ["Under par!", "1 step, 3 under par."]


def drop(page: Page, content: bytes, name: str = "list.txt") -> None:
    page.run("""const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(arguments[0])], arguments[1]));
        dispatchEvent(Object.assign(new Event("drop"), {dataTransfer}))""", list(content), name)


def use_list(page: Page, name: str, words: str) -> None:
    drop(page, words.replace(" ", "\n").encode(), name)
    page.await_text("#about", name)
    page.settle()


def test_each_list_has_its_own_games_and_none_has_a_streak(
        page: Page, daily: Host, schedule: dict[str, Any]) -> None:
    page.open(daily.url)
    use_list(page, "o.txt", "cat cot cog")
    page.play("cot", page.ends()[1])
    page.click("#share")
    assert "o.txt stays on this device" in page.text("#play-message")
    solved = page.address
    use_list(page, "a.txt", "cat cag cog")
    page.go("#play?from=cat&to=cag")
    page.go(solved)
    assert len(page.words("#played")) == 1

    page.click("#drop-list")
    page.until(lambda: len(page.ends()[0]) == 4)
    page.settle()
    page.give_up()
    assert page.record() == [1, 0, 0, 0]


def test_a_list_and_its_game_carry_over_from_release_1_1(page: Page, daily: Host) -> None:
    page.open(daily.url)
    usual = page.ends()
    page.restore(RELEASED["list"])
    page.open(daily.url)
    assert page.words("#played") == ["hot", "dot"]
    page.click("#drop-list")
    page.until(lambda: page.ends() == usual)
    assert not page.shows("#unfinished")


def test_a_list_that_cannot_be_saved_is_used_with_a_warning(page: Page, daily: Host) -> None:
    page.open(daily.url)
    page.run("Storage.prototype.setItem = () => { throw new DOMException('Full'); }")
    use_list(page, "mine.txt", "cat cot cog")
    page.go("#explore")
    assert "A reload will lose your word list" in page.text("#unsaved")


@pytest.mark.parametrize("encoding, newline", [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_visitor_can_use_a_list_of_their_own(
        page: Page, daily: Host, tmp_path: Path, encoding: str, newline: str) -> None:
    lines = ["# Animals and more", "Кит", " кот ", "", "рот", "it's"]
    (tmp_path / "mine.txt").write_bytes(newline.join(lines).encode(encoding))
    page.open(daily.url)
    usual = page.ends()
    page.pick_file("#list-file", tmp_path / "mine.txt")
    page.await_text("#about", "3 words from mine.txt, leaving out 1 line")
    page.settle()
    page.reload()
    assert sorted(page.ends()) == ["кит", "рот"]
    page.play("кот", page.ends()[1])
    page.click("#drop-list")
    page.until(lambda: page.ends() == usual)


def test_a_dropped_file_is_used_only_if_it_is_a_plain_list(page: Page, daily: Host) -> None:
    page.open(daily.url)
    usual = page.ends()
    for content, cause in [(b"word,count\ncat,3\ncot,2\n", "line 1: “word,count” has more than"),
                           (b"\xef\xbb\xbfWord\r\ncat\r\n", "“Word” looks like a heading"),
                           (b"Spelling\ncat\ncot\n", "“Spelling” looks like a heading"),
                           (b'"cat"\n"cot"\n', "is in quotation marks"),
                           ("café\n".encode("latin-1"), "Save it as UTF-8"),
                           (b"\n", "has no words"), (b"12\n34\n", "list.csv cannot be used")]:
        drop(page, content, "list.csv")
        page.await_text("#failure", cause)
        assert page.ends() == usual
    drop(page, b"Cat\nCot\n", "list.csv")
    page.until(lambda: sorted(page.ends()) == ["cat", "cot"])
