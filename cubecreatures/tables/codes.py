"""The short codes of doors."""

import secrets
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from cubecreatures.accounts.codes import ALPHABET
from cubecreatures.common import limits
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Door, Table

LENGTH = 6
LIFETIME = timedelta(hours=12)


def keep_code_fresh(table: Table) -> Door:
    """The locked table's door, which is made if there is none, with a code that hasn't run out."""
    door = Door.objects.filter(table=table).first() or Door(table=table)
    if not (door.letters and door.code):
        door.letters, door.expires = _unused_letters(), timezone.now() + LIFETIME
        door.save()
    return door


def door_with_code(request: HttpRequest, typed: str) -> Door:
    letters = "".join(filter(str.isalnum, typed)).upper()
    live = Door.objects.filter(expires__gt=timezone.now())
    with limits.counting_failures(request, limits.WRONG_DOORS, limits.ALL_WRONG_DOORS):
        if door := live.filter(letters=letters).first():
            return door
        raise Refusal("That code isn't right, or it has run out. Check with the host.", "bad_code")


def _unused_letters() -> str:
    while True:
        letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not Door.objects.filter(letters=letters).exists():
            return letters
