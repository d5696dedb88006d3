"""What the pages share: above all, which binder they are about."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from collection.binders import services
from collection.binders.models import MAX_TOKEN_LENGTH, Binder
from collection.lists import printable
from cubecreatures.accounts.visitors import user_or_guest, user_or_none


def chosen(request: HttpRequest) -> Binder | None:
    """The one asked for, else this device's last, else its person's own, else the first."""
    binders = {str(binder.pk): binder for binder in services.binders_of(request.user)}
    if asked := request.POST.get("binder") or request.GET.get("binder"):
        if asked not in binders:
            raise Http404
        if request.method == "GET" and request.session.get("binder") != asked:
            request.session["binder"] = asked
        return binders[asked]
    if last := binders.get(request.session.get("binder", "")):
        return last
    playing = (user := user_or_none(request)) and user.profile.pk
    own = [binder for binder in binders.values() if binder.profile_id == playing]
    return next(iter(own or binders.values()), None)


def chosen_for_saving(request: HttpRequest) -> Binder:
    return chosen(request) or services.first_binder(user_or_guest(request))


def token_of(request: HttpRequest, field: str = "cards_token") -> str:
    return printable(request.POST.get(field, ""))[:MAX_TOKEN_LENGTH]


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Forms are sent by htmx where they can be, so that a refusal is a toast on the same page."""
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else redirect(url)


def page(
    request: HttpRequest,
    name: str,
    binder: Binder | None,
    context: Mapping[str, Any],
    status: int = 200,
) -> HttpResponse:
    context = page_context(request, binder) | dict(context)
    return render(request, f"binders/{name}.html", context, status=status)


def page_context(request: HttpRequest, binder: Binder | None) -> dict[str, Any]:
    return {
        "binder": binder,
        "binders": list(services.binders_of(request.user).select_related("profile")),
        # Ends every link, so that two tabs can each stay with their own binder.
        "here": f"?binder={binder.pk if binder else ''}",
    }
