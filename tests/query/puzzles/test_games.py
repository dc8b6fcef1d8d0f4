"""The bundled dictionaries and the files of a schedule, through the command.

With -s, it prints how well difficulty orders puzzles for a simulated player.
"""

import datetime
import fcntl
import json
import os
import random
import re
import shutil
import statistics
import subprocess
from bisect import bisect_left, bisect_right
from collections import defaultdict
from pathlib import Path
from typing import Any

import pytest

BUILD = Path(os.environ["LADDER_BUILD"]).resolve()
DATASETS = Path(__file__).resolve().parents[3] / "datasets"
YEAR = ("--date", "2027-01-01", "--week", "3,4,4,5,5,6,5")


def query(*arguments: object, dictionary: str = "games") -> subprocess.CompletedProcess[str]:
    return subprocess.run([BUILD / "bin/ladder-query", "-d", dictionary, *map(str, arguments)],
                          capture_output=True, text=True)


def days_of(text: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in text.splitlines()]


def listed(name: str) -> dict[str, str]:
    lines = (DATASETS / name).read_text().splitlines()
    return {word: rest for word, _, rest in (line.partition("\t") for line in lines)}


WORDS, ENGLISH, SENSITIVE = map(listed, ("games/words.tsv", "english.tsv", "sensitive.txt"))
FAMILIAR, DEFINITIONS = map(listed, ("games/familiar.txt", "games/definitions.tsv"))
ANSWERS = {"english": listed("english-answers.txt"), "games": listed("games/answers.txt")}


def test_both_dictionaries_accept_everyday_words() -> None:
    everyday = {"axe", "grey", "cafe", "donut", "intro", "colour", "selfie", "wifi", "emoji"}
    assert everyday <= WORDS.keys() & ENGLISH.keys()
    assert {"neighbourhood", "travelling", "livestream"} <= ENGLISH.keys()
    assert {"taal", "aalii"} <= WORDS.keys() - ENGLISH.keys()


def test_english_keeps_its_words_of_every_length() -> None:
    assert {"a", "xi", "hided", "wive", "electroencephalographs"} <= ENGLISH.keys()
    assert len(ENGLISH) > 76_825  # The list may only grow: users rely on its words.


def test_english_has_corpus_frequencies_at_every_length() -> None:
    for words in ("the", "house", "cat", "wive"), ("information", "refrigerator", "perspicacious"):
        uses = [int(ENGLISH[word]) for word in words]
        assert uses == sorted(set(uses), reverse=True)
    assert all(WORDS[word] == uses for word, uses in ENGLISH.items() if word in WORDS)


@pytest.mark.parametrize("dictionary", ANSWERS)
def test_answers_are_familiar_words_that_are_no_inflections(dictionary: str) -> None:
    answers = ANSWERS[dictionary].keys()
    assert answers <= FAMILIAR.keys() <= ENGLISH.keys() - SENSITIVE.keys()
    assert not {"cats", "baked", "went", "older", "john", "rids", "glads", "hided"} & answers
    assert (BUILD / f"share/ladder/{dictionary}.ladder").stat().st_size < 32_000_000


@pytest.mark.parametrize("letters", [(), ("--letters", 4), ("--letters", 5)])
def test_a_year_of_the_default_dictionary_shows_only_familiar_words(
        letters: tuple[object, ...]) -> None:
    days = days_of(query("--puzzle", "--steps", 5, *letters, "--date", "2027-01-01", "--number",
                         365, "--format", "json", dictionary="english").stdout)
    assert len(days) == 365
    assert {day[end] for day in days for end in ("from", "to")} <= ANSWERS["english"].keys()
    assert {word for day in days for word in day["ladder"]} <= FAMILIAR.keys()


def stems(word: str) -> set[str]:
    """The word, and each familiar word that it is with an ending. The derivation has its own rule,
    which asks WordNet."""
    found = {word}
    for ending in "s", "es", "ed", "er", "est", "ing", "y", "ly", "ness", "ful", "less":
        if word.endswith(ending):
            root = word.removesuffix(ending)
            found |= {root, root + "e", re.sub("i$", "y", root), re.sub(r"(.)\1$", r"\1", root)}
    return {stem for stem in found if stem == word or stem in ANSWERS["games"]}


def test_no_clue_holds_the_stem_of_its_answer_or_a_sensitive_word() -> None:
    assert "lace" in stems("laced") & stems("lacing")
    irregular = {"came": "come", "mice": "mouse", "knelt": "kneel", "wives": "wife", "sung": "sing"}
    for answer, clue in DEFINITIONS.items():
        words = re.findall("[a-z]+", clue.lower())
        hidden = stems(answer) | {irregular.get(answer, answer)}
        assert all(hidden.isdisjoint(stems(word)) for word in words), (answer, clue)
        assert len(answer) < 3 or answer not in clue.lower(), (answer, clue)
        assert SENSITIVE.keys().isdisjoint(words), (answer, clue)


