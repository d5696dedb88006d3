"""Tapping cards into an offer, or into a swap with a friend who doesn't use the site.

The page keeps what has been tapped in its fields and its address, and each tap redraws the trays.
"""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods
from django_htmx.http import replace_url

from collection.binders import changes
from collection.binders.models import FIRST_SHARED_NAME, Binder
from collection.binders.progress import Copies
from collection.binders.services import binder_of
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page_context
from collection.binders.views.doubting import ask_first
from collection.binders.warnings import warnings_for
from collection.cards.cardmap import number_of
from collection.catalogue.services import current_catalogue
from collection.lists import find_cards
from collection.trades import services
from collection.trades.matching import Choice, Match, choices_from, match_of
from cubecreatures.common import limits

SIDES = ("get", "give")
looks_or_sends = require_http_methods(["GET", "HEAD", "POST"])


@looks_or_sends
def with_link(request: HttpRequest, token: str) -> HttpResponse:
    other = services.linked_binder(token)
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
    messages.success(request, "Swapped! Your binder is up to date.")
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


def _sent(request: HttpRequest) -> tuple[Binder, Counter[str], Counter[str]]:
    give, get = Counter(request.POST.getlist("give")), Counter(request.POST.getlist("get"))
    binder = chosen(request)
    changes.check_exchange(give, get)
    ask_first(request, warnings_for(binder, give, get))
    return binder or chosen_for_saving(request), give, get


def _draw(request: HttpRequest, binder: Binder | None, other: Binder | None) -> HttpResponse:
    match = match_of(binder, other)
    # Nothing is known of a friend's binder that isn't on the site.
    gaps = match.we_need if other else [pocket for pocket in match.ours if not pocket.total]
    shelves = {
        "get": choices_from(match.theirs, gaps, any_card=not other),
        "give": choices_from(match.ours, match.they_need if other else [], any_card=False),
    }
    context = page_context(request, binder)
    if (side := request.GET.get("shelf", "")) in SIDES:
        found = _found(shelves[side], request.GET.get("q", ""))
        return render(request, "trades/shelf.html", context | {"side": side, "shelf": found})
    trays, news = _trays(request, match, shelves)
    kept = {side: list(trays[side].elements()) for side in SIDES}
    context |= {
        "sides": [(side, _in_order(trays[side]), kept[side], shelves[side]) for side in SIDES],
        "totals": {side: trays[side].total() for side in SIDES},
        "news": news,
        "warnings": warnings_for(binder, trays["give"], trays["get"]),
    }
    if "tap" in request.GET:
        address = f"{request.path}{context['here']}&{urlencode(kept, doseq=True)}"
        return replace_url(render(request, "trades/tapped.html", context), address)
    if other:
        context |= {
            "match": match,
            "our_name": binder.shared_name if binder else FIRST_SHARED_NAME,
            "other_name": services.name_seen_by(request.user, other),
            "is_sibling": services.owns(request.user, other),
            "is_read_only": not services.can_offer(request.user, other),
        }
    return render(request, "trades/offer.html", context)


def _trays(
    request: HttpRequest, match: Match, shelves: dict[str, list[Choice]]
) -> tuple[dict[str, Counter[str]], str]:
    """What is in each after this tap, and what to say of it."""
    tap, side, key = (request.GET.get(name, "") for name in ("tap", "side", "key"))
    keys = match.fair_swap() if tap == "suggest" else dict(request.GET.lists())
    asked = {side: Counter(keys.get(side, ())) for side in SIDES}
    if side in SIDES:
        # A card that is added goes first, where it can be seen.
        tapped = Counter([key])
        asked[side] = tapped + asked[side] if tap == "add" else asked[side] - tapped
    held = {
        side: Counter({one.key: one.copies or changes.MOST_EXCHANGED for one in shelves[side]})
        for side in SIDES
    }
    trays = {side: asked[side] & held[side] for side in SIDES}
    ran_out = any(asked[side] - held[side] for side in SIDES)
    return trays, "There are no more of that card." if ran_out else ""


def _in_order(tray: Counter[str]) -> list[Copies]:
    catalogue = current_catalogue()
    return [Copies(catalogue[number_of(key)], key, count) for key, count in tray.items()]


def _found(shelf: list[Choice], text: str) -> list[Choice]:
    if not text.strip():
        return shelf
    cards = find_cards(text[:100], current_catalogue())
    return [one for card in cards for one in shelf if one.card == card]
