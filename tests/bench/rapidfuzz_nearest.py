"""Times RapidFuzz's process.extract on the words of a JSON file that has our answers for them."""

import importlib
import json
import sys
import timeit

rapidfuzz = importlib.import_module("rapidfuzz")  # It is not installed where the lint runs.


def nearest(word: str, words: list[str]) -> list[tuple[str, int]]:
    """Ties keep the order of `words`. The first match is the word itself."""
    matches = rapidfuzz.process.extract(word, words, limit=21,
                                        scorer=rapidfuzz.distance.Levenshtein.distance)
    return [(match, distance) for match, distance, _ in matches[1:]]


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        data = json.load(file)
    words, ours = data["words"], data["nearest"]
    for word, answer in ours.items():
        if list(answer.items()) != (theirs := nearest(word, words)):
            sys.exit(f"The nearest words to {word} are {answer}, and RapidFuzz's are {theirs}.")
    rounds = timeit.repeat(lambda: [nearest(word, words) for word in ours], number=1, repeat=3)
    print("us_a_word", 1e6 * min(rounds) / len(ours))


if __name__ == "__main__":
    main()