def test_each_short_familiar_word_has_a_natural_clue() -> None:
    assert len(DEFINITIONS) >= 0.9 * len(FAMILIAR)
    assert [word for word in FAMILIAR if len(word) <= 5 and "(" in DEFINITIONS[word]] == []
    assert (DEFINITIONS["ruder"], DEFINITIONS["forgo"]) == ("more impolite", "do without")


@pytest.mark.parametrize("letters", [4, 5])
def test_a_year_in_parts_is_the_year_at_once(tmp_path: Path, letters: int) -> None:
    whole, parts = tmp_path / "whole.jsonl", tmp_path / "parts.jsonl"
    for file, until in ((parts, "2027-03-09"), (parts, "2027-12-31"), (whole, "2027-12-31")):
        query("--schedule", file, *YEAR, "--until", until, "--letters", letters).check_returncode()
    assert whole.read_bytes() == parts.read_bytes()
    days = days_of(whole.read_text())
    assert len(days) == 365
    ladders = [day["ladder"] for day in days]
    assert {word for ladder in ladders for word in ladder} <= FAMILIAR.keys()
    plurals = [[word for word in ladder if re.search("[^s]s$", word)] for ladder in ladders]
    assert sum(len(words) >= 3 for words in plurals) <= 15
    runs = [min(ladder[i:i + 4], ladder[i:i + 4][::-1])
            for ladder in ladders for i in range(len(ladder) - 3)]
    assert len(runs) - len(set(map(tuple, runs))) <= 15
    for monday in range(3, 358, 7):
        week = sorted(days[monday:monday + 7], key=lambda day: (day["difficulty"], -day["steps"]))
        assert [day["steps"] for day in week] == [3, 4, 4, 5, 5, 5, 6]


def test_a_second_writer_waits_and_keeps_the_days_of_the_first(tmp_path: Path) -> None:
    file, longer = tmp_path / "days.jsonl", tmp_path / "longer.jsonl"
    query("--schedule", longer, *YEAR, "--until", "2027-02-26", "--seed", 1).check_returncode()
    lock = os.open(tmp_path, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)  # As the first writer does.
    with subprocess.Popen([BUILD / "bin/ladder-query", "-d", "games", "--schedule", file, *YEAR,
                           "--until", "2027-01-09"], stderr=subprocess.PIPE, text=True) as second:
        try:
            assert second.stderr and "waiting" in second.stderr.readline()
            shutil.copy(longer, file)
        finally:
            os.close(lock)
    assert (second.returncode, file.read_bytes()) == (0, longer.read_bytes())


def test_a_file_that_is_saved_during_a_run_is_not_replaced(tmp_path: Path) -> None:
    file, pipe = tmp_path / "days.jsonl", tmp_path / "avoid"
    os.mkfifo(pipe)  # The list is read after the schedule, so the run waits there.
    with subprocess.Popen([BUILD / "bin/ladder-query", "--schedule", file, *YEAR,
                           "--avoid-file", pipe], stderr=subprocess.PIPE, text=True) as run:
        with pipe.open("w") as words:
            file.write_text("mine")
            words.write("cat\ndog\n")
        assert "changed during this run" in run.communicate()[1]
    assert (run.returncode, file.read_text()) == (2, "mine")


@pytest.mark.parametrize("place", [0, 3, 6])
def test_a_deleted_day_is_set_again_in_its_place(tmp_path: Path, place: int) -> None:
    file = tmp_path / "days.jsonl"
    week = ("--schedule", file, *YEAR, "--until", "2027-01-07")
    query(*week).check_returncode()
    lines = file.read_text().splitlines()
    deleted = json.loads(lines.pop(place))
    file.write_text("\n".join(lines))
    assert query("--schedule", file).returncode == (1 if place == 3 else 0)
    query(*week, "--avoid", deleted["to"]).check_returncode()
    again = file.read_text().splitlines()
    day = json.loads(again.pop(place))
    assert (again, day["date"]) == (lines, deleted["date"]) and deleted["to"] not in day["ladder"]


def test_a_mistyped_year_is_named_and_the_days_still_come(tmp_path: Path) -> None:
    file = tmp_path / "days.jsonl"
    query("--schedule", file, *YEAR, "--until", "2027-01-07").check_returncode()
    file.write_text(file.read_text().replace("2027-01-07", "2072-01-07"))
    done = query("--schedule", file, *YEAR, "--until", "2027-01-10")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 4)
    assert "2072-01-07" in done.stderr and len(days_of(file.read_text())) == 11


