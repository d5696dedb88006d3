"""Who is asking. Nobody has to sign up: their first change makes them a guest."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest

from cubecreatures.accounts.models import User, fold
from cubecreatures.accounts.services import make_guest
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


def count_password_try(request: HttpRequest, username: str) -> None:
    limits.spend(request, limits.SIGN_INS)
    limits.spend(request, limits.PASSWORD_TRIES, fold(username.strip()))
