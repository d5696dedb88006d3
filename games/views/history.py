from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cubecreatures.accounts.models import User
from cubecreatures.tables.models import Status
from cubecreatures.tables.records import against_bots, tables_won
from games.services.history import games_of

GAMES_ON_A_PAGE = 20
OVER = (Status.FINISHED, Status.ABANDONED)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    user = request.user
    games = games_of(user)
    # Unfinished games come first, however old they are.
    ordered = games.alias(over=Q(status__in=OVER)).order_by("over", "-changed", "-pk")
    page = Paginator(ordered, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    profile = user.profile if isinstance(user, User) else None
    won = tables_won(profile, page) if profile else ()
    context = {
        "page": page,
        "unfinished": [game for game in page if not game.is_over],
        "over": [(game, game.pk in won) for game in page if game.is_over],
        "scores": against_bots(profile) if profile else {},
    }
    return render(request, "games/history.html", context)
