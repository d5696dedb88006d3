"""Prepared positions, in the text of a scenario's opening lines."""

import re
from collections.abc import Iterable, Sequence

from collection.cards.card import Catalogue
from games.engine.flow import advance
from games.engine.luck import Luck, ScriptedLuck
from games.engine.ruleset import SEATS, SPOTS, STANDARD, Ruleset, SetupError, ruleset_for
from games.engine.specs import Specs, specs_of
from games.engine.start import check_faces, empty_game
from games.engine.state import Creature, Game

Line = tuple[int, list[str]]
"""A line's number and its words."""

DEFAULT_DECK = ["084"] * 20
_CREATURE = re.compile(r"([\w-]+(?:\+[\w-]+)*)(?::([1-9][0-9]{0,5}))?(!?)")


class LineError(SetupError):
    """A line of a position or a scenario is badly written, or doesn't hold."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"Line {line}: {reason}")
        self.line, self.reason = line, reason


def lines_of(text: str) -> list[Line]:
    numbered = enumerate(text.splitlines(), 1)
    return [(n, words) for n, line in numbered if (words := line.partition("#")[0].split())]


def subject_of(words: Sequence[str]) -> tuple[str, str, Sequence[str]] | None:
    """A position line as (what it sets, whose, its values); None for any other line."""
    if words[0] in ("mode", "deck", "discard", "dice", "turn"):
        return words[0], "", words[1:]
    if words[0] in SPOTS and words[1:2] in (["field"], ["hand"], ["pile"], ["goal"]):
        return words[1], words[0], words[2:]
    return None


def from_position(text: str, catalogue: Catalogue, luck: Luck | None = None) -> Game:
    """A game in the Main Phase, after the draw. Its `dice` are rolled before any from `luck`."""
    return read_position(lines_of(text), specs_of(catalogue), luck or ScriptedLuck())


def read_position(
    lines: Sequence[Line], specs: Specs, luck: Luck, rules: Ruleset | None = None
) -> Game:
    """Played by `rules`, which its lines must agree with, or else by the rules that they give."""
    written, given = read_ruleset(lines), _by_subject(lines)
    game = empty_game(specs, rules or written, luck)
    if game.rules.players != written.players:
        raise SetupError(
            f"The position has {written.players} players, and its rules {game.rules.players}."
        )
    given.setdefault(("deck", ""), (lines[0][0], DEFAULT_DECK))
    for (what, seat), (number, values) in given.items():
        try:
            _set(game, what, seat, values)
        except SetupError as error:
            raise LineError(number, str(error)) from None
    game.turn_number, game.events = 1, []
    advance(game)
    return game


def read_ruleset(lines: Sequence[Line]) -> Ruleset:
    """What a position's `mode`, `field` and `goal` lines say of its rules."""
    given = _by_subject(lines)
    number, mode = given.get(("mode", ""), (lines[0][0] if lines else 1, [STANDARD]))
    seats = "".join(sorted(seat for what, seat in given if what == "field"))
    try:
        if not SEATS.startswith(seats):
            raise SetupError("Every player, from A on, needs a field line.")
        rules = ruleset_for(" ".join(mode), len(seats))
        for (what, seat), (number, values) in given.items():  # noqa: B007
            if what == "goal":
                goals = rules.goals | {rules.side.get(seat, seat): _read_goal(values)}
                rules = ruleset_for(rules.mode, rules.players, False, goals)
    except SetupError as error:
        raise LineError(number, str(error)) from None
    return rules


def _by_subject(lines: Sequence[Line]) -> dict[tuple[str, str], tuple[int, Sequence[str]]]:
    given: dict[tuple[str, str], tuple[int, Sequence[str]]] = {}
    for number, words in lines:
        subject = subject_of(words)
        if subject is None:
            raise LineError(number, f"“{' '.join(words)}” isn't part of a position.")
        if subject[:2] in given:
            raise LineError(number, f"The position already has this {subject[0]} line.")
        given[subject[:2]] = number, subject[2]
    return given


def _read_goal(values: Sequence[str]) -> int:
    if not re.fullmatch("[0-9]{1,6}", text := " ".join(values)):
        raise SetupError(f"“{text}” isn't a goal. A goal's line looks like A goal 3.")
    return int(text)


def _set(game: Game, what: str, seat: str, values: Sequence[str]) -> None:
    if what == "field":
        game.sizes[seat], creatures = read_field(game, seat, values)
        for spot, creature in creatures.items():
            game.place(spot, creature)
    elif what == "mode":
        if " ".join(values) != game.rules.mode:
            raise SetupError(f"This game's rules say mode {game.rules.mode}.")
    elif what == "goal":
        if _read_goal(values) != (goal := game.rules.goals[game.rules.side[seat]]):
            raise SetupError(f"This game's rules say {seat} goal {goal}.")
    elif what == "turn":
        game.turn = read_seat(game, " ".join(values))
    elif what == "dice":
        check_faces(values)
        game.dice = tuple(values)
    else:
        cards = read_cards(game, values, "creature" if what == "pile" else "")
        zone(game, what, seat)[:] = cards[::-1] if what == "deck" else cards


def zone(game: Game, what: str, seat: str) -> list[str]:
    """The deck, the discard pile, or a player's hand or Victory Pile."""
    if what in ("deck", "discard"):
        return game.deck if what == "deck" else game.discard
    if what == "hand":
        return game.hands[read_seat(game, seat)]
    side = game.rules.side[read_seat(game, seat)]
    return game.piles[side]


def read_seat(game: Game, word: str) -> str:
    if word not in game.rules.seats:
        raise SetupError(f"There is no player “{word}” in this game.")
    return word


def read_cards(game: Game, words: Iterable[str], kind: str = "") -> list[str]:
    cards = list(words)
    for card in cards:
        if card not in game.specs:
            raise SetupError(f"There is no playable card numbered “{card}”.")
        if kind and game.specs[card].kind != kind:
            raise SetupError(f"{game.specs[card].name} ({card}) is no {kind.title()}.")
    return cards


def read_field(game: Game, seat: str, entries: Sequence[str]) -> tuple[int, dict[str, Creature]]:
    """How many spots the Battlefield has, and its Creatures."""
    if len(entries) > len(SPOTS[seat]):
        raise SetupError(f"A Battlefield has at most {len(SPOTS[seat])} spots.")
    spots = zip(SPOTS[seat], entries, strict=False)
    return max(3, len(entries)), {s: _read_creature(game, e) for s, e in spots if e != "-"}


def _read_creature(game: Game, entry: str) -> Creature:
    match = _CREATURE.fullmatch(entry)
    if not match:
        raise SetupError(f"“{entry}” isn't a Creature in play. One looks like 017+078:9!")
    card, *upgrades = match[1].split("+")
    read_cards(game, [card], "creature")
    creature = Creature(card, 0, power_used=bool(match[3]))
    for upgrade in read_cards(game, upgrades, "upgrade"):
        if getattr(creature, slot := game.specs[upgrade].effect.slot):
            raise SetupError(f"“{entry}” has two Upgrades in its {slot.title()} slot.")
        setattr(creature, slot, upgrade)
    creature.health = int(match[2] or game.max_health(creature))
    return creature


def write_field(seat: str, size: int, board: dict[str, Creature]) -> str:
    return " ".join(
        f"{'+'.join([c.card, *c.upgrades()])}:{c.health}{'!' * c.power_used}" if c else "-"
        for c in map(board.get, SPOTS[seat][:size])
    )
