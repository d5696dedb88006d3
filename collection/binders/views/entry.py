"""What the quick entry asks for."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from collection.binders.services import binders_of, cards_in
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from collection.lists import find_cards


@require_safe
def pickable(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("binder")
    binders = [b for b in binders_of(request.user) if not wanted or str(b.pk) == wanted]
    owned = by_number(cards_in(binders))
    cards = [(card, card.number in owned) for card in current_catalogue().values()]
    return render(request, "binders/pickable.html", {"cards": cards})


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    found = find_cards(request.GET.get("q", "")[:100], current_catalogue())
    return JsonResponse({"numbers": [card.number for card in found]})
