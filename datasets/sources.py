"""Reads the labels, SCOWL's word lists and the corpus frequencies."""

import ctypes
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

LABELS = Path(__file__).resolve().parent / "labels"
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
LANGUAGE_MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")

# SCOWL's levels run from 10, the most common words, to 95.
LAST_LEVEL = 80
LAST_STANDARD_LEVEL = 60
LAST_NAME_LEVEL = 50
STANDARD_SPELLINGS = ("english-words", "american-words", "british-words", "british_z-words")


def lines_of(name: str) -> list[str]:
    lines = (LABELS / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def words_of(name: str) -> set[str]:
    return {word for line in lines_of(name) for word in line.split()}


@dataclass
class Scowl:
    """SCOWL's entries, without their accents."""

    levels: dict[str, int] = field(default_factory=dict)
    """The lowest level of each word, in any spelling variant."""
    standard: set[str] = field(default_factory=set)
    """What an American or a British spelling checker accepts."""
    names: set[str] = field(default_factory=set)
    """The common names, in lower case."""


def read_scowl() -> Scowl:
    scowl = Scowl()
    for path in sorted(SCOWL.iterdir(), key=lambda path: path.suffix):
        level = int(path.suffix[1:])
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in re.sub("[\u0300-\u036f]", "", text).split():
            if path.stem.endswith("-words") and level <= LAST_LEVEL:
                scowl.levels.setdefault(word, level)
            elif word.istitle() and level <= LAST_NAME_LEVEL:
                scowl.names.add(word.lower())
            if path.stem in STANDARD_SPELLINGS and level <= LAST_STANDARD_LEVEL:
                scowl.standard.add(word)
    return scowl


def read_frequencies() -> dict[str, int]:
    """Each word's uses per billion words, from the language model's unigrams."""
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
