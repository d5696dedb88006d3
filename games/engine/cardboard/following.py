"""A real game's state, and the one way that a step changes it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from collection.cards.card import Catalogue
from games.engine.cardboard import changes
from games.engine.cardboard.attacks import play_attack
from games.engine.cardboard.reading import (
    BARE,
    WithBareDials,
    read_amount,
    read_creature,
    read_face,
    read_spot,
)
from games.engine.checked import IllegalMove, MalformedMove
from games.engine.events import Event
from games.engine.formats import Formats
from games.engine.luck import Luck, ScriptedLuck
from games.engine.odds import rolled_damage
from games.engine.ruleset import Ruleset
from games.engine.snapshot import from_json, to_json
from games.engine.start import empty_game
from games.engine.state import Game, Move
from games.engine.turns import check_win
from games.engine.view import View, view_of

FORMATS = Formats("scoreboard")


class _Form(NamedTuple):
    example: str
    """With every word that it can take."""
    optional: int = 0
    change: Callable[..., None] | None = None


_ANSWERS = {
    "block": _Form("block B1"),
    "bounce": _Form("bounce B1 5", 1),
    "redirect": _Form("redirect B2"),
    "land": _Form("land A1"),
    "split": _Form("split B2 3"),
    "carry": _Form("carry B2"),
    "reroll": _Form("reroll -2"),
}
_FORMS = {
    "place": _Form("place A1 017", 0, changes.place),
    "bare": _Form("bare A1 12 5", 1),
    "attach": _Form("attach A1 078", 0, changes.attach),
    "detach": _Form("detach B1 armor A", 1, changes.detach),
    "attack": _Form("attack A1 B1 +1", 1),
    "damage": _Form("damage B1 3 A", 1, changes.damage),
    "heal": _Form("heal B1", 0, changes.heal),
    "dial": _Form("dial B1 7 A", 1, changes.dial),
    "boost": _Form("boost A1 3", 0, changes.boost),
    "mark": _Form("mark A1 attack_twice", 0, changes.mark),
    "power": _Form("power A1 B1", 1, changes.power),
    "used": _Form("used A1", 0, changes.used),
    "ready": _Form("ready A1", 0, changes.ready),
    "guard": _Form("guard A2", 0, changes.guard),
    "fourth": _Form("fourth A", 0, changes.fourth),
    "discard": _Form("discard B1", 0, changes.discard),
    "swap": _Form("swap B1 B2 weapon", 1, changes.swap),
    "score": _Form("score A 3", 0, changes.score),
    "turn": _Form("turn B", 0, changes.turn),
    "win": _Form("win A", 0, changes.win),
    **_ANSWERS,
}


@dataclass(frozen=True)
class Cardboard:
    """It never changes: `after` gives the next one."""

    saved: dict[str, Any]
    """As JSON. `game` is a snapshot, and `attack` the last one while it can still be answered."""
    catalogue: Catalogue

    @staticmethod
    def begin(ruleset: Ruleset, catalogue: Catalogue) -> Cardboard:
        game = empty_game({}, ruleset, ScriptedLuck())
        game.turn_number = 1
        return Cardboard(_saved(game), catalogue)

    @staticmethod
    def from_json(saved: dict[str, Any], catalogue: Catalogue) -> Cardboard:
        return Cardboard(FORMATS.upgrade(saved), catalogue)

    @cached_property
    def view(self) -> View:
        return view_of(self._game, None)

    @property
    def answers(self) -> list[Move]:
        """What could be added to the last attack: steps, less any amount or face."""
        attack = self.saved["attack"]
        return [*map(tuple, attack["offers"]), ("reroll",)] if attack else []

    def power_aims(self, spot: str) -> list[str]:
        return changes.power_aims(self._game, spot)

    def after(self, text: str, luck: Luck) -> tuple[Cardboard, list[Event]]:
        """What follows a step, and what happened. Raises a MoveError if it makes no sense."""
        verb, *words = _words_of(text)
        if verb in _ANSWERS:
            return self._answered(verb, words)
        if self.saved["game"]["winner"]:
            raise IllegalMove("This game is over. Undo the last step to carry on.")
        if verb == "attack":
            return self._attacked(self.saved["game"], self._aimed(luck, *words), [])
        if verb == "bare":
            health, attack = read_amount(words[1]), read_amount((*words, "0")[2], 0)
            verb, words = "place", [words[0], f"{BARE}{attack}/{health}"]
            game = self._load(self.saved["game"], words[1])
        else:
            game = self._load(self.saved["game"])
        change = _FORMS[verb].change
        assert change
        change(game, *words)
        _check_wins(game)
        return Cardboard(_saved(game), self.catalogue), game.events or []

    @cached_property
    def _game(self) -> Game:
        """Only to look at."""
        return self._load(self.saved["game"])

    def _load(self, snapshot: dict[str, Any], *more: str) -> Game:
        held = [creature["card"] for creature in snapshot["board"].values()]
        held += [card for pile in snapshot["piles"].values() for card in pile]
        cards = WithBareDials(self.catalogue)
        cards.update({number: cards[number] for number in (*held, *more)})
        game = from_json(snapshot, cards, ScriptedLuck())
        game.events = []
        return game

    def _aimed(self, luck: Luck, attacker: str, target: str, face: str = "") -> list[str]:
        """The attacker, the target and the faces rolled, best first."""
        game = self._game
        creature = game.board[read_creature(game, attacker)]
        if read_creature(game, target)[0] == attacker[0]:
            raise IllegalMove("A Creature can't attack its own Battlefield.")
        if face:
            return [attacker, target, read_face(face)]
        faces = [luck.roll() for _ in range(2 if "best_of_two" in creature.effects else 1)]
        faces.sort(key=partial(rolled_damage, game.attack_points(creature)), reverse=True)
        return [attacker, target, *faces]

    def _attacked(
        self, before: dict[str, Any], aimed: list[str], answers: list[Move]
    ) -> tuple[Cardboard, list[Event]]:
        game = self._load(before)
        played = play_attack(game, aimed[0], aimed[1], tuple(aimed[2:]), answers)
        if played.passes_turn and not game.winner:
            changes.turn(game, game.rules.next[game.turn])
        attack = {
            "before": before,
            "aimed": aimed,
            "answers": [*map(list, answers)],
            "offers": [*map(list, played.offers)],
        }
        return Cardboard(_saved(game, attack), self.catalogue), game.events or []

    def _answered(self, verb: str, words: list[str]) -> tuple[Cardboard, list[Event]]:
        attack = self.saved["attack"]
        if not attack:
            raise IllegalMove(f"“{verb}” answers an attack, so it must come straight after one.")
        if verb == "reroll":
            return self._attacked(attack["before"], [*attack["aimed"][:2], read_face(words[0])], [])
        answers = [
            *map(tuple, attack["answers"]),
            (verb, read_spot(self._game, words[0]), *words[1:]),
        ]
        cardboard, events = self._attacked(attack["before"], attack["aimed"], answers)
        # The attack and its roll have been told already.
        return cardboard, events[2:]


def _words_of(text: str) -> list[str]:
    words = text.split()
    form = _FORMS.get(words[0]) if words else None
    if form is None:
        raise MalformedMove(f"That isn't a step. A step begins with: {', '.join(_FORMS)}.")
    if not 0 <= len(form.example.split()) - len(words) <= form.optional:
        raise MalformedMove(f"Write that step like this: {form.example}")
    return words


def _check_wins(game: Game) -> None:
    for seat in (game.turn, *game.piles):
        if not game.winner:
            check_win(game, seat)


def _saved(game: Game, attack: dict[str, Any] | None = None) -> dict[str, Any]:
    """Only the players know what is in their hands and in the discard pile."""
    hands: dict[str, list[str]] = {seat: [] for seat in game.hands}
    snapshot = to_json(game) | {"deck": [], "discard": [], "hands": hands}
    return {"format": FORMATS.latest, "game": snapshot, "attack": attack}
