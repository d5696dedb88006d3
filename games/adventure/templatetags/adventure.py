"""The adventure's parts of other pages."""

from typing import Any

from django import template

from cubecreatures.accounts.visitors import user_or_none
from games.adventure import services
from games.adventure.feats import WIN
from games.adventure.progress import Progress
from games.adventure.views import progress_of
from games.models import Game
from games.services.rivals import rival_of

register = template.Library()


@register.simple_tag(takes_context=True)
def adventure_progress(context: template.Context) -> Progress:
    return progress_of(context["request"])


@register.simple_tag(takes_context=True)
def adventure_result(context: template.Context, game: Game) -> dict[str, Any] | None:
    """None unless the game was this household's turn at a rival."""
    rival, user = rival_of(game), user_or_none(context["request"])
    seat = game.seat(rival.your_seat) if rival else None
    if not (rival and user and seat and seat.profile and seat.user_id == user.pk):
        return None
    progress, counts = Progress(seat.profile), services.earner_of(game, rival) is not None
    won = counts and game.winner == game.side_of(seat.letter)
    new = set(game.stars.values_list("feat", flat=True))
    return {
        "rival": rival,
        "profile": seat.profile,
        "counts": counts,
        "won": won,
        "stop": progress.stops[rival.id],
        "new": new,
        "prize": WIN in new and progress.face_in(rival.hat),
        "next": progress.next,
        "needs_help": not won and progress.needs_help(rival),
    }
