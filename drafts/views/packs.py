"""Entering and dealing the cards of the pools."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from collection.binders.lists import read_cards
from collection.binders.services import check_some, packs_of
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.forms import cleaned
from cubecreatures.tables.models import Seat, Status
from cubecreatures.tables.turns import table_of
from drafts.forms import BinderForm, LoggedPacksForm, PackForm, VersionForm
from drafts.models import Draft
from drafts.services import packs as services
from drafts.services.corrections import correct_pack
from drafts.services.owners import Rights, known_owners, usual_owner
from drafts.views.shown import stacks

PACKS_A_PAGE = 20


def packs(request: HttpRequest, pk: int, letter: str) -> HttpResponse:
    user, draft = user_or_404(request), table_of(Draft, pk, request.user)
    seat = services.real_seat(draft, letter, user)
    if request.method == "POST":
        return _add_pack(PackForm(request.POST, user), request, draft, seat)
    cards, rights = draft.cards, Rights(draft, user)
    return render(
        request,
        "drafts/packs.html",
        {
            "draft": draft,
            "seat": seat,
            "form": PackForm(None, user, initial=_as_last_time(draft, seat)),
            "number": draft.packs_opened_at(letter) + 1,
            "storage_key": f"draft-{draft.poll_token}-{letter}",
            "opened": [
                (pack, stacks(pack.cards, cards), rights.cover(seat.index, pack.owner))
                for pack in draft.packs_at(letter)
            ],
            "owners": known_owners(draft),
            "has_logged_packs": packs_of(user).exists(),
        },
    )


def _add_pack(form: PackForm, request: HttpRequest, draft: Draft, seat: Seat) -> HttpResponse:
    data, user, pk = cleaned(form), user_or_404(request), draft.pk
    cards = read_cards(data["cards"], current_catalogue())
    # The same token with other cards is a save whose answer was lost, changed and sent again.
    for pack in draft.packs_at(seat.letter):
        if pack.token and pack.token == data["cards_token"] and pack.cards != cards:
            check_some(cards)
            correct_pack(pk, user, pack.pk, cards, in_binder=True)
    draft = services.add_pack(
        pk, user, seat.letter, cards, data["cards_token"], form.binder_id(), data["owner"]
    )
    if draft.status == Status.WAITING and draft.packs_opened_at(seat.letter) < draft.packs_each:
        return redirect("drafts:packs", pk, seat.letter)
    return redirect(draft)


def logged(request: HttpRequest, pk: int, letter: str) -> HttpResponse:
    user, draft = user_or_404(request), table_of(Draft, pk, request.user)
    seat = services.real_seat(draft, letter, user)
    form = LoggedPacksForm(request.POST or None, user, initial=_as_last_time(draft, seat))
    if form.is_valid():
        chosen = [pack.pk for pack in form.cleaned_data["packs"]]
        services.add_logged_packs(pk, user, letter, chosen, form.cleaned_data["owner"])
        return redirect(draft)
    used = [pack.logged_pack for pack in draft.opened if pack.logged_pack]
    free = packs_of(user).exclude(pk__in=used).select_related("binder")
    page = Paginator(free, PACKS_A_PAGE).get_page(request.GET.get("page"))
    catalogue = current_catalogue()
    offered = [(pack, stacks(pack.cards, catalogue)) for pack in page]
    context = {"draft": draft, "seat": seat, "form": form, "page": page, "offered": offered}
    context["owners"] = known_owners(draft)
    return render(request, "drafts/logged_packs.html", context)


@require_POST
def deal(request: HttpRequest, pk: int) -> HttpResponse:
    form = BinderForm(request.POST, user_or_404(request))
    cleaned(form)
    return redirect(services.deal_pools(pk, user_or_404(request), form.binder_id()))


@require_POST
def open_another(request: HttpRequest, pk: int) -> HttpResponse:
    version = cleaned(VersionForm(request.POST))["version"]
    return redirect(services.open_another(pk, user_or_404(request), version))


def _as_last_time(draft: Draft, seat: Seat) -> dict[str, Any]:
    """Unless the last pack was the seat's last player's."""
    typed = [pack for pack in draft.packs_at(seat.letter) if not (pack.dealt or pack.simulated)]
    owner = usual_owner(draft, seat)
    if not typed or owner not in (typed[-1].holder, typed[-1].owner):
        return {"owner": owner}
    return {"owner": typed[-1].owner or owner, "binder": typed[-1].binder}
