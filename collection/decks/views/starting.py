"""The list of decks, and the ways to start one."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.binders.lists import read
from collection.binders.progress import choices
from collection.cards.card import Catalogue
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks import editing, services
from collection.decks.forms import PasteForm
from collection.decks.seeing import cover_of
from collection.decks.stock import stock_for
from collection.lists import Reading, write_list
from cubecreatures.accounts.visitors import user_or_guest
from cubecreatures.common.forms import refusals_on
from cubecreatures.common.refusals import Refusal

DECKS_A_PAGE = 24
MOST_QUESTIONS = 40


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
    form, questions = PasteForm(), {}
    if request.method == "POST":
        # The answer to a question about an unread line is a line to take its place.
        answers = [line for name, line in request.POST.items() if name.startswith("answer-")]
        typed = "\n".join(map(str, [request.POST.get("list", ""), *answers]))
        form = PasteForm({"name": request.POST.get("name"), "list": typed}, request.FILES)
    if form.is_valid():
        catalogue, given = current_catalogue(), form.cleaned_data
        with refusals_on(form):
            if given["file"] and typed.strip():
                raise Refusal("Use the typed list or a file, not both.")
            reading = read(given["file"] or typed, catalogue)
            services.check_size(reading.cards)
            if not reading.unread:
                deck = services.create_deck(user_or_guest(request), given["name"], reading.cards)
                return redirect("decks:build", deck.pk)
            questions = _questions(reading, catalogue)
    context = {"form": form, **questions}
    return render(request, "decks/paste.html", context, status=400 if form.is_bound else 200)


def _questions(reading: Reading, catalogue: Catalogue) -> dict[str, Any]:
    return {
        "unread": [
            (line, choices(line.suggestions, line.count, catalogue))
            for line in reading.unread[:MOST_QUESTIONS]
        ],
        "more_unread": len(reading.unread[MOST_QUESTIONS:]),
        "read": write_list(reading.cards, catalogue, "txt").decode(),
        "read_count": sum(reading.cards.values()),
    }
