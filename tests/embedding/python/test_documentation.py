"""The stubs, the docstrings and the example are accurate."""

import doctest
import inspect
import os
import subprocess
import sys
from pathlib import Path

import wordladder
from conftest import EXAMPLES, run


def test_the_stubs_match_the_module(tmp_path: Path) -> None:
    environment = {**os.environ, "MYPYPATH": str(Path(wordladder.__file__).parent.parent)}
    command = [sys.executable, "-B", "-m", "mypy.stubtest", "wordladder._core"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_public_name_has_a_docstring() -> None:
    public = [getattr(wordladder, name) for name in wordladder.__all__]
    public += [member for name, member in vars(wordladder.Index).items() if name[0] != "_"]
    assert [item for item in public if not inspect.getdoc(item)] == []
    failed, tried = doctest.testmod(wordladder)
    assert tried and not failed


def test_a_signature_names_the_options_that_the_method_takes() -> None:
    bans = ["require", "avoid", "top", "only_familiar", "avoid_sensitive"]
    assert list(inspect.signature(wordladder.Index.distances).parameters) == ["self", "word", *bans]
    assert inspect.signature(wordladder.Index.shortest).parameters["cost"].default == "steps"


def test_the_version_is_the_commands() -> None:
    assert run("ladder-index", "--version").split()[-1] == wordladder.__version__


def test_the_example_prints_what_the_docs_show(tmp_path: Path) -> None:
    command = [sys.executable, "-B", str(EXAMPLES / "python/tour.py")]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert output == (EXAMPLES / "python/output.txt").read_text()
