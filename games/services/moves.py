"""Making a move, taking it back, and asking for a hint."""

from cubecreatures.accounts.models import Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat
from cubecreatures.tables.turns import check_version, deciding_seat, locked, save_change
from games import bots, engine
from games.models import Game
from games.services.storing import record, record_undo, state_of


def make_move(game_id: int, user: Visitor, version: int, move_text: str) -> Game:
    """Repeating the move that this person made at that version changes nothing."""
    with locked(Game, game_id, user) as game:
        if not already_did(game, user, version, " ".join(move_text.split())):
            check_version(game, version)
            apply_move(game, deciding_seat(game, user), move_text)
        return game


def apply_move(game: Game, seat: Seat, move_text: str) -> None:
    """The one path for people and bots. The game is locked, and the seat is its decider."""
    state = state_of(game)
    had_a_choice = len(engine.legal_moves(state)) > 1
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
    record(game, state, events, seat=seat.letter, bot=seat.bot, move=" ".join(move_text.split()))
    save_change(game)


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
        record_undo(game, seat.letter)
        save_change(game)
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
