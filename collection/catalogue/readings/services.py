"""A reading: one photo on its way through the line, and then what was found in it."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.http import Http404

from collection.catalogue import photos
from collection.catalogue.readings.memory import Unreachable, in_process, memory
from collection.catalogue.services import current_catalogue
from collection.photos.opening import PhotoRefused, check_size
from collection.photos.reading import read_with_pictures, why_unavailable
from cubecreatures.accounts.models import User
from cubecreatures.common import children
from cubecreatures.common.refusals import Refusal, TooMany
from cubecreatures.common.sharing import new_token

# It has one consumer, so each worker reads one photo at a time.
PHOTO_QUEUE = "photos"
PLACES = 8
PLACES_EACH = 3
SECONDS_BEFORE_RETRY = 10
# How long a reading lasts in each status. One whose worker has died is gone by itself.
SECONDS = {"waiting": 5 * 60, "reading": 2 * 60, "done": 15 * 60, "failed": 5 * 60}
FAILED = "Something went wrong while reading that photo. Try again, or type the cards."

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    id: str
    owner: int
    status: str = "waiting"
    percent: int = 0
    advice: str = ""
    cards: dict[str, int] = field(default_factory=dict)
    found: list[dict[str, Any]] = field(default_factory=list)
    pictures: list[int] = field(default_factory=list)
    """0 is a small copy of the photo, and the rest are cut-outs, numbered as `found` is from 1."""

    def key(self, part: object) -> str:
        return _key(f"{self.id}:{part}")


def obstacle() -> str:
    """Why no photo can be read. Workers elsewhere have their own packages, and say so then."""
    return "" if settings.REDIS_URL else why_unavailable()


def start(user: User, data: bytes) -> Reading:
    if reason := obstacle():
        raise Refusal(reason, "not_installed")
    with photos.refusing_bad_photos():
        check_size(data)
    reading = Reading(new_token(), user.pk)
    _take_a_place(reading)
    with memory() as held:
        held.set(reading.key("photo"), data, ex=SECONDS["waiting"])
    _save(reading, is_new=True)
    _wake(reading.id)
    return reading


def reading_of(user: User, id: str) -> Reading:
    if (reading := _load(id)) and reading.owner == user.pk:
        return reading
    raise Http404


def picture_in(reading: Reading, number: int) -> bytes:
    with memory() as held:
        if picture := held.get(reading.key(number)):
            return picture
    raise Http404


def keep_pictures(user: User, reading: Reading, cards: Mapping[str, int]) -> None:
    """`cards` gives the cut-out for each card's number. A photo that it replaces is a spare."""
    for number, picture in cards.items():
        if number not in current_catalogue():
            raise Refusal(f"There is no card “{number}”.", "unknown_card")
        if picture not in reading.pictures[1:]:
            raise Refusal(f"This photo has no cut-out {picture}.", "no_picture")
    framed = {number: photos.fields_for(picture_in(reading, n)) for number, n in cards.items()}
    with transaction.atomic():
        for number, fields in framed.items():
            photos.show_instead(user, number, fields)


def end(reading: Reading) -> None:
    """Forgets all of it. If it is being read, that stops."""
    with memory() as held:
        held.delete(_key(reading.id), *map(reading.key, ["photo", *reading.pictures]))
    _leave_the_line(reading)


@shared_task
def read(id: str) -> None:
    """Harmless twice, since only one can take the photo."""
    with suppress(Unreachable), memory() as held:
        if (reading := _load(id)) and (data := held.getdel(reading.key("photo"))):
            try:
                _save(reading := _outcome(reading, data))
            except Http404:
                end(reading)
            finally:
                _leave_the_line(reading)


def look_after_readings(starting: bool) -> None:
    in_process.forget_expired()
    if starting:
        # Their calls may have died with the last worker.
        with suppress(Unreachable):
            for _, id in _line().values():
                _wake(id)


def _outcome(reading: Reading, data: bytes) -> Reading:
    def note(percent: int) -> None:
        _save(replace(reading, status="reading", percent=percent))

    catalogue, listening = dict(current_catalogue()), children.listener.set(note)
    work = partial(read_with_pictures, data, catalogue, partial(children.progress, total=100))
    try:
        note(0)
        findings, pictures = children.in_child(work)
    except (PhotoRefused, children.CutShort) as refusal:
        return replace(reading, status="failed", advice=str(refusal))
    except (Http404, Unreachable):
        raise
    except Exception:
        logger.exception("A photo couldn't be read")
        return replace(reading, status="failed", advice=FAILED)
    finally:
        children.listener.reset(listening)
    with memory() as held:
        for number, picture in pictures.items():
            held.set(reading.key(number), picture, ex=SECONDS["done"])
    return replace(
        reading,
        status="done",
        percent=100,
        advice=findings.advice,
        cards=dict(findings.sure_cards(catalogue)),
        found=[asdict(found) for found in findings.found],
        pictures=list(pictures),
    )


def _wake(id: str) -> None:
    read.apply_async((id,), queue=PHOTO_QUEUE)


def _key(name: object) -> str:
    return f"cubecreatures:reading:{name}"


def _load(id: str) -> Reading | None:
    with memory() as held:
        stored = held.get(_key(id))
    return Reading(**json.loads(stored)) if stored else None


def _save(reading: Reading, is_new: bool = False) -> None:
    """One that has been ended stays so."""
    stored = json.dumps(asdict(reading)).encode()
    with memory() as held:
        if not held.set(_key(reading.id), stored, ex=SECONDS[reading.status], xx=not is_new):
            raise Http404


def _places() -> list[str]:
    return [_key(f"place:{number}") for number in range(PLACES)]


def _line() -> dict[str, tuple[int, str]]:
    """The owner and the reading in each place that is taken."""
    with memory() as held:
        return {place: json.loads(taken) for place in _places() if (taken := held.get(place))}


def _take_a_place(reading: Reading) -> None:
    """The places bound the memory that unread photos take."""
    if [owner for owner, _ in _line().values()].count(reading.owner) >= PLACES_EACH:
        detail = "Your other photos are still being read. Try again in a moment."
        raise TooMany(detail, SECONDS_BEFORE_RETRY)
    ticket = json.dumps([reading.owner, reading.id]).encode()
    with memory() as held:
        if not any(held.set(place, ticket, ex=SECONDS["waiting"], nx=True) for place in _places()):
            detail = "The site is busy with other people's photos. Try again in a moment."
            raise TooMany(detail, SECONDS_BEFORE_RETRY)


def _leave_the_line(reading: Reading) -> None:
    with memory() as held:
        for place, (_, id) in _line().items():
            if id == reading.id:
                held.delete(place)
