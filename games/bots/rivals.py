"""The adventure's rivals, read from rivals.toml. Each is a deck, a setup and a skill."""

import tomllib
from collections import Counter
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import cycle, islice

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from collection.cards.deckrules import MIN_PAIRS
from games.bots.skill import EASY, NORMAL
from games.engine import SEATS, STANDARD, Deal, Ruleset, Setup, ruleset_for

YOU = "you"
EASIER_BY = 2
"""The easier way takes this many Creatures off the player's goal."""


@dataclass(frozen=True, eq=False)
class Rival:
    """The top of rivals.toml says what each field means."""

    id: str
    name: str
    land: str
    hello: str
    beaten: str
    deck_name: str
    cards: str
    skill: float
    seats: list[str]
    feats: dict[str, int]
    hat: str
    advice: str
    mode: str = STANDARD
    first_game: bool = False
    goals: dict[str, int] = field(default_factory=dict)
    tips: list[list[str]] = field(default_factory=list)

    def __str__(self) -> str:
        return self.name

    @property
    def level(self) -> str:
        """The level that its seat is stored with. Any of `hard`'s thinking needs `hard`'s queue."""
        if self.skill > NORMAL:
            return "hard"
        return "normal" if self.skill > (EASY + NORMAL) / 2 else "easy"

    @property
    def your_seat(self) -> str:
        return SEATS[self.seats.index(YOU)]

    @property
    def line_up(self) -> list["Rival | None"]:
        """Who sits in each seat. None is the player."""
        return [None if name == YOU else RIVALS[name] for name in self.seats]

    def ruleset(self, easier: bool = False) -> Ruleset:
        rules = ruleset_for(self.mode, len(self.seats), self.first_game, self.goals)
        if not easier:
            return rules
        side = rules.side[self.your_seat]
        goals = rules.goals | {side: rules.goals[side] - EASIER_BY}
        return ruleset_for(self.mode, rules.players, self.first_game, goals)

    def deck(self, catalogue: Catalogue) -> CardMap:
        """Each half is filled from its cards as they are now, so no correction makes it illegal."""
        deck: Counter[str] = Counter()
        for creatures in (True, False):
            fit = [n for n, c in catalogue.items() if c.playable and c.is_creature == creatures]
            own = [number for number in self.cards.split() if number in fit]
            deck.update(islice(cycle(own or fit), MIN_PAIRS))
        return dict(sorted(deck.items()))

    def setup(self, catalogue: Catalogue, easier: bool = False) -> Setup:
        return Setup(self.ruleset(easier), Deal(self.deck(catalogue)))


_ROWS = tomllib.loads(files("games.bots").joinpath("rivals.toml").read_text("utf-8"))
LANDS: dict[str, str] = _ROWS.pop("lands")
RIVALS = {key: Rival(id=key, **row) for key, row in _ROWS.items()}
"""In the order that they are met."""
