"""Whoever taps first starts the next game, and the others join it when they tap.

Each service returns the game, and whether it is new.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cubecreatures.accounts.models import User
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Status, Table
from cubecreatures.tables.seating import INVITE, SeatPlan, accept_invitation, same_seats
from cubecreatures.tables.turns import locked, table_of, tell_pages
from drafts.models import Draft
from drafts.services.progress import check_has_deck
from games.engine import Deal, Setup
from games.models import Game, Purpose
from games.services.starting import shuffled, start_from


def rematch(game_id: int, user: User) -> tuple[Game, bool]:
    with locked(Game, game_id, user) as game:
        if not game.is_over:
            raise Refusal("Finish this game first, then ask for a rematch.", "not_over")
        # What follows the guided game is an ordinary one.
        if game.is_guided:
            start = partial(start_from, Setup(game.ruleset, Deal(game.cards)))
        else:
            purpose = Purpose(game.purpose)
            start = partial(start_from, game.setup, purpose=purpose, challenge=game.challenge)
        start = partial(start, deck_name=game.deck_name, open_hands=game.open_hands)
        return _join_or_start(game, user, start)


def play_draft(draft_id: int, user: User, mode: str, first_game: bool = False) -> tuple[Game, bool]:
    with locked(Draft, draft_id, user) as draft:
        if draft.status != Status.FINISHED:
            raise Refusal("This draft has no finished deck to play with.", "not_finished")
        check_has_deck(draft)

        def start(host: User, seats: list[SeatPlan], origin: Table) -> Game:
            setup = shuffled(draft.centre, mode, len(seats), first_game)
            return start_from(setup, host, seats, "Draft deck", origin=origin)

        return _join_or_start(draft, user, start)


def latest_sequel(origin: Table) -> Game | None:
    return origin.sequels.order_by("pk").last()


def _join_or_start(origin: Table, user: User, start: Callable[..., Game]) -> tuple[Game, bool]:
    latest = latest_sequel(origin)
    if latest and not latest.is_over:
        return _join(latest, origin, user), False
    keen = _took_part(latest or origin) | {user.pk}
    # Anyone else is invited, not seated: nobody can be dealt into game after game unasked.
    seats = [
        replace(plan, player=INVITE, user_id=None, profile=None, own_device=False)
        if plan.user_id and plan.user_id not in keen
        else plan
        for plan in same_seats(origin)
    ]
    host = origin.host if origin.host and origin.host_id in keen else user
    sequel = start(host=host, seats=seats, origin=origin)
    tell_pages(origin)
    return sequel, True


def _took_part(table: Table) -> set[int | None]:
    """Everyone at a draft, and those who made a move of their own in a game."""
    if not isinstance(table, Game):
        return {table.host_id, *(seat.user_id for seat in table.seats.all())}
    moved = table.rows.filter(bot="").values("seat")
    return set(table.seats.filter(letter__in=moved).values_list("user", flat=True))


def _join(game: Game, origin: Table, user: User) -> Game:
    for old in origin.household_seats(user):
        seat = game.seat(old.letter)
        if seat and seat.invitation and seat.user_id is None:
            accept_invitation(seat.invitation, user, old.name, old.profile_id, old.is_apart)
    if not Game.objects.of(user).filter(pk=game.pk).exists():
        raise Refusal("The next game has begun, and you have no seat in it.", "no_seat")
    return table_of(Game, game.pk, user)
