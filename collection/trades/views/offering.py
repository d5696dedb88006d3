"""Tapping cards into an offer, or into a swap with a friend who doesn't use the site."""

import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from collection.binders import changes
from collection.binders.lists import read_cards
from collection.binders.models import FIRST_SHARED_NAME, Binder
from collection.binders.services import binder_of, linked_binder
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page_context
from collection.binders.views.doubting import ask_first
from collection.binders.views.entry import cards_to_tap
from collection.binders.warnings import warnings_for
from collection.cards.cardmap import CardMap
from collection.catalogue.services import current_catalogue
from collection.trades import services
from collection.trades.matching import match_of
from cubecreatures.common import limits

looks_or_sends = require_http_methods(["GET", "HEAD", "POST"])


@looks_or_sends
def with_link(request: HttpRequest, token: str) -> HttpResponse:
    other = linked_binder(token)
    return _offer(request, other, "" if services.owns(request.user, other) else token)


@looks_or_sends
def with_sibling(request: HttpRequest, pk: int) -> HttpResponse:
    return _offer(request, binder_of(request.user, pk), "")


@looks_or_sends
def swap(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _draw(request, chosen(request), None)
    binder, give, get = _sent(request)
    changes.swap(binder, give, get)
    messages.success(request, "It's a trade! Your binder is up to date.")
    return go_to(request, f"{reverse('binders:history')}?binder={binder.pk}")


def _offer(request: HttpRequest, other: Binder, link: str) -> HttpResponse:
    if request.method != "POST":
        if (binder := chosen(request)) == other:
            return redirect(f"{reverse('trades:home')}?binder={other.pk}")
        return _draw(request, binder, other)
    binder, give, get = _sent(request)
    limits.spend(request, limits.OFFERS)
    trade = services.offer(binder, other, give, get, link)
    return go_to(request, f"{trade.get_absolute_url()}?side=sender")


def _sent(request: HttpRequest) -> tuple[Binder, CardMap, CardMap]:
    texts = (request.POST.get(side) for side in ("give", "get"))
    give, get = (read_cards(text, current_catalogue()) if text else {} for text in texts)
    binder = chosen(request)
    changes.check_exchange(give, get)
    ask_first(request, warnings_for(binder, give, get))
    return binder or chosen_for_saving(request), give, get


def _draw(request: HttpRequest, binder: Binder | None, other: Binder | None) -> HttpResponse:
    match = match_of(binder, other)
    if (side := request.GET.get("cards")) == "give":
        return cards_to_tap(request, match.ours, match.they_need if other else (), only_held=True)
    if side and other:
        return cards_to_tap(request, match.theirs, match.we_need, only_held=True)
    if side:
        # A friend who isn't on the site may have any card.
        return cards_to_tap(request, match.ours, [p for p in match.ours if not p.total])
    suggested = match.fair_swap() if "fair" in request.GET else {}
    key = f"{request.path}{binder.pk if binder else '{visitor}'}"
    context = page_context(request, binder)
    has_cards = {
        "get": not other or any(pocket.total for pocket in match.theirs),
        "give": any(pocket.total for pocket in match.ours),
    }
    context["sides"] = [
        (side, f"{key}-{side}", json.dumps(dict.fromkeys(suggested.get(side, ()), 1)), has)
        for side, has in has_cards.items()
    ]
    if other:
        context |= {
            "match": match,
            "our_name": binder.shared_name if binder else FIRST_SHARED_NAME,
            "other_name": services.name_seen_by(request.user, other),
            "is_sibling": services.owns(request.user, other),
            "is_read_only": not services.can_offer(request.user, other),
        }
    return render(request, "trades/offer.html", context)
