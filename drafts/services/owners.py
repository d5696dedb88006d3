"""Whose the real cards are. An owner is a name, since Gran's cards may come without Gran."""

from cubecreatures.accounts.models import Visitor
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat, Status
from drafts.models import MAX_OWNER_LENGTH, Draft
from drafts.rules import NOBODY, Copy

HOST = "The host"


def usual_owner(draft: Draft, seat: Seat) -> str:
    """Whose real cards at this seat are, unless someone says otherwise."""
    if seat.is_open:
        return "" if draft.status == Status.WAITING else seat.plain_name
    return host_name(draft) if seat.user_id is None else seat.name


def host_name(draft: Draft) -> str:
    """The name that they play by, if they play."""
    if (host := draft.host) is None:
        return HOST
    if seats := [seat for seat in draft.household_seats(host) if seat.profile_id]:
        return min(seats, key=lambda seat: seat.profile_id or 0).name
    if host.profile.is_set_up:
        return host.profile.name
    return HOST if host.is_guest else host.username


def name_the_host(draft: Draft) -> None:
    """A host who had no name may since have taken a seat, or signed up."""
    is_nameless = HOST in (*draft.owners, *(pack.owner for pack in draft.opened))
    if is_nameless and (name := host_name(draft)) != HOST:
        rename(draft, HOST, name)


def real_copies(draft: Draft) -> set[Copy]:
    position = draft.position
    return {copy for copy in (*position.entered, *position.picked) if copy.owner != NOBODY}


def known_owners(draft: Draft) -> list[str]:
    names = {copy.owner for copy in real_copies(draft)}
    names.update(usual_owner(draft, seat) for seat in draft.seats.all())
    return sorted(names - {NOBODY}, key=str.casefold)


def typed_owner(draft: Draft, name: str) -> str:
    """“kim” is Kim, if Kim is known. Nothing typed is nobody."""
    if not name.strip():
        return NOBODY
    name, known = checked_name(name, "card owner", MAX_OWNER_LENGTH), known_owners(draft)
    alike = (other for other in known if other.casefold() == name.casefold())
    return name if name in known else next(alike, name)


def table_owners(draft: Draft, seat: Seat) -> list[str]:
    """Whose the cards on the table may be, at a seat that has changed hands. The likeliest is
    first."""
    before = draft.seat_changes.filter(letter=seat.letter).exclude(former_user=None)
    names = [draft.owners[seat.index], usual_owner(draft, seat)]
    return list(dict.fromkeys([*names, *(change.former_name for change in before)]))


def rename(draft: Draft, old: str, new: str) -> None:
    """Every card of one owner becomes another's. The caller saves the draft."""
    draft.owners = [new if owner == old else owner for owner in draft.owners]
    for pack in draft.opened:
        copies = pack.copies
        if not pack.simulated and old in (pack.owner, *(copy.owner for copy in copies)):
            pack.owner = new if pack.owner == old else pack.owner
            pack.hold([copy._replace(owner=new) if copy.owner == old else copy for copy in copies])
    for pick in draft.log:
        for copy in pick.pair:
            if copy.owner == old:
                pick.put(copy, copy._replace(owner=new))


class Rights:
    """The host corrects any card. Others correct those in their name, and those at their seat
    that aren't in another player's."""

    def __init__(self, draft: Draft, user: Visitor) -> None:
        self._is_host = draft.is_hosted_by(user)
        seats = draft.household_seats(user)
        self._seats = {seat.index for seat in seats}
        self._own = {seat.name for seat in seats}
        self._own.update(pick.name for pick in draft.log if pick.user_id == user.pk)
        self._players = {seat.name for seat in draft.seats.all()} | {host_name(draft)}
        self._players.update(pick.name for pick in draft.log)
        self._players.update(pack.holder for pack in draft.opened if pack.holder)

    def cover(self, seat: int, owner: str) -> bool:
        is_brought = seat in self._seats and owner not in self._players
        return self._is_host or owner in self._own or is_brought

    def check(self, seat: int, owner: str) -> None:
        if not self.cover(seat, owner):
            raise Refusal("Only a card's owner or the host can fix it.", "not_your_card")
