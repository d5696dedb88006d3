"""Every way to start a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders.profiles import open_own_binder
from cubecreatures.accounts import devices
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.tables.models import Status
from cubecreatures.tables.turns import table_of
from drafts.models import Draft
from games.forms import ModeForm, NewGameForm, deck_by_key, deck_key
from games.models import Game, Mode
from games.services import sequels, start_game
from games.services.guide import start_guided_game
from games.services.offers import ways_for
from games.services.usual import usual_for


def _last_choices_key(user: Visitor) -> str:
    return f"last_game_{user.profile.pk}" if isinstance(user, User) else ""


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = NewGameForm.asked_for(
            request, request.session.get(_last_choices_key(request.user), {})
        )
    elif (form := NewGameForm(request.user, request.POST)).is_valid():
        data = form.cleaned_data
        with refusals_on(form):
            user = user_or_guest(request)
            game = start_game(
                user,
                data["deck"].cards,
                data["deck"].name,
                data["mode"],
                data["seats"],
                data["first_game"],
                data["open_hands"],
            )
            request.session[_last_choices_key(user)] = {field.name: field.value() for field in form}
            _hand_over(request, user, game)
            return redirect(game)
    return render(request, "games/new.html", {"form": form}, status=400 if form.errors else 200)


def _hand_over(request: HttpRequest, user: User, game: Game) -> None:
    """Whoever sets up a game for others, some on their own devices, leaves this one to the rest."""
    shared = (seat.profile for seat in game.household_seats(user) if not seat.is_apart)
    if not game.seats_of(user) and (person := next(filter(None, shared), None)):
        devices.become(user, person)
        open_own_binder(request, person)


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    key, mode = deck_key(request.POST), request.POST.get("mode", Mode.STANDARD)
    # Only the home page's own button shows who else would be dealt in.
    usual = usual_for(request.user, only_bots=bool(key) or mode != Mode.STANDARD)
    deck = deck_by_key(request.user, key) if key else usual.deck
    return redirect(start_game(user_or_guest(request), deck.cards, deck.name, mode, usual.seats))


@require_POST
def guided(request: HttpRequest) -> HttpResponse:
    return redirect(start_guided_game(user_or_guest(request)))


@require_POST
def rematch(request: HttpRequest, pk: int) -> HttpResponse:
    game, _ = sequels.rematch(pk, user_or_404(request))
    return redirect(game)


@require_POST
def from_draft(request: HttpRequest, pk: int) -> HttpResponse:
    mode = cleaned(ModeForm(request.POST))["mode"]
    game, _ = sequels.play_draft(pk, user_or_404(request), mode)
    return redirect(game)


@require_safe
def draft_modes(request: HttpRequest, pk: int) -> HttpResponse:
    draft = table_of(Draft, pk, request.user)
    latest = sequels.latest_sequel(draft)
    boards = draft.scoreboards.filter(status=Status.PLAYING).order_by("pk")
    context = {
        "draft": draft,
        "ways": ways_for(len(draft.seats.all())),
        "begun": latest if latest and not latest.is_over else None,
        "scoreboard": boards.last() if draft.household_seats(request.user) else None,
    }
    return render(request, "games/draft_modes.html", context)
