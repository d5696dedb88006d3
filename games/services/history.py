"""A person's games, and how they have done against each bot."""

from typing import NamedTuple

from django.db.models import Case, Count, Exists, F, OuterRef, QuerySet, Value, When

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import LETTERS, Bot, Seat, Status
from games.engine import side_of
from games.models import Game, Mode

# A seat's side, for the database to count with: a long history then stays quick.
SIDE = Case(
    *(
        When(table__game__mode=Mode.TEAM, letter=letter, then=Value(side))
        for letter in LETTERS
        if (side := side_of(Mode.TEAM, letter)) != letter
    ),
    default=F("letter"),
)


class Score(NamedTuple):
    bot: Bot
    games: int
    wins: int


def games_of(user: Visitor) -> QuerySet[Game]:
    """Latest first, with their seats, and without what only playing them needs."""
    games: QuerySet[Game] = Game.objects.of(user).order_by("-changed", "-pk")
    return games.defer("snapshot", "undo_points").prefetch_related("seats")


def own_sides(game: Game, user: Visitor) -> set[str]:
    """What a bot finished in someone's place is neither their win nor their loss."""
    return {game.side_of(seat.letter) for seat in game.seats_of(user) if not seat.bot}


def scores_of(user: Visitor) -> list[Score]:
    """A finished game counts once for each level of bot that was an opponent in it."""
    own = Seat.objects.filter(table=OuterRef("table"), user=user.pk, bot="").annotate(side=SIDE)
    opponents = (
        Seat.objects.filter(table__in=Game.objects.of(user).filter(status=Status.FINISHED))
        .annotate(side=SIDE)
        .filter(Exists(own), ~Exists(own.filter(side=OuterRef("side"))), user=None)
    )
    won = Exists(own.filter(side=F("table__game__winner")))
    by_bot = opponents.order_by().values("bot")
    counts = by_bot.annotate(
        games=Count("table", distinct=True), wins=Count("table", distinct=True, filter=won)
    )
    found = {row["bot"]: (row["games"], row["wins"]) for row in counts}
    return [Score(bot, *found.get(bot, (0, 0))) for bot in Bot if bot in found or bot != Bot.RANDOM]
