"""Runs of card numbers, such as "1-5, 17"."""

import re
from itertools import pairwise

from collection.cards.card import MAIN_SET_SIZE
from collection.lists.names import CardIndex, fold

_RANGE = re.compile(
    r"(?P<before>\d+ ?x )?(?<![\w./-])#?(?P<set>[a-z]{0,6}?)(?P<first>\d{1,4})"
    r"(?: ?- ?| to | through | ?\.{2,3} ?)#?(?P=set)??(?P<last>\d{1,4})(?![\w/-]|\.\d)"
    r"(?P<after>(?: x ?\d+| \(?(?:foils?|holo|standard)\)?| each)*)"
)
_MAY_BE_RANGE = re.compile(r"\d ?(?:[-‐‑‒–—−…]|\.\.|to|through)", re.IGNORECASE)
_PAIR = re.compile(r"([0-9]{1,3}) ?- ?([0-9]{1,3})")
_LEFT_OVER = re.compile(r"(?:[\W\dx]|and|foil|(?<![a-z])[a-z]{2}(?=\d))*")


def dashes_mean_ranges(texts: list[str]) -> bool:
    """Not among lines like "17-2", nor where runs would overlap, as "2-17" and "1-20" do."""
    pairs = sorted((int(m[1]), int(m[2])) for text in texts if (m := _PAIR.fullmatch(text)))
    rising = all(first < last for first, last in pairs)
    return rising and all(one == two or one[1] < two[0] for one, two in pairwise(pairs))


def spelt_out(text: str, index: CardIndex) -> str:
    """The line with each range as its numbers, if it holds nothing but numbers."""
    if not _MAY_BE_RANGE.search(text):
        return text
    folded = fold(text)
    if not _LEFT_OVER.fullmatch(_RANGE.sub("", folded)):
        return text
    room = 10 * MAIN_SET_SIZE

    def numbers(run: re.Match[str]) -> str:
        nonlocal room
        first, last, prefix = int(run["first"]), int(run["last"]), run["set"]
        # "017-20" and "3-017" are likelier a card and its count.
        padded = "0" in (run["first"][0], run["last"][0])
        if padded and not prefix and len(run["first"]) != len(run["last"]):
            return run[0]
        ends = (index.numbered(f"{prefix}{number}") for number in (first, last))
        if first >= last or not all(ends) or (room := room - last + first) < 0:
            return run[0]
        cards = filter(None, (index.numbered(f"{prefix}{n}") for n in range(first, last + 1)))
        before, after = run["before"] or "", run["after"].replace(" each", "")
        marked = (card.number if prefix else f"#{card.number}" for card in cards)
        return ", ".join(f"{before}{number}{after}" for number in marked)

    return _RANGE.sub(numbers, folded)
