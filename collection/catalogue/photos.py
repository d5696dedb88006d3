"""People's photos of their own cards."""

import io
import struct

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from PIL import Image, ImageOps, UnidentifiedImageError

from collection.cards.card import Card
from collection.catalogue.models import Photo
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal

MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 64
KEPT_SIZE = (720, 720)
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP")
# Marks near the start of a file, by which to name a format that we don't read.
OTHER_FORMATS = {
    b"ftyphei": "a HEIC photo",
    b"ftypmif1": "a HEIC photo",
    b"ftyp": "a video",
    b"%PDF": "a PDF",
    b"<svg": "an SVG drawing",
    b"II*\0": "a TIFF or raw photo",
    b"MM\0*": "a TIFF or raw photo",
    b"8BPS": "a Photoshop file",
    b"JXL ": "a JPEG XL photo",
}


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
    """Upright, small, and with nothing but its pixels: a photo can say where it was taken."""
    if (file.size or 0) > MAX_MEGABYTES * 2**20:
        raise Refusal(f"A photo can be {MAX_MEGABYTES} MB at most.", "too_big")
    try:
        with Image.open(file, formats=FORMATS) as photo:
            if photo.width * photo.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            photo.thumbnail(KEPT_SIZE)
            upright = ImageOps.exif_transpose(photo).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Refusal(
            f"A photo can have {MAX_MEGAPIXELS} megapixels at most.", "too_big"
        ) from error
    except UnidentifiedImageError as error:
        file.seek(0)
        start = file.read(300)
        what = next((name for mark, name in OTHER_FORMATS.items() if mark in start), None)
        cause = f"This is {what}, which we can't read." if what else "This file isn't a photo."
        raise Refusal(f"{cause} Use a JPEG, PNG or WebP.", "bad_photo") from error
    except (OSError, ValueError, SyntaxError, struct.error) as error:
        raise Refusal("This photo is damaged. Try taking it again.", "bad_photo") from error
    upright.info.clear()
    kept = io.BytesIO()
    upright.save(kept, "WEBP", quality=82)
    return kept.getvalue()
