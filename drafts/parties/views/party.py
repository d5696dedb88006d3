from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.tables.turns import table_of
from drafts.forms import SettingsForm
from drafts.parties.forms import MoveForm, NewPartyForm, PeopleForm
from drafts.parties.models import Party
from drafts.parties.services import hosting, members
from drafts.parties.services.screen import Room
from drafts.parties.views.screen import poll


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    form = NewPartyForm(request.POST or None, request.user)
    if form.is_valid():
        data, host = form.cleaned_data, user_or_guest(request)
        with refusals_on(form):
            people = data["names"], data["profiles"]
            return redirect(
                hosting.create_party(host, *people, data["source"], form.settings_with())
            )
    return render(request, "parties/new.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, pk: int) -> HttpResponse:
    """The host's page, to which more names are posted, or else a guest's way to their table."""
    party = hosting.party_of(pk, request.user)
    if not party.is_hosted_by(request.user):
        return _for_guest(request, party)
    if "version" in request.GET:
        return poll(request, Room(party))
    form = PeopleForm(request.POST or None, request.user)
    if form.is_valid():
        data = form.cleaned_data
        with refusals_on(form):
            return redirect(members.add(pk, user_or_404(request), data["names"], data["profiles"]))
    room, groups = Room(party), party.groups
    context = {
        "party": party,
        "room": room,
        "tables": zip(groups, room.panels(), strict=True),
        "groups": groups,
        "form": form,
        "waiting": hosting.why_waiting(party),
        "to_start": len(groups) > len(party.started) or not groups,
        "joined": sum(one.claimer_id is not None for one in party.people),
    }
    return render(request, "parties/host.html", context)


def _for_guest(request: HttpRequest, party: Party) -> HttpResponse:
    own = party.members_of(request.user)
    groups = [group for group in party.groups if any(one in own for one in group.members)]
    if len(groups) == 1 and groups[0].draft:
        return redirect(groups[0].draft)
    return render(request, "parties/guest.html", {"party": party, "own": own, "groups": groups})


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, pk: int) -> HttpResponse:
    party = table_of(Party, pk, request.user)
    now = {name: getattr(party, name) for name in ("source", "pairs", "equal_picks", "packs_each")}
    form = SettingsForm(request.POST or None, initial=now | party.odds)
    if form.is_valid():
        chosen = form.cleaned_data["source"], form.settings_with()
        with refusals_on(form):
            return redirect(hosting.change_settings(pk, user_or_404(request), *chosen))
    return render(request, "parties/settings.html", {"party": party, "form": form})


@require_POST
def start(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(hosting.start(pk, user_or_404(request)))


@require_POST
def finish(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(hosting.finish(pk, user_or_404(request)))


@require_POST
def even_out(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(members.even_out(pk, user_or_404(request)))


@require_POST
def move(request: HttpRequest, pk: int, member: int) -> HttpResponse:
    party = table_of(Party, pk, request.user)
    number = cleaned(MoveForm(request.POST))["table"]
    members.move(pk, user_or_404(request), member, number)
    return redirect(f"{party.get_absolute_url()}#table-{number}")


@require_POST
def free_name(request: HttpRequest, pk: int, member: int) -> HttpResponse:
    return redirect(members.free_name(pk, user_or_404(request), member))


@require_POST
def remove(request: HttpRequest, pk: int, member: int) -> HttpResponse:
    return redirect(members.remove(pk, user_or_404(request), member))
