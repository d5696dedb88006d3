from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject

from cubecreatures.accounts import devices, zones
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.errors import error_response
from cubecreatures.common.storage import unless_storage_fails


class KnowHousehold(MiddlewareMixin):
    """Gives `request.user` its device, and dates their time zone."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Lazy, since a poll never asks who is there, and must not pay for it.
        request.user = SimpleLazyObject(lambda: _visitor(request))  # type: ignore[assignment]
        if not _is_api(request):
            timezone.activate(zones.zone_of_browser(request) or "UTC")
        elif zones.is_zone(name := request.headers.get(zones.HEADER, "")):
            timezone.activate(name)
        elif name:
            detail = f"The {zones.HEADER} header needs a name such as America/Chicago."
            return error_response(request, 400, detail, "bad_time_zone")
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        timezone.deactivate()
        return response


def _visitor(request: HttpRequest) -> Visitor:
    user = devices.recognise(request)
    if isinstance(user, User):
        with unless_storage_fails():
            _renew(request, user)
        if user.time_zone and not _is_api(request):
            timezone.activate(user.zone)
    return user


def _renew(request: HttpRequest, user: User) -> None:
    """Starts the login's year again and learns its zone: once a day, or when the zone changes."""
    now, zone = timezone.now(), zones.zone_of_browser(request)
    if request.session.get("renewed") == (stamp := f"{now.date()} {zone}"):
        return
    # Grandma's paired tablet, far away, doesn't move the family's clock.
    if zone and not (user.is_paired and user.time_zone):
        user.time_zone = zone
    User.objects.filter(pk=user.pk).update(last_seen=now, time_zone=user.time_zone)
    user.devices.filter(session_key=request.session.session_key).update(last_seen=now)
    request.session["renewed"] = stamp


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
