"""Bringing a list into a binder, through its preview."""

import datetime
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from collection.binders import importing, services, uploads
from collection.binders.importing import ADD, MODES
from collection.binders.models import Binder, Entry, Upload
from collection.binders.plans import Plan
from collection.binders.progress import spread
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page
from collection.binders.views.meanings import take_meanings
from collection.binders.views.questions import check_answered, list_forms, list_sent, questions
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from cubecreatures.common.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "import", chosen(request), list_forms(request))
    try:
        plan, name = list_sent(request)
    except Refusal as refusal:
        return page(request, "import", chosen(request), list_forms(request, refusal), 400)
    binder = chosen_for_saving(request)
    return redirect("binders:preview", uploads.keep(binder.owner, plan, name, binder).pk)


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    upload, binder = _upload(request, pk)
    if written := importing.written_with(binder, _token(upload)):
        messages.info(request, "That list is in. You can undo it here.")
        return go_to(request, f"{reverse('binders:history')}?binder={written[-1].binder_id}")
    take_meanings(request, upload)
    plan = uploads.plan_in(upload)
    return page(
        request, "preview", binder, questions(request, upload, plan) | _outcome(binder, plan)
    )


@require_POST
def save(request: HttpRequest, pk: int) -> HttpResponse:
    upload, binder = _upload(request, pk)
    plan, mode = uploads.plan_in(upload), request.POST.get("mode", ADD)
    if mode not in MODES:
        raise Refusal("Choose between adding the cards and matching the list.")
    check_answered(request, plan)
    again = "again" in request.POST
    entries = importing.save(binder, plan, mode, upload.name, again=again, token=_token(upload))
    messages.success(request, "Your list is in! You can undo it in History.")
    return go_to(request, entries[0].binder.get_absolute_url())


def _upload(request: HttpRequest, pk: int) -> tuple[Upload, Binder]:
    upload = get_object_or_404(uploads.uploads_of(request.user), pk=pk)
    return upload, get_object_or_404(services.binders_of(request.user), pk=upload.binder_id)


def _token(upload: Upload) -> str:
    return f"upload {upload.pk}"


def _outcome(binder: Binder, plan: Plan) -> dict[str, Any]:
    """What each mode would do, in each binder."""
    parts = importing.parts_of(plan, binder)
    held = [importing.held_in(each) for each, _ in parts]
    before = filter(None, (importing.imported_before(*part) for part in parts))
    same = (
        each for (each, part), has in zip(parts, held, strict=True) if has and has == part.cards
    )
    dates = {pack.date for pack in plan.packs if pack.date}
    return {
        "outcomes": {
            mode: [_change(*part, has, mode) for part, has in zip(parts, held, strict=True)]
            for mode in MODES
        },
        "elsewhere": [each for each, _ in parts] != [binder],
        "same": next(same, None),
        "before": next(before, None),
        "undated": [pack for pack in plan.packs if pack.date_problem],
        "odd_dates": sorted(
            date for date in dates if not services.is_likely_date(datetime.date.fromisoformat(date))
        ),
    }


def _change(binder: Binder, plan: Plan, held: dict[str, int], mode: str) -> dict[str, Any]:
    change = importing.change_by(plan, held, mode)
    return {
        "binder": binder,
        "cards": sorted(spread(change, current_catalogue()), key=lambda copies: copies.number > 0),
        "added": Entry(cards=change).added,
        "taken": Entry(cards=change).taken,
        "packs": len(importing.new_packs(plan, binder, mode)),
        "new": by_number(plan.cards).keys() - by_number(held).keys(),
    }
