"""Effects that heal, add, move or swap Health."""

from games.engine.creatures import set_health
from games.engine.effects.declare import Target, Use, effect
from games.engine.effects.targets import ANY_CREATURE, FRIENDLY, OPPOSING, friendly
from games.engine.state import Game, Move


@effect(ANY_CREATURE)
def heal(game: Game, use: Use, spot: str) -> None:
    creature = game.board[spot]
    set_health(game, spot, max(creature.health, game.max_health(creature)), use.seat, "heal")


@effect(OPPOSING)
def heal_both(game: Game, use: Use, spot: str) -> None:
    heal(game, use, spot)
    heal(game, use, use.this)


@effect(ANY_CREATURE)
def add_health(game: Game, use: Use, spot: str) -> None:
    set_health(game, spot, game.board[spot].health + use.amount, use.seat, "add")


@effect()
def add_health_all(game: Game, use: Use) -> None:
    for spot in sorted(game.board):
        add_health(game, use, spot)


def _is_underdog(game: Game, use: Use) -> bool:
    mine = game.rules.side[use.seat]
    score = len(game.piles[mine])
    return all(score < len(pile) for side, pile in game.piles.items() if side != mine)


@effect(only_if=_is_underdog, needs="while your Victory Pile is smaller than every opponent's")
def underdog_health(game: Game, use: Use) -> None:
    for spot in game.field(use.seat):
        add_health(game, use, spot)


def _takers(game: Game, use: Use, move: Move) -> list[str]:
    return [spot for spot in friendly(game, use) if spot != move[-1]]


def _amounts(game: Game, use: Use, move: Move) -> list[str]:
    giver = move[-2]
    return [str(n) for n in range(1, min(use.amount, game.board[giver].health - 1) + 1)]


@effect(
    Target("spot", "a Creature to give Health", friendly),
    Target("spot", "a Creature to get the Health", _takers),
    Target("amount", "how much Health to move", _amounts),
)
def move_health(game: Game, use: Use, giver: str, taker: str, amount: str) -> None:
    set_health(game, giver, game.board[giver].health - int(amount), use.seat, "move")
    set_health(game, taker, game.board[taker].health + int(amount), use.seat, "move")


@effect(OPPOSING, card_targets=(FRIENDLY, OPPOSING))
def swap_health(game: Game, use: Use, *spots: str) -> None:
    ours, theirs = use.this or spots[0], spots[-1]
    given, taken = game.board[ours].health, game.board[theirs].health
    set_health(game, ours, taken, use.seat, "swap")
    set_health(game, theirs, given, use.seat, "swap")
