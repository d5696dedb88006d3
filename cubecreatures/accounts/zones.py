"""Time zones. Pages use the household's, which its browsers report, and the API uses UTC."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest

# static/js/accounts/time-zone.js sets it.
COOKIE = "cubecreatures_zone"
HEADER = "Time-Zone"


def is_zone(name: str) -> bool:
    return bool(name) and name in _names()


def zone_of_browser(request: HttpRequest) -> str:
    name = request.COOKIES.get(COOKIE, "")
    return name if is_zone(name) else ""


@cache
def _names() -> set[str]:
    return available_timezones()
