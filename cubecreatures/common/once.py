"""Makes every write from a page safe to send again.

A page sends a random key with a write, and the same key again if no answer came (`js/once.js`).
The receipt is taken before the view runs and outside its transaction, since a view may work for
seconds, and on SQLite would hold up every other writer meanwhile.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cubecreatures.common.errors import error_response
from cubecreatures.common.models import Receipt

KEPT_FOR = timedelta(days=2)
DESTINATIONS = ("Location", "HX-Redirect")
UNSURE = (
    "That was sent before, and may have been saved. Wait a moment, then look before you try again."
)

View = Callable[..., HttpResponse]


def redraws_on_repeat(view: View) -> View:
    """For a view that answers with part of a page. It must save nothing when `is_repeat`."""
    view.redraws_on_repeat = True  # type: ignore[attr-defined]
    return view


def is_repeat(request: HttpRequest) -> bool:
    return "REPEATED" in request.META


def write_once(get_response: View) -> View:
    """Middleware, outside the session's, so that it sees the cookie of a guest just made."""

    def answer(request: HttpRequest) -> HttpResponse:
        if not _key_sent(request):
            return get_response(request)
        name = _receipt_name(request, request.COOKIES)
        try:
            receipt, is_new = Receipt.objects.get_or_create(key=name)
        except DatabaseError:
            # The view will name the cause, or may be the restore that mends it.
            return get_response(request)
        if is_new:
            response = get_response(request)
            # What the view says is true, even if the disk has no room left for its receipt.
            with suppress(DatabaseError):
                _record(request, receipt, response)
            return response
        if receipt.answer:
            return _repeat(request, receipt.answer, get_response)
        # The first is still at work, or the site was stopped in the middle of it.
        return error_response(request, 409, UNSURE, "unsure")

    return answer


def forget_old_receipts() -> None:
    Receipt.objects.filter(arrived__lt=timezone.now() - KEPT_FOR).delete()


def _key_sent(request: HttpRequest) -> str:
    if request.method != "POST" or request.path.startswith("/api/"):
        return ""
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return ""
    return request.headers.get("X-Once") or request.POST.get("once", "")


def _receipt_name(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    """The same only for the same key, browser, login, address and fields."""
    fields = [field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken"]
    files = [(file.name, file.size) for _, files in request.FILES.lists() for file in files]
    who = [cookies.get(name) for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)]
    write = (_key_sent(request), who, request.get_full_path(), sorted(fields), files)
    return salted_hmac("receipt", ascii(write), algorithm="sha256").hexdigest()


def _record(request: HttpRequest, receipt: Receipt, response: HttpResponse) -> None:
    destination = {name: response[name] for name in DESTINATIONS if name in response}
    by_script = "X-Once" in request.headers
    # A plain form that isn't sent on has come back with its errors.
    if response.status_code >= 400 or not (destination or by_script):
        receipt.delete()
        return
    cookies = response.cookies
    answer = {
        "status": response.status_code,
        "destination": destination,
        "cookies": [cookie.OutputString() for cookie in cookies.values()],
    }
    # The answer's cookies may reach the browser, though the rest of it doesn't.
    later = request.COOKIES | {name: cookie.value for name, cookie in cookies.items()}
    Receipt.objects.bulk_create(
        [Receipt(key, answer=answer) for key in {receipt.key, _receipt_name(request, later)}],
        update_conflicts=True,
        unique_fields=["key"],
        update_fields=["answer"],
    )


def _repeat(request: HttpRequest, answer: dict[str, Any], get_response: View) -> HttpResponse:
    response = HttpResponse(status=answer["status"], headers=answer["destination"])
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    if answer["destination"]:
        return response
    if not hasattr(resolve(request.path_info).func, "redraws_on_repeat"):
        response["HX-Refresh"] = "true"
        return response
    request.META["REPEATED"] = True
    if session := response.cookies.get(settings.SESSION_COOKIE_NAME):
        request.COOKIES[session.key] = session.value
    redrawn = get_response(request)
    redrawn.cookies.update(response.cookies)
    return redrawn
