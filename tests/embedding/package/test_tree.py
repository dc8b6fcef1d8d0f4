"""An install that was moved has working programs, manual pages and completion."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from conftest import ROOT, run

PROGRAMS = sorted(path.name for path in Path(os.environ["LADDER_BUILD"], "bin").glob("ladder-*"))


def options_in_help(program: Path) -> set[str]:
    lines = re.findall(r"^  (?:(-\w) \[ )?(--[\w-]+)", run(program, "--help-all"), re.MULTILINE)
    return {name for line in lines for name in line if name}


def completions(prefix: Path, *words: str) -> list[str]:
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        "${1//ladder-/_ladder_}" "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    file = prefix / "share/bash-completion/completions" / words[0]
    return run("bash", "-c", script, file, *words).split()


def test_the_command_finds_the_index_of_its_own_tree(prefix: Path) -> None:
    assert run(prefix / "bin/ladder-query", "--length", "cold", "warm") == "5\n"
    assert run(prefix / "bin/ladder-query", "-d", "games", "--define", "axe").startswith("a tool")
    copy = Path(shutil.copytree(prefix, "a copy", symlinks=True)).resolve()
    run(copy / "bin/ladder-index", ROOT / "datasets/example.txt",
        "-o", copy / "share/ladder/english.ladder")
    Path("link").symlink_to(copy / "bin/ladder-query")
    assert run("./link", "--neighbors", "cog") == "dog\nlog\n"


def test_no_file_names_the_checkout_or_the_build(prefix: Path, libdir: Path) -> None:
    for path in [*libdir.glob("cmake/Ladder/*"), libdir / "pkgconfig/ladder.pc"]:
        for place in (ROOT, os.environ["LADDER_BUILD"], prefix.parent):
            assert f"{place}/" not in path.read_text(), path


def test_the_notices_are_installed(prefix: Path) -> None:
    for source in ("Kevin Atkinson", "Princeton University", "Carnegie Mellon University"):
        assert source in (prefix / "share/ladder/NOTICE").read_text()
    assert (prefix / "share/doc/ladder/copyright").read_text() == (ROOT / "LICENSE").read_text()


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_manual_page_says_all_that_help_does(prefix: Path, program: str) -> None:
    page = subprocess.run(
        ["groff", "-man", "-Kutf8", "-Tutf8", "-P-cbou", "-rLL=2000n", "-ww",
         prefix / f"share/man/man1/{program}.1"], capture_output=True, encoding="utf-8")
    assert (page.returncode, page.stderr) == (0, "")
    words = re.findall(r"[\w-]+", run(prefix / "bin" / program, "--help-all"))
    assert set(words) - set(re.findall(r"[\w-]+", page.stdout)) <= {"Usage", "Examples"}


@pytest.mark.parametrize("program", PROGRAMS)
def test_completion_offers_the_options_in_help(prefix: Path, program: str) -> None:
    assert set(completions(prefix, program, "-")) == options_in_help(prefix / "bin" / program)


def test_completion_offers_an_options_choices(prefix: Path) -> None:
    assert completions(prefix, "ladder-query", "--requ") == ["--require"]
    assert completions(prefix, "ladder-index", "--alphabet", "") == ["letters", "any"]
    assert completions(prefix, "ladder-index", "--column", "=", "a") == ["all"]
    assert completions(prefix, "ladder-query", "--top", "") == []
