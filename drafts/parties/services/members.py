"""Who is at a party: the host's list, the door, moving and leaving."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cubecreatures.accounts.models import FIRST_FACES, MAX_NAME_LENGTH, Profile, User, fold
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.doors import Entrance, Expected
from cubecreatures.tables.models import Table
from cubecreatures.tables.turns import check_not_over, locked, save_change
from drafts.parties.models import Member, Party
from drafts.parties.planning import MAX_PEOPLE
from drafts.parties.services import seats

# Every colour with every look, so that no two at a party are alike.
_COLOURS, _LOOKS = zip(*(face.split("-", 1) for face in FIRST_FACES), strict=True)
FACES = [
    f"{_COLOURS[(index + shift) % len(_COLOURS)]}-{look}"
    for shift in range(len(_COLOURS))
    for index, look in enumerate(_LOOKS)
]


@contextmanager
def changing(party_id: int, host: User) -> Iterator[Party]:
    """A party has no seats, so the lock lets in its host alone."""
    with locked(Party, party_id, host) as party:
        check_not_over(party)
        yield party
        seats.find_tables(party)
        save_change(party)


def add(party_id: int, host: User, names: Sequence[str], profiles: Sequence[int] = ()) -> Party:
    with changing(party_id, host) as party:
        people = host.profiles.filter(pk__in=profiles)
        if len(people) != len(set(profiles)):
            raise Refusal("Someone you chose is no longer in your family.", "bad_profile")
        for person in people.exclude(memberships__party=party):
            user = host if person == host.profile else None
            _enrol(party, person.name, person.face, profile=person, user=user)
        for name in names:
            _enrol(party, name)
    return party


def move(party_id: int, host: User, member_id: int, number: int) -> Party:
    """To any table, or to a new one after the last."""
    with changing(party_id, host) as party:
        member, groups = _member(party, member_id), party.groups
        if not 1 <= number <= len(groups) + 1:
            raise Refusal(f"There is no table {number}.", "bad_table")
        if number != member.table:
            is_started = number <= len(party.started)
            if is_started and not seats.has_place(party.started[number - 1]):
                raise Refusal(f"Table {number} has no room. Move someone out first.", "full")
            if member.user_id != member.claimer_id:
                member.user_id, member.profile = member.claimer_id, None
            seats.stand_up(party, member)
            party.is_arranged, member.table = True, number
            if is_started:
                seats.sit_down(party, member, number)
    return party


def even_out(party_id: int, host: User) -> Party:
    with changing(party_id, host) as party:
        party.is_arranged = False
    return party


def free_name(party_id: int, host: User, member_id: int) -> Party:
    """For a name that the wrong person claimed, or whose device has died."""
    with changing(party_id, host) as party:
        member = _member(party, member_id)
        _see_off(party, member)
        member.user, member.own_device = None, False
        if member.profile and member.profile.owner_id != host.pk:
            member.profile = None
        seats.hand_over(member)
    return party


def remove(party_id: int, host: User, member_id: int) -> Party:
    with changing(party_id, host) as party:
        member = _member(party, member_id)
        _see_off(party, member)
        seats.stand_up(party, member)
        party.people.remove(member)
        member.delete()
    return party


class PartyEntrance(Entrance):
    def expects_anyone(self, table: Table) -> bool:
        return not table.is_over

    def expected(self, table: Table) -> list[Expected]:
        return [Expected(one.name, one.face) for one in table.party.people if not one.claimer_id]

    def takes_new_names(self, table: Table) -> bool:
        return len(table.party.people) < MAX_PEOPLE

    def seated_as(self, table: Table, user: User) -> str:
        ours = table.party.members_of(user)
        return next((one.name for one in ours if one.profile_id == user.profile.pk), "")

    def claim(self, table: Party, user: User, name: str) -> None:
        member = next(one for one in table.people if one.name == name)
        _give(table, member, user)
        seats.hand_over(member)
        save_change(table)

    def add(self, table: Party, user: User, name: str) -> None:
        member = _enrol(table, name)
        _give(table, member, user)
        member.save()
        seats.find_tables(table)
        save_change(table)


def _enrol(party: Party, name: str, face: str = "", **who: Profile | User | None) -> Member:
    people = party.people
    if len(people) >= MAX_PEOPLE:
        raise Refusal(f"A party is for {MAX_PEOPLE} people at most.", "too_many_people")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            f"“{name[:MAX_NAME_LENGTH]}…” is too long for a name, which has {MAX_NAME_LENGTH} "
            "characters at most. Put each name on a line of its own.",
            "bad_name",
        )
    taken, faces = {fold(one.name) for one in people}, {one.face for one in people}
    name = unused_name(checked_name(name, "player", MAX_NAME_LENGTH), taken, MAX_NAME_LENGTH, fold)
    if party.host:
        faces.add(party.host.profile.face)
    face = face or next(face for face in FACES if face not in faces)
    people.append(party.members.create(name=name, face=face, **who))
    return people[-1]


def _give(party: Party, member: Member, user: User) -> None:
    person = user.profile
    if member.profile is None or member.profile.owner_id != user.pk:
        is_taken = any(one.profile_id == person.pk for one in party.people)
        member.profile = None if is_taken else person
    member.user = user
    member.own_device = user.is_paired and member.profile == person
    if member.profile == person:
        if person.is_set_up:
            member.face = person.face
        elif user.is_guest:
            # The face that they tapped goes on with them, into the games.
            Profile.objects.filter(pk=person.pk).update(face=member.face)


def _see_off(party: Party, member: Member) -> None:
    if member.claimer_id:
        party.departures.create(user_id=member.claimer_id)


def _member(party: Party, member_id: int) -> Member:
    for member in party.people:
        if member.pk == member_id:
            return member
    raise Refusal("That person has left the party.", "no_such_member")
