"""build() writes the bytes that ladder-index does, and open() reads them."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator

import pytest

import wordladder
from conftest import CLASSIC, run
from wordladder import _core
from wordladder._building import BuildOptions

WORDS = "cat\ncot\ncog\nCod\ncoat\ncafé\nc4t\nILIK\nact\nat\n"
FILES = {
    "words.txt": WORDS.encode(),
    "counts.txt": b"cat 5\ncog 9\ncot 2\n",
    "scores.txt": b"cat 5\nCat 6\ncog 9\n",
    "words.dat": b"* A notice\ncat*1,2\ncog+\ncot 3\n",
    "banned.txt": b"cot\n",
    "cyrillic.txt": "кит\nкот\n".encode("koi8-r"),
    "table.csv": b"french;english;a;b\nchat;cat;1,5;7\nchien;dog;2,5;3\nlit;cot;0,5;9\n",
    "phrases.txt": b"cat cot\ndog\n",
}


def bytes_of(index: wordladder.Index) -> bytes:
    index.save("python.ladder")
    return Path("python.ladder").read_bytes()


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).write_bytes(content)


@pytest.mark.parametrize("file, flags, options", [
    ("words.txt", "", {}),
    ("words.txt", "--moves change,add-drop,anagram", {"moves": ["anagram", "add-drop", "change"]}),
    ("words.txt", "--alphabet any", {"alphabet": "any"}),
    ("words.txt", "--keep-case", {"keep_case": True}),
    ("words.txt", "--strip-accents", {"strip_accents": True}),
    ("words.txt", "--turkish", {"turkish": True}),
    ("words.txt", "--skip-capitalized", {"skip_capitalized": True}),
    ("words.txt", "--min-letters 3 --max-letters 3", {"min_letters": 3, "max_letters": 3}),
    ("words.txt", "--exclude banned.txt", {"exclude": ["COT"]}),
    ("words.txt", "--exclude banned.txt", {"exclude_files": Path("banned.txt")}),
    ("words.txt", "--only counts.txt", {"only": "counts.txt"}),
    ("words.txt", "--only counts.txt", {"only": ["CAT\n", "cog", "cot"]}),
    ("words.txt", "--ranked", {"ranked": True}),
    ("words.txt", "--frequencies counts.txt", {"frequencies": "counts.txt"}),
    ("cyrillic.txt", "--encoding koi8-r", {"encoding": "koi8-r"}),
    ("counts.txt", "--pattern ^c(..).(.)", {"pattern": "^c(..).(.)"}),
    ("scores.txt", "--merge max", {"merge": "max"}),
    ("words.dat", "--weights", {"weights": True}),
    ("phrases.txt", "--layout lines", {"layout": "lines"}),
    ("table.csv", "--column 2 --frequency-column a --header --decimal-mark ,",
     {"column": 2, "frequency_column": "a", "header": True, "decimal_mark": ","}),
], ids=str)
def test_options_are_the_commands(file: str, flags: str, options: dict[str, Any]) -> None:
    run("ladder-index", file, *flags.split(), "-o", "command.ladder")
    assert bytes_of(wordladder.build(file, **options)) == Path("command.ladder").read_bytes()


def test_every_kind_of_source_gives_the_same_index() -> None:
    expected = bytes_of(wordladder.build(Path("words.txt")))
    assert bytes_of(wordladder.build(WORDS.split())) == expected
    assert bytes_of(wordladder.build(iter(WORDS.split()[2:]), "banned.txt", {"cat"})) == expected
    with open("words.txt", encoding="utf-8") as lines:
        assert bytes_of(wordladder.build(lines, threads=1)) == expected


def test_a_mapping_gives_frequencies() -> None:
    index = wordladder.build({"cat": 5, "cog": 8.5, "COG": 0.5, "cot": 2})
    assert bytes_of(index) == bytes_of(wordladder.build("counts.txt"))
    assert (index.rank("cog"), index.frequency("cog")) == (1, 9)


class Series:
    """Like pandas' class, it is no Mapping, and iterating over it gives its values."""

    def __init__(self, items: dict[Any, Any]) -> None:
        self.items = items.items
        self.values = list(items.values())

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values)


def test_anything_with_items_gives_frequencies_unless_its_values_are_the_words() -> None:
    counts = wordladder.build(Series({"cat": 5, "cog": 9, "cot": 2}))
    assert bytes_of(counts) == bytes_of(wordladder.build("counts.txt"))
    assert sorted(wordladder.build(Series({0: "cat", 1: "cot"}))) == ["cat", "cot"]


