"""Each question has the command's answer, in Python's idiom."""

import dataclasses
import datetime
import itertools
import json
import random
from pathlib import Path
from typing import Any

import networkx
import pytest

import wordladder
from conftest import CLASSIC, diamonds, run
from wordladder import Index

PAIRS = [("cold", "warm"), ("Work", "play"), ("czld", "wzrm"), ("cat", "cats"), ("cat", "cat")]
RULES: list[dict[str, Any]] = [{}, {"require": "both"}, {"avoid": "cord"}, {"top": 5000}]
SHORTEST = [*RULES, {"via": "bold"}]
BEST = [*SHORTEST, {"prefer": "common"}, {"cost": "rarity"}, {"cost": "alphabet"}]


def ask(*arguments: object, **options: object) -> list[Any]:
    """The objects that ladder-query prints."""
    flags = [f"--{name}" if value is True else f"--{name}={value}"
             for name, value in options.items()]
    lines = run("ladder-query", "--format=json", *flags, *arguments).splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="module")
def small(english: Index, tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("small") / "small.ladder"
    wordladder.build({w: english.frequency(w) or 0 for w in english if len(w) <= 3}).save(path)
    return path


@pytest.mark.parametrize("options", BEST, ids=str)
def test_the_best_ladder(english: Index, options: dict[str, Any]) -> None:
    ladders = [ask(*pair, **options)[0]["ladder"] for pair in PAIRS]
    assert [english.shortest(*pair, **options) for pair in PAIRS] == ladders
    assert english.shortest_each(iter(PAIRS), **options) == ladders
    lengths = [len(ladder) for ladder in ladders]
    assert [english.length(*pair, **options) for pair in PAIRS] == lengths
    assert english.length_each(PAIRS, **options) == lengths


@pytest.mark.parametrize("options", SHORTEST, ids=str)
@pytest.mark.parametrize("pair", PAIRS, ids=str)
def test_all_ladders(english: Index, pair: tuple[str, str], options: dict[str, Any]) -> None:
    ladders = [row["ladder"] for row in ask("--all", *pair, **options) if row["ladder"]]
    assert list(english.all(*pair, **options)) == ladders
    assert english.count(*pair, **options) == len(ladders)
    assert english.count_each([pair], **options) == [len(ladders)]
    assert english.hint(*pair, **options) == ask("--hint", *pair, **options)[0]["words"]
    assert english.reason(*pair, **options) == ask(*pair, **options)[0].get("reason")


@pytest.mark.parametrize("options", RULES, ids=str)
def test_checks_and_distances(english: Index, options: dict[str, Any]) -> None:
    for ladder in ("cold cord card ward warm", "cold cxld", "cold warm", "cold bold cold"):
        verdict = english.check(ladder.split(), **options)
        [expected] = ask("--check", *ladder.split(), **options)
        assert bool(verdict) == expected["valid"]
        for field in ("valid", "length", "shortest_length", "reason", "position"):
            assert getattr(verdict, field) == expected.get(field)
    rows = ask("--distances", "cold", **options)
    assert list(english.distances("cold", **options).items()) == [
        (row["word"], row["steps"]) for row in rows]


def test_a_verdict_is_an_ordinary_frozen_dataclass(classic: Index) -> None:
    verdict = classic.check("HIT hot dog", from_="hit", to="cog")
    expected = wordladder.Verdict(
        valid=False, words=["hit", "hot", "dog"], length=3, shortest_length=5,
        reason="not_one_step", position=3, steps_left=3, under_par=False)
    assert verdict == expected and vars(verdict) == vars(expected)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(verdict, "valid", True)


def test_the_last_word_of_a_check_must_be_in_the_dictionary(english: Index) -> None:
    assert english.check(["cold", "cord", "zord"]).reason == "not_in_dictionary"
    assert not english.check(["nonsenseword"])
    assert english.check(["cold", "cord"], avoid="cord").reason == "not_allowed"
    assert english.check(["cold", "cord", "zord"], require="none")
    assert english.check(["cold", "cord", "zord"], to="zord")


@pytest.mark.parametrize("answer, expected", [
    ("HIT,HOT,DOT,DOG,COG", (True, None, None, 0)),
    ("hit -> hot => lot \u2192 log;\ncog", (True, None, None, 0)),
    (("hit", "hot", "dot"), (False, "wrong_end", 3, 2)),
    ("hit hot dog cog", (False, "not_one_step", 3, 3)),
    ("hit \ud800\0", (False, "not_in_dictionary", 2, 4)),
    ("hit " + "x" * 5000, (False, "not_in_dictionary", 2, 4)),
    ("I cannot", (False, "wrong_start", 1, None)),
    ("", (False, "empty", None, None)),
    ([], (False, "empty", None, None)),
], ids=lambda value: ascii(value)[:24])
def test_any_answer_to_a_task_gets_a_verdict(classic: Index, answer: Any, expected: Any) -> None:
    verdict = classic.check(answer, from_="hit", to="cog")
    assert (verdict.valid, verdict.reason, verdict.position, verdict.steps_left) == expected
    assert verdict.shortest_length == 5
    assert classic.check_each([("hit", "cog", answer)] * 100) == [
        dataclasses.replace(verdict, under_par=None)] * 100


def test_a_batch_of_checks_is_the_commands(english: Index, tmp_path: Path) -> None:
    generator = random.Random(1)
    words = [word for word in english if len(word) == 4]
    rows = []
    for _ in range(500):
        start, end = generator.sample(words, 2)
        ladder = english.shortest(start, end) or [start]
        ladder[generator.randrange(len(ladder)):generator.randrange(9)] = []
        rows.append((start, end, ",".join(ladder)))
    (tmp_path / "rows.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    fields = ("valid", "length", "shortest_length", "reason", "position", "steps_left")
    verdicts = english.check_each(iter(rows), top=20000)
    assert [[getattr(verdict, name) for name in fields] for verdict in verdicts] == [
        [row.get(name) for name in fields]
        for row in ask("--check", batch=tmp_path / "rows.tsv", top=20000)]
    assert {None, "wrong_start", "wrong_end", "not_one_step"} <= {each.reason for each in verdicts}


def test_the_command_grades_a_spreadsheet(tmp_path: Path) -> None:
    sheet = tmp_path / "answers.csv"
    sheet.write_text('model,answer,start,goal\na,"CAT,COT,\nDOT",cat,dot\nb,,cat,dot\n')
    for flags in (["--header"], ["--columns", "start,goal,answer"]):
        assert run("ladder-query", "--check", "--batch", sheet, *flags) == (
            "true\t3\t3\t\t\t0\nfalse\t0\t3\t\tempty\t\n")


def test_a_rare_shortcut_is_under_par(tmp_path: Path) -> None:
    familiar = ["cat", "bat", "bot", "dot"]
    index = wordladder.build([*familiar, "cot", "dat", "bet"], familiar=[*familiar, "dat"],
                             sensitive=["dat"])
    index.save(tmp_path / "rare.ladder")
    for ladder, is_under in [("cat cot dot", True), ("cat dat dot", True),
                             ("cat bat bot dot", False), ("cat cot bot dot", False),
                             ("cat cot cot dot", False)]:
        assert index.check(ladder.split()).under_par is is_under
        arguments = ["-i", tmp_path / "rare.ladder", "--check", *ladder.split()]
        assert ask(*arguments)[0].get("under_par", False) is is_under
        assert ("words has 3 steps" in run("ladder-query", *arguments)) is is_under


def test_options_last_for_one_call(classic: Index) -> None:
    assert classic.shortest("hit", "cog", avoid=iter(["dot"]))[2] == "lot"
    assert classic.shortest("hit", "cog")[2] == "dot"


@pytest.mark.parametrize("kind", ["list", "set", "iterator"])
def test_repeated_options_follow_the_callers_changes(english: Index, kind: str) -> None:
    generator = random.Random(1)
    words = list(english.distances("cold"))
    avoided, other = generator.sample(words, 1000), generator.sample(words, 1000)
    same_set = set(avoided)

    def given() -> Any:
        return {"list": avoided, "set": same_set, "iterator": iter(avoided)}[kind]

    for turn in range(200):
        start, end = generator.sample(words, 2)
        for _ in range(2):
            ladder = english.shortest(start, end, avoid=given())
            assert ladder == english.ask("ladder", from_=start, to=end, avoid=avoided)["ladder"]
        if len(ladder) > 2:  # Block that ladder, in the same objects and with the same size.
            avoided[turn] = ladder[1]
            same_set.clear()
            same_set.update(avoided)
            assert ladder[1] not in english.shortest(start, end, avoid=given())
        if turn % 10 == 0:
            assert english.hint(start, end, avoid=other) == english.ask(
                "hint", from_=start, to=end, avoid=other)["words"]


def test_repeated_options_are_still_validated(english: Index) -> None:
    class Rank:
        value = 1

        def __index__(self) -> int:
            return self.value

    top: Any = Rank()
    assert english.shortest("cold", "warm", top=top) == []
    top.value = len(english)
    assert english.shortest("cold", "warm", top=top) == english.shortest("cold", "warm")

    options: dict[str, Any] = {"cost": "rarity"}
    assert english.shortest("cold", "warm", **options)
    with pytest.raises(TypeError, match="cost"):
        english.count("cold", "warm", **options)
    assert "bold" in english.shortest("cold", "warm", via=["bold"])
    assert "bold" not in english.shortest("cold", "warm", avoid=["bold"])
    for _ in range(2):
        with pytest.raises(wordladder.InvalidWordError):
            english.shortest("cold", "warm", avoid=["two words"])


@pytest.mark.parametrize("options", [{}, {"top": 300}, {"top": 300, "require": "allowed"}], ids=str)
def test_distances_are_the_lengths_in_order(small: Path, options: dict[str, Any]) -> None:
    index = wordladder.open(small)
    words = list(index)
    for start in [*words[::40], "czt", "Qz", "q", "zzzzz"]:
        ends = sorted({*words, start.lower()})
        lengths = index.length_each([(start, end) for end in ends], **options)
        expected = sorted((length - 1, end) for length, end in zip(lengths, ends) if length)
        found = index.distances(start, **options)
        assert [(steps, end) for end, steps in found.items()] == expected


def test_distances_from_a_word_that_joins_two_components() -> None:
    index = wordladder.build(["zat", "zay", "zoy", "cab", "dab"])
    assert list(index.distances("cat").items()) == [
        ("cat", 0), ("cab", 1), ("zat", 1), ("dab", 2), ("zay", 2), ("zoy", 3)]


def test_a_long_batch_keeps_its_order(english: Index) -> None:
    words = [word for word in english if len(word) == 4]
    choice = random.Random(1).choice
    pairs = [(choice(words), choice(words)) for _ in range(1000)]
    # Long enough to be answered in several groups.
    assert english.shortest_each(pairs * 40) == [english.shortest(*pair) for pair in pairs] * 40
    assert english.shortest_each([]) == []


def test_ladders_come_lazily_and_counts_exceed_64_bits() -> None:
    words = diamonds(70)
    index = wordladder.build(words)
    assert index.count(words[0], words[-1]) == 2**70
    ladders = index.all(words[0], words[-1])
    assert iter(ladders) is ladders
    first, second = itertools.islice(ladders, 2)
    assert first == index.shortest(words[0], words[-1]) < second < next(ladders)


def test_an_index_is_a_collection_of_words(classic: Index, english: Index) -> None:
    assert (len(classic), list(classic)) == (5, sorted(CLASSIC))
    assert "HOT" in classic
    assert not any(other in classic for other in ("hit", "", "two words", "\ud800", 5, None))
    assert classic.neighbors("cog") == ["dog", "log"]
    assert classic.normalize("CAFE\u0301") == "caf\u00e9"
    assert classic.rank("hot") is classic.frequency("hot") is english.rank("czld") is None
    assert english.rank("ladder") == ask("--contains", "ladder")[0]["rank"]


def as_json(result: Any) -> Any:
    return json.loads(json.dumps(dataclasses.asdict(result)))


def test_info(english: Index) -> None:
    [expected] = ask("--info")
    assert as_json(english.info()) == {**expected, "moves": ["change"]}


@pytest.mark.parametrize("options", [
    {"seed": 2**63, "number": 3},
    {"date": datetime.date(2027, 12, 31), "number": 2, "letters": 3, "unique": True},
    {"date": "2027-01-01", "to": "cat", "top": 200},
    {"seed": 1, "skip": 7, "number": 20, "avoid": "bat", "letters": (2, 3), "difficulty": (1, 30)},
], ids=str)
def test_puzzles(small: Path, options: dict[str, Any]) -> None:
    puzzles = wordladder.open(small).puzzles(3, **options)
    assert len(puzzles) == options.get("number", 1)
    flags = {name: "{}-{}".format(*value) if isinstance(value, tuple) else value
             for name, value in options.items()}
    for puzzle, row in zip(puzzles, ask("--puzzle", index=small, steps=3, **flags)):
        assert (puzzle.shortest_steps, puzzle.own) == (3, False)
        assert (puzzle.start, puzzle.end, puzzle.steps) == (row["from"], row["to"], 3)
        assert (puzzle.ladder, puzzle.count) == (row["ladder"], int(row["count"]))
        assert puzzle.rarest_rank == row["rarest_rank"]
        assert (puzzle.date and puzzle.date.isoformat()) == row.get("date")


def test_puzzles_with_no_seed_vary_and_impossible_ones_are_none(small: Path) -> None:
    index = wordladder.open(small)
    assert index.puzzles(3, number=20) != index.puzzles(3, number=20)
    assert index.puzzles(99) == []


def test_a_schedule_can_be_extended_and_printed() -> None:
    games = wordladder.open(dictionary="games")
    rules: dict[str, Any] = {"steps": (4, 5), "letters": 4,
                             "pairs": [("sand", "dune", "2027-01-03")]}
    whole = games.schedule("2027-01-09", date="2027-01-01", **rules)
    assert (len(whole.puzzles), whole.puzzles[2].start, whole.faults) == (9, "sand", [])
    assert games.schedule("2027-01-09", published=whole.puzzles[:4], **rules).puzzles == (
        whole.puzzles[4:])
    assert (whole.puzzles[2].detour, whole.puzzles[2].difficulty > 0) == (1, True)
    assert games.worksheet(whole.puzzles) == games.ask(
        "schedule", date="2027-01-01", until="2027-01-09", steps="4-5", letters=4,
        pair="sand dune 2027-01-03", format="html")
    assert {each.steps for each in games.puzzles((2, 3), letters=3, number=50, seed=1)} == {2, 3}
    with pytest.raises(wordladder.InvalidArgumentError, match="min-detour"):
        games.schedule(steps=2, letters=3, min_detour=2)


def test_a_setters_own_ladder_keeps_its_par() -> None:
    games = wordladder.open(dictionary="games")
    ladder = ["head", "heal", "teal", "tell", "tall", "tail"]
    [day] = games.schedule(date="2027-01-01", steps=5, pairs=[[*ladder, "2027-01-01"]]).puzzles
    assert (day.ladder, day.steps, day.shortest_steps, day.own) == (ladder, 5, 4, True)
    assert games.schedule(published=[day]).faults == []
    assert games.schedule(published=[dataclasses.replace(day, own=False)]).faults != []
    sheet = games.worksheet([day], title="Week <1>")
    assert "Week &lt;1&gt;" in sheet and "under par" in sheet


def test_stats(small: Path) -> None:
    stats = wordladder.open(small).stats(threads=2)
    [expected] = ask("--stats", index=small)
    assert list(stats.by_length) == [row["letters"] for row in expected["by_length"]]
    for graph, row in zip([stats, *stats.by_length.values()], [expected, *expected["by_length"]]):
        row["best_connected"] = {best["word"]: best["neighbors"] for best in row["best_connected"]}
        for field in dataclasses.fields(wordladder.GraphStats):
            assert getattr(graph, field.name) == row[field.name]


def test_measures(small: Path) -> None:
    index = wordladder.open(small)
    assert [as_json(row) for row in index.measures()] == ask("--measures", index=small)
    assert [as_json(row) for row in index.measures("czt")] == ask("--measures", "czt", index=small)


def test_measures_have_a_row_for_each_entry(classic: Index) -> None:
    entries: list[Any] = ["hot", "ice cream", "", None, float("nan"), "hot"]
    rows = classic.measures(entries)
    assert [row.degree for row in rows] == [2, None, None, None, None, 2]
    assert rows[1].word == "ice cream" and set(dataclasses.astuple(rows[1])[2:]) == {None}
    assert type(rows[0].clustering) is float and hash(rows[0]) == hash(rows[-1])
    assert classic.measures([]) == []


def test_exports_and_pictures(small: Path) -> None:
    index = wordladder.open(small)
    kinds: list[Any] = ["edges", "dot", "graphml"]
    for kind in kinds:
        assert index.export(kind) == run("ladder-query", "-i", small, "--export", kind)
    command = ["-i", small, "--all", "cat", "dog", "--format"]
    assert index.draw("cat", "dog") == run("ladder-query", *command, "svg")
    assert index.draw("cat", "dog", "dot") == run("ladder-query", *command, "dot")


def test_networkx_gets_every_word_and_edge(small: Path) -> None:
    index = wordladder.open(small)
    graph = index.to_networkx()
    exported = networkx.parse_graphml(index.export("graphml"))
    assert networkx.utils.edges_equal(graph.edges, exported.edges)
    assert list(graph) == list(index)
    assert graph.nodes["cat"] == {"rank": index.rank("cat"), "frequency": index.frequency("cat")}
    assert dict(wordladder.build(["cat"]).to_networkx().nodes) == {"cat": {}}


def test_any_question_may_go_through_ask(classic: wordladder.Index) -> None:
    assert classic.ask("count", from_="hit", to="cog", avoid=["dot"], top=None)["count"] == "1"
    assert classic.ask("distances", word="hot", limit=1) == {
        "results": [{"word": "hot", "steps": 0}], "truncated": True}
    assert classic.ask("export", kind="edges") == classic.export("edges")


def test_roles_exclude_words() -> None:
    games = wordladder.open(dictionary="games")

    def is_familiar(word: str) -> bool:
        return bool(games.ask("contains", word=word)["familiar"])

    assert not all(map(is_familiar, games.shortest("black", "white")))
    ladder = games.shortest("black", "white", only_familiar=True, avoid_sensitive=True)
    assert ladder and all(map(is_familiar, ladder))
    assert games.reason("cold", "warm", avoid=["cold"], require="allowed") == "not_allowed"
    hints = games.hint("cold", "warm", prefer="common")
    assert hints == sorted(games.hint("cold", "warm"), key=lambda word: games.rank(word) or 0)
