from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.forms import cleaned
from cubecreatures.tables import seating
from cubecreatures.tables.forms import ChangeSeatForm


@require_safe
def poll(request: HttpRequest, token: str) -> HttpResponse:
    """Empty while the page's version is the table's. With `wait`, the web server holds it."""
    if (version := live.versions_of([token]).get(token)) is None:
        raise Http404
    if request.GET.get("version") == str(version):
        return live.unchanged(request, {token: version})
    return JsonResponse({"version": version})


@require_POST
def change_seat(request: HttpRequest, pk: int, letter: str) -> HttpResponse:
    change = cleaned(ChangeSeatForm(request.POST))
    table = seating.change_seat(pk, user_or_404(request), letter, **change)
    return redirect(table)


@require_POST
def abandon(request: HttpRequest, pk: int) -> HttpResponse:
    seating.abandon(pk, user_or_404(request))
    return redirect("home")
