from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cubecreatures.accounts.visitors import user_or_404, user_or_guest, user_or_none
from cubecreatures.common import limits, live
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.tables import seating
from cubecreatures.tables.forms import AcceptForm, ChangeSeatForm


@require_safe
def poll(request: HttpRequest, token: str) -> HttpResponse:
    """Empty while the page's version is the table's. With `wait`, the web server holds it."""
    if (version := live.versions_of([token]).get(token)) is None:
        raise Http404
    if request.GET.get("version") == str(version):
        return live.NotYet(token, version, version)
    return JsonResponse({"version": version})


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    limits.spend(request, limits.INVITATIONS)
    seat = seating.invited_seat(token)
    user = user_or_none(request)
    if user and seat.user_id == user.pk:
        return redirect(seat.table)
    seating.check_invitation_unused(seat)
    expected = seat.name if seat.is_named and not seat.bot else ""
    is_known = user and (user.profile.is_set_up or not user.is_guest)
    known_name = user.profile.name if user and is_known else expected
    form = AcceptForm(request.POST or None, initial={"name": known_name})
    if form.is_valid():
        name = form.cleaned_data["name"]
        with refusals_on(form):
            return redirect(seating.accept_invitation(token, user_or_guest(request), name))
    return render(request, "tables/invitation.html", {"seat": seat, "form": form})


@require_POST
def change_seat(request: HttpRequest, pk: int, letter: str) -> HttpResponse:
    change = cleaned(ChangeSeatForm(request.POST))
    table = seating.change_seat(pk, user_or_404(request), letter, **change)
    return redirect(table)


@require_POST
def abandon(request: HttpRequest, pk: int) -> HttpResponse:
    seating.abandon(pk, user_or_404(request))
    return redirect("home")
