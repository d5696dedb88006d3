"""The shortest way to win this turn, whatever the other side replies.

It counts the solver's own moves, choices included. A line that needs a card from the deck, a
random card or a roll beyond the game's fixed dice doesn't count as a win.
"""

from collections.abc import Hashable, Sequence
from typing import NoReturn

from games.engine import Game, Move, apply, legal_moves, rolled_damage

MOST_STEPS = 5
MOST_POSITIONS = 40_000
"""About a second's search."""

Line = list[tuple[str, Move]]
"""Each move, with the seat that makes it."""


class TooBig(Exception):
    """The search gave up."""


class _Hidden(Exception):
    pass


class _NoLuck:
    def roll(self) -> NoReturn:
        raise _Hidden

    def shuffle(self, deck: list[str]) -> NoReturn:
        raise _Hidden

    def pick(self, cards: Sequence[str]) -> NoReturn:
        raise _Hidden


class Solver:
    """For whoever's turn it is in this game. Its searches raise TooBig once the budget is spent."""

    def __init__(self, game: Game, budget: int = MOST_POSITIONS) -> None:
        self.start = game.clone()
        self.start.luck = _NoLuck()
        self.seat, self.side = game.turn, game.rules.side[game.turn]
        self.budget = budget
        self.met_luck = False
        """Whether any line that it tried came to something hidden."""
        self._too_few: dict[Hashable, int] = {}

    def solve(self, most: int = MOST_STEPS) -> Line | None:
        """With the replies that hold out longest."""
        return self._shortest(self.start, most)

    def can_win(self) -> bool:
        """Where there is no win, this says so in half the time that `solve` takes."""
        return self._win(self.start, MOST_STEPS) is not None

    def best_reply(self) -> Move:
        """For another seat that must decide: what stops the win, or else delays it most."""

        def holds_out(move: Move) -> int:
            after = self._after(self.start, move)
            line = self._shortest(after, MOST_STEPS) if after else None
            return MOST_STEPS + 1 if line is None else self.steps_in(line)

        return max(legal_moves(self.start), key=holds_out)

    def steps_in(self, line: Line) -> int:
        return sum(seat == self.seat for seat, _ in line)

    def _shortest(self, game: Game, most: int) -> Line | None:
        lines = (self._win(game, steps) for steps in range(most + 1))
        return next((line for line in lines if line is not None), None)

    def _win(self, game: Game, steps: int) -> Line | None:
        if game.winner:
            return [] if game.winner == self.side else None
        if game.decider != self.seat:
            return self._against_every_reply(game, steps)
        if not steps:
            return None
        key = _key(game)
        if self._too_few.get(key, 0) >= steps:
            return None
        for move in legal_moves(game):
            if self._is_hopeless(game, move, steps):
                continue
            after = self._after(game, move)
            if after and (line := self._win(after, steps - 1)) is not None:
                return [(self.seat, move), *line]
        self._too_few[key] = steps
        return None

    def _against_every_reply(self, game: Game, steps: int) -> Line | None:
        lines: list[Line] = []
        for move in legal_moves(game):
            after = self._after(game, move)
            line = self._shortest(after, steps) if after else None
            if line is None:
                return None
            lines.append([(game.decider or "", move), *line])
        return max(lines, key=lambda line: (self.steps_in(line), len(line)))

    def _is_hopeless(self, game: Game, move: Move, steps: int) -> bool:
        """Saves trying most last moves, which are most of the search."""
        verb = move[0]
        if verb == "attack":
            attacker = game.board[move[1]]
            if attacker.effects or "attack_twice" in game.effects or not game.dice:
                return False
            damage = rolled_damage(game.attack_points(attacker), game.dice[0])
            return game.needs(self.seat) > 1 or damage < game.board[move[2]].health
        if steps > 1 or game.stack:
            return False
        return verb == "guard" or (verb == "play" and game.specs[move[1]].kind != "action")

    def _after(self, game: Game, move: Move) -> Game | None:
        """None if the turn ends with no win, or comes to something hidden."""
        self.budget -= 1
        if self.budget < 0:
            raise TooBig
        after = game.clone()
        try:
            apply(after, move)
            is_known = len(after.deck) == len(game.deck)
        except _Hidden:
            is_known = False
        if after.turn != self.seat:
            return None
        self.met_luck |= not is_known
        return after if is_known else None


def _key(game: Game) -> Hashable:
    """The same for the same moves in another order."""
    board = frozenset([
        (spot, c.card, c.health, c.weapon, c.armor, c.power_used, c.boost, c.effects)
        for spot, c in game.board.items()
    ])  # fmt: skip
    zones = (*game.hands.values(), *game.piles.values(), game.discard, game.used, game.effects)
    turn = (*map(repr, game.stack), *game.sizes.values(), game.dice, game.passed)
    return board, turn, *[tuple(sorted(zone)) for zone in zones]