def test_a_schedule_of_release_1_1_checks_shows_and_extends(tmp_path: Path) -> None:
    stored = DATASETS.parent / "tests/formats/schedule-1.1.jsonl"
    file = Path(shutil.copy(stored, tmp_path))
    assert query("--schedule", file).returncode == 0
    shown = json.loads(query("--schedule", file, "--show", "--format", "json").stdout)["results"]
    assert shown == [{**day, "shortest_steps": day["steps"]} for day in days_of(stored.read_text())]
    query("--schedule", file, *YEAR[2:], "--until", "2027-01-31").check_returncode()
    assert file.read_bytes().startswith(stored.read_bytes())
    assert [datetime.date.fromisoformat(day["date"]).day
            for day in days_of(file.read_text())] == list(range(4, 32))


def test_show_prints_a_week_and_changes_nothing(tmp_path: Path) -> None:
    file = tmp_path / "days.jsonl"
    query("--schedule", file, *YEAR, "--until", "2027-01-12").check_returncode()
    before = file.read_bytes()
    week = ("--schedule", file, "--format", "html", "--date", "2027-01-08")
    page = query(*week, "--show", "--until", "2027-01-14", "--steps", 4, "--title", "Week 2").stdout
    assert re.findall("2027-01-(..)", page) == ["08", "09", "10", "11", "12"]
    assert "<title>Week 2</title>" in page and file.read_bytes() == before
    idle = query(*week)
    assert idle.returncode == 1 and "--show" in idle.stderr


@pytest.mark.parametrize("text, steps, shortest", [
    ("love hate\n", 4, 3),
    ("2027-01-01: head -> heal -> teal -> tell -> tall -> tail\n", 5, 4),
    ("from,to,ladder\nhead,tail,head heal teal tell tall tail\n", 5, 4)])
def test_a_rare_shortcut_does_not_set_the_setters_par(
        tmp_path: Path, text: str, steps: int, shortest: int) -> None:
    file, pairs = tmp_path / "days.jsonl", tmp_path / "pairs.txt"
    pairs.write_text(text)
    query("--schedule", file, "--date", "2027-01-01", "--steps", 4, "--pairs", pairs)
    [day] = days_of(file.read_text())
    assert (day["steps"], day["shortest_steps"], day["own"]) == (steps, shortest, True)
    assert query("--schedule", file).returncode == 0


def test_a_line_never_changes_and_one_that_no_longer_holds_is_named(tmp_path: Path) -> None:
    file = tmp_path / "days.jsonl"
    old = b'\xef\xbb\xbf{"ladder": ["cat", "cot", "cut"], "date": "2027-01-01", "by": "me"}'
    file.write_bytes(old)
    done = query("--schedule", file, "--until", "2027-01-03", "--steps", 4)
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 2)
    assert '2027-01-01, "cat" to "cut": par is now 1, not 2' in done.stderr
    assert file.read_bytes().startswith(old + b'\n{"from":')


def test_a_failure_leaves_the_file_alone(tmp_path: Path) -> None:
    file = tmp_path / "days.jsonl"
    done = query("--schedule", file, "--steps", 3, "--letters", 3, "--min-detour", 3)
    assert (done.returncode, file.exists()) == (1, False)
    assert "--min-detour" in done.stderr
    for text in ("cold\nwarm\n", '{"date":"2027-01-01","ladder":["cat","cot"],"steps":4}\n'):
        file.write_text(text)
        done = query("--schedule", file, "--until", "2027-01-05", "--steps", 4)
        assert (done.returncode, file.read_text()) == (2, text)
        assert "days.jsonl, line 1" in done.stderr


@pytest.mark.parametrize("text", [
    "cold warm 2027-01-02\nfire wood\n",
    "To,Date,Theme,From\r\nWarm,2027-01-02,Spring,Cold\r\nwood,,,fire",
    "# Winter\ncold\twarm\t2027-01-02\nfire\twood\n"])
def test_pairs_are_read_as_people_save_them(tmp_path: Path, text: str) -> None:
    pairs = tmp_path / "pairs.csv"
    pairs.write_text(text)
    done = query("--schedule", "-", "--date", "2027-01-01", "--until", "2027-01-02", "--steps", 4,
                 "--pairs", pairs)
    assert re.fullmatch("2027-01-01: fire .* wood\n2027-01-02: cold .* warm\n", done.stdout)


def test_a_column_of_dates_is_never_read_as_words(tmp_path: Path) -> None:
    (pairs := tmp_path / "pairs.csv").write_text("from,to,date\ncold,warm,2 Jan 2027\n")
    done = query("--schedule", "-", "--steps", 4, "--pairs", pairs)
    assert done.returncode == 2 and 'line 2: "2 Jan 2027" is not a date' in done.stderr


