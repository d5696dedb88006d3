"""A game's state: plain data. Cards, seats and spots go by their names in notation."""

from __future__ import annotations

from collections import Counter
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from games.engine.events import Event
from games.engine.layout import BIT, Layout, Layouts, Spots
from games.engine.luck import Luck
from games.engine.pending import POWER, Declared, Keep, Pending, Resolving
from games.engine.ruleset import Ruleset

if TYPE_CHECKING:
    from games.engine.specs import Specs

Move = tuple[str, ...]
"""The words of a move's notation: ("attack", "A2", "B1")."""


class Creature:
    __slots__ = ("armor", "boost", "card", "effects", "health", "power_used", "weapon")

    def __init__(
        self,
        card: str,
        health: int,
        weapon: str | None = None,
        armor: str | None = None,
        power_used: bool = False,
        boost: int = 0,
        effects: tuple[str, ...] = (),
    ) -> None:
        self.card = card
        self.health = health
        self.weapon = weapon
        self.armor = armor
        self.power_used = power_used
        self.boost = boost
        self.effects = effects
        """This turn's attack effects, such as `double`."""

    def upgrades(self) -> list[str]:
        upgrades = [self.weapon] if self.weapon else []
        if self.armor:
            upgrades.append(self.armor)
        return upgrades


class Game:
    """`start.empty_game` makes one."""

    specs: Specs
    answers: dict[str, frozenset[str]]
    """The cards that belong to each Reaction window."""
    kinds: dict[str, frozenset[str]]
    """The cards that are Creatures, and those that are Actions."""
    rules: Ruleset
    luck: Luck
    deck: list[str]
    """The top card is the last."""
    discard: list[str]
    hands: dict[str, list[str]]
    piles: dict[str, list[str]]
    """Victory Piles, by side."""
    board: dict[str, Creature]
    """By spot; an empty spot is absent. Its order means nothing. Use `place` and `lift`."""
    filled: int
    """A bit for each spot on the board, which picks `layout` from `layouts`."""
    layout: Layout
    layouts: Layouts
    sizes: dict[str, int]
    """How many spots each Battlefield has."""
    stack: list[Pending]
    dice: tuple[str, ...]
    """Fixed rolls, which come before any from luck."""
    turn: str
    turn_number: int
    """Counts each player's turn, from 1. It is 0 during setup."""
    quiet_turns: int
    used: tuple[str, ...]
    """The steps taken this turn: creature (perhaps twice), action, upgrade, power, guard."""
    effects: tuple[str, ...]
    """This turn's effects on the player, whichever Creature attacks."""
    passed: int
    """How many of the open window's players are done with. A secret."""
    decider: str | None
    winner: str | None
    events: list[Event] | None
    """None turns events off."""

    def clone(self) -> Game:
        """An independent copy with events off, which shares this game's luck."""
        game = Game()
        game.specs, game.answers, game.kinds = self.specs, self.answers, self.kinds
        game.rules, game.luck, game.dice = self.rules, self.luck, self.dice
        game.deck, game.discard = self.deck.copy(), self.discard.copy()
        hands, piles, board = self.hands.copy(), self.piles.copy(), self.board.copy()
        for seat, hand in self.hands.items():
            hands[seat] = hand.copy()
        for side, pile in self.piles.items():
            piles[side] = pile.copy()
        for spot, c in self.board.items():
            board[spot] = Creature(
                c.card, c.health, c.weapon, c.armor, c.power_used, c.boost, c.effects
            )
        game.hands, game.piles, game.board = hands, piles, board
        game.filled, game.layout, game.layouts = self.filled, self.layout, self.layouts
        game.sizes, game.stack = self.sizes.copy(), self.stack.copy()
        game.turn, game.turn_number = self.turn, self.turn_number
        game.quiet_turns, game.used, game.effects = self.quiet_turns, self.used, self.effects
        game.passed, game.decider, game.winner = self.passed, self.decider, self.winner
        game.events = None
        return game

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        game = self.clone()
        game.luck, game.events = deepcopy(self.luck, memo), deepcopy(self.events, memo)
        return game

    @property
    def table(self) -> Ruleset:
        """The first release's name for `rules`, which programs may still use."""
        return self.rules

    def needs(self, seat: str) -> int:
        """How many more Creatures this player's side must defeat to win."""
        side = self.rules.side[seat]
        return self.rules.goals[side] - len(self.piles[side])

    def field(self, seat: str) -> Spots:
        """The spots on a player's Battlefield that hold a Creature, in order."""
        return self.layout[seat].field

    def place(self, spot: str, creature: Creature) -> None:
        self.board[spot] = creature
        self.filled |= BIT[spot]
        self.layout = self.layouts.at(self.filled)

    def place_all(self, board: dict[str, Creature]) -> None:
        """On an empty board, with none of the layouts on the way."""
        self.board = board
        for spot in board:
            self.filled |= BIT[spot]
        self.layout = self.layouts.at(self.filled)

    def lift(self, spot: str) -> Creature:
        self.filled ^= BIT[spot]
        self.layout = self.layouts.at(self.filled)
        return self.board.pop(spot)

    def attack_points(self, creature: Creature) -> int:
        points = self.specs[creature.card].attack + creature.boost
        if creature.weapon:
            points += self.specs[creature.weapon].amount
        if points < 0:
            return 0
        return points * 2 if "double" in creature.effects else points

    def max_health(self, creature: Creature) -> int:
        armor = self.specs[creature.armor].amount if creature.armor else 0
        return self.specs[creature.card].health + armor

    def has_shield(self, creature: Creature) -> bool:
        return creature.armor is not None and self.specs[creature.armor].effect.name == "shield"

    def roll(self) -> str:
        if not self.dice:
            return self.luck.roll()
        face, self.dice = self.dice[0], self.dice[1:]
        return face

    def tell(self, event: Event) -> None:
        """Record an event. The busiest callers check `events` first, to save building it."""
        if self.events is not None:
            self.events.append(event)

    def audience(self, *seats: str) -> list[str]:
        """Who may see these players' secrets: themselves and their teammates."""
        return sorted({friend for seat in seats for friend in self.rules.friends[seat]})


def cards_in_game(game: Game) -> Counter[str]:
    """Every card, wherever it is: the deck's list, even of a game begun from a position."""
    cards = game.deck + game.discard
    for held in (*game.hands.values(), *game.piles.values()):
        cards += held
    for creature in game.board.values():
        cards += (creature.card, *creature.upgrades())
    for pending in game.stack:
        if isinstance(pending, Keep):
            cards += pending.cards
        elif isinstance(pending, (Declared, Resolving)) and pending.kind != POWER:
            cards.append(pending.card)
    return Counter(sorted(cards))
