#!/usr/bin/python3
"""Derives the lists of both dictionaries from labels/ and from Debian's packages scowl,
wordnet-base, wordnet-sense-index, pocketsphinx-en-us and libsphinxbase3."""

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from definer import Definer
from sources import WORDNET, Scowl, read_frequencies, read_scowl, words_of
from wordnet import WordNet, regular_forms

HERE = Path(__file__).resolve().parent

ANY_WORD = re.compile("[a-z]+")
GAMES_WORD = re.compile("[a-z]{3,8}")
SHORTEST_ANSWER = 3
SHORT_BASES = {"ad", "ax", "be", "do", "go", "ox"}  # The two-letter words that have inflections.
# As shortcuts, these would lower the par of published puzzles.
NOT_IN_GAMES = {"bot", "gifs", "pilates"}

# Minimum frequencies, in uses per billion words. FAMILIAR is keyed by SCOWL level.
FAMILIAR = {10: 200, 20: 200, 35: 300, 40: 600, 50: 1500}
FAMILIAR_INFLECTION = 100
ANSWER = 500
COMMON_SYNONYM = 2000


def with_inflections(words: set[str]) -> set[str]:
    return words | {form for word in words for form, ending in regular_forms(word).items()
                    if ending in ("s", "ed", "ing")}


def familiar_words(words: set[str], scowl: Scowl, uses: dict[str, int],
                   definer: Definer) -> set[str]:
    """The common words, those with a written definition, and the inflections of both."""
    # The corpus ignores case, so a name inflates the frequency of a word with the same spelling.
    def is_common(word: str) -> bool:
        level = scowl.levels.get(word, 0)
        is_name = word in scowl.names and level > 20 and definer.uses(word) == 0
        return (len(word) > 2 and not is_name and level in FAMILIAR
                and uses.get(word, 0) >= FAMILIAR[level])

    unfamiliar = words_of("unfamiliar.txt")
    inflections = {word for word in words if len(word) > 2 and definer.is_inflection(word)}
    familiar = (set(filter(is_common, words - inflections)) | definer.written.keys()) - unfamiliar
    familiar |= {word for word in inflections - unfamiliar if definer.bases(word)[0][0] in familiar
                 and scowl.levels.get(word, 0) <= 50 and uses.get(word, 0) >= FAMILIAR_INFLECTION}
    return familiar & words


def is_answer(word: str, familiar: set[str], definer: Definer) -> bool:
    """Whether the word can start or end a puzzle: it is not an inflection or a function word."""
    bases = {base for base, _, _ in definer.bases(word)} - SHORT_BASES  # "bed" is not from "be".
    return (len(word) >= SHORTEST_ANSWER and bool(definer.senses(word)) and not bases & familiar
            and not definer.is_inflection(word) and definer.part_of(word) != "other")


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))


def derive() -> dict[str, str]:
    """Maps each file's name to its text. Raises ValueError for an unusable written definition."""
    scowl, uses = read_scowl(), read_frequencies()
    excluded = words_of("excluded.txt")
    barred = excluded | with_inflections(words_of("barred.txt"))
    unfit = with_inflections(words_of("sensitive.txt")) | barred

    modern = words_of("modern.txt")
    accepted = set(filter(ANY_WORD.fullmatch, scowl.levels)) | modern | words_of("added.txt")
    accepted -= barred
    definer = Definer(WordNet(WORDNET), {word for word in accepted if len(word) > 2} | SHORT_BASES,
                      {word for word in filter(GAMES_WORD.fullmatch, accepted)
                       if uses.get(word, 0) >= COMMON_SYNONYM}, unfit)
    if faults := definer.unfit_labels():
        raise ValueError("These words have a written definition that is too long, gives the word "
                         f"away or has a sensitive word: {' '.join(faults)}")

    familiar = familiar_words(accepted, scowl, uses, definer) - unfit
    definitions = {word: text for word in familiar if (text := definer.define(word))}
    answers = {word for word in definitions.keys() - words_of("not-answers.txt")
               if uses.get(word, 0) >= ANSWER and is_answer(word, familiar, definer)}

    games = set(filter(GAMES_WORD.fullmatch, accepted)) - NOT_IN_GAMES
    english = (set(filter(ANY_WORD.fullmatch, scowl.standard)) - excluded) | familiar | modern
    for word in scowl.names - familiar:
        uses[word] = min(uses.get(word, 0), FAMILIAR_INFLECTION)

    def with_frequencies(words: set[str]) -> str:
        return as_lines(f"{word}\t{uses.get(word, 0)}" for word in words)

    return {"english.tsv": with_frequencies(english),
            "english-answers.txt": as_lines(answers - words_of("weak-answers.txt")),
            "sensitive.txt": as_lines(unfit & (games | english)),
            "games/words.tsv": with_frequencies(games),
            "games/familiar.txt": as_lines(familiar),
            "games/answers.txt": as_lines(answers & games),
            "games/definitions.tsv": as_lines(map("\t".join, definitions.items()))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and fail unless the files are up to date")
    arguments = parser.parse_args()

    try:
        derived = derive()
    except OSError as error:
        print(f"{error}. Install the packages that --help names.", file=sys.stderr)
        return 2
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2

    for name, text in derived.items():
        if not arguments.check:
            (HERE / name).write_text(text, encoding="utf-8")
        elif (HERE / name).read_text(encoding="utf-8") != text:
            print(f"{HERE / name} is not what the sources give. Run this script without --check.",
                  file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
