"""Card lists on their way in and out of the site."""

from collections.abc import Sequence

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from collection.binders.models import Binder
from collection.binders.progress import listed, pockets_of
from collection.binders.services import FIRST_NAME
from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from collection.catalogue.services import current_catalogue
from collection.lists import (
    FORMATS,
    MAX_BYTES,
    ListRefused,
    Reading,
    Unread,
    printable,
    read_list,
    write_list,
)
from cubecreatures.common.refusals import Refusal


def read(data: str | UploadedFile, catalogue: Catalogue) -> Reading:
    try:
        # One byte over the limit is enough for the reader to refuse.
        return read_list(data if isinstance(data, str) else data.read(MAX_BYTES + 1), catalogue)
    except ListRefused as error:
        raise Refusal(str(error), "bad_list") from error


def read_cards(data: str | UploadedFile, catalogue: Catalogue) -> dict[str, int]:
    """The list's cards, if every line of it can be read."""
    reading = read(data, catalogue)
    refuse_unread(reading.unread)
    return reading.cards


def refuse_unread(unread: Sequence[Unread]) -> None:
    if unread:
        first, others = unread[0], len(unread) - 1
        more = f" {others:,} more need{'s' * (others == 1)} a look too." if others else ""
        raise Refusal(
            f"Line {first.line}, “{first.text[:60]}”: {first.reason}{more}",
            "unread",
            unread=[line.as_json() for line in unread],
        )


def download(cards: CardMap, catalogue: Catalogue, format: str, name: str) -> HttpResponse:
    if format not in FORMATS:
        raise Refusal(f"A list can be saved as {', '.join(FORMATS)}.", "bad_format")
    kept = "".join(" " if c in '\\/:*?"<>|%;' else c for c in name)
    stem = printable(kept)[:60].strip(". ") or "cards"
    return HttpResponse(
        write_list(cards, catalogue, format),
        content_type=FORMATS[format],
        headers={"Content-Disposition": content_disposition_header(True, f"{stem}.{format}")},
    )


def export(binder: Binder | None, format: str, show: str) -> HttpResponse:
    catalogue = current_catalogue()
    name = f"{binder or FIRST_NAME} {show if show in ('need', 'spare') else ''}"
    return download(listed(pockets_of(binder, catalogue), show), catalogue, format, name)
