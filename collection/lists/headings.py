"""Lines that are not cards: titles, section headings and totals."""

import re

from collection.lists.names import CardIndex, fold, words_of

# A line with one of these is a title, whatever else it says: "Saturday deck".
_TITLES = {"deck", "decklist", "collection", "binder", "list", "cards", "inventory", "pack"}
_TITLES |= {"packs", "total", "totals", "subtotal", "sum", "export", "exported", "checklist"}
_SECTIONS = re.compile(
    "(?:creature|action|upgrade|reaction|other|weapon|armor|shield|common|uncommon|ultra|rare"
    "|limited|edition|cube|main|mainboard|set|starter|foil|non|standard|normal|regular|my|our"
    "|and|card|name|number|no|qty|quantity|count|finish|rarity|type)s?"
)
# The cards under these may not be owned at all, so the heading itself needs a person.
_NOT_OWNED = re.compile(r"\b(?:wish|want|need|missing|sideboard|maybe|lost|traded|sold)")
_NOT_A_CARDS_NUMBER = re.compile(
    r"(?<=[a-z] )[(\[]\d+(?: cards)?[)\]]|\b\d+ (?=(?:card|creature|action|upgrade|reaction)s\b)"
    r"|(?<=\bpack) ?#?\d+|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\b20\d\d\b"
)
_TOTAL = re.compile(r"\W*(?:(?:grand |sub ?)?totals?|sum)(?: cards| count)?(?:\W|\d|cards)*")


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(fold(text)))


def is_heading(text: str, index: CardIndex) -> bool:
    if is_total(text):
        return True
    folded = fold(text)
    words = words_of(_NOT_A_CARDS_NUMBER.sub(" ", folded))
    if not words or any(word.isdigit() for word in words) or _NOT_OWNED.search(folded):
        return False
    if all(_SECTIONS.fullmatch(word) or word in _TITLES for word in words):
        return not any(index.names_in(folded))
    rest = [word for word in words if word not in _TITLES]
    titled = len(rest) < len(words) or folded.endswith(":")
    return (
        titled and not index.resembles_a_name(folded) and not index.resembles_a_name(" ".join(rest))
    )