def test_a_goal_that_is_too_rare_is_named_as_the_cause() -> None:
    assert "has rank" in query("--puzzle", "--steps", 5, "--to", "wand", "--top", 100).stderr


class Player:
    """Knows most familiar words, plays the one that looks nearest the goal, never plays a word
    twice, and takes a move back when stuck or well over par."""

    def __init__(self, letters: int) -> None:
        self.random = random.Random(1)
        self.groups = defaultdict(list)
        for word in FAMILIAR:
            for gap in self.gaps(word) if len(word) == letters else ():
                self.groups[gap].append(word)

    @staticmethod
    def gaps(word: str) -> list[str]:
        return [word[:i] + "_" + word[i + 1:] for i in range(len(word))]

    def moves_to_solve(self, start: str, goal: str, par: int) -> int:
        def distance(word: str) -> int:
            return sum(a != b for a, b in zip(word, goal))

        ladder, played = [start], {start}
        for moves in range(1, 100):
            if distance(ladder[-1]) == 1:
                return moves
            ideas = [word for gap in self.gaps(ladder[-1]) for word in self.groups[gap]
                     if word not in played and self.random.random() < 0.9]
            if ideas and len(ladder) <= par + 3:
                ladder.append(min(ideas, key=lambda w: distance(w) + 1.5 * self.random.random()))
                played.add(ladder[-1])
            elif len(ladder) > 1:
                ladder.pop()
            else:
                played = {start}
        return 100


def ranks(values: list[float]) -> list[float]:
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


@pytest.mark.parametrize("letters, par", [(4, 4), (4, 6), (5, 4), (5, 6)])
def test_difficulty_orders_puzzles_of_one_par_as_a_player_does(letters: int, par: int) -> None:
    puzzles = days_of(query("--puzzle", "--steps", par, "--letters", letters, "--number", 200,
                            "--seed", 1, "--format", "json").stdout)
    player = Player(letters)
    puzzles.sort(key=lambda puzzle: int(puzzle["difficulty"]))
    efforts = [statistics.geometric_mean(player.moves_to_solve(each["from"], each["to"], par)
                                         for _ in range(12)) for each in puzzles]
    agreement = statistics.correlation(ranks([each["difficulty"] for each in puzzles]),
                                       ranks(efforts))
    quarters = [statistics.geometric_mean(efforts[at:at + 50]) for at in range(0, 200, 50)]
    print(f"\n{letters} letters, par {par}: {agreement:.2f};", *(f"{q:.1f}" for q in quarters))
    assert agreement > 0.45
    assert quarters[3] > 1.5 * quarters[0] and max(quarters[:2]) < min(quarters[2:])


def test_no_pair_is_dropped_in_silence(tmp_path: Path) -> None:
    file, pair = tmp_path / "days.jsonl", ("--pair", "cold warm 2027-03-01")
    early = query("--schedule", file, *YEAR, "--until", "2027-01-02", *pair)
    assert early.returncode == 0 and "still waits for 2027-03-01" in early.stderr
    idle = query("--schedule", file, *pair)
    assert idle.returncode == 2 and "--until" in idle.stderr
    assert query("--schedule", "", *YEAR).returncode == 2


@pytest.mark.parametrize("option, text, status, phrase", [
    ("--sensitive", "word,sensitive\ncat,0\ncot,1\n", 2, "marks only some words"),
    ("--definitions", "cat\tn\ta feline\ncot\tn\ta bed\n", 2, "several columns"),
    ("--definitions", '{\n "cat": "a feline",\n "cot": "a bed"\n}\n', 2, "looks like JSON"),
])
def test_an_ambiguous_list_of_roles_gets_a_message(
        tmp_path: Path, option: str, text: str, status: int, phrase: str) -> None:
    (tmp_path / "list.txt").write_text(text)
    done = subprocess.run([BUILD / "bin/ladder-index", "-", "-o", "a.ladder", option, "list.txt"],
                          input="cat\ncot\n", cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status and phrase in done.stderr


def test_a_change_between_digraphs_that_begin_alike_has_a_cost(tmp_path: Path) -> None:
    index = tmp_path / "welsh.ladder"
    subprocess.run([BUILD / "bin/ladder-index", "-q", "-", "-o", index, "--digraphs", "ll"],
                   input=b"llan\nlan\n", check=True)
    answer = subprocess.check_output([BUILD / "bin/ladder-query", "-i", index, "--cost", "alphabet",
                                      "--format", "json", "llan", "lan"])
    assert json.loads(answer)["cost"] == 1