def test_every_option_of_the_table_has_a_type_and_help() -> None:
    assert {*BuildOptions.__annotations__} == {*_core.build_options(), "exclude_files"}
    assert "skip_capitalized: drop entries" in str(wordladder.build.__doc__)
    with pytest.raises(TypeError, match="keepcase"):
        wordladder.build(CLASSIC, keepcase=True)  # type: ignore[call-arg]


@pytest.mark.parametrize("source, options, advice", [
    ("words.txt", {"min_letters": 9, "max_letters": 3}, "min_letters"),
    ("words.txt", {"sounds_column": 2}, "sounds=True"),
    ("words.txt", {"tables": "much"}, "tables takes a size"),
    (["r2d2"], {}, 'alphabet="any"'),
])
def test_advice_names_keywords_and_not_flags(source: Any, options: Any, advice: str) -> None:
    with pytest.raises(wordladder.Error, match=advice) as caught:
        wordladder.build(source, **options)
    assert "--" not in str(caught.value)


@pytest.mark.parametrize("options", [
    {},
    {"ranked": True},
    {"frequencies": "counts.txt"},
    {"moves": ["swap", "add-drop"], "alphabet": "any", "keep_case": True, "turkish": True},
    {"strip_accents": True, "show_accents": True, "digraphs": "oa", "fold": {"k": "c"}},
    {"familiar": ["cat", "cot"], "sensitive": ["cot"], "definitions": {"cat": "a pet"}},
    {"familiar": ["cat"], "answers": [], "sensitive": []},
], ids=str)
def test_an_index_as_a_source_keeps_all_of_its_data(options: dict[str, Any]) -> None:
    index = wordladder.build(WORDS.split(), **options)
    assert bytes_of(wordladder.build(index)) == bytes_of(index)
    longer = wordladder.build([*WORDS.split(), "zzzq"], **options)
    assert bytes_of(wordladder.build(["zzzq"], index)) == bytes_of(longer)


def test_keywords_extend_or_replace_the_data_of_a_source_index() -> None:
    index = wordladder.build({"cat": 5, "cot": 2, "cut": 1}, familiar=["cat"], sensitive=["cut"],
                             definitions={"cat": "a pet", "cot": "a bed"}, moves="swap")
    more = wordladder.build(index, {"dog": 3}, familiar=["dog"], sensitive="banned.txt",
                            definitions=Series({"cot": "a crib"}), moves="change")  # type: ignore
    assert bytes_of(more) == bytes_of(wordladder.build(
        {"cat": 5, "cot": 2, "cut": 1, "dog": 3}, familiar=["dog"], sensitive=["cut", "cot"],
        definitions={"cat": "a pet", "cot": "a crib"}))
    assert wordladder.build(index, index).frequency("cat") == 5


def test_what_an_index_cannot_pass_on_is_refused() -> None:
    plain = wordladder.build(CLASSIC)
    cases: list[tuple[Any, str]] = [
        ((plain, wordladder.build(CLASSIC, keep_case=True)), "differ in keep_case"),
        ((wordladder.build(CLASSIC, ranked=True), {"cat": 5}), "no frequencies"),
        ((wordladder.build({"cat": "K AE1 T"}, sounds=True),), "index of sounds"),
    ]
    for sources, fact in cases:
        with pytest.raises(wordladder.InvalidArgumentError, match=fact):
            wordladder.build(*sources)


@pytest.mark.parametrize("source", [
    {"read": ["R IY1 D", "R EH1 D"], "a": ["AH0", "EY1"]},
    {"read": [["R", "IY1", "D"], ["R", "EH1", "D"]], "a": [["AH0"], ["EY1"]]},
    [("read", ["R", "IY1", "D"]), ("read", ["R", "EH1", "D"]), ("a", ["AH0"]), ("a", ["EY1"])],
], ids=str)
def test_sounds_may_have_the_shapes_that_nltk_gives(source: Any) -> None:
    index = wordladder.build(source, sounds=True)
    assert (index.letters("read"), index.letters("a")) == (["R", "IY", "D"], ["AH"])
    assert "2 words had more pronunciations" in index.summary


