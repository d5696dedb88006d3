"""The list of decks, and the ways to start one."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders import uploads
from collection.binders.uploads import Plan
from collection.binders.views.choosing import go_to
from collection.binders.views.questions import check_answered, list_forms, list_sent, questions
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks import editing, services
from collection.decks.seeing import cover_of
from collection.decks.stock import stock_for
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
    deck = services.create_deck(user, "", {})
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
    if plan.questions:
        return redirect("decks:check_list", uploads.keep(user_or_guest(request), plan, name).pk)
    return _build(request, plan)


@require_http_methods(["GET", "HEAD", "POST"])
def check_list(request: HttpRequest, pk: int) -> HttpResponse:
    upload = get_object_or_404(uploads.uploads_of(request.user), pk=pk)
    plan = Plan.of_upload(upload)
    if request.method != "POST":
        return render(request, "decks/check_list.html", questions(request, upload, plan))
    check_answered(request, plan)
    return _build(request, plan)


def _build(request: HttpRequest, plan: Plan) -> HttpResponse:
    deck = services.create_deck(user_or_guest(request), "", plan.cards)
    return go_to(request, reverse("decks:build", args=[deck.pk]))
