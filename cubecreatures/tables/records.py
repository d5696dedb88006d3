"""How a person has done, counted from results."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from cubecreatures.accounts.models import Profile
from cubecreatures.tables.models import Bot, Result, Table

WON = Q(outcome=Result.Outcome.WON)


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    lost: int = 0
    """Against one opponent, only the games which that opponent won."""


def results_of(profile: Profile) -> QuerySet[Result]:
    return Result.objects.filter(seat__profile=profile, by_person=True)


def record_of(profile: Profile, kind: str = "") -> Record:
    """At every kind of table, unless one is named."""
    results = results_of(profile).filter(**({"seat__table__kind": kind} if kind else {}))
    lost = Count("pk", filter=Q(outcome=Result.Outcome.LOST))
    counts = {"played": Count("pk"), "won": Count("pk", filter=WON), "lost": lost}
    return Record(**results.aggregate(**counts))


def tables_won(profile: Profile, tables: Iterable[Table]) -> set[int]:
    wins = results_of(profile).filter(WON, seat__table__in=[table.pk for table in tables])
    return set(wins.values_list("seat__table", flat=True))


def against_bots(profile: Profile) -> dict[Bot, Record]:
    """A game counts once for each level that was an opponent in it.

    A bot with a face of its own is a character, and not its level.
    """
    found = _against(profile, "bot", seat__face="")
    return {bot: found.get(bot, Record()) for bot in Bot if bot in found or bot != Bot.RANDOM}


def against_people(profile: Profile) -> dict[Profile, Record]:
    """Each other person at home."""
    found = _against(profile, "seat__profile", by_person=True)
    others = profile.owner.profiles.exclude(pk=profile.pk)
    return {other: found.get(other.pk, Record()) for other in others}


def best_hit_of(profile: Profile) -> Result | None:
    return results_of(profile).filter(best_hit__gt=0).order_by("-best_hit", "pk").first()


def _against(profile: Profile, key: str, **which: object) -> dict[object, Record]:
    """By that field of the opponents' results."""
    own = results_of(profile).filter(seat__table=OuterRef("seat__table"))
    opponents = Result.objects.filter(
        Exists(own.exclude(side=OuterRef("side"))),
        seat__table__in=profile.seats.values("table"),
        **which,
    )
    counts = opponents.values_list(key).annotate(
        played=Count("seat__table", distinct=True),
        won=Count("seat__table", distinct=True, filter=Exists(own.filter(WON))),
        lost=Count("seat__table", distinct=True, filter=WON),
    )
    return {opponent: Record(*numbers) for opponent, *numbers in counts}
