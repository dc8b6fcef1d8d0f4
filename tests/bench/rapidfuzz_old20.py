"""Times RapidFuzz's OLD20 for a sample of the words in a table of ladder-query --measures."""

import csv
import importlib
import random
import sys
import time

numpy = importlib.import_module("numpy")  # These two are not where the lint runs.
rapidfuzz = importlib.import_module("rapidfuzz")

SAMPLE = 4096
BLOCK = 512


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as table:
        ours = {row["word"]: float(row["old20"]) for row in csv.DictReader(table, delimiter="\t")}
    words = list(ours)
    sample = sorted(random.Random(1).sample(words, SAMPLE), key=len)  # Like lengths share vectors.
    theirs = []
    start = time.perf_counter()
    for first in range(0, SAMPLE, BLOCK):
        distances = rapidfuzz.process.cdist(
            sample[first:first + BLOCK], words, scorer=rapidfuzz.distance.Levenshtein.distance,
            dtype=numpy.int16, workers=1)
        theirs += list(numpy.partition(distances, 20)[:, :21].sum(axis=1) / 20)  # One is itself.
    seconds = time.perf_counter() - start
    for word, old20 in zip(sample, theirs):
        if abs(ours[word] - old20) > 1e-6:
            sys.exit(f"The OLD20 of {word} is {ours[word]}, and RapidFuzz's is {old20}.")
    print("us_a_word", 1e6 * seconds / SAMPLE)


if __name__ == "__main__":
    main()
