"""The pages by which people come to a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cubecreatures.accounts.models import User, fold
from cubecreatures.accounts.visitors import user_or_404, user_or_guest, user_or_none
from cubecreatures.common import limits
from cubecreatures.common.forms import refusals_on
from cubecreatures.tables import doors, seating
from cubecreatures.tables.codes import door_with_code
from cubecreatures.tables.forms import CodeForm, DoorForm


@require_http_methods(["GET", "HEAD", "POST"])
def code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(door_with_code(request, form.cleaned_data["code"]))
    return render(request, "tables/code.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def door(request: HttpRequest, token: str) -> HttpResponse:
    limits.spend(request, limits.INVITATIONS)
    door, user = doors.door_at(token), user_or_none(request)
    table, entrance = door.table, doors.entrance_of(door.table)
    seated_as = entrance.seated_as(table, user) if user else ""
    if seated_as and not doors.open_door_of(table):
        return redirect(table)
    doors.check_lets_in(door)
    expected, known = entrance.expected(table), "" if seated_as else _known_name(user)
    is_listed = any(fold(one.name) == fold(known) for one in expected)
    form = DoorForm(request.POST or None, initial={"name": "" if is_listed else known})
    if form.is_valid():
        tapped, sharing = form.cleaned_data["tapped"], "sharing" in request.POST
        name = tapped or form.cleaned_data["name"]
        with refusals_on(form):
            doors.come_in(token, user_or_guest(request), name, bool(tapped), sharing)
            return redirect(table)
    context = {
        "table": table,
        "form": form,
        "seated_as": seated_as,
        "expected": sorted(expected, key=lambda one: fold(one.name)),
        "takes_new_names": entrance.takes_new_names(table),
    }
    return render(request, "tables/door.html", context)


@require_POST
def set_door(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(doors.set_door(pk, user_or_404(request), bool(request.POST.get("open"))))


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """The link to one seat."""
    limits.spend(request, limits.INVITATIONS)
    seat = seating.invited_seat(token)
    user = user_or_none(request)
    if user and seat.user_id == user.pk:
        return redirect(seat.table)
    seating.check_invitation_unused(seat)
    seated_as = doors.Entrance().seated_as(seat.table, user) if user else ""
    expected = seat.name if seat.is_named and not seat.bot else ""
    known = "" if seated_as else _known_name(user)
    # A page that was opened before they sat down gave no warning.
    sent = None if seated_as and "sharing" not in request.POST else request.POST
    form = DoorForm(sent or None, initial={"name": known or expected})
    if form.is_valid():
        name = form.cleaned_data["name"]
        with refusals_on(form):
            return redirect(seating.accept_invitation(token, user_or_guest(request), name))
    context = {"table": seat.table, "form": form, "seated_as": seated_as, "takes_new_names": True}
    return render(request, "tables/door.html", context)


def _known_name(user: User | None) -> str:
    return user.profile.name if user and (user.profile.is_set_up or not user.is_guest) else ""
