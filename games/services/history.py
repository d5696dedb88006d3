"""A household's games."""

from django.db.models import OuterRef, QuerySet, Subquery

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.kinds import Standing
from games.models import Game, MoveRow
from games.services.storing import ROW_FORMAT, upgraded


def games_of(user: Visitor) -> QuerySet[Game]:
    """Latest first, with their seats, and without what only playing them needs."""
    games: QuerySet[Game] = Game.objects.of(user).order_by("-changed", "-pk")
    return games.defer("snapshot", "undo_points").prefetch_related("seats")


def standings(ids: list[int]) -> dict[int, Standing]:
    """From a spectator's latest view, which keeps secret who is asked for a Reaction."""
    latest = MoveRow.objects.filter(game=OuterRef("pk")).order_by("-version").values("pk")[:1]
    row_ids = Game.objects.filter(pk__in=ids).values(row=Subquery(latest))
    rows = MoveRow.objects.filter(pk__in=row_ids, format__lte=ROW_FORMAT).defer("events", "hands")
    return {
        row.game_id: Standing(
            row.view["decider"] or row.view["turn"],
            {player["seat"]: len(player["pile"]) for player in row.view["players"]},
        )
        for row in upgraded(rows)
    }
