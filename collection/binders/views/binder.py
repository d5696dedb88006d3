"""The binder itself: its pockets, its counts, its lists."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from collection.binders import changes, lists, services
from collection.binders.models import Binder, Count
from collection.binders.progress import SHOWS, Pocket, main_set_in, pocket_of, pockets_of
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page, token_of
from collection.binders.views.progress import bars, headline
from collection.cards.card import Catalogue
from collection.cards.cardmap import is_foil, number_of
from collection.catalogue.search import CardSearch
from collection.catalogue.services import card_numbered, current_catalogue
from cubecreatures.common.forms import cleaned
from cubecreatures.common.once import is_repeat, redraws_on_repeat
from cubecreatures.common.sharing import new_token

SHOWCASE = ("001", "015", "017")


class StepForm(forms.Form):
    key = forms.CharField(max_length=32)
    by = forms.TypedChoiceField(choices=[(1, "plus"), (-1, "minus")], coerce=int)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    context = _album(request, pockets_of(binder, catalogue), catalogue)
    context |= {"token": new_token(), "showcase": [catalogue[number] for number in SHOWCASE]}
    return page(request, "home", binder, context)


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    binder, catalogue = services.linked_binder(token), current_catalogue()
    pockets = pockets_of(binder, catalogue)
    context = _album(request, pockets, catalogue) | bars(pockets)
    context |= {"binder": binder, "here": "?", "visiting": True}
    return render(request, "binders/shared.html", context)


@require_safe
def checklist(request: HttpRequest) -> HttpResponse:
    binder = chosen(request)
    pockets = pockets_of(binder, current_catalogue())
    context = _listed(request, pockets) | {"main": main_set_in(pockets)}
    return page(request, "checklist", binder, context)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    return lists.export(chosen(request), request.GET.get("format", "txt"), _show(request))


@require_safe
def copies(request: HttpRequest, number: str) -> HttpResponse:
    card, binders = card_numbered(number), list(services.binders_of(request.user))
    counts = Count.objects.filter(binder__in=binders, key__startswith=number)
    pockets: list[tuple[Binder | None, Pocket]] = [
        (binder, pocket_of(card, {c.key: c.copies for c in counts if c.binder_id == binder.pk}))
        for binder in binders
    ]
    context = {"pockets": pockets or [(None, pocket_of(card, {}))]}
    return render(request, "binders/copies.html", context)


@redraws_on_repeat
@require_POST
def step(request: HttpRequest) -> HttpResponse:
    """Plus or minus. Only the numbers are sent back, so the buttons stay under a fast finger."""
    data, binder = cleaned(StepForm(request.POST)), chosen_for_saving(request)
    if not is_repeat(request):
        changes.adjust(binder, {data["key"]: data["by"]})
    catalogue = current_catalogue()
    pockets = pockets_of(binder, catalogue)
    context = {
        "pocket": next(p for p in pockets if p.card.number == number_of(data["key"])),
        "foil": is_foil(data["key"]),
        # A page from before the visitor had a binder doesn't know its id.
        "binder": binder if request.POST.get("binder") else None,
    }
    # A card's own page shows no list, and has no progress to update.
    extra = headline(pockets, catalogue) if "show" in request.POST else {}
    return render(request, "binders/stepped.html", context | extra)


@require_POST
def starter_set(request: HttpRequest) -> HttpResponse:
    binder = chosen_for_saving(request)
    entry = changes.add_starter_set(binder, token_of(request, "token"))
    messages.success(request, f"The Starter Set is in: {sum(entry.cards.values())} cards!")
    return go_to(request, binder.get_absolute_url())


def _show(request: HttpRequest) -> str:
    return show if (show := request.GET.get("show")) in SHOWS else "all"


def _listed(request: HttpRequest, pockets: list[Pocket]) -> dict[str, Any]:
    show = _show(request)
    shown = [pocket for pocket in pockets if show == "all" or pocket.listed(show)]
    return {"pockets": shown, "show": show, "shows": SHOWS}


def _album(request: HttpRequest, pockets: list[Pocket], catalogue: Catalogue) -> dict[str, Any]:
    context, search = _listed(request, pockets), CardSearch(request.GET, catalogue, None)
    listed = {pocket.card.number: pocket for pocket in context["pockets"]}
    found = [listed[card.number] for card in search.cards() if card.number in listed]
    by_set = groupby(found, lambda pocket: "" if search.reorders() else pocket.card.set)
    context |= {"pockets": found, "pages": [(name, list(some)) for name, some in by_set]}
    return context | headline(pockets, catalogue) | {"search": search}
