"""How each person has done."""

from typing import NamedTuple

from django.db.models import Count, F, Q

from cubecreatures.accounts.models import Profile
from cubecreatures.tables.models import Status
from games.services.history import SIDE


class Record(NamedTuple):
    played: int
    won: int


def record_of(profile: Profile) -> Record:
    """What a bot finished in someone's place is neither their win nor their loss."""
    seats = profile.seats.filter(bot="", table__kind="game", table__status=Status.FINISHED)
    won = Count("pk", filter=Q(side=F("table__game__winner")))
    return Record(**seats.annotate(side=SIDE).aggregate(played=Count("pk"), won=won))
