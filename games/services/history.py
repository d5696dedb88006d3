"""A household's games."""

from django.db.models import QuerySet

from cubecreatures.accounts.models import Visitor
from games.models import Game


def games_of(user: Visitor) -> QuerySet[Game]:
    """Latest first, with their seats, and without what only playing them needs."""
    games: QuerySet[Game] = Game.objects.of(user).order_by("-changed", "-pk")
    return games.defer("snapshot", "undo_points").prefetch_related("seats")
