"""Rate limits, counted in the database so that they hold across processes."""

import hashlib
import ipaddress
import math
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import connection
from django.db.models import F
from django.http import HttpRequest

from cubecreatures.common.models import Tally
from cubecreatures.common.refusals import TooMany
from cubecreatures.common.storage import unless_storage_fails


class Limit(NamedTuple):
    what: str
    most: int
    minutes: int
    site_wide: bool = False


# Each is for one address, and leaves room for a class of 30 to do the thing ten times over.
SIGN_INS = Limit("tries at signing in", 400, 10)
SIGN_UPS = Limit("tries at signing up", 400, 60)
GUESTS = Limit("new guests", 400, 60)
INVITATIONS = Limit("invitations", 1000, 10)
LAB_RUNS = Limit("lab runs", 400, 60)
OFFERS = Limit("offers", 1000, 60)
# For one name from one address, so that nobody elsewhere can lock its owner out.
PASSWORD_TRIES = Limit("tries at this password", 100, 10)
DOWNLOADS = Limit("downloads", 20, 60)
# Guessing from many addresses gains nothing, and one address can't use up everyone's tries.
WRONG_CODES = Limit("wrong codes", 30, 10)
ALL_WRONG_CODES = Limit("wrong codes", 100, 10, site_wide=True)
# A door's code is typed by a whole class at once, and lets nobody into an account.
WRONG_DOORS = Limit("wrong codes for joining", 400, 10)
ALL_WRONG_DOORS = Limit("wrong codes for joining", 4000, 10, site_wide=True)

# What the database had no room to count, by the end of its window.
_unsaved: defaultdict[int, Counter[str]] = defaultdict(Counter)
_counting_unsaved = threading.Lock()


def spend(request: HttpRequest, limit: Limit, name: str = "") -> None:
    """Count one use, or refuse. Call it outside a transaction, whose rollback would uncount it."""
    _count(request, limit, name)


def _count(request: HttpRequest, limit: Limit, name: str = "") -> str:
    """Gives the tally's key."""
    now, seconds = int(time.time()), limit.minutes * 60
    ends = now - now % seconds + seconds
    address = None if limit.site_wide else address_of(request)
    key = hashlib.sha256(ascii((limit.what, address, name, ends)).encode()).hexdigest()
    count = 0
    # One statement, because reading and then writing would let racing requests through.
    with unless_storage_fails(), connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO common_tally (key, count, ends) VALUES (%s, 1, %s) "
            "ON CONFLICT (key) DO UPDATE SET count = common_tally.count + 1 RETURNING count",
            [key, ends],
        )
        ((count,),) = cursor.fetchall()
    if (count or _count_unsaved(key, now, ends)) > limit.most:
        minutes = math.ceil((ends - now) / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        where = "on this site" if limit.site_wide else "from here"
        raise TooMany(f"Too many {limit.what} {where}. Try again in {wait}.", ends - now)
    return key


def _count_unsaved(key: str, now: int, ends: int) -> int:
    """A full disk must neither stop the owner from downloading a backup, nor lift a limit."""
    with _counting_unsaved:
        for over in [end for end in _unsaved if end <= now]:
            del _unsaved[over]
        _unsaved[ends][key] += 1
        return _unsaved[ends][key]


@contextmanager
def counting_failures(request: HttpRequest, *limits: Limit) -> Iterator[None]:
    """Counts the block only if it raises. It pays first, so that racing tries can't slip by."""
    keys = [_count(request, limit) for limit in limits]
    yield
    Tally.objects.filter(key__in=keys).update(count=F("count") - 1)


def forget_old_tallies() -> None:
    Tally.objects.filter(ends__lt=time.time()).delete()


def address_of(request: HttpRequest) -> str:
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if address.version == 4 or address.ipv4_mapped:
        return str(address)
    # One IPv6 household has a whole /64 to choose from.
    return str(ipaddress.ip_network((address, 64), strict=False))
