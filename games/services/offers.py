"""What a person is offered before a game or a lab test: a deck, and a way to play."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, starter_set
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks.models import Deck
from collection.decks.services import deck_of, shared_deck
from cubecreatures.accounts.models import Visitor
from games.engine import SetupError, ruleset_for
from games.models import Mode

STARTER_NAME = "Starter Set"


class Way(NamedTuple):
    mode: Mode
    icon: str
    about: str


WAYS = (
    Way(Mode.STANDARD, "swords", "The whole game. Defeat 5 Creatures to win."),
    Way(Mode.FRIENDLY, "heart", "You only attack the next player, so nobody gets picked on."),
    Way(Mode.TEAM, "users", "Four players in two teams. Defeat 7 Creatures together."),
    Way(Mode.GRANDMA, "dices", "One Creature each, and no reading. Just roll and attack!"),
)


def ways_for(players: int) -> Iterator[Way]:
    for way in WAYS:
        with suppress(SetupError):
            ruleset_for(way.mode, players)
            yield way


class DeckChoice(NamedTuple):
    name: str
    cards: CardMap
    origin: str = ""

    @classmethod
    def of(cls, deck: Deck) -> "DeckChoice":
        return cls(deck.name, deck.cards, "Drafted" if deck.drafted else "")

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def problems(self, catalogue: Catalogue) -> tuple[str, ...]:
        return judge_deck(self.cards, catalogue).problems


def chosen_deck(user: Visitor, deck: int | None = None, shared: str = "") -> DeckChoice:
    """The deck behind a share link, or one of this person's own, or else the Starter Set."""
    if shared:
        return DeckChoice.of(shared_deck(shared))._replace(origin="Shared with you")
    if deck is not None:
        return DeckChoice.of(deck_of(user, deck))
    return DeckChoice(STARTER_NAME, starter_set(current_catalogue()))
