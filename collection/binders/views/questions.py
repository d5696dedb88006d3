"""Taking a list from a page and asking about its unread lines, for binders and decks alike."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from collection.binders import uploads
from collection.binders.lists import read_cards, read_retyped
from collection.binders.models import Upload
from collection.binders.plans import Plan
from collection.binders.progress import choices, spread
from collection.binders.views.meanings import meanings
from collection.cards.card import Catalogue
from collection.catalogue.services import current_catalogue
from collection.lists import MAX_BYTES
from cubecreatures.common.refusals import Refusal

QUESTIONS_A_PAGE = 20
PASTED = "a pasted list"


def list_forms(request: HttpRequest, refusal: Refusal | None = None) -> dict[str, Any]:
    """For binders/list_forms.html."""
    return {
        "pasted": request.POST.get("list", ""),
        "megabytes": MAX_BYTES // 2**20,
        "error": refusal and refusal.detail,
    }


def list_sent(request: HttpRequest) -> tuple[Plan, str]:
    """What those forms sent, and what to call it."""
    file = request.FILES.get("file")
    plan = uploads.plan_of(file or request.POST.get("list", ""))
    return plan, (file and file.name) or PASTED


def questions(request: HttpRequest, upload: Upload, plan: Plan) -> dict[str, Any]:
    """For binders/questions.html and binders/unanswered.html."""
    numbers = Paginator(
        [n for n, asked in enumerate(plan.questions) if asked.lines], QUESTIONS_A_PAGE
    )
    shown, catalogue = numbers.get_page(request.GET.get("page")), current_catalogue()
    return {
        "upload": upload,
        "meanings": meanings(upload, plan),
        "open": plan.open,
        "page": shown,
        "questions": [_question(plan, number, catalogue) for number in shown],
        "unsettled": plan.unsettled,
        "total": sum(plan.cards.values()),
    }


def check_answered(request: HttpRequest, plan: Plan) -> None:
    plan.check_no_question_is_open()
    if plan.unsettled and "leave_out" not in request.POST:
        raise Refusal(
            "Some lines still need you. Answer them, or tick to leave them out.", "unread"
        )


@require_POST
def settle(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    upload = get_object_or_404(uploads.uploads_of(request.user), pk=pk)
    plan, catalogue = uploads.plan_in(upload), current_catalogue()
    if number >= len(plan.questions):
        raise Http404
    if "card" in request.POST:
        uploads.settle(upload, number, read_cards(request.POST["card"], catalogue))
    elif "means" in request.POST:
        line = plan.questions[number]
        cards = read_retyped(request.POST["means"], line.copies, line.is_foil, catalogue)
        uploads.settle(upload, number, cards)
    else:
        uploads.settle(upload, number, {} if "leave_out" in request.POST else None)
    plan.answers = upload.answers
    context = {"upload": upload, "asked": _question(plan, number, catalogue)}
    return trigger_client_event(render(request, "binders/question.html", context), "settled")


def _question(plan: Plan, number: int, catalogue: Catalogue) -> dict[str, Any]:
    question, answer = plan.questions[number], plan.answers.get(str(number))
    return {
        "number": number,
        "question": question,
        "choices": choices(question.suggestions, question.copies, catalogue),
        "settled": answer is not None,
        "answer": spread(answer or {}, catalogue),
    }
