"""Reads WordNet: the senses of a word, and the words that it is inflected or derived from."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# Pointers to usage domains: slurs, disparagement, obscenity, slang, archaisms and trade names.
NOT_EVERYDAY = re.compile(";u (06718862|06717170|07124340|07157273|07073447|06845599|06851742)")

PREFIXES = ("un", "re", "dis", "mis", "non", "out", "over")
SUFFIXES = ("y", "ly", "er", "or", "en", "ed", "ing", "al", "ful", "less", "ness", "ment", "ish",
            "able", "ion", "ist", "ism", "ity", "ive", "ous", "th")


@dataclass(frozen=True)
class Sense:
    part: str
    uses: int  # The count in WordNet's sense-tagged corpus.
    number: int
    gloss: str
    synonyms: tuple[str, ...]


def regular_forms(word: str) -> dict[str, str]:
    """Maps each possible regular inflection of `word` to its ending."""
    stems = [word]
    if re.search("[^aeiou]y$", word):
        stems = [word[:-1] + "i"]
    elif re.search("[^e]e$|ee$", word):
        stems = [word[:-1]]
    elif re.search("([^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        is_short = re.fullmatch("[^aeiou]*u?[aeiou].", word)
        stems = [word + word[-1]] + ([] if is_short else [word])
    forms = {stem + ending: ending for stem in stems for ending in ("ed", "er", "est")}
    forms |= {stem + "ing": "ing" for stem in ([word] if re.search("(y|ee|oe)$", word) else stems)}
    if word.endswith("ie"):
        forms[word[:-2] + "ying"] = "ing"
    if re.search("([sxzo]|[cs]h|[^aeiou]y)$", word):
        forms |= {stem + "es": "s" for stem in [*stems, word]}
    if not word.endswith("s"):
        forms[word + "s"] = "s"
    return forms


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        """The everyday senses of each word, most frequent first. Names are left out."""
        self.bases: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        """For each inflected form, its possible (base word, part of speech, ending)."""
        self._stems: dict[str, set[str]] = {}
        self._read_senses(folder)
        self._find_bases(folder)

    def stems(self, word: str) -> set[str]:
        """`word` and every word that it may derive from: "bakers" gives "baker" and "bake".

        Only spelling is used, so "corner" also gives "corn".
        """
        if word not in self._stems:
            stems = [word]
            for stem in stems:
                stems += self._roots(stem).difference(stems)
            self._stems[word] = set(stems)
        return self._stems[word]

    def _roots(self, word: str) -> set[str]:
        """The words left by removing one affix, and the base words of an inflected form."""
        roots = [word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix)]
        for root in (word.removesuffix(end) for end in SUFFIXES if word.endswith(end)):
            roots += [root, root + "e", re.sub("i$", "y", root), re.sub(r"(.)\1$", r"\1", root)]
        return ({root for root in roots if len(root) > 2 and root in self.senses}
                | {base for base, _, _ in self.bases.get(word, [])})

    def _read_senses(self, folder: Path) -> None:
        synsets = {(part, line[:8]): line for part in set(PARTS.values())
                   for line in (folder / f"data.{part}").read_text(encoding="utf-8").splitlines()}
        for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
            key, offset, number, uses = line.split()
            word, kind = key.split("%")
            part = PARTS[kind[0]]
            head, gloss = synsets[part, offset].split(" | ", 1)
            fields = head.split()
            words = [name.split("(")[0] for name in fields[4:4 + 2 * int(fields[3], 16):2]]
            if word.isalpha() and word in words and not NOT_EVERYDAY.search(head):
                synonyms = tuple(other.replace("_", " ") for other in words if other != word)
                self.senses[word].append(Sense(part, int(uses), int(number), gloss, synonyms))
        order = list(PARTS.values())
        for senses in self.senses.values():
            senses.sort(key=lambda sense: (-sense.uses, sense.number, order.index(sense.part)))

    def _find_bases(self, folder: Path) -> None:
        endings = {"noun": ["s"], "verb": ["s", "ed", "ing"], "adj": ["er", "est"]}
        for part, allowed in endings.items():
            for line in (folder / f"{part}.exc").read_text(encoding="utf-8").splitlines():
                form, *words = line.split()
                ending = next((end for end in allowed if form.endswith(end)),
                              {"noun": "s", "verb": "ed"}.get(part, "er"))
                self.bases[form] += [(word, part, ending) for word in words if word != form]
        for word, senses in self.senses.items():
            for part in sorted({sense.part for sense in senses}):
                for form, ending in regular_forms(word).items():
                    if ending in endings.get(part, []) and len(word) > 1:
                        self.bases[form].append((word, part, ending))
