"""What a line or a row says about one card, and the one judge of which card that is."""

import re
from dataclasses import dataclass, field

from collection.cards.card import FOIL, MAIN_SET, STANDARD, Card, Rarity
from collection.cards.cardmap import key_of, plainest_key
from collection.lists.names import CardIndex, fold, prefix_of, squash
from collection.lists.reading import MAX_COUNT, Question, Unread

MAX_SUGGESTIONS = 6
_RARITIES = {("rarity", squash(rarity)) for rarity in Rarity}
_COUNT = re.compile(r"[x+=]? ?([0-9]+)(?:[.,]00?)? ?(?:x|pcs|copy|copies|cards?)?")


@dataclass(slots=True)
class Claim:
    line: int
    text: str
    name: str = ""
    number: str = ""
    count: int = 1
    finish: str = ""
    # Pairs such as ("rarity", "ultrarare"), which tell namesakes apart.
    hints: list[tuple[str, str]] = field(default_factory=list)
    # Why a person must look, however plain the card is.
    doubt: str = ""
    finish_unsure: bool = False
    pack: str = ""
    date: str = ""
    # Whether the count was stated, rather than taken to be one.
    counted: bool = False
    # The colour or mark of its row.
    look: str = ""
    # Those that bear on it, the widest first.
    questions: tuple[Question, ...] = ()
    binder: int | None = None


def quoted(text: str) -> str:
    return f"“{shortened(text, 40)}”"


def shortened(text: str, length: int = 300) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def set_count(claim: Claim, text: str) -> None:
    claim.counted = True
    if match := _COUNT.fullmatch(text) or _COUNT.fullmatch(fold(text)):
        # Ten digits are over the limit already, and int() refuses thousands of them.
        claim.count = int(match[1].lstrip("0")[:10] or 0)
    else:
        claim.doubt = f"{quoted(text)} isn't a count. Use a whole number, such as 2."


def settle(claim: Claim, index: CardIndex) -> str | Unread:
    """The claim's card-map key, or the question to ask about it."""
    cards, reason = _candidates(claim, index)
    if not reason and claim.finish and claim.finish not in cards[0].finishes:
        only = "as a foil" if claim.finish == STANDARD else "without foil"
        reason = f"{cards[0].name} ({cards[0].number}) was only printed {only}."
    keys = [
        key_of(card.number, claim.finish == FOIL)
        if claim.finish in card.finishes
        else plainest_key(card)
        for card in cards[:MAX_SUGGESTIONS]
    ]
    if not (reason := claim.doubt or reason):
        return keys[0]
    if claim.finish_unsure and len(cards) == 1 and len(cards[0].finishes) > 1:
        keys.append(key_of(cards[0].number, claim.finish != FOIL))
    count = claim.count if 0 < claim.count <= MAX_COUNT else 1
    text, likely, foil = shortened(claim.text), tuple(dict.fromkeys(keys)), claim.finish == FOIL
    return Unread(claim.line, text, reason, likely, count, foil=foil, binder=claim.binder)


def _candidates(claim: Claim, index: CardIndex) -> tuple[list[Card], str]:
    """The one card meant; or else the likely ones, and why we can't be sure."""
    named = index.named.get(squash(claim.name), []) if claim.name else []
    if not claim.number:
        if named:
            return _among_namesakes(claim, named)
        if not claim.name:
            return [], "There is no card name or number here."
        reason = f"No card is called {quoted(claim.name)}. Check the spelling."
        return index.like(claim.name), reason
    card = _numbered(claim, index)
    if card and (card in named or not claim.name):
        return [card], ""
    likely = named or index.like(claim.name)
    if card is None:
        return likely, f"No card has the number {quoted(claim.number.upper())}."
    likely = [card] if card in likely else [*likely[: MAX_SUGGESTIONS - 1], card]
    name = named[0].name if named else quoted(claim.name)
    return likely, f"Number {card.number} is {card.name}, not {name}. Which card is it?"


def _numbered(claim: Claim, index: CardIndex) -> Card | None:
    """Apps keep a number's letters in the set's column: "LE" and 5 are LE005."""
    for kind, value in claim.hints:
        prefix = index.sets.get(value) if kind == "set" else ""
        if prefix and (card := index.numbered(prefix + claim.number)):
            return card
    return index.numbered(claim.number)


def _among_namesakes(claim: Claim, named: list[Card]) -> tuple[list[Card], str]:
    cards = named
    for hint in claim.hints if len(named) > 1 else ():
        if fitting := [card for card in cards if hint in traits(card)]:
            cards = fitting
        elif hint in _RARITIES or any(hint in traits(card) for card in named):
            return named, f"No {named[0].name} fits all of this. Which one is it?"
    cards = [card for card in cards if card.set == MAIN_SET] or cards
    cards = [card for card in cards if claim.finish in card.finishes] or cards
    if len(cards) == 1:
        return cards, ""
    *others, last = (f"{card.number} ({card.rarity})" for card in cards)
    reason = f"More than one card is called {cards[0].name}. Is it {', '.join(others)} or {last}?"
    return list(dict.fromkeys(cards + named)), reason


def traits(card: Card) -> set[tuple[str, str]]:
    words = card.rarity.lower().replace("-", " ").split()
    rarities = ("".join(words), words[0], "".join(w[0] for w in words), str(card.rarity.cubes))
    return {
        *(("rarity", rarity) for rarity in rarities),
        ("set", squash(card.set)),
        ("set", prefix_of(card)),
        ("set", rarities[0]),
        ("set", "base" if card.set == MAIN_SET else "promo"),
        ("type", card.type.lower()),
        ("attack", str(card.attack)),
        ("health", str(card.health)),
    }
