"""Every edit redraws the whole deck, of which one card has changed, so its parts are cached."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from collection.cards.card import Card
from collection.catalogue.tags import card_tag
from collection.decks.seeing import Line
from collection.decks.stock import HOLDERS_NAMED, Lack

register = template.Library()


@register.simple_tag(takes_context=True)
def held_card(context: template.Context, line: Line, editable: bool = False) -> SafeString:
    """A card of a deck, with its count and marks."""
    face = card_tag(context, line.card, line.all_foil)
    return _held_card(line.card, face, line.copies, line.added, line.marks, editable)


@register.simple_tag
@lru_cache(maxsize=1024)
def missing_card(lack: Lack) -> SafeString:
    context = {
        "lack": lack,
        "set_aside": lack.set_aside + lack.foils_set_aside,
        "holders": lack.held_by[:HOLDERS_NAMED],
    }
    return render_to_string("decks/missing-card.html", context)


@lru_cache(maxsize=2048)
def _held_card(
    card: Card, face: SafeString, copies: int, added: int, marks: tuple[str, ...], editable: bool
) -> SafeString:
    return render_to_string(
        "decks/held-card.html",
        {
            "card": card,
            "face": face,
            "copies": copies,
            "added": added,
            "marks": marks,
            "editable": editable,
        },
    )
