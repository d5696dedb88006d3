"""Card lists on their way in and out of the site."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from collection.binders.models import FIRST_NAME, Binder
from collection.binders.progress import listed, pockets_of
from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from collection.catalogue.services import current_catalogue
from collection.lists import (
    FORMATS,
    MAX_BYTES,
    ListRefused,
    Reading,
    Unread,
    read_list,
    retyped,
    write_list,
)
from collection.lists.files.workbooks import is_workbook
from cubecreatures.common import heavy
from cubecreatures.common.filenames import file_stem
from cubecreatures.common.refusals import Refusal

# A list this short is read before a child process could start. A workbook may unpack to any size.
SHORT = 2000


def content_of(data: str | bytes | UploadedFile) -> str | bytes:
    # One byte over the limit is enough for the reader to refuse.
    return data if isinstance(data, str | bytes) else data.read(MAX_BYTES + 1)


def read(
    data: str | bytes | UploadedFile,
    catalogue: Catalogue,
    answers: Mapping[str, str] | None = None,
    binders: Mapping[str, int] | None = None,
) -> Reading:
    content = content_of(data)
    try:
        if len(content) <= SHORT and not (isinstance(content, bytes) and is_workbook(content)):
            return read_list(content, catalogue, answers, binders)
        return heavy.run(read_list, content, dict(catalogue), answers, binders)
    except ListRefused as error:
        raise Refusal(str(error), "bad_list") from error


def read_cards(
    data: str | UploadedFile, catalogue: Catalogue, answers: Mapping[str, str] | None = None
) -> dict[str, int]:
    """The list's cards, if every line of it can be read and every question is answered."""
    reading = read(data, catalogue, answers)
    refuse_unread(reading.unread)
    return reading.cards


def read_retyped(text: str, count: int, foil: bool, catalogue: Catalogue) -> dict[str, int]:
    """What is typed in place of an unread line keeps its count and finish, unless it has any."""
    with suppress(ListRefused):
        text = retyped(text, count, foil, catalogue) if len(text) <= SHORT else text
    return read_cards(text, catalogue)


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
    stem = file_stem(name)
    return HttpResponse(
        write_list(cards, catalogue, format),
        content_type=FORMATS[format],
        headers={"Content-Disposition": content_disposition_header(True, f"{stem}.{format}")},
    )


def export(binder: Binder | None, format: str, show: str) -> HttpResponse:
    catalogue = current_catalogue()
    name = f"{binder or FIRST_NAME} {show if show in ('need', 'spare') else ''}"
    return download(listed(pockets_of(binder, catalogue), show), catalogue, format, name)
