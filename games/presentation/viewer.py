"""Whose eyes a page is for. On a shared device, that is whoever has lifted the curtain."""

from dataclasses import dataclass

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import Seat
from games.models import Game
from games.services import view_for


@dataclass(frozen=True)
class Viewer:
    seat: str | None = None
    """Whose secrets the page may carry."""
    bottom: str = "A"
    """Whose Battlefield is nearest."""
    you: str | None = None
    """Who is called "you": nobody, where several people read one screen."""
    curtain: Seat | None = None
    """Who must tap before their hand is sent."""
    takes_turns_looking: bool = False
    """Whether the screen is passed between rivals, so that no secret may linger on it."""
    open_seats: tuple[str, ...] = ()
    """The seats on this device that have chosen to show their hands."""
    has_only_a_link: bool = False


SPECTATOR = Viewer(has_only_a_link=True)


def viewer_of(game: Game, user: Visitor, bottom: str = "", lifted: bool = False) -> Viewer:
    """`bottom` is the seat that the page shows now, and `lifted` whether it shows its hand."""
    own = game.seats_of(user)
    here = [seat.letter for seat in own if not seat.bot] or [seat.letter for seat in own]
    if not here:
        return Viewer()
    if len(own) == 1:
        return Viewer(here[0], here[0], you=here[0])
    if bottom not in here:
        bottom, lifted = here[0], False
    deciding = game.decider if game.waits_for(user) else None
    # Whoever has left their seat to a bot may still be looking, and may come back.
    rivals = len({game.side_of(seat.letter) for seat in own}) > 1
    you = here[0] if len(here) == 1 else None
    if not rivals or game.open_hands or not game.ruleset.has_hands or game.is_over:
        return Viewer(deciding or bottom, deciding or bottom, you, open_seats=tuple(here))
    if lifted and you:
        return Viewer(you, you, you, takes_turns_looking=True)
    if deciding is None:
        view = view_for(game, None)
        mid_turn = view and view["turn_number"] and view["turn"] == bottom
        return Viewer(bottom if lifted and mid_turn else None, bottom, takes_turns_looking=True)
    if lifted and game.side_of(bottom) == game.side_of(deciding):
        return Viewer(deciding, deciding, takes_turns_looking=True)
    return Viewer(None, deciding, curtain=game.seat(deciding), takes_turns_looking=True)
