"""A household's games."""

from django.db.models import OuterRef, QuerySet, Subquery

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.kinds import Standing
from games.models import Game, Mode, MoveRow, Purpose
from games.services.storing import ROW_FORMAT, upgraded

_PURPOSES = {Purpose.GUIDED.value: "Learning to play", Purpose.ADVENTURE.value: "Adventure"}


def games_of(user: Visitor) -> QuerySet[Game]:
    """Latest first, with their seats, and without what only playing them needs."""
    games: QuerySet[Game] = Game.objects.of(user).order_by("-changed", "-pk")
    return games.defer("snapshot", "undo_points").prefetch_related("seats")


def standings(ids: list[int]) -> dict[int, Standing]:
    """From a spectator's latest view, which keeps secret who is asked for a Reaction."""
    latest = MoveRow.objects.filter(game=OuterRef("pk")).order_by("-version").values("pk")[:1]
    games = Game.objects.filter(pk__in=ids)
    row_ids = games.values(row=Subquery(latest))
    rows = MoveRow.objects.filter(pk__in=row_ids, format__lte=ROW_FORMAT).defer("events", "hands")
    ways = {
        pk: _PURPOSES.get(purpose, Mode(mode).label)
        for pk, purpose, mode in games.values_list("pk", "purpose", "mode")
    }
    return {
        row.game_id: Standing(
            row.view["decider"] or row.view["turn"],
            {player["seat"]: len(player["pile"]) for player in row.view["players"]},
            ways.get(row.game_id, ""),
        )
        for row in upgraded(rows)
    }
