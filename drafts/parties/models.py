from functools import cached_property
from typing import NamedTuple

from django.db import models
from django.db.models import Q, QuerySet

from cubecreatures.accounts.models import MAX_FACE_LENGTH, MAX_NAME_LENGTH, Profile, User, Visitor
from cubecreatures.tables.models import Seat, Table
from drafts.models import Draft
from drafts.rules import DEFAULT_PACKS_EACH, Source


class Group(NamedTuple):
    """Those at one of the room's tables, with their draft once it has started."""

    number: int
    members: list["Member"]
    draft: Draft | None


class Party(Table):
    """It has members in place of seats. Its share link is the big screen."""

    # What each of its drafts starts with.
    source = models.CharField(max_length=10, default=Source.SIMULATED.value)
    pairs = models.PositiveSmallIntegerField()
    equal_picks = models.BooleanField(default=False)
    packs_each = models.PositiveSmallIntegerField(null=True)
    odds = models.JSONField()
    # The host has moved someone, so the tables are no longer evened out unasked.
    is_arranged = models.BooleanField(default=False)
    drafts = models.ManyToManyField(Draft, related_name="parties")

    @cached_property
    def people(self) -> list["Member"]:
        return list(self.members.select_related("seat", "profile"))

    @cached_property
    def started(self) -> list[Draft]:
        """The drafts of tables 1, 2 and so on."""
        return list(self.drafts.order_by("pk").prefetch_related("seats"))

    @property
    def groups(self) -> list[Group]:
        drafts = dict(enumerate(self.started, 1))
        return [
            Group(number, [one for one in self.people if one.table == number], drafts.get(number))
            for number in sorted({*drafts, *(one.table for one in self.people)})
        ]

    @property
    def packs_to_bring(self) -> int:
        if self.source == Source.SIMULATED:
            return 0
        return sum(len(group.members) * self._packs_each_at(group) for group in self.groups)

    def _packs_each_at(self, group: Group) -> int:
        if group.draft:
            return group.draft.packs_each
        size = min(max(len(group.members), min(DEFAULT_PACKS_EACH)), max(DEFAULT_PACKS_EACH))
        return self.packs_each or DEFAULT_PACKS_EACH[size]

    def members_of(self, user: Visitor) -> list["Member"]:
        return [one for one in self.people if user.pk and one.claimer_id == user.pk]


class Member(models.Model):
    """Someone at a party. Until their name is claimed, they play on the host's device."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="members")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    face = models.CharField(max_length=MAX_FACE_LENGTH)
    # Who claimed the name at the door.
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="memberships")
    profile = models.ForeignKey(Profile, models.SET_NULL, null=True, related_name="memberships")
    own_device = models.BooleanField(default=False)
    # Counted from 1, and 0 while one is being found.
    table = models.PositiveSmallIntegerField(default=0)
    seat = models.OneToOneField(Seat, models.SET_NULL, null=True, related_name="member")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name

    @property
    def claimer_id(self) -> int | None:
        """A seat can change hands at its own table too, and then the seat is right."""
        host_id = self.party.host_id
        if self.seat is None or self.seat.user_id == self.user_id:
            return self.user_id
        return None if self.seat.user_id == host_id else self.seat.user_id


def parties_of(user: Visitor) -> QuerySet[Party]:
    """Those that this person hosts or has joined, latest first."""
    if not isinstance(user, User):
        return Party.objects.none()
    joined = Member.objects.filter(Q(user=user) | Q(seat__in=user.seats.values("pk")))
    return Party.objects.filter(Q(host=user) | Q(pk__in=joined.values("party"))).order_by("-pk")