def test_lists_of_ipa_are_pronunciations_unless_the_source_mixes_its_shapes() -> None:
    index = wordladder.build({"read": ["ɹid", "ɹɛd"], "to": ["tu", "tə"]}, sounds=True)
    assert (index.letters("read"), index.letters("to")) == (["ɹ", "i", "d"], ["t", "u"])
    mixed = {"read": ["R IY1 D"], "cat": ["K", "AE1", "T"]}
    with pytest.raises(wordladder.InvalidArgumentError, match="list of lists"):
        wordladder.build(mixed, sounds=True)


def test_the_budget_limits_the_tables(english: wordladder.Index) -> None:
    words = [word for word in english if len(word) == 3]
    assert wordladder.build(words).info().table_bytes > 0
    assert wordladder.build(words, tables=0).info().table_bytes == 0


def test_labels_give_the_ladders_of_search() -> None:
    words = ["一丁"]  # A wide tree, whose hub labels are small.
    for number in range(1, 5000):
        parent = words[(number - 1) // 8]
        letter = chr(ord("丁") + number)
        words.append(letter + parent[1] if parent[1] > parent[0] else parent[0] + letter)
    plain = wordladder.build(words, tables=0)
    labeled = wordladder.build(words, tables=0, labels=1 << 22)
    assert labeled.info().file_bytes > plain.info().file_bytes
    assert labeled.shortest(words[900], words[-1]) == plain.shortest(words[900], words[-1])


def test_what_was_skipped_or_may_be_wrong_is_reported() -> None:
    assert "c4t" in wordladder.build(WORDS.split()).summary
    Path("latin.txt").write_bytes("café\ncafe\nnaïve\n".encode("cp1252"))
    with pytest.raises(wordladder.BadListError, match='encoding="windows-1252"'):
        wordladder.build("latin.txt")
    with pytest.warns(wordladder.ListWarning, match="alphabetical order.*ranked=True"):
        wordladder.build([letter + "at" for letter in "abcdefghijklmnopqrstuvwxyz"], ranked=True)


def test_a_saved_index_opens_in_every_way(monkeypatch: pytest.MonkeyPatch) -> None:
    data = bytes_of(wordladder.build(CLASSIC))
    monkeypatch.setenv("LADDER_INDEX", "python.ladder")
    assert wordladder.default_path() == Path("python.ladder")
    for index in (wordladder.open(), wordladder.open(b"python.ladder"),
                  wordladder.from_bytes(data), wordladder.from_bytes(bytearray(data))):
        index.verify()
        assert index.length("hit", "cog") == 5

    copy = wordladder.open("python.ladder", copy=True)
    Path("python.ladder").write_bytes(b"")
    assert copy.length("hit", "cog") == 5


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root may give a file away.")
def test_saving_keeps_the_owner_or_warns(classic: wordladder.Index, tmp_path: Path) -> None:
    path = tmp_path / "classic.ladder"
    classic.save(path)
    os.chown(path, 12, 33)
    classic.save(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (12, 33)
    done = subprocess.run(
        ["setpriv", "--bounding-set", "-chown", "--inh-caps", "-chown", sys.executable, "-B", "-c",
         f"import wordladder; wordladder.build(['hot']).save({str(path)!r})"],
        capture_output=True, text=True, check=True)
    assert "chown 12:33" in done.stderr


def test_roles_come_from_memory_or_files_and_games_has_them() -> None:
    Path("meanings.csv").write_text('word,definition\ncot,"a small, light bed"\nword,a term\n')
    Path("rude.txt").write_text("Cut\n")
    index = wordladder.build(["cat", "cot", "cut", "word"], familiar=["cat", "cut"],
                             sensitive="rude.txt", definitions="meanings.csv")
    assert index.roles("cat") == wordladder.Roles(familiar=True, answer=True, sensitive=False)
    assert index.roles("cut") == wordladder.Roles(familiar=True, answer=False, sensitive=True)
    assert list(map(index.definition, index)) == [None, "a small, light bed", None, "a term"]
    assert wordladder.build(["cat"], definitions={"CAT": "a pet"}).definition("cat") == "a pet"
    for text in ('Meaning,Note,Word\n"a bed, small",x,cot\n', 'cot,"a bed, small",\ncat,a pet,\n'):
        Path("meanings.csv").write_text(text)
        defined = wordladder.build(["cot"], definitions="meanings.csv")
        assert defined.definition("cot") == "a bed, small"
    assert wordladder.open(dictionary="games").roles("axe").answer
    with pytest.raises(wordladder.InvalidArgumentError, match="only one"):
        wordladder.open("some.ladder", dictionary="games")
