from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.forms import cleaned
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.sharing import public_url
from drafts.forms import VersionForm
from drafts.parties.services.screen import Room, room_at, screened, set_shown

# By the number of tables, so that each is as large as it can be on a wide screen.
COLUMNS = {0: 1, 1: 1, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4}
MOST_COLUMNS = 5


class Withdrawn(Refusal):
    status = 404


def poll(request: HttpRequest, room: Room) -> HttpResponse:
    """As a table's own poll, for a page that shows all of a room's tables."""
    held = cleaned(VersionForm(request.GET))["version"]
    if held == room.version:
        return live.unchanged(request, room.versions)
    if held > room.version:
        raise Http404  # A game has been deleted. This makes the page load again.
    return JsonResponse({"version": room.version})


@require_safe
def screen(request: HttpRequest, token: str) -> HttpResponse:
    room = room_at(token)
    if room is None:
        raise Withdrawn("This big screen has been withdrawn. Ask the host for its new link.")
    if "version" in request.GET:
        return poll(request, room)
    panels, (leaders, more_leaders) = room.panels(), room.leaders()
    context = {
        "room": room,
        "panels": panels,
        "is_alone": len(panels) == 1,
        "columns": COLUMNS.get(len(panels), MOST_COLUMNS),
        "leaders": leaders,
        "more_leaders": more_leaders,
        "door_url": room.door and public_url(request, room.door.get_absolute_url()),
        "is_gathering": room.table.status == "waiting" and room.door is not None,
    }
    return render(request, "parties/screen.html", context)


@require_POST
def show(request: HttpRequest, pk: int) -> HttpResponse:
    table = set_shown(pk, user_or_404(request), True)
    return redirect("parties:screen", table.share_token)


@require_http_methods(["GET", "HEAD", "POST"])
def link(request: HttpRequest, pk: int) -> HttpResponse:
    """Where the host copies the link, or withdraws it."""
    if request.method == "POST":
        set_shown(pk, user_or_404(request), bool(request.POST.get("shared")))
        return redirect("parties:screen_link", pk)
    return render(request, "parties/screen_link.html", {"table": screened(pk, request.user)})
