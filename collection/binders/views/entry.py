"""What the quick entry asks for."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from collection.binders.progress import Pocket, pocket_of, pockets_of
from collection.binders.services import binders_of, cards_in
from collection.catalogue.services import current_catalogue
from collection.lists import find_cards


@require_safe
def pickable(request: HttpRequest) -> HttpResponse:
    wanted, catalogue = request.GET.get("binder"), current_catalogue()
    binders = [b for b in binders_of(request.user) if not wanted or str(b.pk) == wanted]
    if binders and "held" in request.GET:
        return cards_to_tap(request, pockets_of(binders[0], catalogue), only_held=True)
    held = cards_in(binders)
    return cards_to_tap(request, [pocket_of(card, held) for card in catalogue.values()])


def cards_to_tap(
    request: HttpRequest,
    pockets: list[Pocket],
    needed: Iterable[Pocket] = (),
    only_held: bool = False,
) -> HttpResponse:
    """What someone needs comes first, and then what can be spared."""
    wanted = {pocket.card.number for pocket in needed}
    pockets = sorted(
        pockets, key=lambda p: (p.card.number not in wanted, not (only_held and p.spare))
    )
    context = {"pockets": pockets, "needed": wanted, "only_held": only_held}
    return render(request, "binders/pickable.html", context)


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    found = find_cards(request.GET.get("q", "")[:100], current_catalogue())
    return JsonResponse({"numbers": [card.number for card in found]})
