"""Who is asking. Nobody has to sign up: their first change makes them a guest."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest

from cubecreatures.accounts.models import User
from cubecreatures.accounts.services import make_guest


def user_or_none(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def user_or_404(request: HttpRequest) -> User:
    """For somebody's own things, which do not exist for a visitor who has made nothing."""
    if user := user_or_none(request):
        return user
    raise Http404


def user_or_guest(request: HttpRequest) -> User:
    """For requests that save something. Merely looking at a page never makes a guest."""
    if user := user_or_none(request):
        return user
    guest = make_guest()
    # Signing in changes the CSRF secret, which would break the page that the visitor is on.
    secret = request.META.get("CSRF_COOKIE")
    login(request, guest)
    if secret:
        request.META["CSRF_COOKIE"] = secret
    return guest
