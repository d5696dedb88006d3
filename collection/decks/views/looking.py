"""A deck's own page, and what is done from it. `which` is its `pk`, or its link's `token`."""

from random import Random
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from collection.binders.lists import download
from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import is_foil, number_of
from collection.cards.deckrules import judge_deck
from collection.catalogue.services import current_catalogue
from collection.decks import editing, services
from collection.decks.charts import charts_of
from collection.decks.models import Deck
from collection.decks.seeing import cover_of, figures_of, lines_of, sample_hand, shelves_of
from collection.decks.stock import stock_for
from cubecreatures.accounts.visitors import user_or_guest


@require_safe
def deck_page(request: HttpRequest, **which: Any) -> HttpResponse:
    deck, catalogue = services.visible_deck(request.user, **which), current_catalogue()
    context = _context(deck, catalogue, which)
    context |= {
        "shelves": shelves_of(context["lines"]),
        "cover": cover_of(deck.cards, catalogue),
        "charts": charts_of(figures_of(deck.cards, catalogue)),
        "hand": _hand(deck, catalogue),
        "urls": {
            n: reverse(f"decks:{n}", kwargs=which) for n in ("hand", "print", "export", "copy")
        },
    }
    return render(request, "decks/deck.html", context)


@require_safe
def pull_list(request: HttpRequest, **which: Any) -> HttpResponse:
    deck = services.visible_deck(request.user, **which)
    return render(request, "decks/print.html", _context(deck, current_catalogue(), which))


@require_safe
def hand(request: HttpRequest, **which: Any) -> HttpResponse:
    deck = services.visible_deck(request.user, **which)
    return render(request, "decks/hand.html", {"hand": _hand(deck, current_catalogue())})


@require_safe
def export(request: HttpRequest, **which: Any) -> HttpResponse:
    deck = services.visible_deck(request.user, **which)
    return download(deck.cards, current_catalogue(), request.GET.get("format", "txt"), deck.name)


@require_POST
def copy(request: HttpRequest, **which: Any) -> HttpResponse:
    deck = services.visible_deck(request.user, **which)
    mine = services.copy_deck(user_or_guest(request), deck)
    messages.success(request, "This copy is yours to change.")
    return redirect("decks:build", mine.pk)


@require_POST
def share(request: HttpRequest, pk: int) -> HttpResponse:
    deck = services.deck_of(request.user, pk)
    editing.set_shared(deck, bool(request.POST.get("shared")))
    return redirect(f"{deck.get_absolute_url()}#share")


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    deck = services.deck_of(request.user, pk)
    editing.delete(deck)
    messages.success(request, f"“{deck.name}” is deleted.")
    return redirect("decks:list")


@require_safe
def using(request: HttpRequest, number: str) -> HttpResponse:
    return render(request, "decks/using.html", {"held": services.decks_using(request.user, number)})


def _context(deck: Deck, catalogue: Catalogue, which: dict[str, Any]) -> dict[str, Any]:
    # A link shows the deck, and nothing of its owner's binders.
    stock = None if "token" in which else stock_for(deck)
    return {
        "deck": deck,
        "token": which.get("token"),
        "page_url": deck.share_path if "token" in which else deck.get_absolute_url(),
        "verdict": judge_deck(deck.cards, catalogue),
        "stock": stock,
        "lines": [line for line in lines_of(deck.cards, catalogue, stock).values() if line.copies],
        "missing": stock and stock.missing(deck.cards, catalogue, foils_too=True),
    }


def _hand(deck: Deck, catalogue: Catalogue) -> list[tuple[Card, bool]]:
    keys = sample_hand(deck.cards, catalogue, Random())
    return [(catalogue[number_of(key)], is_foil(key)) for key in keys]
