"""Our own pictures of cards and players, drawn once and kept with the data."""

import contextlib
import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from collection import art
from collection.art.moods import MOODS
from collection.cards.card import Card
from collection.catalogue.services import card_numbered
from cubecreatures.common.sharing import new_token

DAY = 24 * 60 * 60


@lru_cache(maxsize=1024)
def picture_url(card: Card) -> str:
    return f"{reverse('catalogue:picture', args=[card.number])}?v={_stamp(card)}"


@require_safe
@cache_control(public=True, max_age=365 * DAY, immutable=True)
def picture(request: HttpRequest, number: str) -> HttpResponse:
    card = card_numbered(number)
    return _cached(f"{number}-{_stamp(card)}", lambda: art.draw_card(card))


@require_safe
@cache_control(public=True, max_age=30 * DAY, stale_while_revalidate=365 * DAY)
def face(request: HttpRequest, name: str) -> HttpResponse:
    mood = request.GET.get("mood", "")
    if not art.is_face(name) or (mood and mood not in MOODS):
        raise Http404
    return HttpResponse(art.draw_face(name, mood), content_type="image/webp")


def _stamp(card: Card) -> str:
    """Changes whenever the picture might."""
    return hashlib.sha256(repr((art.version(), card)).encode()).hexdigest()[:8]


def _cached(name: str, draw: Callable[[], bytes]) -> HttpResponse:
    path = settings.DATA / "picture-cache" / f"{name}.webp"
    try:
        picture = path.read_bytes()
    except OSError:
        picture = b""
    if not picture:
        _keep(path, picture := draw())
    return HttpResponse(picture, content_type="image/webp")


def _keep(path: Path, picture: bytes) -> None:
    """If the disk won't take it, it is simply drawn again next time."""
    # Renamed into place, so that no reader or crash ever meets half a picture.
    draft = path.with_name(new_token())
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(picture)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
