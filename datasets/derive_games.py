#!/usr/bin/python3
"""Derives games/ and sensitive.txt from labels/ and from Debian's packages scowl, wordnet-base,
wordnet-sense-index, pocketsphinx-en-us and libsphinxbase3."""

import argparse
import ctypes
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordnet import Sense, WordNet, regular_forms

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
LANGUAGE_MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")

SHAPE = re.compile("[a-z]{3,8}")
SHORT_BASES = {"ad", "ax", "be", "do", "go", "ox"}  # Too short to be words here; not their forms.
LAST_LEVEL = 80
LONGEST_DEFINITION = 80

# The uses in a billion words that make a word of each SCOWL level familiar, or an answer.
FAMILIAR = {10: 200, 20: 200, 35: 300, 40: 600, 50: 1500}
FAMILIAR_INFLECTION = 100
ANSWER = 500
COMMON_SYNONYM = 2000

# A clause that is only a remark on the one before it, or that was cut too soon.
FRAGMENT = re.compile(r"^(used|usually|especially|often|sometimes|e\.g|i\.e|as|in)\b|[()]|"
                      r"\b(a|an|the|of|in|on|to|by|for|from|with|and|or|so|is|are|be|that|which|"
                      r"either|such|along|together|(?<!ly )[a-z]{3,}ed)$")

# What a definition adds to that of the word which it inflects.
NOTES = {("noun", "s"): "plural", ("verb", "s"): "with -s", ("verb", "ed"): "in the past",
         ("verb", "ing"): "with -ing", ("adj", "er"): "with -er", ("adj", "est"): "with -est"}


def lines_of(name: str) -> list[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def words_of(name: str) -> set[str]:
    return {word for line in lines_of(name) for word in line.split()}


def with_inflections(words: set[str]) -> set[str]:
    return words | {form for word in words for form, ending in regular_forms(word).items()
                    if ending in ("s", "ed", "ing")}


def read_scowl() -> tuple[dict[str, int], set[str]]:
    """The first level of each word in any spelling, without accents; and the common names."""
    levels: dict[str, int] = {}
    names = set()
    for path in sorted(SCOWL.iterdir(), key=lambda path: path.suffix):
        level = int(path.suffix[1:])
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in re.sub("[\u0300-\u036f]", "", text).split():
            if path.stem.endswith("-words") and level <= LAST_LEVEL:
                levels.setdefault(word, level)
            elif word.istitle() and level <= 50:
                names.add(word.lower())
    return levels, names


def read_frequencies() -> dict[str, int]:
    """The uses of each word in a billion, from the unigrams of the language model."""
    sphinx = ctypes.CDLL("libsphinxbase.so.3")
    sphinx.logmath_init.restype = sphinx.ngram_model_read.restype = ctypes.c_void_p
    sphinx.ngram_model_get_counts.restype = ctypes.POINTER(ctypes.c_uint32)
    sphinx.ngram_word.restype = ctypes.c_char_p
    sphinx.err_set_logfp(None)
    base = 1.0001
    logs = ctypes.c_void_p(sphinx.logmath_init(ctypes.c_double(base), 0, 0))
    model = ctypes.c_void_p(sphinx.ngram_model_read(None, bytes(LANGUAGE_MODEL), 0, logs))
    if not model:
        raise OSError(f"cannot read {LANGUAGE_MODEL}")
    used = ctypes.byref(ctypes.c_int())
    return {sphinx.ngram_word(model, word).decode():
            round(1e9 * base ** sphinx.ngram_ng_prob(model, word, None, 0, used))
            for word in range(sphinx.ngram_model_get_counts(model)[0])}


def phrases(sense: Sense) -> Iterator[str]:
    """The ways to put a sense briefly, the best first."""
    gloss = re.sub(r"\s*\([^()]*\)(?!\w)", "", sense.gloss.split('"')[0]).replace("`", "'")
    for clause in gloss.split(";"):
        clause = clause.strip(" :,.")
        cuts = re.finditer(r"[,:]| --| (especially|usually|typically|often|such as|as|that|which|"
                           r"having|with|used|and|but|in which|consisting|characterized) ", clause)
        starts = [clause[:cut.start()].rstrip(",") for cut in cuts if cut.start() >= 30]
        yield from (text for text in (clause, *reversed(starts)) if not FRAGMENT.search(text))


class Definer:
    """Defines a word without giving it away, and without a word that a clue may not show."""

    def __init__(self, wordnet: WordNet, words: set[str], common: set[str],
                 unfit: set[str]) -> None:
        self.wordnet = wordnet
        self.words = words
        self.common = common
        self.unfit = unfit
        self.written = {word: (part, text) for word, part, text in
                        (line.split("\t") for line in lines_of("labels/definitions.tsv"))}

    def fits(self, text: str, *answers: str) -> bool:
        hidden = [form for word in answers for form in (word, *regular_forms(word))]
        words = re.findall("[a-z]+", text.lower())
        return (2 < len(text) <= LONGEST_DEFINITION and self.unfit.isdisjoint(words)
                and not any(form in word for form in hidden for word in words))

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        return [sense for sense in self.wordnet.senses.get(word, []) if part in (None, sense.part)]

    def own(self, word: str, part: str | None = None, form: str | None = None) -> str | None:
        """The definition of `word`, as that part of speech and as a clue to that form of it."""
        texts = [text for sense in self.senses(word, part)[:3] for text in (*phrases(sense), *(
            other for other in sense.synonyms if other in self.common and other[:3] != word[:3]))]
        if word in self.written and part in (None, self.written[word][0]):
            texts.insert(0, self.written[word][1])
        return next((text for text in texts if self.fits(text, word, form or word)), None)

    def part_of(self, word: str) -> str:
        return self.written[word][0] if word in self.written else self.senses(word)[0].part

    def uses(self, word: str, part: str | None = None) -> int:
        return sum(sense.uses for sense in self.senses(word, part))

    def bases(self, form: str) -> list[tuple[str, str, str]]:
        """What `form` may inflect, with the likeliest first."""
        bases = [(word, part, ending) for word, part, ending in self.wordnet.bases.get(form, [])
                 if word in self.words and self.senses(word) and (part, ending) in NOTES]
        return sorted(bases, key=lambda base: (self.part_of(base[0]) != base[1],
                                               -self.uses(base[0], base[1]), base))

    def is_inflection(self, word: str) -> bool:
        """Whether it is more an inflection than a word of its own, as "cards" is and "bed" not."""
        if word in self.written or not self.bases(word):
            return False
        base, part, ending = self.bases(word)[0]
        weight = 4 if ending == "s" else 0.1
        return not self.senses(word) or self.uses(base, part) * weight >= self.uses(word)

    def define(self, word: str) -> str | None:
        if not self.is_inflection(word):
            return self.own(word)
        base, part, ending = self.bases(word)[0]
        text, note = self.own(base, part, word), NOTES[part, ending]
        return f"{text} ({note})" if text and self.fits(note, word) else None


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))


