"""The builder, and the edits that it sends."""

import json
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from collection.binders.profiles import binder_for
from collection.binders.services import binders_of
from collection.cards.card import Card, CardType, Catalogue
from collection.cards.cardmap import by_number
from collection.cards.deckrules import judge_deck
from collection.catalogue.search import CardSearch
from collection.catalogue.services import current_catalogue
from collection.decks import editing
from collection.decks.models import Deck
from collection.decks.seeing import lines_of, shelves_of
from collection.decks.services import deck_of
from collection.decks.stock import stock_for
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.once import is_repeat, redraws_on_repeat
from cubecreatures.common.refusals import Refusal

# The templates of the parts that an edit redraws, each in the element of that id.
PARTS = ("dock", "deck-cards", "deck-list", "settings", "whose")
SYMBOLS = dict(zip(CardType, ("box", "zap", "circle-arrow-up", "hand"), strict=True))


@require_safe
def builder(request: HttpRequest, pk: int) -> HttpResponse:
    deck, catalogue = deck_of(request.user, pk), current_catalogue()
    context = _context(request, deck, catalogue)
    search, owned = CardSearch(request.GET, catalogue, None), context["stock"].owned
    found = [card for card in search.cards() if owned[card.number] or "mine" not in request.GET]
    context |= {
        "search": search,
        "found": [context["lines"][card.number] for card in found],
        # Why “Make one for me” couldn't.
        "short": request.session.pop("short", ""),
        "symbols": SYMBOLS,
        "cards_json": json.dumps({"copies": by_number(deck.cards), "halves": _halves(catalogue)}),
        "any_cards": deck.any_cards or not owned,
        "tab": "deck" if deck.cards and not request.GET else "cards",
    }
    return render(request, "decks/builder.html", context)


@redraws_on_repeat
@require_POST
def edit(request: HttpRequest, pk: int, action: str) -> HttpResponse:
    deck, catalogue = deck_of(request.user, pk), current_catalogue()
    said = "That was saved" if is_repeat(request) else _apply(request, deck, action, catalogue)
    if request.headers.get("Accept") != "application/json":
        messages.success(request, said)
        return redirect(deck)
    context = _context(request, deck, catalogue)
    return JsonResponse(
        {
            "said": said,
            "name": deck.name,
            "binders": str(deck.binders),
            "copies": by_number(deck.cards),
            "parts": {id: render_to_string(f"decks/{id}.html", context, request) for id in PARTS},
            "tiles": {n: (line.short, line.note) for n, line in context["lines"].items()},
        }
    )


def _apply(request: HttpRequest, deck: Deck, action: str, catalogue: Catalogue) -> str:
    value = request.POST.get("value", "")
    match action:
        case "add":
            return editing.add_copy(deck, _card(value, catalogue))
        case "remove":
            return editing.remove_copy(deck, _card(value, catalogue))
        case "finish":
            return editing.finish(deck, catalogue, only_owned=value != "all")
        case "undo":
            return editing.undo(deck)
        case "name":
            return editing.retype_name(deck, value)
        case "built":
            return editing.describe(deck, built=bool(value))
        case "whose":
            own = binder_for(user_or_404(request).profile)
            return editing.describe(deck, binders=None if value == "everyone" else [own.pk])
        case "use-binder" | "drop-binder" if value.isdecimal() and len(value) < 20:
            return editing.draw_on(deck, int(value), action == "use-binder")
    raise Http404


def _halves(catalogue: Catalogue) -> list[list[str]]:
    """The numbers that each meter counts, so that the page can move it before an answer comes."""
    return [
        [n for n, card in catalogue.items() if card.playable and card.is_creature == creatures]
        for creatures in (True, False)
    ]


def _card(number: str, catalogue: Catalogue) -> Card:
    if number not in catalogue:
        raise Refusal("There is no card with that number.", "unknown_card")
    return catalogue[number]


def _context(request: HttpRequest, deck: Deck, catalogue: Catalogue) -> dict[str, Any]:
    stock = stock_for(deck)
    lines = lines_of(deck.cards, catalogue, stock, deck.added)
    # A card that was just emptied keeps its place, so that the next can't slide under a finger.
    kept = request.POST.get("keep", "").split()
    binders, builder = list(binders_of(request.user)), user_or_404(request).profile
    return {
        "deck": deck,
        "verdict": judge_deck(deck.cards, catalogue),
        "stock": stock,
        "lines": lines,
        "shelves": shelves_of([line for n, line in lines.items() if line.copies or n in kept]),
        "missing": stock.missing(deck.cards, catalogue, foils_too=True),
        "added": sum(deck.added.values()),
        "binders": [(binder, deck.draws_on(binder.pk)) for binder in binders],
        "is_own": deck.binders == [one.pk for one in binders if one.profile_id == builder.pk],
        "can_undo": deck.changes.exists(),
    }
