"""Release 1.0.0, built from this repository's history, to measure against."""

import functools
import os
import subprocess
from pathlib import Path

from measuring import BUILD, HERE, output_of

COMMIT = "84ebad9"


@functools.cache
def released_build() -> Path | None:
    """Its build folder: $LADDER_RELEASED_BUILD, or one kept in build/. None without the history."""
    if given := os.environ.get("LADDER_RELEASED_BUILD"):
        return Path(given)
    tree = BUILD / f"released-{COMMIT}"
    if not (tree / "CMakeLists.txt").exists():
        archive = subprocess.run(["git", "-C", HERE.parents[1], "archive", COMMIT],
                                 capture_output=True)
        if archive.returncode != 0:
            print(f"  Skipped: this checkout's history does not have the commit {COMMIT}.")
            return None
        tree.mkdir(exist_ok=True)
        subprocess.run(["tar", "-x", "-C", tree], input=archive.stdout, check=True)
    output_of("cmake", "-S", tree, "--preset", "release", "-G", "Ninja")
    output_of("cmake", "--build", tree / "build", "--target", "ladder-index", "ladder-query",
              "time_batch")
    return tree / "build"
