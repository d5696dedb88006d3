"""Logging, looking at and correcting packs."""

import datetime
import json
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import changes, loose, services
from collection.binders.ledger import counts_of
from collection.binders.lists import read_cards
from collection.binders.models import Binder, Pack
from collection.binders.progress import best_first, pulls_of
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page, token_of
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from cubecreatures.common.charts import Bar
from cubecreatures.common.forms import cleaned

PACKS_A_PAGE = 24


class DateForm(forms.Form):
    date = forms.DateField(label="Opened on", required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def log_pack(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        binder = chosen(request)
        context = _storage_keys(request, binder) | {"likely_from": services.LIKELY_FROM}
        return page(request, "log_pack", binder, context)
    cards, date = _entered(request)
    binder = chosen_for_saving(request)
    pack = loose.log_as_a_pack(binder, cards, date, token_of(request))
    if "next" not in request.POST:
        return go_to(request, f"{pack.get_absolute_url()}?saved")
    new = len(_only_in(pack))
    messages.success(request, f"Pack saved{f', with {new} new' if new else ''}! On to the next.")
    return go_to(request, f"{reverse('binders:log_pack')}?binder={binder.pk}&date={pack.date}")


@require_http_methods(["GET", "HEAD", "POST"])
def add_loose(request: HttpRequest) -> HttpResponse:
    """It shares its half-entered cards with `log_pack`, so that either can finish the other's."""
    if request.method != "POST":
        binder = chosen(request)
        return page(request, "loose", binder, _storage_keys(request, binder))
    cards, _ = _entered(request)
    binder = chosen_for_saving(request)
    loose.add_loose_cards(binder, cards, token_of(request))
    messages.success(request, "Your cards are in! You can undo it in History.")
    return go_to(request, binder.get_absolute_url())


@require_safe
def packs(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    found = services.packs_of(request.user).filter(binder=binder)
    shown = Paginator(found, PACKS_A_PAGE).get_page(request.GET.get("page"))
    pulls = pulls_of(binder, catalogue)
    total = sum(pulls.values()) or 1
    context = {
        "page": shown,
        "packs": [(pack, best_first(pack.cards, catalogue)[:3]) for pack in shown],
        "pulls": [
            Bar(rarity, n, f"{n:,} ({n / total:.0%})", rarity, total) for rarity, n in pulls.items()
        ],
    }
    return page(request, "packs", binder, context)


@require_safe
def pack(request: HttpRequest, pk: int) -> HttpResponse:
    pack, saved = _pack(request, pk), "saved" in request.GET
    context = {
        "pack": pack,
        "cards": best_first(pack.cards, current_catalogue()),
        "saved": saved,
        "new": _only_in(pack) if saved else (),
    }
    return page(request, "pack", pack.binder, context)


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, pk: int) -> HttpResponse:
    pack = _pack(request, pk)
    if request.method != "POST":
        context = {
            "pack": pack,
            "initial": json.dumps(pack.cards),
            "key": f"pack-{pack.pk}",
            "likely_from": services.LIKELY_FROM,
        }
        return page(request, "correct_pack", pack.binder, context)
    changes.correct_pack(pack, *_entered(request))
    messages.success(request, "The pack is fixed, and so is the binder.")
    return go_to(request, pack.get_absolute_url())


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    pack = _pack(request, pk)
    changes.remove_pack(pack)
    messages.success(request, "Pack removed. You can undo that in History.")
    return go_to(request, f"{reverse('binders:packs')}?binder={pack.binder_id}")


def _pack(request: HttpRequest, pk: int) -> Pack:
    return get_object_or_404(services.packs_of(request.user).select_related("binder"), pk=pk)


def _storage_keys(request: HttpRequest, binder: Binder | None) -> dict[str, Any]:
    """A half-entered pack belongs to its binder. Until there is one, it belongs to its person."""
    keys = ["new-pack-by-{visitor}"]
    if request.user.pk:
        keys.append(f"new-pack-by-user-{request.user.pk}")
    if binder:
        is_first = binder == services.binders_of(request.user).first()
        keys = [*(keys if is_first else ()), f"new-pack-in-{binder.pk}"]
    return {"storage_key": keys[-1], "earlier_keys": keys[:-1]}


def _entered(request: HttpRequest) -> tuple[dict[str, int], datetime.date | None]:
    cards = read_cards(request.POST.get("cards", ""), current_catalogue())
    return cards, cleaned(DateForm(request.POST))["date"]


def _only_in(pack: Pack) -> set[str]:
    """The numbers of which the binder has no other copy."""
    held = by_number(counts_of(pack.binder))
    return {number for number, count in by_number(pack.cards).items() if held[number] <= count}
