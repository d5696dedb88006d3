"""The one card component."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from collection.cards.card import STANDARD, Card
from collection.cards.effects import card_signs
from collection.cards.wording import card_text
from collection.catalogue.photos import MAX_MEGABYTES, photo_urls
from collection.catalogue.pictures import picture_url
from collection.catalogue.readings.services import obstacle

register = template.Library()


@register.simple_tag(takes_context=True, name="card")
def card_tag(context: template.Context, card: Card, foil: bool = False) -> SafeString:
    """A card that fills the width of whatever it is put in, which may be a button or a link."""
    picture = _photos(context).get(card.number) or picture_url(card)
    return _card_html(card, bool(foil) or STANDARD not in card.finishes, picture)


@register.inclusion_tag("components/signs.html")
def signs(card: Card) -> dict[str, object]:
    """A card's signs without the card. CSS's `--sign` sizes them."""
    return {"signs": card_signs(card)}


@register.inclusion_tag("catalogue/camera.html")
def camera() -> dict[str, object]:
    """The quick entry's way of reading cards from a photo."""
    return {"obstacle": obstacle(), "max_megabytes": MAX_MEGABYTES}


def _photos(context: template.Context) -> dict[str, str]:
    """The viewer's own photos, looked up once a request however many cards it draws."""
    request = getattr(context, "request", None)
    if request is None:
        return {}
    if not hasattr(request, "photo_urls"):
        request.photo_urls = photo_urls(request.user)
    urls: dict[str, str] = request.photo_urls
    return urls


@lru_cache(maxsize=1024)
def _card_html(card: Card, foil: bool, picture: str) -> SafeString:
    return render_to_string(
        "components/card.html",
        {
            "card": card,
            "foil": foil,
            "picture": picture,
            "text": card_text(card),
            "signs": card_signs(card),
            "cubes": range(card.rarity.cubes),
        },
    )
