"""The referee's answers, read from answers/. The rules page and the glossary quote them."""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from collection.cards.card import Card
from collection.cards.wording import WORDINGS, card_text

FOLDER = Path(__file__).parent / "answers"


@dataclass(frozen=True)
class Answer:
    """docs/referee.md describes the fields."""

    id: str
    section: str
    question: str
    sentence: str
    verdict: str = ""
    ours: bool = False
    phrasings: tuple[str, ...] = ()
    term: str = ""
    about: str = ""
    between: tuple[str, ...] = ()
    scenario: str = ""

    @property
    def text(self) -> str:
        return f"{self.verdict}. {self.sentence}" if self.verdict else self.sentence

    def is_about(self, card: Card) -> bool:
        return _fits(self.about, card)

    def is_between(self, one: Card, other: Card) -> bool:
        return bool(self.between) and any(
            all(map(_fits, self.between, pair)) for pair in ((one, other), (other, one))
        )


def kinds_of(card: Card) -> set[str]:
    """What an answer's `about` and `between` may call this card."""
    if not card.playable:
        return {"Art"}
    kinds = {card.type.value, *(effect.name for effect in card.effects)}
    return kinds | {"Power" if card.effects else "Plain"} if card.is_creature else kinds


def _fits(patterns: str, card: Card) -> bool:
    kinds = kinds_of(card)
    return any(fnmatchcase(kind, pattern) for pattern in patterns.split() for kind in kinds)


@cache
def answers() -> dict[str, Answer]:
    found: dict[str, Answer] = {}
    for file in sorted(FOLDER.glob("*.toml")):
        for id, fields in tomllib.loads(file.read_text(encoding="utf-8")).items():
            if id in found:
                raise ValueError(f"{file.name} repeats the answer “{id}”.")
            if effect := fields.pop("ruling", ""):
                fields |= {"sentence": WORDINGS[effect].ruling, "ours": True}
            for name in ("phrasings", "between"):
                fields[name] = tuple(fields.get(name, ()))
            found[id] = Answer(id, file.stem, **fields)
    return found


def card_answer(card: Card) -> Answer:
    """What a card does, in the words that are on it."""
    if not (card.is_creature and card.playable):
        sentence = card_text(card)
    else:
        power = f"Its Power: {card_text(card)}" if card.effects else "It has no Power."
        sentence = f"It has {card.attack} Attack and {card.health} Health. {power}"
    question = f"What does {card.name} ({card.printed_number}) do?"
    return Answer(f"card-{card.number}", "", question, sentence, ours=not card.playable)
