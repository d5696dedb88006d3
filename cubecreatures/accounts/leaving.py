"""Deleting an account. It is closed at once, and then its things go in many short transactions,
since one long one would hold up everybody's moves. The sweep finishes what a crash leaves."""

import contextlib
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import AnonymousUser
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from rest_framework.authtoken.models import Token

from cubecreatures.accounts.models import User
from cubecreatures.common import heavy
from cubecreatures.common.children import CutShort, progress
from cubecreatures.common.deleting import Step, delete_locked, dependants, steps_to_delete
from cubecreatures.common.errors import error_response

# A closed account is a guest with such a name, which no real guest has.
CLOSED = "closed-"
IS_CLOSED = Q(is_guest=True, username__startswith=CLOSED)
# An account with no more steps than this is gone before a child process could start.
FEW_STEPS = 30
TRIES = 3

FIRST_STEPS: list[Callable[[User], Iterable[Step]]] = []
"""Apps above this one add the steps that take a person out of what they share with others."""


def leave(user: User) -> None:
    heavy.take_turn()
    close(user)
    with contextlib.suppress(CutShort):  # The sweep does the rest.
        _finish(user)


@transaction.atomic
def close(user: User) -> None:
    """Signs it out everywhere, and frees its name."""
    name = CLOSED + secrets.token_hex(12)
    User.objects.filter(pk=user.pk).update(
        username=name, folded_name=name, password=make_password(None), is_guest=True, is_owner=False
    )
    Token.objects.filter(user=user).delete()


def finish_leaving() -> None:
    for user in User.objects.filter(IS_CLOSED):
        _finish(user)


def _finish(user: User) -> None:
    if next(islice(_steps(user), FEW_STEPS, None), None):
        heavy.run_with_database(_erase, user)
    else:
        _erase(user)


def _erase(user: User, tries: int = TRIES) -> None:
    steps = list(_steps(user))
    try:
        for done, step in enumerate(steps):
            progress(done, len(steps))
            started = time.monotonic()
            with contextlib.suppress(Http404):  # It has gone already.
                step()
            if connection.vendor == "sqlite":
                # SQLite keeps no line of waiting writers, so they get in only through a gap.
                time.sleep(time.monotonic() - started)
    except DatabaseError:
        # A request that began before the account was closed may have got in the way.
        if tries == 1:
            raise
        _erase(user, tries - 1)


def _steps(user: User) -> Iterator[Step]:
    for steps_for in FIRST_STEPS:
        yield from steps_for(user)
    for things in dependants(user):
        for thing in things.only("pk"):
            yield from steps_to_delete(thing)
    yield partial(delete_locked, user)


class DeletedMeanwhile(MiddlewareMixin):
    """A request fails in all sorts of ways if what it works on is deleted under it."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if _has_left(request):
            # Even an error's page would look for their profile.
            request.user = AnonymousUser()
            return error_response(request, 404, "This account has just been deleted.", "not_found")
        if isinstance(error, IntegrityError) and "foreign key" in str(error).lower():
            detail = "Something that this needs has just been deleted, so nothing was saved."
            return error_response(request, 404, detail, "not_found")
        return None


def _has_left(request: HttpRequest) -> bool:
    try:
        pk = request.user.pk
        return pk is not None and not User.objects.filter(~IS_CLOSED, pk=pk).exists()
    except DatabaseError:
        return False
