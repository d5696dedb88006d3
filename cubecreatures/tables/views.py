from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.forms import cleaned
from cubecreatures.tables import seating
from cubecreatures.tables.forms import ChangeSeatForm
from cubecreatures.tables.models import Table
from cubecreatures.tables.turns import check_host, table_of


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


@require_POST
def share(request: HttpRequest, pk: int, model: type[Table], panel: str) -> HttpResponse:
    """Makes or withdraws the link for watching. Each kind's address names its model and panel."""
    table = table_of(model, pk, request.user)
    check_host(table, request.user)
    table.set_shared(bool(request.POST.get("shared")))
    return redirect(f"{table.get_absolute_url()}#{panel}")
