"""Who is asking. Nobody has to sign up: their first change makes them a guest."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest

from cubecreatures.accounts.devices import check_not_paired
from cubecreatures.accounts.models import Profile, User, fold
from cubecreatures.accounts.services import adopt_guest, make_guest
from cubecreatures.common import limits


def user_or_none(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def guest_or_none(request: HttpRequest) -> User | None:
    user = user_or_none(request)
    return user if user and user.is_guest else None


def account_or_none(request: HttpRequest) -> User | None:
    user = user_or_none(request)
    return user if user and not user.is_guest else None


def user_or_404(request: HttpRequest) -> User:
    """For somebody's own things, which do not exist for a visitor who has made nothing."""
    if user := user_or_none(request):
        return user
    raise Http404


def unpaired_or_404(request: HttpRequest) -> User:
    """For looking after the household itself, which a paired device is refused."""
    check_not_paired(user := user_or_404(request))
    return user


def owner_or_404(request: HttpRequest) -> User:
    if (user := user_or_404(request)).is_owner:
        return user
    raise Http404


def user_or_guest(request: HttpRequest) -> User:
    """For requests that save something. Merely looking at a page never makes a guest."""
    if user := user_or_none(request):
        return user
    limits.spend(request, limits.GUESTS)
    guest = make_guest()
    # Signing in changes the CSRF secret, which would break the page that the visitor is on.
    secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    if secret:
        request.META["CSRF_COOKIE"] = secret
    return guest


def bring_guest_along(request: HttpRequest, household: User) -> Profile | None:
    """Before signing in: gives the household this device's guest, and says who was playing."""
    guest = guest_or_none(request)
    # A paired device only leaves its household, which is not its own to give away.
    if guest is None or guest.is_paired or guest.pk == household.pk:
        return None
    playing = guest.profile.pk
    adopt_guest(guest, household)
    return household.profiles.filter(pk=playing).first()


def count_password_try(request: HttpRequest, username: str) -> None:
    limits.spend(request, limits.SIGN_INS)
    limits.spend(request, limits.PASSWORD_TRIES, fold(username.strip()))
