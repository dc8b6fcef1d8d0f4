"""Has CMake build the native part of the Python package. pyproject.toml describes the rest."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pybind11
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent

NEEDS = """
wordladder is compiled as it is installed. That needs CMake 3.21, a C++20 compiler, Python's
headers, pkg-config, Boost, Hunspell, libcsv, nlohmann/json, PCRE2, utf8proc, xxHash and zlib.
On Debian:

  apt-get install g++ cmake make pkgconf python3-dev libboost-dev libboost-program-options-dev \\
    libboost-serialization-dev libcsv-dev libhunspell-dev nlohmann-json3-dev libpcre2-dev \\
    libutf8proc-dev libxxhash-dev zlib1g-dev
"""


def version() -> str:
    versions: list[str] = re.findall(
        r"project\(Ladder VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))
    return versions[0]


class BuildWithCMake(build_ext):  # type: ignore[misc]
    """Takes more options for CMake from $CMAKE_ARGS."""

    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        prefix = Path(self.get_ext_fullpath(extension.name)).resolve().parent.parent
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        if not shutil.which("cmake"):
            sys.exit(f"There is no cmake.\n{NEEDS}")
        # An earlier build's cache may name an isolated environment that pip has since removed.
        (folder / "CMakeCache.txt").unlink(missing_ok=True)
        configure = [
            "cmake", "-S", str(ROOT), "-B", str(folder), "-DCMAKE_BUILD_TYPE=Release",
            "-DLADDER_BUILD_COMMAND=OFF", "-DLADDER_BUILD_C_LIBRARY=OFF",
            "-DLADDER_STATIC_PROGRAMS=OFF", "-DCMAKE_REQUIRE_FIND_PACKAGE_Python=ON",
            "-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON", f"-DPython_EXECUTABLE={sys.executable}",
            f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
            *shlex.split(os.environ.get("CMAKE_ARGS", "")),
        ]
        if subprocess.call(configure) != 0:
            sys.exit(f"CMake could not configure the build.\n{NEEDS}")
        subprocess.check_call(["cmake", "--build", folder, "-j", jobs, "-t", "ladder_python"])
        subprocess.check_call(
            ["cmake", "--install", folder, "--component", "python", "--strip", "--prefix", prefix])


setup(
    version=version(),
    ext_modules=[Extension("wordladder._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
