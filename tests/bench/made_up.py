"""Synthetic word lists with worst-case shapes."""

import itertools
import random
import string


def clique(count: int) -> list[str]:
    """One-letter Chinese words, all one step apart."""
    letters = itertools.chain(range(0x4E00, 0x9FA6), range(0x20000, 0x2A6D7))
    return [chr(letter) for letter in itertools.islice(letters, count)]


def gray_code(count: int, base: int) -> list[str]:
    """Five-letter words, each one step from the next."""
    words = [""]
    for _ in range(5):
        words = [letter + word for turn, letter in enumerate(string.ascii_lowercase[:base])
                 for word in (reversed(words) if turn % 2 else words)]
    return words[:count]


def chain(count: int) -> list[str]:
    """Words that are each one step from the next, and from no other."""
    codes = gray_code(count // 2 + 1, base=11)
    return [codes[(i + 1) // 2] + codes[i // 2] for i in range(count)]


def chinese(count: int) -> list[str]:
    """Words of two to four letters with Zipf-like letter frequencies, as in Chinese."""
    chance = random.Random(1)
    letters = clique(8000)
    weights = list(itertools.accumulate(1 / (rank + 50) for rank in range(len(letters))))
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(chance.choices(letters, cum_weights=weights, k=chance.randint(2, 4))))
    return sorted(words)
