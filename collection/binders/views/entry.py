"""What the quick entry asks for."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from collection.binders.progress import pocket_of
from collection.binders.services import binders_of, cards_in
from collection.catalogue.services import current_catalogue
from collection.lists import find_cards


@require_safe
def pickable(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("binder")
    binders = [b for b in binders_of(request.user) if not wanted or str(b.pk) == wanted]
    held = cards_in(binders)
    pockets = [pocket_of(card, held) for card in current_catalogue().values()]
    # Only what a binder holds can be given away.
    offered = [
        (pocket, [c for c in pocket.finishes if c.number or "held" not in request.GET])
        for pocket in pockets
    ]
    return render(request, "binders/pickable.html", {"offered": offered})


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    found = find_cards(request.GET.get("q", "")[:100], current_catalogue())
    return JsonResponse({"numbers": [card.number for card in found]})
