from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from collection.cards.setfile import built_in_cards
from cubecreatures.accounts.visitors import user_or_404, user_or_guest, user_or_none
from cubecreatures.common.forms import cleaned
from cubecreatures.tables.turns import check_version, table_of
from games import engine
from games.bots.puzzles import LEVELS, THEM, YOU, Puzzle, shipped
from games.models import Game
from games.puzzles import services
from games.puzzles.models import Attempt, MissedWin
from games.puzzles.progress import Progress
from games.puzzles.screen import puzzle_screen
from games.views.playing import PageForm


class PlayerForm(forms.Form):
    # A page names its person, since the device may be someone else's when it is sent.
    profile = forms.IntegerField(required=False)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = user_or_none(request)
    progress = Progress(user.profile if user else None)
    levels = []
    for level in LEVELS:
        ids = {puzzle.id for puzzle in shipped().values() if puzzle.level == level}
        levels.append((level, len(ids & progress.solved), len(ids), progress.nearest(level)))
    offers = [
        ("Next puzzle", "sun", progress.next),
        ("Puzzle of the day", "sky", progress.today),
    ]
    context = {
        "progress": progress,
        "levels": levels,
        "offers": [(*offer, _guards(offer[-1])) for offer in offers],
    }
    return render(request, "puzzles/home.html", context)


def _guards(puzzle: Puzzle) -> list[object]:
    """The front Creature of each side, as a picture of the puzzle."""
    cards = built_in_cards()
    game = engine.from_position(puzzle.position, cards)
    return [cards[game.board[spot].card] for seat in (YOU, THEM) for spot in game.field(seat)[:1]]


@require_POST
def start(request: HttpRequest, key: str) -> HttpResponse:
    pk = cleaned(PlayerForm(request.POST))["profile"]
    user = user_or_guest(request) if key in shipped() and pk is None else user_or_404(request)
    profile = user.profile if pk is None else get_object_or_404(user.profiles, pk=pk)
    return redirect(services.start(profile, key))


@require_safe
def table(request: HttpRequest, pk: int) -> HttpResponse:
    attempt = table_of(Attempt, pk, request.user)
    if "version" in request.GET:
        since = cleaned(PageForm(request.GET))["version"]
        return JsonResponse(puzzle_screen(request, attempt, since))
    context = {"table": attempt, "screen": puzzle_screen(request, attempt, None)}
    return render(request, "puzzles/table.html", context)


@require_POST
def move(request: HttpRequest, pk: int) -> HttpResponse:
    page = cleaned(PageForm(request.POST))
    attempt = services.make_move(pk, request.user, page["version"], page["move"])
    return JsonResponse(puzzle_screen(request, attempt, page["version"]))


@require_POST
def again(request: HttpRequest, pk: int) -> HttpResponse:
    version = cleaned(PageForm(request.POST))["version"]
    attempt = services.start_again(pk, request.user, version)
    return JsonResponse(puzzle_screen(request, attempt, version))


@require_safe
def hint(request: HttpRequest, pk: int) -> HttpResponse:
    attempt = table_of(Attempt, pk, request.user)
    check_version(attempt, cleaned(PageForm(request.GET))["version"])
    return JsonResponse(services.hint(attempt, request.user)._asdict())


@require_safe
def after_game(request: HttpRequest, pk: int) -> HttpResponse:
    """For a result's panel. It asks again while the search goes on."""
    game = table_of(Game, pk, request.user)
    own = MissedWin.objects.filter(seat__in=game.seats_of(request.user))
    missed = list(own.select_related("profile"))
    if any(search.wake_at for search in missed):
        return render(request, "puzzles/looking.html", {"game": game, "again": True})
    return render(request, "puzzles/missed_wins.html", {"missed_wins": missed})
