"""Lines that are not cards (titles, headings and totals), and what their words say."""

import re
from typing import NamedTuple

from collection.cards.card import FOIL, STANDARD
from collection.lists.claims import Claim
from collection.lists.names import CardIndex, fold, words_of
from collection.lists.owning import GONE, HAVING, WANTING, suggests_not_owning
from collection.lists.tokens import TYPES, finish_named

# One of these makes a title of any line that is nothing like a card: "Saturday deck".
_TITLE = re.compile("(?:deck|decklist|collection|binder|list|checklist|pack)s?|cards|inventory")
_GROUP = re.compile(
    f"(?:{TYPES}|other|common|uncommon|ultra|rare|limited|edition)s?|weapons|armors|shields|and"
)
_COLUMN = re.compile("card|name|number|no|qty|quantity|count|finish|rarity|type")
_FINISH = re.compile("(?:foil|holo|shiny|shinie|non|not|nonfoil|standard|normal|regular)s?")
_FILLER = re.compile(
    "main|mainboard|set|my|our|i|we|still|to|for|haves?|own|owned|got|mine|page|box"
)
_KNOWN = re.compile("|".join(kind.pattern for kind in (_TITLE, _GROUP, _COLUMN, _FINISH, _FILLER)))
_PART = re.compile(f"{_GROUP.pattern}|{_COLUMN.pattern}|{_FINISH.pattern}|cards|page")
# Words that leave no doubt about whose the cards are, in a heading though not on a line alone.
_HARMLESS = re.compile(
    f"{_KNOWN.pattern}|(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|january|february|march"
    "|april|may|june|july|august|september|october|november|december|new|old|more|the|of|these"
    "|here|are|is|all|favou?rites?|starter|promos?|boosters?|spells?|monsters?|s"
    "|attack(?:ers)?|defen[cs]e|defenders|guards?|support|heal(?:ing|ers)|removal|tricks|equipment"
    "|items|core|best|big|small|cheap|stuff|notes?|ramp|burn|draw|tanks|finishers|combos?|misc|rest"
)
# Words that a sentence about cards has, and a card's misspelt name has not.
_TALK = re.compile(
    "for|to|at|with|me|we|us|you|him|her|them|these|those|still|yet|next|later|soon|please"
    "|coming|getting|gaps|ideas|gifts?|presents?|birthday|christmas|xmas|santa"
)
_DECORATED = re.compile(r"([*_=~-])\1*[^*_=~]+\1+")
_SPARES = re.compile("(?:my |our )?(?:swap|spare|double|duplicate|dupe|extra|trade|idea)s")
_OWNER = re.compile(r"\b(\w+)(?<!here)(?<!what)(?<!that)(?<!day)['’]s\b", re.IGNORECASE)
_NOT_ABOUT_A_CARD = re.compile(
    rf"(?<=[a-z]) ?[(\[]\d+(?: cards)?[)\]]|\b\d+ (?=(?:card|{TYPES})s\b)"
    r"|(?:(?<=\bpack)|(?<=\bpage)|(?<=\bbox)) ?#?\d+"
    r"|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\b20\d\d\b"
    r"|\bbooster(?= pack)|\bcube(?= creatures| rare)"
)
_TOTAL = re.compile(
    rf"\W*(?:(?:grand |sub ?)?totals?|sum)(?: count)?(?:\W|\d|cards)*|(?:{TYPES})s\W{{1,3}}[1-9]\d*"
)
_COUNTED = re.compile(
    rf"[0-9]+x |[0-9]{{1,3}} (?!(?:card|{TYPES})s|.*:$)|.* x[0-9]{{1,3}}$", re.IGNORECASE
)
_MAX_LENGTH = 200


class Heading(NamedTuple):
    line: int
    text: str
    # It leads the cards of its own line, as in "Foils: 17, 20".
    inline: bool = False
    # It is a heading only if cards follow: as many as its `tally`, if it has one.
    tentative: bool = False
    tally: int | None = None
    # It names the whole list, as a comment or a line above the header may.
    names_list: bool = False


Entry = Claim | Heading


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
    has_colon, numbered = text.rstrip(" *_").endswith(":"), any(map(str.isdigit, words))
    if not words or (numbered and not has_colon) or any(index.names_in(" ".join(words))):
        return False
    # Whoever's list it is may well be called Gary.
    words = _words(_OWNER.sub("s", text)) if owner_in(text) else words
    if suggests_not_owning(text):
        return not index.resembles_a_name(GONE.sub("", WANTING.sub("", " ".join(words))))
    if numbered:
        return False
    if _SPARES.fullmatch(" ".join(words)):
        return True
    if all(map(_KNOWN.fullmatch, words)):
        # A lone "foil" may have strayed from the card above it.
        return fold(text) not in (FOIL, "holo", "shiny", "not foil")
    rest = [word for word in words if not _TITLE.fullmatch(word)]
    titled = len(rest) < len(words) or has_colon
    return titled and not index.resembles_a_name(" ".join(rest))


def could_be_heading(text: str, index: CardIndex) -> bool:
    """Whether it would be one if it had a colon."""
    return is_heading(f"{text}:", index)


def stands_out(text: str, is_first: bool) -> bool:
    """Like "For Max", or "**Dream team**" below the title, which need no colon or gap."""
    decorated = not is_first and _DECORATED.fullmatch(text)
    return bool(decorated) or any(map(_TALK.fullmatch, words_of(text)))


def is_subheading(text: str) -> bool:
    """Like "Creatures" or "Foils", which leave the heading above them in force."""
    return is_total(text) or all(map(_PART.fullmatch, _words(text)))


def _leaves_doubt(text: str) -> bool:
    names_foils = finish_named(text) == FOIL and not finish_under(text, "")
    return names_foils or suggests_not_owning(text)


def is_plainly_mine(text: str) -> bool:
    words = _words(text)
    strange = [word for word in words if not (_HARMLESS.fullmatch(word) or HAVING.fullmatch(word))]
    # "Blue binder" and "Bought at the fair" are, but not "Cards Sam has".
    having = words[:1] == ["from"] or HAVING.match(" ".join(words))
    named = len(strange) == 1 and "has" not in words and HAVING.search(" ".join(words))
    return not _leaves_doubt(text) and bool(having or named or not strange)


def is_title(heading: Heading) -> bool:
    """Whether, above the first card, it only names the list: "Sam's cards"."""
    words = _words(heading.text)
    kept = words[-1:] == ["cards"] or HAVING.search(" ".join(words))
    named = heading.names_list or owner_in(heading.text) or kept
    return bool(named) and not _leaves_doubt(heading.text)


def owner_in(text: str) -> str:
    return match[1].lower() if (match := _OWNER.search(text[:_MAX_LENGTH])) else ""


def finish_under(text: str, before: str) -> str:
    words = _words(text)
    if any(map(_COLUMN.fullmatch, words)):
        return before
    said = [word for word in words if _FINISH.fullmatch(word)]
    if not said or not all(map(_KNOWN.fullmatch, words)) or "and" in words:
        return ""
    return FOIL if all(word.startswith((FOIL, "holo", "shin")) for word in said) else STANDARD
