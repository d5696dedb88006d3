"""The words and marks that say whether a card is owned."""

import re
from collections.abc import Iterable

from collection.lists.names import fold, words_of
from collection.lists.tokens import NO, YES

WANTING = re.compile(
    r"\b(?:(?:wish|want|need|lack|seek|hunt|search|watch)(?:s|ed|es|ing|lists?)?|missing|looking"
    r"|maybe(?:board)?|sideboard|considering|buy|buylist|shopping|iso|lf|wtb|"
    r"side deck|hop(?:e|ing)|someday|unowned|uncollected"
    r"|to (?:get|find|collect|order)|(?:would|id) (?:like|love)|(?:im|am|are) after|required"
    r"|(?:not|dont|doesnt|havent|no longer|never)(?: \w+)? "
    r"(?:have|own|owned|got|in|yet|mine|ours|here|collected|found|arrived)"
    r"|(?:pre ?|on )order(?:ed)?|ordered|incoming|hidden|suche|fehlt|fehlen|cherche|manque)\b"
)
GONE = re.compile(
    r"\b(?:lost|removed|traded|swapped|sold|lent|loan(?:ed)?|borrowed|gone|stolen"
    r"|(?:gave|given) (?:away|to))\b"
)
HAVING = re.compile(
    r"\b(?:haves?|has|own|owned|got|mine|ours|keep|collected|bought|opened|pulled|pulls|received"
    r"|(?:deck|decklist|binder|collection|pack|box|page|album|tin|folder)(?:e?s)?|inventory|stock)\b"
)
# All that a cell of notes may say, for it to be a status rather than a remark.
_STATUS = re.compile(
    rf"(?:i |still |to )*(?:{WANTING.pattern}|{GONE.pattern})(?: (?:it|this|one|list|away|for))*"
    rf"|{GONE.pattern}(?: to| from| with)? \w+|list"
)
CHECKS = set("✓✔✅☑☒🗸🗹√")
CROSSES = set("✗✘❌❎")
EMPTY_BOXES = set("☐□◻⬜🔲○◯")
_YES = YES | CHECKS | {"[x]"}
_NO = NO | CROSSES | EMPTY_BOXES | {"", "[ ]", "[]", "nope"}


def plain_words(text: str) -> str:
    return " ".join(words_of(text[:200]))


def suggests_not_owning(text: str) -> bool:
    words = plain_words(text)
    return bool(WANTING.search(words) or GONE.search(words))


def is_status_of_not_owning(cell: str) -> bool:
    return len(cell) < 40 and bool(_STATUS.fullmatch(plain_words(cell)))


def says_owned(cell: str) -> bool | None:
    """What the words of a cell say by themselves, whatever its header."""
    if suggests_not_owning(cell) or is_status_of_not_owning(cell):
        return False
    words = plain_words(cell)
    return True if HAVING.search(words) and not re.search(r"\b(?:not?|\w+nt)\b", words) else None


def ticks_among(cells: Iterable[str]) -> dict[str, bool]:
    """Those of a column's cells that are a yes or a no. Beside check marks, an x is a no."""
    folded = {cell: fold(cell) for cell in set(cells)}
    checked = not CHECKS.isdisjoint(folded.values())
    return {
        cell: word in _YES and not (checked and word == "x")
        for cell, word in folded.items()
        if word in _YES or word in _NO
    }