def derive() -> dict[str, str]:
    """The text of each file."""
    levels, names = read_scowl()
    uses = read_frequencies()
    barred = words_of("excluded.txt") | with_inflections(words_of("labels/barred.txt"))
    words = set(filter(SHAPE.fullmatch, levels.keys() | words_of("labels/added.txt"))) - barred
    english = {line.split()[0] for line in lines_of("english.tsv")}
    unfit = with_inflections(words_of("labels/sensitive.txt")) | barred
    common = {word for word in words if uses.get(word, 0) >= COMMON_SYNONYM}
    definer = Definer(WordNet(WORDNET), words | SHORT_BASES, common, unfit)

    # The corpus has no capitals, so a name makes the word that is spelled like it seem common.
    def is_common(word: str) -> bool:
        is_name = word in names and levels.get(word, 0) > 20 and definer.uses(word) == 0
        return not is_name and uses.get(word, 0) >= FAMILIAR.get(levels.get(word, 0), 10 ** 9)

    unfamiliar = words_of("labels/unfamiliar.txt")
    inflections = set(filter(definer.is_inflection, words))
    familiar = set(filter(is_common, words - inflections)) | definer.written.keys()
    familiar = (familiar | SHORT_BASES) - unfamiliar
    familiar |= {word for word in inflections - unfamiliar if definer.bases(word)[0][0] in familiar
                 and levels.get(word, 0) <= 50 and uses.get(word, 0) >= FAMILIAR_INFLECTION}
    familiar = (familiar & words) - unfit

    definitions = {word: text for word in familiar if (text := definer.define(word))}
    answers = {word for word in definitions.keys() - words_of("labels/not-answers.txt")
               if uses.get(word, 0) >= ANSWER and definer.senses(word)
               and not any(base in familiar for base, _, _ in definer.bases(word))
               and word not in inflections and definer.part_of(word) != "other"}
    for word in (words & names) - familiar:
        uses[word] = min(uses.get(word, 0), FAMILIAR_INFLECTION)

    return {"sensitive.txt": as_lines(unfit & (words | english)),
            "games/words.tsv": as_lines(f"{word}\t{uses.get(word, 0)}" for word in words),
            "games/familiar.txt": as_lines(familiar),
            "games/answers.txt": as_lines(answers),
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
