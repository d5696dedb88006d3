"""Lines that are not cards (titles, headings, totals), and what they say of the cards below."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collection.cards.card import FOIL, STANDARD
from collection.lists.claims import Claim, quoted
from collection.lists.names import CardIndex, fold, words_of

# One of these makes a title of any line that is nothing like a card: "Saturday deck".
_TITLE = re.compile("(?:deck|decklist|collection|binder|list|checklist|pack)s?|cards|inventory")
_GROUP = re.compile(
    "(?:creature|action|upgrade|reaction|other|common|uncommon|ultra|rare|limited|edition)s?"
    "|weapons|armors|shields|and"
)
_COLUMN = re.compile("card|name|number|no|qty|quantity|count|finish|rarity|type")
_FINISH = re.compile("(?:foil|holo|non|nonfoil|standard|normal|regular)s?")
_FILLER = re.compile("main|mainboard|set|my|our|i|we|still|to|for")
_NOT_OWNED = re.compile(
    "(?:wish|want|need)(?:s|ed|es|list)?|missing|sideboard|maybe(?:board)?|lost|traded|sold|buy"
    "|hidden"
)
_KNOWN = re.compile(
    "|".join(kind.pattern for kind in (_TITLE, _GROUP, _COLUMN, _FINISH, _FILLER, _NOT_OWNED))
)
_NOT_ABOUT_A_CARD = re.compile(
    r"(?<=[a-z]) ?[(\[]\d+(?: cards)?[)\]]|\b\d+ (?=(?:card|creature|action|upgrade|reaction)s\b)"
    r"|(?<=\bpack) ?#?\d+|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\b20\d\d\b"
    r"|\bbooster(?= pack)|\bcube(?= creatures| rare)"
)
_TOTAL = re.compile(
    r"\W*(?:(?:grand |sub ?)?totals?|sum)(?: count)?(?:\W|\d|cards)*"
    r"|(?:creature|action|upgrade|reaction)s\W{1,3}[1-9]\d*"
)
_COUNTED = re.compile(r"[0-9]+x ")
_MAX_LENGTH = 200


class Heading(NamedTuple):
    line: int
    text: str


def is_total(text: str) -> bool:
    return len(text) < _MAX_LENGTH and bool(_TOTAL.fullmatch(fold(text)))


def _words(text: str) -> list[str]:
    return words_of(_NOT_ABOUT_A_CARD.sub(" ", fold(text)))


def is_heading(text: str, index: CardIndex) -> bool:
    if _COUNTED.match(text):
        return False
    if is_total(text):
        return True
    words = _words(text) if len(text) < _MAX_LENGTH else []
    if not words or any(map(str.isdigit, words)) or any(index.names_in(" ".join(words))):
        return False
    if all(map(_KNOWN.fullmatch, words)):
        # A lone "foil" may have strayed from the card above it.
        return fold(text) not in (FOIL, "holo")
    rest = [word for word in words if not _TITLE.fullmatch(word)]
    titled = len(rest) < len(words) or text.rstrip().endswith(":")
    return titled and not index.resembles_a_name(" ".join(rest))


def under_headings(entries: Iterable[Claim | Heading]) -> Iterator[Claim]:
    """The claims, as foils under "Foils:", and as questions under "Wish list"."""
    finish = doubt = ""
    for entry in entries:
        if isinstance(entry, Claim):
            entry.finish, entry.doubt = entry.finish or finish, entry.doubt or doubt
            yield entry
            continue
        words = _words(entry.text)
        if any(map(_NOT_OWNED.fullmatch, words)):
            doubt = f"This is under {quoted(entry.text.strip())}. Does it belong in the list?"
        elif not all(map(_GROUP.fullmatch, words)):
            doubt = ""
        if not any(map(_COLUMN.fullmatch, words)):
            finish = _finish(words)


def _finish(words: list[str]) -> str:
    said = [word.removesuffix("s") for word in words if _FINISH.fullmatch(word)]
    if not said or not all(map(_KNOWN.fullmatch, words)) or "and" in words:
        return ""
    return FOIL if set(said) <= {FOIL, "holo"} else STANDARD
