"""Letting a device in with no password: by pairing, or by a way back from the site's owner.

A pairing code is shown, then asked with by the new device, agreed to by the old one, and used.
A way back needs no agreement.
"""

import secrets
from datetime import timedelta

from django.contrib.auth import login
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from rest_framework.authtoken.models import Token

from cubecreatures.accounts import devices
from cubecreatures.accounts.models import Code, User
from cubecreatures.accounts.visitors import bring_guest_along, guest_or_none, user_or_none
from cubecreatures.common import limits
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.sharing import new_token

# No vowels, so no words; and none of 0, 1, 5, 8, B, L and S, which look like one another.
ALPHABET = "234679CDFGHJKMNPQRTVWXZ"
LENGTH = 8
LIFETIMES = {Code.Kind.PAIRING: timedelta(minutes=10), Code.Kind.WAY_BACK: timedelta(hours=1)}
ASKER_KEY = "asker"


@transaction.atomic
def make_code(household: User, kind: Code.Kind) -> Code:
    """It ends the household's last code of this kind."""
    now = timezone.now()
    Code.objects.filter(Q(owner=household, kind=kind) | Q(expires__lt=now - timedelta(1))).delete()
    letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return household.codes.create(kind=kind, letters=letters, expires=now + LIFETIMES[kind])


def pairing_of(household: User, pk: int) -> Code:
    return get_object_or_404(household.codes, kind=Code.Kind.PAIRING, pk=pk)


def ask_to_join(request: HttpRequest, typed: str) -> None:
    letters = "".join(filter(str.isalnum, typed)).upper()
    if (own := asked_with(request)) and own.letters == letters:
        return
    wrong = Refusal(
        "That code isn't right, or it has been used or has run out. Ask for a new one.", "bad_code"
    )
    unused = _live().filter(letters=letters, stage=Code.Stage.SHOWN)
    with limits.counting_failures(request, limits.WRONG_CODES, limits.ALL_WRONG_CODES):
        if (code := unused.first()) is None:
            raise wrong
    is_pairing, user = code.kind == Code.Kind.PAIRING, user_or_none(request)
    if user and user.pk == code.owner_id and (is_pairing or not user.is_paired):
        raise Refusal("This device is in already. Use the code on the other one.", "already_in")
    stage, asker = Code.Stage.ASKED if is_pairing else Code.Stage.AGREED, new_token()
    if not unused.update(stage=stage, asker=asker, asker_name=devices.name_of(request)):
        raise wrong
    request.session[ASKER_KEY] = asker


def agree(code: Code) -> None:
    _live().filter(pk=code.pk, stage=Code.Stage.ASKED).update(stage=Code.Stage.AGREED)
    code.refresh_from_db()
    if code.stage not in (Code.Stage.AGREED, Code.Stage.USED):
        raise Refusal("No device is waiting with this code, or it has run out.", "not_asked")


def asked_with(request: HttpRequest) -> Code | None:
    """The code that this device is waiting on."""
    asker = request.session.get(ASKER_KEY)
    return _live().filter(asker=asker).first() if asker else None


def let_in(request: HttpRequest, code: Code) -> User | None:
    """Signs this device in, if its code has been agreed to."""
    if code.stage != Code.Stage.AGREED:
        return None
    with transaction.atomic():
        if not _live().filter(pk=code.pk, stage=code.stage).update(stage=Code.Stage.USED):
            return None
        household, is_pairing = code.owner, code.kind == Code.Kind.PAIRING
        if is_pairing and (guest := guest_or_none(request)) and not guest.is_paired:
            # It would become the household's token, which has none of a paired device's limits.
            Token.objects.filter(user=guest.pk).delete()
        profile = bring_guest_along(request, household)
        request.session.flush()
        login(request, household)
        household.devices.filter(session_key=request.session.session_key).update(
            is_paired=is_pairing, profile=profile
        )
        if code.kind == Code.Kind.WAY_BACK:
            User.objects.filter(pk=household.pk).update(let_back_in=timezone.now())
        return household


def _live() -> QuerySet[Code]:
    return Code.objects.filter(expires__gt=timezone.now()).exclude(stage=Code.Stage.USED)
