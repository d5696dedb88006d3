"""The home page, for whoever is playing on this device."""

from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list
from django.views.decorators.http import require_safe

from collection.binders.profiles import found_by
from collection.catalogue.services import current_catalogue
from collection.decks.seeing import cover_of
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_none
from cubecreatures.tables.models import LETTERS, Seat, Table
from cubecreatures.tables.records import record_of
from games.services.usual import usual_for

MOST_TABLES = 6
DRAFT_CARDS = ("091", "022", "078")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = user_or_none(request)
    context = _carry_on(user) if user else {}
    if "HX-Request" in request.headers and "seen" in request.GET:
        if request.GET["seen"] == context.get("seen", ""):
            return HttpResponse(status=204)
        return render(request, "home/carry_on.html", context)
    catalogue, usual = current_catalogue(), usual_for(request.user)
    people = list(user.profiles.all()) if user else []
    faces = {person.pk: person.face for person in people}
    context |= {
        "people": people,
        "usual": usual,
        "opponent_names": get_text_list([plan.name for plan in usual.opponents], "and"),
        "opponent_faces": [
            faces.get(plan.profile or 0)
            or plan.face
            or (LETTERS[1] if plan.user_id else plan.player)
            for plan in usual.opponents
        ],
        "cover": cover_of(usual.deck.cards, catalogue),
        "draft_cards": [catalogue[number] for number in DRAFT_CARDS],
        "found": found_by(user.profile if user else None, catalogue),
        "record": user and record_of(user.profile),
    }
    return render(request, "home/home.html", context)


def _carry_on(user: User) -> dict[str, Any]:
    """A game in which a sibling alone plays for the household is theirs to carry on."""
    unfinished = Table.objects.of(user).unfinished()
    ours = Seat.objects.filter(user=user, table__in=unfinished.filter(kind="game").order_by())
    counts = (
        ours.values("table")
        .order_by()
        .annotate(seats=Count("pk"), others=Count("profile", filter=~Q(profile=user.profile)))
    )
    siblings = counts.filter(seats=1, others=1).values("table")
    tables = list(unfinished.exclude(pk__in=siblings).prefetch_related("seats")[: MOST_TABLES + 1])
    return {
        "tables": tables[:MOST_TABLES],
        "has_more": len(tables) > MOST_TABLES,
        "seen": " ".join(f"{table.pk}.{table.version}" for table in tables),
        # A game may be started for this person on another device.
        "watches": user.devices.count() > 1,
    }
