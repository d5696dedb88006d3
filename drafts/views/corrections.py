"""Putting a card, a pack or an owner's name right."""

import json
from collections import Counter
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from collection.binders.lists import read_cards
from collection.binders.services import check_some
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.forms import cleaned
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import LETTERS
from cubecreatures.tables.turns import table_of
from drafts.forms import CorrectionForm, OwnerNameForm, PlaceForm
from drafts.models import Draft
from drafts.rules import NOBODY, Copy, Position
from drafts.services import corrections as services
from drafts.services.corrections import Correction, Place
from drafts.services.owners import Rights, known_owners, real_copies
from drafts.views.shown import Stack, choices, stack_of, stacks


def corrections(request: HttpRequest, pk: int) -> HttpResponse:
    """The cards that this person may correct, or the one that the address names."""
    user, draft = user_or_404(request), table_of(Draft, pk, request.user)
    if request.method != "POST" and "card" not in request.GET:
        return render(request, "drafts/corrections.html", _correctable(draft, user))
    place = Place(**cleaned(PlaceForm(request.GET)))
    if request.method == "POST":
        return redirect(_correct_card(draft, user, place, cleaned(CorrectionForm(request.POST))))
    found, position = services.find_card(draft, user, place), draft.position
    is_logged = any(map(services.logged_as, found.packs))
    twins = found.packs if len(found.packs) > 1 else []
    context = {
        "draft": draft,
        "shown": stack_of(position, found.copy),
        "form": CorrectionForm(initial={"owner": found.copy.owner}),
        "owners": known_owners(draft),
        "stand_ins": choices(draft, position, found.stand_ins, found.copy.seat),
        "is_logged": is_logged,
        "twins": [(pack.pk, stacks(pack.cards, position.cards)) for pack in twins],
        "asks_pack": any(pack.logged_pack for pack in twins),
        "storage_key": f"draft-{draft.poll_token}-{place.pick}-{place.pack}-{place.card}",
    }
    return render(request, "drafts/correct_card.html", context)


def _correct_card(draft: Draft, user: User, place: Place, data: dict[str, Any]) -> Draft:
    typed = read_cards(data["cards"], current_catalogue()) if data["cards"] else {}
    if sum(typed.values()) > 1:
        raise Refusal("It can really be just one card. Take the others out.", "too_many")
    instead, _, pool = data["instead"].partition(":")
    correction = Correction(next(iter(typed), ""), data["owner"], instead, pool, data["in_binder"])
    place = place._replace(pack=data["pack"] or place.pack)
    return services.correct_card(draft.pk, user, place, correction)


def _correctable(draft: Draft, user: User) -> dict[str, Any]:
    position, rights = draft.position, Rights(draft, user)
    in_deck = [
        _link(position, copy, pick=pick.pk)
        for pick in reversed(draft.log)
        for copy in pick.pair
        if copy.owner != NOBODY and rights.cover(copy.seat, copy.owner)
    ]
    packs, left = [], Counter(copy for pool in position.pools for copy in pool)
    for pack in [pack for pack in draft.opened if not pack.simulated]:
        unpicked = Counter(pack.copies) & left
        left -= unpicked
        cards = [
            _link(position, copy, pack=pack.pk, whose=copy.owner)
            for copy in unpicked
            if rights.cover(copy.seat, copy.owner)
        ]
        is_ours = rights.cover(LETTERS.index(pack.seat), pack.owner)
        if cards or is_ours:
            packs.append((pack, draft.seat(pack.seat), cards, is_ours))
    names = {copy.owner for copy in real_copies(draft) if rights.cover(copy.seat, copy.owner)}
    return {
        "draft": draft,
        "in_deck": in_deck,
        "packs": packs,
        "names": sorted(names, key=str.casefold),
        "owners": known_owners(draft),
    }


def _link(position: Position, copy: Copy, **place: int | str) -> Stack:
    query = urlencode({**place, "card": copy.key})
    return stack_of(position, copy)._replace(value=query, lender=copy.owner)


def correct_pack(request: HttpRequest, pk: int, pack_id: int) -> HttpResponse:
    user, draft = user_or_404(request), table_of(Draft, pk, request.user)
    pack = services.correctable_pack(draft, pack_id, user)
    if request.method == "POST":
        data = cleaned(CorrectionForm(request.POST))
        cards = {} if data["remove"] else read_cards(data["cards"], current_catalogue())
        if not data["remove"]:
            check_some(cards)
        services.correct_pack(pk, user, pack_id, cards, data["in_binder"], data["owner"])
        return redirect(draft)
    context = {
        "draft": draft,
        "pack": pack,
        "seat": draft.seat(pack.seat),
        "form": CorrectionForm(initial={"owner": pack.owner}),
        "owners": known_owners(draft),
        "initial": json.dumps(pack.cards),
        "storage_key": f"draft-{draft.poll_token}-pack-{pack.pk}",
        "is_logged": bool(services.logged_as(pack)),
    }
    return render(request, "drafts/correct.html", context)


@require_POST
def rename_owner(request: HttpRequest, pk: int) -> HttpResponse:
    user, draft = user_or_404(request), table_of(Draft, pk, request.user)
    services.rename_owner(draft.pk, user, **cleaned(OwnerNameForm(request.POST)))
    return redirect("drafts:corrections", pk)
