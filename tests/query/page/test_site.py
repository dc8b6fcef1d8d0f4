"""The site that `npx wordladder site` writes, in real browsers. `./dev npm` must have run."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

import pytest

from browser import Page
from hosting import Host
from serving import BIN, BUILD, EXAMPLE, Server, build_index

TODAY = datetime.now(timezone.utc).date()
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
    """Each host has a port of its own, so a visit to it is a first visit."""
    with ExitStack() as hosts:
        yield lambda folder: hosts.enter_context(closing(Host(folder)))


@pytest.fixture
def daily(publish: Publish, daily_site: Path) -> Host:
    return publish(daily_site)


def first_visit(page: Page, host: Host) -> None:
    page.open(host.url)
    page.run("await navigator.serviceWorker.ready")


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
    print(f"A first visit took {daily.gzipped_bytes_sent():,} bytes, gzipped.")
    assert daily.gzipped_bytes_sent() < 400_000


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
        page.open(url + "#solve?from=work&to=play&avoid=pork")
        texts = [page.text("main")]
        for address in ("#solve?from=black&to=white&words=commonest", "#solve?from=cold&to=wqrm",
                        "#solve?from=co+ld&to=warm", "#solve?from=cold&to=warmer",
                        "#play?from=head&to=tail&step=heal", "#explore?word=cold"):
            page.go(address)
            page.until(lambda: "Measuring" not in page.text("main"))
            texts.append(page.text("main"))
        return texts

    with Server("-d", "games") as server:
        assert shown(daily.url) == shown(server.url)


def test_a_day_that_the_schedule_lacks_still_has_a_puzzle(page: Page, daily: Host) -> None:
    page.open(daily.url)
    page.set_clock(f"{TODAY + timedelta(400)}T12:00:00Z")
    page.click("#today")
    assert "schedule" in page.text("#news") and "Par 5" in page.text("#play-summary")


def test_a_site_written_again_takes_the_place_of_the_one_that_was_kept(
        page: Page, publish: Publish, project: Path, tmp_path: Path) -> None:
    def write(words: list[str]) -> Path:
        index = build_index(tmp_path / "words.ladder", words)
        return write_site(project, tmp_path / "site", "--index", index)

    host = publish(write(EXAMPLE))
    first_visit(page, host)
    assert set(page.ends()) < set(EXAMPLE)
    for file in write(["cold", "cord", "card"]).rglob("*"):
        os.utime(file, (0, file.stat().st_mtime + 2))  # This host tells time in whole seconds.
    for host.is_up in (True, False):
        page.open(host.url)
        assert sorted(page.ends()) == ["card", "cold"]
    page.errors()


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
    def drop(content: bytes) -> None:
        page.run("""const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(arguments[0])], "list.txt"));
            dispatchEvent(Object.assign(new Event("drop"), {dataTransfer}))""", list(content))

    page.open(daily.url)
    usual = page.ends()
    for content, cause in [(b"word,count\ncat,3\ncot,2\n", "line 1 is “word,count”"),
                           ("café\n".encode("latin-1"), "Save it as UTF-8"),
                           (b"\n", "has no words"), (b"12\n34\n", "list.txt cannot be used")]:
        drop(content)
        page.await_text("#failure", cause)
        assert page.ends() == usual
    drop(b"cat\ncot\n")
    page.until(lambda: sorted(page.ends()) == ["cat", "cot"])
