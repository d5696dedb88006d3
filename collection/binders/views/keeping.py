"""Making, naming, sharing and removing binders, and giving cards between them."""

from collections import Counter

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import changes, ledger, services
from collection.binders.lists import read_cards
from collection.binders.models import MAX_NAME_LENGTH
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page, token_of
from collection.binders.views.doubting import ask_first
from collection.binders.warnings import warnings_for
from collection.catalogue.services import current_catalogue
from cubecreatures.common.forms import cleaned
from cubecreatures.common.sharing import new_token


class GiftForm(forms.Form):
    to = forms.IntegerField(label="Give to")


@require_safe
def more(request: HttpRequest) -> HttpResponse:
    binder = chosen(request)
    context = {
        "removed": services.every_binder_of(request.user).filter(removed=True),
        "has_starter_set": binder and ledger.standing(binder, changes.STARTER_SET),
        "token": new_token(),
        "longest": MAX_NAME_LENGTH,
    }
    return page(request, "more", binder, context)


@require_POST
def make(request: HttpRequest) -> HttpResponse:
    # The pages have shown a first binder all along, even if nothing was in it yet.
    owner, name = chosen_for_saving(request).owner, request.POST.get("name", "")
    services.check_name_is_free(owner, name)
    binder = services.make_binder(owner, name)
    return go_to(request, binder.get_absolute_url())


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    binder, name = chosen_for_saving(request), request.POST.get("name", "")
    services.check_name_is_free(request.user, name, binder)
    services.rename(binder, name)
    return go_to(request, binder.get_absolute_url())


@require_POST
def share(request: HttpRequest) -> HttpResponse:
    binder = chosen_for_saving(request)
    services.set_shared(binder, bool(request.POST.get("shared")))
    return go_to(request, f"{reverse('binders:more')}?binder={binder.pk}#share")


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    binder = services.binder_of(request.user, pk)
    services.set_removed(binder, True)
    messages.success(request, f"“{binder}” is removed. You can bring it back under More.")
    return go_to(request, reverse("binders:home"))


@require_POST
def bring_back(request: HttpRequest, pk: int) -> HttpResponse:
    binder = get_object_or_404(services.every_binder_of(request.user), pk=pk)
    services.bring_back(binder)
    return go_to(request, binder.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
def give(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        binder = chosen(request)
        context = binder and {"key": f"gift-{binder.pk}", "has_cards": ledger.counts_of(binder)}
        return page(request, "give", binder, context or {})
    taker = services.binder_of(request.user, cleaned(GiftForm(request.POST))["to"])
    giver = chosen_for_saving(request)
    cards = read_cards(request.POST.get("cards", ""), current_catalogue())
    token = token_of(request)
    # After a lost answer, what was given then has left the binder already.
    given = ledger.already_written(giver, token)
    ask_first(request, warnings_for(giver, Counter(cards) + Counter(given.cards if given else {})))
    changes.give_or_correct(giver, taker, cards, token)
    messages.success(request, f"How kind! “{taker}” has them now.")
    return go_to(request, f"{reverse('binders:history')}?binder={giver.pk}")
