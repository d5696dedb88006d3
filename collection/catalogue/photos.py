"""People's photos of their own cards."""

import threading

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from collection.cards.card import Card
from collection.catalogue.models import Photo
from collection.photos.opening import MAX_BYTES, PhotoRefused, PhotoTooBig, re_encoded
from collection.photos.opening import MAX_MEGABYTES as MAX_MEGABYTES
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common import heavy
from cubecreatures.common.refusals import Refusal

KEPT_SIDE = 720

# One photo at a time for the whole site, which bounds the memory that they take.
_decoding = threading.Lock()


def photo_urls(user: Visitor) -> dict[str, str]:
    if not isinstance(user, User):
        return {}
    return {
        number: f"{reverse('catalogue:photo', args=[number])}?v={changed.timestamp()}"
        for number, changed in user.photos.values_list("card", "changed")
    }


def photo_response(user: User, number: str) -> HttpResponse:
    image = get_object_or_404(user.photos, card=number).image
    # Vary, so that the next person to sign in on this device doesn't get it from the cache.
    headers = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie, Authorization"}
    return HttpResponse(bytes(image), content_type="image/webp", headers=headers)


def set_photo(user: User, card: Card, file: UploadedFile | None) -> None:
    if file is None:
        raise Refusal("Choose a photo first.", "no_photo")
    image = _re_encoded(file)
    Photo.objects.update_or_create(owner=user, card_id=card.number, defaults={"image": image})


def remove_photo(user: User, card: Card) -> None:
    user.photos.filter(card=card.number).delete()


def _re_encoded(file: UploadedFile) -> bytes:
    heavy.take_turn()
    try:
        with _decoding:
            # One byte over the limit is enough to be refused.
            return heavy.run(re_encoded, file.read(MAX_BYTES + 1), KEPT_SIDE)
    except PhotoRefused as error:
        code = "too_big" if isinstance(error, PhotoTooBig) else "bad_photo"
        raise Refusal(str(error), code) from error
