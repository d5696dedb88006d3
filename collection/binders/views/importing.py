"""Bringing a list in, through its preview."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import importing, ledger, services
from collection.binders.importing import ADD, MODES, Plan
from collection.binders.lists import read_cards
from collection.binders.models import Entry, Upload
from collection.binders.progress import choices, spread
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page
from collection.cards.card import Catalogue
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from collection.lists import MAX_BYTES
from cubecreatures.common.refusals import Refusal

QUESTIONS_A_PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    pasted, file = request.POST.get("list", ""), request.FILES.get("file")
    context: dict[str, Any] = {"pasted": pasted, "megabytes": MAX_BYTES // 2**20}
    if request.method != "POST":
        return page(request, "import", chosen(request), context)
    try:
        plan = importing.plan_of(file or pasted)
    except Refusal as refusal:
        return page(request, "import", chosen(request), context | {"error": refusal.detail}, 400)
    name = file and file.name
    return redirect(importing.keep(chosen_for_saving(request), plan, name or "a pasted list"))


@require_safe
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    upload, catalogue = _upload(request, pk), current_catalogue()
    if ledger.already_written(upload.binder, _token(upload)):
        messages.info(request, "That list is in. You can undo it here.")
        return redirect(f"{reverse('binders:history')}?binder={upload.binder_id}")
    plan = Plan.of_upload(upload)
    numbers = Paginator(range(len(plan.questions)), QUESTIONS_A_PAGE)
    shown = numbers.get_page(request.GET.get("page"))
    context = _outcome(upload, plan, catalogue) | {
        "page": shown,
        "questions": [_question(plan, number, catalogue) for number in shown],
        "before": ledger.standing(upload.binder, plan.fingerprint),
    }
    return page(request, "preview", upload.binder, context)


@require_POST
def settle(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    upload, catalogue = _upload(request, pk), current_catalogue()
    plan = Plan.of_upload(upload)
    if number >= len(plan.questions):
        raise Http404
    if "means" in request.POST:
        cards = read_cards(request.POST["means"], catalogue)
        importing.settle(upload, number, cards)
    else:
        importing.settle(upload, number, {} if "leave_out" in request.POST else None)
    plan.answers = upload.answers
    context = _outcome(upload, plan, catalogue) | {"asked": _question(plan, number, catalogue)}
    return render(request, "binders/settled.html", context)


@require_POST
def save(request: HttpRequest, pk: int) -> HttpResponse:
    upload = _upload(request, pk)
    plan, mode = Plan.of_upload(upload), request.POST.get("mode", ADD)
    if mode not in MODES:
        raise Refusal("Choose between adding the cards and matching the list.")
    if plan.unsettled and "leave_out" not in request.POST:
        raise Refusal(
            "Some lines still need you. Answer them, or tick to leave them out.", "unread"
        )
    again = "again" in request.POST
    importing.save(upload.binder, plan, mode, upload.name, again=again, token=_token(upload))
    messages.success(request, "Your list is in! You can undo it in History.")
    return go_to(request, upload.binder.get_absolute_url())


def _upload(request: HttpRequest, pk: int) -> Upload:
    uploads = Upload.objects.filter(binder__in=services.binders_of(request.user))
    return get_object_or_404(uploads.select_related("binder"), pk=pk)


def _token(upload: Upload) -> str:
    return f"upload {upload.pk}"


def _question(plan: Plan, number: int, catalogue: Catalogue) -> dict[str, Any]:
    question, answer = plan.questions[number], plan.answers.get(str(number))
    return {
        "number": number,
        "question": question,
        "choices": choices(question.suggestions, question.copies, catalogue),
        "settled": answer is not None,
        "answer": spread(answer or {}, catalogue),
    }


def _outcome(upload: Upload, plan: Plan, catalogue: Catalogue) -> dict[str, Any]:
    """What each mode would do."""
    held, cards = ledger.counts_of(upload.binder), plan.cards
    outcomes = []
    for mode in MODES:
        change = plan.change(held, mode)
        outcomes.append(
            {
                "mode": mode,
                "cards": sorted(spread(change, catalogue), key=lambda copies: copies.number > 0),
                "added": Entry(cards=change).added,
                "taken": Entry(cards=change).taken,
                "packs": len(plan.new_packs(upload.binder, mode)),
            }
        )
    return {
        "upload": upload,
        "outcomes": outcomes,
        "total": sum(cards.values()),
        "new": by_number(cards).keys() - by_number(held).keys(),
        "same": bool(held) and cards == held,
        "unsettled": plan.unsettled,
        "undated": [pack for pack in plan.packs if pack.date_problem],
    }
