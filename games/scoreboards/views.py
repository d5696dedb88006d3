from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.cards.card import CardType
from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.tables.turns import table_of, watched
from games.forms import deck_by_key, deck_key
from games.models import Mode
from games.scoreboards import services
from games.scoreboards.forms import NewScoreboardForm, SinceForm, StepForm
from games.scoreboards.models import Scoreboard
from games.scoreboards.page.screen import screen_of

LAST_CHOICES = "last_scoreboard"
LATEST_SHOWN = 6


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request, NewScoreboardForm(request.user, request.POST))
    form = NewScoreboardForm.asked_for(request, request.session.get(LAST_CHOICES, {}))
    latest = services.scoreboards_of(request.user)[:LATEST_SHOWN]
    return render(request, "scoreboards/new.html", {"form": form, "latest": latest})


@require_POST
def from_deck(request: HttpRequest) -> HttpResponse:
    """With whoever played last on this device."""
    deck_by_key(request.user, key := deck_key(request.POST))
    last = NewScoreboardForm.asked_for(request, request.session.get(LAST_CHOICES, {}))
    return _start(
        request, NewScoreboardForm(request.user, _choices(last) | {"deck": key or "starter"})
    )


def _choices(form: NewScoreboardForm) -> dict[str, Any]:
    return {field.name: field.value() for field in form if field.name != "winner"}


def _start(request: HttpRequest, form: NewScoreboardForm) -> HttpResponse:
    if form.is_valid():
        data = form.cleaned_data
        with refusals_on(form):
            user = user_or_guest(request)
            started = services.start(
                user, data["seats"], data["mode"], data["deck"], data["winner"]
            )
            request.session[LAST_CHOICES] = _choices(form)
            return redirect(started)
    return render(request, "scoreboards/new.html", {"form": form}, status=400)


@require_POST
def from_draft(request: HttpRequest, pk: int) -> HttpResponse:
    mode = request.POST.get("mode", Mode.STANDARD)
    return redirect(services.from_draft(pk, user_or_404(request), mode))


@require_POST
def again(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(services.play_again(pk, user_or_404(request)))


def _show(request: HttpRequest, scoreboard: Scoreboard, seated: bool) -> HttpResponse:
    """The page; or, for a page that gives its version, its next screen."""
    since = cleaned(SinceForm(request.GET))["version"]
    screen = screen_of(request, scoreboard, since, seated)
    if since is not None:
        return JsonResponse(screen)
    kinds = (CardType.CREATURE, CardType.UPGRADE) if seated else ()
    cards = scoreboard.catalogue.values()
    hosting = seated and scoreboard.is_hosted_by(request.user)
    own = scoreboard.seats_of(request.user) if seated else []
    context = {
        "table": scoreboard,
        "seated": seated,
        "hosting": hosting,
        "showing": own[0].letter if len(own) == 1 and (own[0].is_apart or not hosting) else "round",
        # The invitation is wanted at once, and no longer when the game has gone on without it.
        "invites": hosting
        and not scoreboard.is_over
        and any(seat.invitation_path for seat in scoreboard.seats.all())
        and not scoreboard.rows.filter(version=scoreboard.version).exists(),
        "screen": screen,
        "cards": [card for card in cards if card.playable and card.type in kinds],
        "numbers": [card.number for card in cards],
    }
    return render(request, "scoreboards/table.html", context)


@require_safe
def table(request: HttpRequest, pk: int) -> HttpResponse:
    return _show(request, table_of(Scoreboard, pk, request.user), seated=True)


@require_safe
def watch(request: HttpRequest, token: str) -> HttpResponse:
    return _show(request, watched(Scoreboard, token), seated=False)


@require_POST
def step(request: HttpRequest, pk: int) -> HttpResponse:
    sent = cleaned(StepForm(request.POST))
    scoreboard = services.take_step(pk, request.user, sent["version"], sent["step"])
    return JsonResponse(screen_of(request, scoreboard, sent["version"], seated=True))
