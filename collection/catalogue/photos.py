"""People's photos of their own cards."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from collection.cards.card import Card
from collection.catalogue.models import Photo
from collection.photos.framing import Frame, framed
from collection.photos.opening import MAX_BYTES, PhotoRefused, PhotoTooBig, re_encoded
from collection.photos.opening import MAX_MEGABYTES as MAX_MEGABYTES
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common import heavy
from cubecreatures.common.prepared import Prepared
from cubecreatures.common.refusals import Conflict, Refusal

KEPT_SIDE = 720

# One photo at a time for the whole site, which bounds the memory that they take.
_decoding = threading.Lock()


def photo_urls(user: Visitor) -> dict[str, str]:
    """As the cards show them."""
    if not isinstance(user, User):
        return {}
    return {
        each.card_id: f"{reverse('catalogue:photo', args=[each.card_id])}"
        f"?framed={each.changed.timestamp()}"
        for each in _photos_of(user.pk)
    }


@Prepared
def _photos_of(household: int) -> QuerySet[Photo]:
    return Photo.objects.filter(owner=household).only("card", "changed")


def photo_of(user: User, number: str) -> Photo:
    return get_object_or_404(user.photos, card=number)


def photo_response(user: User, number: str, in_its_frame: bool = False) -> HttpResponse:
    photo = photo_of(user, number)
    image = (in_its_frame and photo.framed) or photo.image
    # Vary, so that the next person to sign in on this device doesn't get it from the cache.
    headers = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie, Authorization"}
    return HttpResponse(bytes(image), content_type="image/webp", headers=headers)


def set_photo(user: User, card: Card, file: UploadedFile | None) -> None:
    fields = fields_for(_re_encoded(file))
    Photo.objects.update_or_create(owner=user, card_id=card.number, defaults=fields)


def fields_for(image: bytes, frame: Frame | None = None) -> dict[str, Any]:
    frame, inside = framed(image, frame)
    return {"image": image, "frame": frame._asdict(), "framed": inside}


def show_instead(user: User, number: str, fields: dict[str, Any]) -> None:
    """The photo that was shown becomes a spare. Call it in a transaction."""
    if shown := user.photos.select_for_update().filter(card=number).first():
        if bytes(shown.image) == fields["image"]:
            return
        user.spare_photos.create(card_id=number, image=shown.image)
    user.photos.update_or_create(card_id=number, defaults=fields)


def frame_of(photo: Photo) -> Frame:
    return Frame(**(photo.frame or {}))


def set_frame(photo: Photo, frame: Frame) -> None:
    fields = fields_for(bytes(photo.image), frame) | {"changed": timezone.now()}
    if not Photo.objects.filter(pk=photo.pk, changed=photo.changed).update(**fields):
        raise Conflict("That photo has just been changed. Look at it, and try again.", "changed")


def remove_photo(user: User, card: Card) -> None:
    user.photos.filter(card=card.number).delete()


def data_in(file: UploadedFile | None) -> bytes:
    if file is None:
        raise Refusal("Choose a photo first.", "no_photo")
    # One byte over the limit is enough to be refused.
    data: bytes = file.read(MAX_BYTES + 1)
    return data


@contextmanager
def refusing_bad_photos() -> Iterator[None]:
    try:
        yield
    except PhotoRefused as error:
        code = "too_big" if isinstance(error, PhotoTooBig) else "bad_photo"
        raise Refusal(str(error), code) from error


def _re_encoded(file: UploadedFile | None) -> bytes:
    heavy.take_turn()
    with refusing_bad_photos(), _decoding:
        return heavy.run(re_encoded, data_in(file), KEPT_SIDE)
