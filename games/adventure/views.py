from itertools import groupby

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404, user_or_guest, user_or_none
from cubecreatures.common.forms import cleaned
from games.adventure import services
from games.adventure.progress import Progress
from games.bots.rivals import LANDS
from games.models import Mode
from games.services.rivals import rivals_met


class PlayerForm(forms.Form):
    # A page names its person, since the device may be someone else's when it is sent.
    profile = forms.IntegerField(required=False)
    easier = forms.BooleanField(required=False)


def progress_of(request: HttpRequest) -> Progress:
    user = user_or_none(request)
    return Progress(user.profile if user else None)


@require_safe
def path_map(request: HttpRequest) -> HttpResponse:
    progress = progress_of(request)
    by_land = groupby(progress.stops.values(), lambda stop: stop.rival.land)
    lands = [(land, LANDS[land], list(stops)) for land, stops in by_land]
    context = {"progress": progress, "lands": lands, "next": progress.next}
    return render(request, "adventure/map.html", context)


@require_safe
def meet(request: HttpRequest, key: str) -> HttpResponse:
    rival, progress = services.rival_called(key), progress_of(request)
    rules, catalogue, profile = rival.ruleset(), current_catalogue(), progress.profile
    sides: dict[str, list[object]] = {side: [] for side in rules.goals}
    for seat, player in zip(rules.seats, rival.line_up, strict=True):
        sides[rules.side[seat]].append(player)
    in_play = dict.fromkeys(rules.cards_in_play(rival.deck(catalogue), catalogue))
    games = services.games_under_way(profile, rival) if profile else ()
    context = {
        "rival": rival,
        "profile": profile,
        "stop": progress.stops[key],
        "way": "First game" if rival.first_game else Mode(rival.mode).label,
        "sides": [(players, rules.goals[side]) for side, players in sides.items()],
        "prize": progress.face_in(rival.hat),
        "needs_help": progress.needs_help(rival),
        "under_way": any(not services.is_easier(game, rival) for game in games),
        "is_met": rival in rivals_met(request.user),
        "cards": [catalogue[number] for number in in_play],
    }
    return render(request, "adventure/rival.html", context)


@require_POST
def play(request: HttpRequest, key: str) -> HttpResponse:
    rival, sent = services.rival_called(key), cleaned(PlayerForm(request.POST))
    user = user_or_guest(request)
    game, _ = services.play(user, services.player_of(user, sent["profile"]), rival, sent["easier"])
    return redirect(game)


@require_POST
def wear(request: HttpRequest, key: str) -> HttpResponse:
    rival, sent = services.rival_called(key), cleaned(PlayerForm(request.POST))
    services.wear_hat(services.player_of(user_or_404(request), sent["profile"]), rival)
    messages.success(request, "It suits you!")
    return redirect("adventure:map")


@require_POST
def copy(request: HttpRequest, key: str) -> HttpResponse:
    rival = services.rival_called(key)
    return redirect("decks:build", services.copy_deck(user_or_guest(request), rival).pk)
