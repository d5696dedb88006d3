"""Errors in the shape that the asker can show: JSON, a toast or a page."""

import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from cubecreatures.common.refusals import Refusal
from cubecreatures.common.storage import refusal_for

NOT_FOUND = "There is nothing here. It may be gone, or it may belong to someone else."


def error_response(
    request: HttpRequest, status: int, detail: str, code: str, **fields: Any
) -> HttpResponse:
    if request.path.startswith("/api/") or request.headers.get("Accept") == "application/json":
        return JsonResponse({"detail": detail, "code": code, **fields}, status=status)
    if request.headers.get("HX-Request"):
        return HttpResponse(
            render_to_string("components/toast.html", {"text": detail, "tone": "error"}),
            status=status,
            headers={"HX-Retarget": "#toasts", "HX-Reswap": "beforeend", "HX-Reselect": ".toast"},
        )
    # A server error may come from the database, which knowing the user would ask again.
    # And a request may be refused before anyone has asked whose it is.
    knows_user = status < 500 and hasattr(request, "user")
    context = {"detail": detail, "status": status}
    page = render_to_string("error.html", context, request if knows_user else None)
    return HttpResponse(page, status=status)


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = error_response(
        request, refusal.status, refusal.detail, refusal.code, **refusal.fields
    )
    for header, value in refusal.headers.items():
        response[header] = value
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django blames the visitor when it can't save their session.
    if refusal := refusal_for(exception):
        return refusal_response(request, refusal)
    if isinstance(exception, DisallowedHost):
        detail = (
            "This site doesn't answer to that name. At home, its owner can let phones in, "
            "on the computer that runs it. On a server, set CUBECREATURES_URL."
        )
    elif isinstance(exception, RequestDataTooBig):
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        detail = f"That is too much to send: a request can be {megabytes} MB, and a list 2 MB."
    elif isinstance(exception, TooManyFieldsSent):
        detail = f"A form can have {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS} fields at most."
    else:
        detail = "The site couldn't understand that request."
    return error_response(request, 400, detail, "bad_request")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, "You aren't allowed to do that.", "forbidden")


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "This page is out of date, or cookies are off. Reload it and try again."
    return error_response(request, 403, detail, "csrf")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 404, NOT_FOUND, "not_found")


def server_error(request: HttpRequest) -> HttpResponse:
    if refusal := refusal_for(sys.exception()):
        return refusal_response(request, refusal)
    detail = "Something went wrong on our side. Please try again."
    return error_response(request, 500, detail, "server_error")
