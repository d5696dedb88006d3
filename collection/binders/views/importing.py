"""Bringing a list into a binder, through its preview."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import importing, ledger, services, uploads
from collection.binders.importing import ADD, MODES
from collection.binders.models import Binder, Entry, Upload
from collection.binders.progress import spread
from collection.binders.uploads import Plan
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page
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


@require_safe
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    upload, binder = _upload(request, pk)
    if ledger.already_written(binder, _token(upload)):
        messages.info(request, "That list is in. You can undo it here.")
        return redirect(f"{reverse('binders:history')}?binder={binder.pk}")
    plan = Plan.of_upload(upload)
    return page(
        request, "preview", binder, questions(request, upload, plan) | _outcome(binder, plan)
    )


@require_POST
def save(request: HttpRequest, pk: int) -> HttpResponse:
    upload, binder = _upload(request, pk)
    plan, mode = Plan.of_upload(upload), request.POST.get("mode", ADD)
    if mode not in MODES:
        raise Refusal("Choose between adding the cards and matching the list.")
    check_answered(request, plan)
    again = "again" in request.POST
    importing.save(binder, plan, mode, upload.name, again=again, token=_token(upload))
    messages.success(request, "Your list is in! You can undo it in History.")
    return go_to(request, binder.get_absolute_url())


def _upload(request: HttpRequest, pk: int) -> tuple[Upload, Binder]:
    upload = get_object_or_404(uploads.uploads_of(request.user), pk=pk)
    return upload, get_object_or_404(services.binders_of(request.user), pk=upload.binder_id)


def _token(upload: Upload) -> str:
    return f"upload {upload.pk}"


def _outcome(binder: Binder, plan: Plan) -> dict[str, Any]:
    """What each mode would do."""
    held, cards, catalogue = ledger.counts_of(binder), plan.cards, current_catalogue()
    outcomes = []
    for mode in MODES:
        change = importing.change_by(plan, held, mode)
        outcomes.append(
            {
                "mode": mode,
                "cards": sorted(spread(change, catalogue), key=lambda copies: copies.number > 0),
                "added": Entry(cards=change).added,
                "taken": Entry(cards=change).taken,
                "packs": len(importing.new_packs(plan, binder, mode)),
            }
        )
    return {
        "outcomes": outcomes,
        "new": by_number(cards).keys() - by_number(held).keys(),
        "same": bool(held) and cards == held,
        "before": ledger.standing(binder, plan.fingerprint),
        "undated": [pack for pack in plan.packs if pack.date_problem],
    }
