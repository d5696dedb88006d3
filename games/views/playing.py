"""The page on which a game is played, watched and replayed."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cubecreatures.common.forms import cleaned
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.turns import check_version, table_of, watched
from games import services
from games.models import Game
from games.presentation.screen import live_screen, replay_screen
from games.presentation.viewer import SPECTATOR, Viewer, viewer_of


class PageForm(forms.Form):
    """What a page says about itself: its version, and whose side and hand it shows."""

    version = forms.IntegerField()
    bottom = forms.CharField(required=False)
    lifted = forms.BooleanField(required=False)
    move = forms.CharField(required=False)


class ReplayForm(forms.Form):
    step = forms.IntegerField(required=False)
    story = forms.BooleanField(required=False)


def _page(fields: QueryDict) -> dict[str, Any]:
    return cleaned(PageForm(fields))


def _viewer(request: HttpRequest, game: Game, page: dict[str, Any]) -> Viewer:
    return viewer_of(game, request.user, page["bottom"], page["lifted"])


def _shows_decider(request: HttpRequest, page: dict[str, Any], game: Game) -> bool:
    """Nothing is played for someone who has yet to lift the curtain."""
    return _viewer(request, game, page).seat == game.decider


def _update(request: HttpRequest, game: Game, page: dict[str, Any], seated: bool) -> HttpResponse:
    viewer = _viewer(request, game, page) if seated else SPECTATOR
    screen = live_screen(request, game, viewer, page["version"], page["bottom"])
    return JsonResponse(screen)


def _show(request: HttpRequest, game: Game, seated: bool) -> HttpResponse:
    """The page; or, for a page that gives its version, what has changed."""
    context = {"table": game, "seated": seated}
    if not game.is_dealt:
        return render(request, "games/playing/waiting.html", context)
    if "version" in request.GET:
        return _update(request, game, _page(request.GET), seated)
    viewer = viewer_of(game, request.user) if seated else SPECTATOR
    screen = live_screen(request, game, viewer, since=None)
    return render(request, "games/playing/play.html", context | {"screen": screen})


@require_safe
def table(request: HttpRequest, pk: int) -> HttpResponse:
    return _show(request, table_of(Game, pk, request.user), seated=True)


@require_safe
def watch(request: HttpRequest, token: str) -> HttpResponse:
    return _show(request, watched(Game, token), seated=False)


@require_POST
def move(request: HttpRequest, pk: int) -> HttpResponse:
    page = _page(request.POST)
    is_shown = partial(_shows_decider, request, page)
    game = services.make_move(pk, request.user, page["version"], page["move"], is_shown)
    return _update(request, game, page, seated=True)


@require_POST
def catch_up(request: HttpRequest, pk: int) -> HttpResponse:
    """What has changed, for a player's page. It is a POST since it makes their forced moves."""
    page = _page(request.POST)
    game = services.catch_up(pk, request.user, partial(_shows_decider, request, page))
    if not game.is_dealt:
        raise Refusal("This game hasn't started yet.", "not_started")
    return _update(request, game, page, seated=True)


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    page = _page(request.POST)
    return _update(request, services.undo(pk, request.user, page["version"]), page, seated=True)


@require_safe
def hint(request: HttpRequest, pk: int) -> HttpResponse:
    game = table_of(Game, pk, request.user)
    # A stale page on a shared device would be told about the next player's hand.
    check_version(game, _page(request.GET)["version"])
    return JsonResponse(services.hint(game, request.user)._asdict())


@require_safe
def players(request: HttpRequest, pk: int) -> HttpResponse:
    game = table_of(Game, pk, request.user)
    context = {"table": game, "hosting": game.is_hosted_by(request.user)}
    return render(request, "games/playing/players.html", context)


@require_safe
def replay(request: HttpRequest, pk: int) -> HttpResponse:
    game = table_of(Game, pk, request.user)
    if not game.is_dealt:
        return redirect(game)
    viewer = viewer_of(game, request.user)
    asked = cleaned(ReplayForm(request.GET))
    is_update = request.headers.get("Accept") == "application/json"
    with_story = asked["story"] or not is_update
    screen = replay_screen(request, game, viewer, asked["step"] or 0, with_story)
    if is_update:
        return JsonResponse(screen)
    return render(request, "games/playing/replay.html", {"table": game, "screen": screen})
