"""Letters, sounds and the lists for research."""

from pathlib import Path

import pytest

import wordladder
from conftest import run


def test_rules_for_letters_give_the_bytes_that_the_command_does(tmp_path: Path) -> None:
    words = ["llan", "tân", "bär", "año"]
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    run("ladder-index", tmp_path / "words.txt", "-o", tmp_path / "command.ladder", "--fold=ä=ae",
        "--digraphs=ll, ch", "--strip-accents", "--keep-accents=ñ", "--moves=change,swap")
    index = wordladder.build(words, fold={"ä": "ae"}, digraphs="ch,ll", strip_accents=True,
                             keep_accents=["ñ"], moves=["swap", "change"])
    index.save(tmp_path / "python.ladder")
    assert (tmp_path / "python.ladder").read_bytes() == (tmp_path / "command.ladder").read_bytes()
    assert index.shortest("LLAN", "tan") == ["llan", "tân"]
    assert index.letters("bär") == ["b", "a", "e", "r"]
    assert (index.info().digraphs, index.info().fold) == (("ch", "ll"), ("ä=ae",))
    with pytest.raises(wordladder.InvalidArgumentError, match="two letters"):
        wordladder.build(words, digraphs=["l"])


@pytest.mark.parametrize("source", [
    ["cat K AE1 T\n", "caught K AO1 T\n"],
    {"cat": "K AE1 T", "caught": ["K", "AO1", "T"]},
])
def test_sounds_come_as_lines_or_items(source: list[str]) -> None:
    index = wordladder.build(source, sounds=True)
    assert index.neighbors("cat") == ["caught"]
    assert index.letters("caught") == ["K", "AO", "T"]
    assert index.measures("cat")[0].neighbors_by_place == (0, 1, 0)
    assert index.measures("dog")[0].neighbors is None
    assert wordladder.build(source, sounds=True, keep_stress=True).letters("cat")[1] == "AE1"


def test_the_lists_for_research() -> None:
    index = wordladder.build(["zzz", "cat", "cot", "dot"])
    assert list(index.nearest("cut", 3).items()) == [("cat", 1), ("cot", 1), ("dot", 2)]
    assert index.components() == [["cat", "cot", "dot"], ["zzz"]]
    assert index.cut_words() == ["cot"]
