"""Projects outside the checkout build against an install that was moved."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import ROOT, code_blocks, copy_example, run


def configure(prefix: Path, *options: str) -> list[object]:
    return ["cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", *options]


def build(prefix: Path, *options: str) -> None:
    run(*configure(prefix, *options))
    run("cmake", "--build", "build")


def write_project(languages: str, body: str) -> None:
    Path("CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(User {languages})\n{body}\n")


def test_find_package(prefix: Path) -> None:
    copy_example("find_package")
    build(prefix)
    assert run("build/solve") == Path("output.txt").read_text()


def test_the_readmes_program(prefix: Path) -> None:
    copy_example("find_package")
    [program] = code_blocks(ROOT / "README.md", "cpp")
    Path("solve.cpp").write_text(program)
    build(prefix)
    Path("words.txt").write_text("hit\nhot\ndot\ndog\nlot\nlog\ncog\n")
    run(prefix / "bin/ladder-index", "words.txt")
    assert run("build/solve").split() == ["hit", "hot", "dot", "dog", "cog"]


def test_boost_graph(prefix: Path) -> None:
    copy_example("boost_graph")
    build(prefix)
    Path("words.txt").write_text("cat\ncot\ncog\ndog\ndot\nbat\ncut\n")
    run(prefix / "bin/ladder-index", "words.txt")
    assert run("build/central", LADDER_INDEX="words.ladder") == "cot\n"


def test_the_query_library_goes_into_a_shared_one_with_no_boost(prefix: Path) -> None:
    headers = sorted(path.name for path in (prefix / "include/ladder").iterdir())
    headers.remove("boost_graph.hpp")
    Path("plugin.cpp").write_text("".join(f"#include <ladder/{name}>\n" for name in headers) + """
        int par() { return ladder::Searcher{ladder::Index::open_default()}.length("cold", "warm"); }
        """)
    Path("main.cpp").write_text("int par(); int main() { return par() == 5 ? 0 : 1; }")
    write_project("CXX", """
        find_package(Ladder REQUIRED)
        find_package(Ladder REQUIRED COMPONENTS query)
        add_library(plugin SHARED plugin.cpp)
        target_link_libraries(plugin PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,Ladder::query>")
        target_link_options(plugin PRIVATE LINKER:--no-undefined)
        add_executable(main main.cpp)
        target_link_libraries(main PRIVATE plugin)""")
    build(prefix, "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON")
    run("build/main")


@pytest.mark.parametrize("part, phrase", [("indexer", "Boost.Serialization"), ("other", "other")])
def test_a_missing_component_is_explained(prefix: Path, part: str, phrase: str) -> None:
    write_project("CXX", f"find_package(Ladder REQUIRED COMPONENTS {part})")
    command = map(str, configure(prefix, "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON"))
    done = subprocess.run(list(command), capture_output=True, text=True)
    assert done.returncode != 0 and phrase in done.stderr


def test_c99_with_pkg_config(libdir: Path) -> None:
    copy_example("c")
    flags = run("pkg-config", "--cflags", "--libs", "ladder", PKG_CONFIG_PATH=libdir / "pkgconfig")
    run(os.environ["CC"], "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wstrict-prototypes",
        "-Werror", "game.c", *flags.split(), "-o", "game")
    assert run("./game", LD_LIBRARY_PATH=libdir) == Path("output.txt").read_text()


def test_c_with_the_static_archive_alone(prefix: Path, libdir: Path) -> None:
    copy_example("c")
    run(os.environ["CC"], "game.c", f"-I{prefix}/include", libdir / "libladder.a", "-lm", "-ogame")
    assert not re.search("ladder|utf8proc|stdc", run("readelf", "-d", "game"))
    english = prefix / "share/ladder/english.ladder"
    assert run("./game", LADDER_INDEX=english) == Path("output.txt").read_text()


def test_a_library_loaded_by_a_relative_path_finds_its_index_after_a_chdir(libdir: Path) -> None:
    Path("here").symlink_to(libdir)
    assert run(sys.executable, "-c", """if True:
        import ctypes, os
        library = ctypes.CDLL("here/libladder.so")
        os.chdir("/")
        print(library.ladder_index_open_default(ctypes.byref(ctypes.c_void_p())))""") == "0\n"


def test_c_opens_each_bundled_dictionary_by_name(libdir: Path) -> None:
    sizes = run(sys.executable, "-c", """if True:
        import ctypes, sys
        library, index = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p()
        for name in b"english", b"games", b"welsh":
            failed = library.ladder_index_open_bundled(name, ctypes.byref(index))
            print(None if failed else library.ladder_index_size(index))""", libdir / "libladder.so")
    lists = [ROOT / "datasets" / name for name in ("english.tsv", "games/words.tsv")]
    assert sizes.split() == [*(str(path.read_bytes().count(b"\n")) for path in lists), "None"]


def test_c_with_find_package(prefix: Path) -> None:
    copy_example("c")
    write_project("C", """
        find_package(Ladder 1.0 REQUIRED)  # A later major version must satisfy it.
        add_executable(game game.c)
        target_link_libraries(game PRIVATE Ladder::c)""")
    build(prefix)
    assert run("build/game") == Path("output.txt").read_text()


def test_the_shared_library_is_versioned_and_exports_only_the_c_api(
    prefix: Path, libdir: Path,
) -> None:
    header = (prefix / "include/ladder/ladder.h").read_text()
    declared = set(re.findall(r"^\w.* (ladder_\w+)\(", header, re.MULTILINE))
    symbols = run("nm", "-D", "--defined-only", "--format=just-symbols", libdir / "libladder.so")
    assert set(symbols.split()) - {"LADDER_1"} == {f"{name}@@LADDER_1" for name in declared}
    dynamic = run("readelf", "-d", libdir / "libladder.so")
    assert "[libladder.so.1]" in dynamic and "libboost" not in dynamic
