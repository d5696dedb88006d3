"""The list of decks, and the ways to start one."""

from pathlib import PurePath

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import uploads
from collection.binders.plans import Plan
from collection.binders.views.choosing import go_to
from collection.binders.views.meanings import take_meanings
from collection.binders.views.questions import (
    PASTED,
    check_answered,
    list_forms,
    list_sent,
    questions,
)
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks import editing, services
from collection.decks.models import MAX_NAME_LENGTH
from collection.decks.seeing import cover_of
from collection.decks.stock import stock_for
from collection.lists import printable
from cubecreatures.accounts.visitors import user_or_guest
from cubecreatures.common.refusals import Refusal

DECKS_A_PAGE = 24


@require_safe
def deck_list(request: HttpRequest) -> HttpResponse:
    catalogue, decks = current_catalogue(), services.decks_of(request.user)
    wanted = request.GET.get("q", "").replace("\0", "").strip()[:200]
    page = Paginator(decks.filter(name__icontains=wanted), DECKS_A_PAGE).get_page(
        request.GET.get("page")
    )
    tiles = [(d, judge_deck(d.cards, catalogue), cover_of(d.cards, catalogue)) for d in page]
    return render(request, "decks/list.html", {"page": page, "tiles": tiles, "wanted": wanted})


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    user, catalogue, start = user_or_guest(request), current_catalogue(), request.POST.get("start")
    if start == "starter":
        return redirect("decks:build", services.starter_deck(user, catalogue).pk)
    deck = services.begin_deck(user)
    if start == "finished":
        try:
            editing.finish(deck, catalogue, only_owned=bool(stock_for(deck).owned))
        except Refusal as refusal:
            request.session["short"] = refusal.detail
    return redirect("decks:build", deck.pk)


@require_http_methods(["GET", "HEAD", "POST"])
def paste(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "decks/paste.html", list_forms(request))
    try:
        plan, name = list_sent(request)
        services.check_size(plan.cards)
    except Refusal as refusal:
        return render(request, "decks/paste.html", list_forms(request, refusal), status=400)
    if plan.questions or plan.asked:
        return redirect("decks:check_list", uploads.keep(user_or_guest(request), plan, name).pk)
    return _build(request, plan, name)


@require_http_methods(["GET", "HEAD", "POST"])
def check_list(request: HttpRequest, pk: int) -> HttpResponse:
    upload = get_object_or_404(uploads.uploads_of(request.user), pk=pk)
    answering = take_meanings(request, upload)
    plan = uploads.plan_in(upload)
    if answering or request.method != "POST":
        return render(request, "decks/check_list.html", questions(request, upload, plan))
    check_answered(request, plan)
    return _build(request, plan, upload.name)


def _build(request: HttpRequest, plan: Plan, source: str) -> HttpResponse:
    user = user_or_guest(request)
    file_name = "" if source == PASTED else PurePath(source).stem.replace("_", " ")
    name = printable(plan.title or plan.left_out_title or file_name)[:MAX_NAME_LENGTH].strip()
    name = services.unused_deck_name(user, name) if any(map(str.isalnum, name)) else ""
    deck = services.create_deck(user, name, plan.cards)
    return go_to(request, reverse("decks:build", args=[deck.pk]))
