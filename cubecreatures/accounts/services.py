import contextlib
import secrets
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Model, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from rest_framework.authtoken.models import Token

from cubecreatures.accounts import devices, leaving
from cubecreatures.accounts.models import MAX_NAME_LENGTH, HouseRules, Profile, User, fold
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.sharing import new_token

BEFORE_ADOPTION: list[Callable[[User, User], None]] = []
"""Apps above this one get a guest's things ready to join an account. Each is given the two."""


def make_guest() -> User:
    guest = User(username=f"guest-{secrets.token_hex(12)}", is_guest=True)
    guest.set_unusable_password()
    guest.save()
    return guest


def sign_up(username: str, password: str, guest: User | None = None) -> User:
    """A guest becomes the account, and so keeps everything."""
    if guest:
        devices.check_not_paired(guest)
    username = User.normalize_username(" ".join(username.split()))
    username = checked_name(username, "player", MAX_NAME_LENGTH)
    if not sign_ups_open() and owner_link_token() is None:
        raise Refusal("Sign-ups are closed here. You can still play as a guest.", "sign_ups_closed")
    user = User.objects.get(pk=guest.pk) if guest else User()
    user.username, user.is_guest = username, False
    _set_password(user, password)
    try:
        with transaction.atomic():
            user.save()
            user.profiles.filter(is_set_up=False).update(name=username)
            devices.keep_all_signed_in(user)
    except IntegrityError as error:
        raise Refusal(f"The name {username} is taken. Try another.", "name_taken") from error
    return user


def sign_ups_open() -> bool:
    return not HouseRules.objects.filter(sign_ups_open=False).exists()


def set_sign_ups_open(is_open: bool) -> None:
    HouseRules.objects.update_or_create(pk=1, defaults={"sign_ups_open": is_open})


def check_password(user: User, password: str) -> None:
    """Asked before what can't be undone. A guest has no password to ask for."""
    if not user.is_guest and not user.check_password(password):
        raise Refusal("That isn't your password.", "wrong_password")


@transaction.atomic
def change_password(user: User, password: str, new_password: str) -> None:
    if user.is_guest:
        raise Refusal("A guest has no password. Sign up to choose one.", "guest")
    check_password(user, password)
    _set_password(user, new_password)
    user.save(update_fields=["password"])
    devices.sign_out_others(user)


@transaction.atomic
def reset_password(username: str, new_password: str) -> User:
    """For the owner. It also signs the person out everywhere, and ends their API token."""
    user = User.objects.filter(folded_name=fold(username), is_guest=False).first()
    if user is None:
        raise Refusal(f"Nobody here is called {username}.", "no_such_name")
    _set_password(user, new_password)
    user.save(update_fields=["password"])
    devices.sign_out_others(user)
    Token.objects.filter(user=user).delete()
    return user


def _set_password(user: User, password: str) -> None:
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages), "weak_password") from error
    user.set_password(password)


def has_token(user: User) -> bool:
    return Token.objects.filter(user=user).exists()


@transaction.atomic
def replace_token(user: User) -> str:
    User.objects.select_for_update().get(pk=user.pk)
    Token.objects.filter(user=user).delete()
    return str(Token.objects.create(user=user).key)


def delete_account(user: User, password: str) -> None:
    check_password(user, password)
    user.codes.all().delete()
    leaving.leave(user)


def clear_idle_guests() -> None:
    if settings.GUEST_DAYS:
        # `last_seen` moves once a day, so it can be up to a day behind.
        idle_since = timezone.now() - timedelta(days=settings.GUEST_DAYS + 1)
        for guest in User.objects.filter(is_guest=True, last_seen__lt=idle_since)[:500]:
            leaving.leave(guest)


@transaction.atomic
def adopt_guest(guest: User, user: User) -> None:
    """Give an account what its person made as a guest before signing in."""
    for prepare in BEFORE_ADOPTION:
        prepare(guest, user)
    # What let a device into the guest must not let it into the account.
    guest.devices.all().delete()
    guest.codes.all().delete()
    _bring_people(guest, user)
    _hand_over(guest, user)


def _bring_people(guest: User, user: User) -> None:
    """A guest who never made a face is the account's own person, where there is just one."""
    if nameless := guest.profiles.filter(is_set_up=False).first():
        if user.profiles.count() == 1 or not any(rows.exists() for _, rows in _rows_of(nameless)):
            _hand_over(nameless, user.profiles.all()[0])
        else:
            guest.profiles.filter(pk=nameless.pk).update(name=str(guest), is_set_up=True)
    name_apart(Profile, guest, user)
    guest.profiles.update(arrived=timezone.now())


def _hand_over(old: Model, new: Model) -> None:
    for field, rows in _rows_of(old):
        for pk in rows.values_list("pk", flat=True):
            # Where a person can have only one of a thing, the account's own is kept.
            with contextlib.suppress(IntegrityError), transaction.atomic():
                rows.filter(pk=pk).update(**{field: new})
    old.delete()


def _rows_of(thing: Model) -> Iterator[tuple[str, QuerySet]]:
    """Whatever points to it, by the name of the field that does."""
    for relation in thing._meta.related_objects:
        rows = relation.related_model._default_manager  # type: ignore[union-attr]
        yield relation.field.name, rows.filter(**{relation.field.name: thing})


def name_apart(model: Any, guest: User, user: User) -> None:
    """A guest's “My binder” joins an account as “My binder 2”."""
    taken = set(model.objects.filter(owner=user).values_list("name", flat=True))
    longest = model._meta.get_field("name").max_length
    for pk, wanted in list(model.objects.filter(owner=guest).values_list("pk", "name")):
        taken.add(name := unused_name(wanted, taken, longest))
        model.objects.filter(pk=pk).update(name=name)


def owner_link_token() -> str | None:
    """The secret of the link that makes an owner, while the site has none."""
    if User.objects.filter(is_owner=True).exists():
        return None
    rules, _ = HouseRules.objects.get_or_create(pk=1)
    return rules.owner_link


def check_owner_link(token: str) -> None:
    expected = owner_link_token()
    if expected is None:
        raise Refusal("This link has been used: the site has an owner already.", "used_link")
    if not constant_time_compare(token, expected):
        raise Refusal("This isn't the owner's link. Copy it again from the terminal.", "bad_link")


@transaction.atomic
def become_owner(user: User, token: str) -> None:
    devices.check_not_paired(user)
    # Replaced, so that the link stays dead if this owner leaves one day.
    HouseRules.objects.select_for_update().first()
    check_owner_link(token)
    HouseRules.objects.update(owner_link=new_token())
    User.objects.filter(pk=user.pk).update(is_owner=True)
