"""What a person is offered before a game or a lab test: a deck, and a way to play."""

from typing import NamedTuple

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, starter_set
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks.models import Deck
from collection.decks.services import deck_of, shared_deck
from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import LETTERS
from games.engine import Ruleset, SetupError, ruleset_for
from games.models import Mode

STARTER_NAME = "Starter Set"


class Way(NamedTuple):
    mode: Mode
    icon: str
    about: str

    @property
    def smallest(self) -> Ruleset:
        """Its rules with the fewest players that it takes."""
        return next(filter(None, (_ruleset(self.mode, count) for count in range(len(LETTERS) + 1))))


WAYS = (
    Way(Mode.STANDARD, "swords", "The whole game. Defeat 5 Creatures to win."),
    Way(Mode.FRIENDLY, "heart", "You only attack the next player, so nobody gets picked on."),
    Way(
        Mode.TEAM, "users", "Four players: first and third are a team. Defeat 7 Creatures together."
    ),
    Way(Mode.GRANDMA, "dices", "One Creature each, and no reading. Just roll and attack!"),
)


def ways_for(players: int) -> list[Way]:
    return [way for way in WAYS if _ruleset(way.mode, players)]


def _ruleset(mode: Mode, players: int) -> Ruleset | None:
    try:
        return ruleset_for(mode, players)
    except SetupError:
        return None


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
