"""Chooses each word's definition, from the labels or from WordNet."""

import re
from collections.abc import Iterator
from os.path import commonprefix

from sources import lines_of
from wordnet import Sense, WordNet, regular_forms

LONGEST_DEFINITION = 80
SHARED_BEGINNING = 5  # Words with a common prefix of this length count as related.

# Matches a clause that only qualifies the previous one, or that was cut off in mid-phrase.
FRAGMENT = re.compile(r"^(used|usually|especially|often|sometimes|e\.g|i\.e|as|in)\b|[()]|"
                      r"\b(a|an|the|of|in|on|to|by|for|from|with|and|or|so|is|are|be|that|which|"
                      r"either|such|along|together|(?<!ly )[a-z]{3,}ed)$")

# The note that an inflection adds to its base word's definition.
NOTES = {("noun", "s"): "plural", ("verb", "s"): "with -s", ("verb", "ed"): "in the past",
         ("verb", "ing"): "with -ing", ("adj", "er"): "with -er", ("adj", "est"): "with -est"}


def phrases(sense: Sense) -> Iterator[str]:
    """Candidate short definitions from a sense's gloss, best first."""
    gloss = re.sub(r"\s*\([^()]*\)(?!\w)", "", sense.gloss.split('"')[0]).replace("`", "'")
    for clause in gloss.split(";"):
        clause = clause.strip(" :,.")
        cuts = re.finditer(r"[,:]| --| (especially|usually|typically|often|such as|as|that|which|"
                           r"having|with|used|and|but|in which|consisting|characterized) ", clause)
        starts = [clause[:cut.start()].rstrip(",") for cut in cuts if cut.start() >= 30]
        yield from (text for text in (clause, *reversed(starts)) if not FRAGMENT.search(text))


class Definer:
    """Defines a word without giving it away, and without using any word in `unfit`."""

    def __init__(self, wordnet: WordNet, words: set[str], common: set[str],
                 unfit: set[str]) -> None:
        self.wordnet = wordnet
        self.words = words
        self.common = common
        self.unfit = unfit
        self.written = {word: (part, text) for word, part, text in
                        (line.split("\t") for line in lines_of("definitions.tsv"))}
        self.clues = dict(line.split("\t") for line in lines_of("clues.tsv"))

    def gives_away(self, word: str, answer: str) -> bool:
        """Whether `word` contains `answer`, or the two share a stem."""
        if len(answer) < 3:
            return word == answer
        return (any(form in word for form in (answer, *regular_forms(answer)))
                or len(commonprefix((word, answer))) >= SHARED_BEGINNING
                or not self.wordnet.stems(word).isdisjoint(self.wordnet.stems(answer)))

    def fits(self, text: str, *answers: str) -> bool:
        words = re.findall("[a-z]+", text.lower())
        return (2 < len(text) <= LONGEST_DEFINITION and self.unfit.isdisjoint(words)
                and not any(self.gives_away(word, answer) for answer in answers for word in words))

    def unfit_labels(self) -> list[str]:
        """The words whose definition or clue in labels/ fails fits()."""
        texts = [*self.clues.items(), *((word, text) for word, (_, text) in self.written.items())]
        return [word for word, text in texts if not self.fits(text, word)]

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        return [sense for sense in self.wordnet.senses.get(word, []) if part in (None, sense.part)]

    def own(self, word: str, part: str | None = None, form: str | None = None) -> str | None:
        """A definition of `word` as that part of speech, which does not give away `form`."""
        texts = [text for sense in self.senses(word, part)[:3] for text in (*phrases(sense), *(
            other for other in sense.synonyms if other in self.common and other[:3] != word[:3]))]
        if word in self.written and part in (None, self.written[word][0]):
            texts.insert(0, self.written[word][1])
        elif word in self.clues and part in (None, self.part_of(word)):
            texts.insert(0, self.clues[word])
        return next((text for text in texts if self.fits(text, word, form or word)), None)

    def part_of(self, word: str) -> str:
        return self.written[word][0] if word in self.written else self.senses(word)[0].part

    def uses(self, word: str, part: str | None = None) -> int:
        return sum(sense.uses for sense in self.senses(word, part))

    def bases(self, form: str) -> list[tuple[str, str, str]]:
        """Each (base word, part of speech, ending) that could give `form`, most likely first."""
        bases = [(word, part, ending) for word, part, ending in self.wordnet.bases.get(form, [])
                 if word in self.words and self.senses(word) and (part, ending) in NOTES]
        return sorted(bases, key=lambda base: (self.part_of(base[0]) != base[1],
                                               -self.uses(base[0], base[1]), base))

    def is_inflection(self, word: str) -> bool:
        """Whether the word is mainly used as an inflection: true for "cards", false for "bed"."""
        if word in self.written or not self.bases(word):
            return False
        base, part, ending = self.bases(word)[0]
        weight = 4 if ending == "s" else 0.1
        return not self.senses(word) or self.uses(base, part) * weight >= self.uses(word)

    def define(self, word: str) -> str | None:
        if word in self.clues:
            return self.clues[word]
        if not self.is_inflection(word):
            return self.own(word)
        base, part, ending = self.bases(word)[0]
        text, note = self.own(base, part, word), NOTES[part, ending]
        return f"{text} ({note})" if text and self.fits(note, word) else None
