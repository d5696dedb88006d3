"""Everything that a game starts from, as data that can be stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number
from collection.cards.deckrules import judge_deck
from games.engine.formats import Formats
from games.engine.luck import Luck, ScriptedLuck
from games.engine.position import lines_of, read_position, read_ruleset
from games.engine.ruleset import Ruleset, SetupError, ruleset_for
from games.engine.specs import specs_of
from games.engine.start import check_faces, deal, empty_game
from games.engine.state import Game, cards_in_game

FORMATS = Formats("setup")


@dataclass(frozen=True)
class Deal:
    """A deck to shuffle and deal."""

    deck: CardMap
    top: Sequence[str] = ()
    """Fixes some or all of the deck, from the top down: A gets the first 7, B the next 7."""
    dice: Sequence[str] = ()
    """Fixes the first rolls."""


@dataclass(frozen=True)
class Position:
    """A game under way, in the text of a scenario's opening lines."""

    text: str


@dataclass(frozen=True)
class Setup:
    ruleset: Ruleset
    start: Deal | Position

    @staticmethod
    def from_position(text: str, goals: Mapping[str, int] | None = None) -> Setup:
        """With the ruleset that the position's own lines give, and any `goals` besides."""
        rules = read_ruleset(lines_of(text))
        own = {**rules.goals, **(goals or {})}
        return Setup(ruleset_for(rules.mode, rules.players, False, own), Position(text))

    def check(self, catalogue: Catalogue) -> None:
        """Raises SetupError, with a sentence, unless the game can begin."""
        if isinstance(self.start, Deal):
            cards_to_shuffle(self.ruleset, self.start, catalogue)
        else:
            self.begin(catalogue, ScriptedLuck())

    def deck(self, catalogue: Catalogue) -> CardMap:
        """Every card that the game needs, as the deck's list that bots and hints are given."""
        if isinstance(self.start, Deal):
            return self.start.deck
        return dict(cards_in_game(self.begin(catalogue, ScriptedLuck())))

    def begin(self, catalogue: Catalogue, luck: Luck) -> Game:
        """The game at its first decision. What has happened is in `game.events`."""
        start = self.start
        if isinstance(start, Position):
            game = read_position(lines_of(start.text), specs_of(catalogue), luck, self.ruleset)
            if won := [side for side in game.piles if game.needs(side) <= 0]:
                raise SetupError(f"In this position, {won[0]} has already reached its goal.")
            return game
        cards = cards_to_shuffle(self.ruleset, start, catalogue)
        game = empty_game(specs_of(catalogue), self.ruleset, luck)
        game.events, game.dice = [], tuple(start.dice)
        deal(game, cards, start.top)
        return game

    def to_json(self) -> dict[str, Any]:
        start = self.start
        data = {"format": FORMATS.latest, "ruleset": self.ruleset.to_json()}
        if isinstance(start, Position):
            return data | {"position": start.text}
        fixed = {"top": list(start.top), "dice": list(start.dice)}
        return data | {"deal": {"deck": dict(start.deck), **fixed}}

    @staticmethod
    def from_json(data: dict[str, Any]) -> Setup:
        data = FORMATS.upgrade(data)
        ruleset = Ruleset.from_json(data["ruleset"])
        if "position" in data:
            return Setup(ruleset, Position(data["position"]))
        dealt = data["deal"]
        top, dice = tuple(dealt.get("top", ())), tuple(dealt.get("dice", ()))
        return Setup(ruleset, Deal(dict(dealt["deck"]), top, dice))


def check_deck(deck: CardMap, catalogue: Catalogue) -> None:
    if unknown := [number for number in by_number(deck) if number not in catalogue]:
        raise SetupError(f"There is no card numbered {', '.join(unknown)}.")
    if problems := judge_deck(deck, catalogue).problems:
        raise SetupError(" ".join(("This deck can't be played.", *problems)))


def cards_to_shuffle(ruleset: Ruleset, start: Deal, catalogue: Catalogue) -> list[str]:
    """The cards in play that lie under the fixed ones. Raises SetupError."""
    check_deck(start.deck, catalogue)
    cards, top = Counter(ruleset.cards_in_play(start.deck, catalogue)), Counter(start.top)
    if missing := top - cards:
        raise SetupError(f"The deck has too few of {', '.join(missing)} for that fixed deal.")
    check_faces(start.dice)
    return list((cards - top).elements())


def quick_starter(setup: Setup, catalogue: Catalogue) -> Callable[[Luck], Game]:
    """`setup.begin` for game after game: it checks once, and has events off."""
    start = setup.start
    if isinstance(start, Position):
        return lambda luck: setup.begin(catalogue, luck).clone()
    cards, top = cards_to_shuffle(setup.ruleset, start, catalogue), start.top
    # Only the deck's own cards, so that the engine can skip a window that none of them fits.
    specs = specs_of({card: catalogue[card] for card in (*cards, *top)})
    empty = empty_game(specs, setup.ruleset, ScriptedLuck())
    empty.dice = tuple(start.dice)

    def begin(luck: Luck) -> Game:
        game = empty.clone()
        game.luck = luck
        deal(game, cards, top)
        return game

    return begin


def new_game(
    catalogue: Catalogue,
    deck: CardMap,
    mode: str,
    players: int,
    first_game: bool,
    luck: Luck,
    *,
    top: Sequence[str] = (),
    dice: Sequence[str] = (),
) -> Game:
    """Short for beginning the Setup of a Deal, with the usual goals."""
    setup = Setup(ruleset_for(mode, players, first_game), Deal(deck, top, dice))
    return setup.begin(catalogue, luck)
