"""The installed docs have working links, and examples that work outside a checkout."""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from conftest import EXAMPLES, code_blocks, run


@pytest.fixture(scope="session")
def docs(prefix: Path) -> Path:
    return prefix / "share/doc/ladder/docs"


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    def works(link: str) -> bool:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.is_file() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    return [link for link in links if "://" not in link and not works(link)]


def test_a_missing_file_or_heading_is_a_broken_link() -> None:
    page = Path("page.md")
    page.write_text("# A `b.c`\n[1](#a-bc) [2](page.md#d) ![3](gone.png)\n```\n# d\n```\n")
    assert broken_links(page) == ["page.md#d", "gone.png"]


def test_every_link_works(docs: Path) -> None:
    pages = list(docs.parent.rglob("*.md"))
    assert len(pages) > 20
    assert [(page.name, link) for page in pages for link in broken_links(page)] == []


@pytest.mark.parametrize("page, language", [
    ("c.md", "c"), ("c.md", "text"), ("cpp.md", "cpp"), ("cpp.md", "cmake"), ("cpp.md", "text"),
    ("python.md", "text")])
def test_the_code_shown_is_from_a_tested_example(docs: Path, page: str, language: str) -> None:
    examples = [path.read_text() for path in EXAMPLES.glob("*/*.*")]
    blocks = code_blocks(docs / page, language)
    assert blocks
    for block in blocks:
        assert any(block in example for example in examples), block


def test_the_python_examples_print_what_is_shown(docs: Path) -> None:
    tour, pool = code_blocks(docs / "python.md", "python")
    assert tour == (EXAMPLES / "python/tour.py").read_text()
    # Under "spawn" each worker imports the file, so a missing __main__ guard never finishes.
    spawn = 'import multiprocessing\nmultiprocessing.set_start_method("spawn", force=True)\n'
    Path("pool.py").write_text(spawn + pool)
    assert "__main__" in pool
    assert run(sys.executable, "-B", "pool.py") == pool.rpartition("# ")[2]


def test_the_server_answers_the_requests_shown(prefix: Path, docs: Path) -> None:
    program = prefix / "bin/ladder-serve"
    if not program.exists():
        pytest.skip("the server was not built")
    paths = re.findall(r"^curl 'http://127.0.0.1:8080/(.*)'$", (docs / "server.md").read_text(),
                       re.MULTILINE)
    assert paths
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen([program, "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            address = server.stderr.readline().split()[-1]
            for path in paths:
                with opener.open(address + path) as response:
                    assert "reason" not in json.load(response), path
        finally:
            server.terminate()
