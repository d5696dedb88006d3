import contextlib
import secrets

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from cubecreatures.accounts.models import MAX_NAME_LENGTH, User
from cubecreatures.common.refusals import Refusal


def make_guest() -> User:
    guest = User(username=f"guest-{secrets.token_hex(12)}", is_guest=True)
    guest.set_unusable_password()
    guest.save()
    return guest


def sign_up(username: str, password: str, guest: User | None = None) -> User:
    """A guest becomes the account, and so keeps everything."""
    username = User.normalize_username(" ".join(username.split()))
    if not 0 < len(username) <= MAX_NAME_LENGTH:
        raise Refusal(f"A name needs 1 to {MAX_NAME_LENGTH} letters.", "bad_name")
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages), "weak_password") from error
    user = User.objects.get(pk=guest.pk) if guest else User()
    user.username, user.is_guest = username, False
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        raise Refusal(f"The name {username} is taken. Try another.", "name_taken") from error
    return user


@transaction.atomic
def adopt_guest(guest: User, user: User) -> None:
    """Give an account what its person made as a guest before signing in."""
    for relation in User._meta.related_objects:
        things = relation.related_model._default_manager  # type: ignore[union-attr]
        for pk in things.filter(**{relation.field.name: guest}).values_list("pk", flat=True):
            # Where a person can have only one of a thing, the account's own is kept.
            with contextlib.suppress(IntegrityError), transaction.atomic():
                things.filter(pk=pk).update(**{relation.field.name: user})
    guest.delete()


def owner_link_token() -> str | None:
    """The secret of the link that makes an owner, while the site has none."""
    if User.objects.filter(is_owner=True).exists():
        return None
    return salted_hmac("owner link", "", algorithm="sha256").hexdigest()[:32]


def check_owner_link(token: str) -> None:
    expected = owner_link_token()
    if expected is None:
        raise Refusal("This link has been used: the site has an owner already.", "used_link")
    if not constant_time_compare(token, expected):
        raise Refusal("This isn't the owner's link. Copy it again from the terminal.", "bad_link")


@transaction.atomic
def become_owner(user: User, token: str) -> None:
    check_owner_link(token)
    User.objects.filter(pk=user.pk).update(is_owner=True)
