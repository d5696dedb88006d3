from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django import template
from django.urls import reverse
from django.utils.text import get_text_list

from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.sharing import link_to
from cubecreatures.tables.doors import entrance_of, open_door_of
from cubecreatures.tables.kinds import KINDS, Standing
from cubecreatures.tables.models import Bot, Seat, Status, Table
from cubecreatures.tables.seating import INVITE, ME, keeps_secrets

register = template.Library()


class SeatAction(NamedTuple):
    player: str
    label: str
    question: str = ""
    own_device: bool | None = None


@register.inclusion_tag("tables/seats.html", takes_context=True)
def seat_list(context: template.Context, table: Table) -> dict[str, Any]:
    """Who sits where, with invitations and the buttons that change a seat."""
    request = context["request"]
    own = table.seats_of(request.user)
    return {
        "request": request,
        "table": table,
        "hosting": table.is_hosted_by(request.user),
        "rows": [
            (seat, seat in own, [] if table.is_over else _offered(seat, request.user))
            # Open seats come first, so that a phone shows their codes with no scrolling.
            for seat in sorted(table.seats.all(), key=lambda seat: not seat.is_open)
        ],
    }


@register.inclusion_tag("tables/door_for_host.html", takes_context=True)
def door(context: template.Context, table: Table) -> dict[str, Any]:
    """The host's view of the door, while there is anyone that it could let in."""
    request = context["request"]
    if not (table.is_hosted_by(request.user) and entrance_of(table).expects_anyone(table)):
        return {}
    return {"request": request, "table": table, "door": open_door_of(table)}


@register.simple_tag(takes_context=True)
def address_for_codes(context: template.Context) -> str:
    """Where a code is typed, as briefly as a browser will take it."""
    url = link_to(context["request"], reverse("tables:code"))
    return url.partition("://")[2].rstrip("/")


@register.inclusion_tag("tables/tiles.html", takes_context=True)
def tiles(context: template.Context, tables: Iterable[Table]) -> dict[str, Any]:
    """A link to each table, with its faces, its score and whose turn it is. Prefetch the seats."""
    user, tables = context["request"].user, list(tables)
    standings: dict[int, Standing] = {}
    for name, kind in KINDS.items():
        ids = [one.pk for one in tables if one.kind == name and one.status == Status.PLAYING]
        if ids and kind.standings:
            standings |= kind.standings(ids)
    return {"user": user, "tiles": [_tile(one, standings.get(one.pk), user) for one in tables]}


def _tile(table: Table, standing: Standing | None, user: Visitor) -> dict[str, Any]:
    letter, scores, way = standing or Standing(table.decider, {})
    turn = table.seat(letter) if table.status == Status.PLAYING else None
    # Only whoever is asked for a Reaction may know of it.
    if table.waits_for(user) and len(table.seats_of(user)) == 1:
        turn = table.seat(table.decider)
    return {
        "table": table,
        "players": [(seat, scores.get(seat.letter)) for seat in table.seats.all()],
        "way": way or table.kind,
        "turn": turn,
        "is_yours": turn and not turn.bot and _is_theirs(turn, user),
    }


@register.filter
def name_for(seat: Seat, user: Visitor) -> str:
    """A guest who has given no name is “Player 1” only to other people."""
    return "You" if not seat.is_named and _is_you(seat, user) else seat.name


@register.filter
def names_for(seats: Iterable[Seat], user: Visitor) -> str:
    """Such as “You, Kim and Pip”. Seats that share a device go by their names."""
    names = ["You" if _is_you(seat, user) else seat.name for seat in seats]
    return get_text_list(sorted(names, key=lambda name: name != "You"), "and")


def _is_you(seat: Seat, user: Visitor) -> bool:
    return seat.table.seats_of(user) == [seat] and _is_theirs(seat, user)


def _is_theirs(seat: Seat, user: Visitor) -> bool:
    """Of the person who is playing on this device, and not of a sibling or a visitor."""
    own = seat.table.seats_of(user)
    if seat not in own or not isinstance(user, User):
        return False
    return seat.profile_id == user.profile.pk or (own == [seat] and not seat.face)


def _offered(seat: Seat, user: User) -> list[SeatAction]:
    has_bots = KINDS[seat.table.kind].has_bots
    return [one for one in _actions(seat, user) if has_bots or one.player not in Bot.values]


def _actions(seat: Seat, user: User) -> Iterator[SeatAction]:
    hosting, ours = seat.table.is_hosted_by(user), seat.table.household_seats(user)
    if seat in seat.table.seats_of(user):
        if seat.bot:
            yield SeatAction(ME, "Take my seat back")
        else:
            yield SeatAction(Bot.NORMAL, "Leave, and let a bot play", _leaving_to_bots(seat))
            if len(ours) > 1 and seat.profile_id not in (None, user.profile.pk):
                yield SeatAction(ME, "Play on their own device", own_device=True)
    elif seat in ours:
        if not seat.bot:
            yield SeatAction(Bot.NORMAL, "Let a bot play", _leaving_to_bots(seat))
        if seat.is_apart:
            yield SeatAction(ME, "Play on the shared device", _moving(seat), own_device=False)
    elif hosting:
        if not seat.bot:
            yield SeatAction(Bot.NORMAL, "Let a bot play", _leaving_to_bots(seat))
        if not keeps_secrets(seat.table):
            yield SeatAction(ME, "Play on this device", _moving(seat) if seat.user_id else "")
    if hosting and not seat.invitation_path and not keeps_secrets(seat.table):
        question = f"Give {seat.name}'s seat to someone else?" if seat.user_id else ""
        is_guest = seat.user_id not in (None, user.pk)
        yield SeatAction(INVITE, "Remove" if is_guest else "Invite someone", question)


def _leaving_to_bots(seat: Seat) -> str:
    if all(other.bot for other in seat.table.seats.all() if other != seat):
        return f"Only bots will be left, so they will finish this {seat.table.kind}. Go on?"
    return ""


def _moving(seat: Seat) -> str:
    return f"{seat.name} will lose the seat on their own device. Move it here?"
