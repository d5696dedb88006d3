"""Making a move, taking it back, and asking for a hint."""

from collections.abc import Callable, Sequence

from cubecreatures.accounts.models import Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat
from cubecreatures.tables.turns import check_version, deciding_seat, locked, table_of
from games import bots, engine
from games.models import Game, MoveRow
from games.services.storing import luck_of, record, record_undo, save_rows, state_of

IsShown = Callable[[Game], bool]
"""Whether the page that is asking shows the game as its decider sees it."""
# A page asks for any more of them itself.
MOST_FORCED_MOVES = 20


def make_move(
    game_id: int, user: Visitor, version: int, move_text: str, is_shown: IsShown | None = None
) -> Game:
    """Repeating the move that this person made at that version changes nothing.

    A page gives `is_shown`, and the forced moves that follow are made too.
    """
    with locked(Game, game_id, user) as game:
        if not already_did(game, user, version, " ".join(move_text.split())):
            check_version(game, version)
            row = play_move(game, deciding_seat(game, user), move_text)
            save_rows(game, [row, *(_play_forced(game, user, is_shown) if is_shown else ())])
        return game


def catch_up(game_id: int, user: Visitor, is_shown: IsShown) -> Game:
    """The game for a player's page, after any forced moves that were waiting for it."""
    game = table_of(Game, game_id, user)
    if not _forced_move(game, user, is_shown):
        return game
    with locked(Game, game_id, user) as game:
        if rows := _play_forced(game, user, is_shown):
            save_rows(game, rows)
        return game


def is_forced(moves: Sequence[str]) -> bool:
    """A choice with one option makes itself, but rolling the die is half the fun."""
    return len(moves) == 1 and not moves[0].startswith("attack ")


def _forced_move(game: Game, user: Visitor, is_shown: IsShown) -> str | None:
    if not game.waits_for(user):
        return None
    moves = [engine.move_text(move) for move in engine.legal_moves(state_of(game))[:2]]
    return moves[0] if is_forced(moves) and is_shown(game) else None


def _play_forced(game: Game, user: Visitor, is_shown: IsShown) -> list[MoveRow]:
    rows: list[MoveRow] = []
    while len(rows) < MOST_FORCED_MOVES and (move := _forced_move(game, user, is_shown)):
        rows.append(play_move(game, deciding_seat(game, user), move))
    return rows


def play_move(game: Game, seat: Seat, move_text: str) -> MoveRow:
    """The one path for people and bots. The seat is the decider, and nothing is saved yet."""
    state = state_of(game)
    state.luck = luck_of(game)
    had_a_choice = not seat.bot and len(engine.legal_moves(state)) > 1
    try:
        events = engine.play(state, seat.letter, move_text)
    except engine.MoveError as error:
        malformed = isinstance(error, engine.MalformedMove)
        raise Refusal(str(error), "malformed_move" if malformed else "illegal_move") from error
    if seat.bot or state.decider != seat.letter or engine.blocks_undo(events):
        game.undo_points = []
    elif had_a_choice:
        # A forced move goes back with the move before it, or the table would only make it again.
        game.undo_points.append({"version": game.version, "snapshot": game.snapshot})
    return record(game, state, events, seat, " ".join(move_text.split()))


def can_undo(game: Game, user: Visitor) -> bool:
    return bool(game.undo_points) and game.waits_for(user)


def undo(game_id: int, user: Visitor, version: int) -> Game:
    """Take back the last move. Repeating the undo made at that version changes nothing."""
    with locked(Game, game_id, user) as game:
        if already_did(game, user, version, None):
            return game
        check_version(game, version)
        seat = deciding_seat(game, user)
        if not game.undo_points:
            raise Refusal(
                "There is nothing to take back. You can't go back past a roll, a shuffle, "
                "a new card or another player's choice.",
                "cannot_undo",
            )
        save_rows(game, [record_undo(game, seat.letter)])
        return game


def already_did(game: Game, user: Visitor, version: int, move_text: str | None) -> bool:
    """Whether this person made that move, or with None an undo, at that version."""
    if not 0 <= version < game.version:
        return False
    own = [seat.letter for seat in game.seats_of(user)]
    rows = game.rows.filter(version=version + 1, seat__in=own, bot="")
    return any(
        (move if back_to is None else None) == move_text
        for move, back_to in rows.values_list("move", "back_to")
    )


def hint(game: Game, user: Visitor) -> bots.Hint:
    """The normal bot's `move` and `reason`, from the view of this person's deciding seat."""
    seat = deciding_seat(game, user)
    return bots.hint(engine.view_of(state_of(game), seat.letter), game.cards, game.catalogue)
