"""Running scenario files: a position, then moves and checks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from collection.cards.card import Catalogue
from games.engine.checked import MalformedMove, MoveError, move_text, parse_move, play, why_not
from games.engine.flow import apply
from games.engine.luck import OutOfDice, ScriptedLuck
from games.engine.moves import legal_moves
from games.engine.position import (
    Line,
    LineError,
    read_cards,
    read_field,
    read_position,
    read_seat,
    subject_of,
    write_field,
    zone,
)
from games.engine.ruleset import SPOTS, SetupError
from games.engine.specs import specs_of
from games.engine.state import Game
from games.engine.windows import PASS


@dataclass
class Scenario:
    title: str
    line: int
    lines: list[Line] = field(default_factory=list)


class _Unmet(Exception):
    """A step that didn't go as written."""


def read_scenarios(text: str) -> list[Scenario]:
    scenarios: list[Scenario] = []
    for number, line in enumerate(text.splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line.startswith("=="):
            scenarios.append(Scenario(line[2:].strip(), number))
        elif line and not scenarios:
            raise LineError(number, "A scenario must open with “== title”.")
        elif line:
            scenarios[-1].lines.append((number, line.split()))
    return scenarios


def run_scenario(scenario: Scenario, catalogue: Catalogue) -> None:
    """Raises LineError at the first line that is badly written or doesn't hold."""
    position = list(takewhile(lambda line: subject_of(line[1]), scenario.lines))
    if not position:
        raise LineError(scenario.line, "A scenario must start with a position.")
    game = read_position(position, specs_of(catalogue), ScriptedLuck())
    for number, words in scenario.lines[len(position) :]:
        try:
            _step(game, words)
        except (_Unmet, MoveError, SetupError, OutOfDice) as error:
            raise LineError(number, f"{' '.join(words)}: {error}") from None
    if game.dice:
        raise LineError(scenario.lines[-1][0], f"Dice left over: {' '.join(game.dice)}.")


def _step(game: Game, words: list[str]) -> None:
    if subject_of(words):
        raise _Unmet("The position must come before the first step.")
    if words[0] == "expect" and words[1:]:
        _expect(game, words[1:])
    elif words[0] == "refuse" and words[2:]:
        seat = read_seat(game, words[1])
        if why_not(game, seat, parse_move(" ".join(words[2:]))) is None:
            raise _Unmet("That move is allowed.")
    elif words[0] in SPOTS:
        seat, move = read_seat(game, words[0]), parse_move(" ".join(words[1:]))
        while why_not(game, seat, move) and PASS in legal_moves(game):
            apply(game, PASS)
        play(game, seat, move_text(move))
    else:
        raise MalformedMove("A step is a player and a move, “refuse” and those, or “expect …”.")


def _expect(game: Game, words: list[str]) -> None:
    if words[0] == "moves" and words[1:]:
        _expect_moves(game, read_seat(game, words[1]), " ".join(words[2:]).split(","))
        return
    while PASS in legal_moves(game):
        apply(game, PASS)
    what, seat, values = subject_of(words) or (words[0], "", words[1:])
    if what in ("turn", "winner"):
        wanted, found = " ".join(values), getattr(game, what) or "nobody yet"
    elif what == "field":
        wanted = write_field(read_seat(game, seat), *read_field(game, seat, values))
        found = write_field(seat, game.sizes[seat], game.board)
    elif what in ("deck", "discard") or (what in ("hand", "pile") and seat):
        cards, held = read_cards(game, values), zone(game, what, seat)
        wanted = " ".join(cards if what == "deck" else sorted(cards))
        found = " ".join(held[::-1] if what == "deck" else sorted(held))
    else:
        raise _Unmet("Expect moves, a field, hand or pile, the deck, discard, turn or winner.")
    if wanted != found:
        raise _Unmet(f"Found {found or 'nothing'}.")


def _expect_moves(game: Game, seat: str, texts: Sequence[str]) -> None:
    if game.decider != seat:
        raise _Unmet(f"{game.decider or 'Nobody'} decides.")
    wanted, found = set(map(parse_move, texts)), set(legal_moves(game))
    differences = {"Not offered": wanted - found, "Also offered": found - wanted}
    said = [
        f"{label}: {', '.join(sorted(map(move_text, moves)))}."
        for label, moves in differences.items()
        if moves
    ]
    if said:
        raise _Unmet(" ".join(said))
