"""“Who's playing?”, and making a face."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.art.faces import read_face
from collection.binders import profiles as binders
from collection.binders.services import binder_of
from cubecreatures.accounts import devices
from cubecreatures.accounts.visitors import user_or_404, user_or_guest, user_or_none
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.household import services
from cubecreatures.household.forms import PersonForm
from games.adventure.progress import Progress


class BinderForm(forms.Form):
    binder = forms.IntegerField()


@require_safe
def people(request: HttpRequest) -> HttpResponse:
    profiles = list(services.profiles_of(request.user))
    context = {
        "profiles": profiles,
        "has_room": len(profiles) < services.MAX_PROFILES,
        "binders": binders.nobodys_binders(request.user),
    }
    return render(request, "household/people.html", context)


@require_POST
def become(request: HttpRequest, pk: int) -> HttpResponse:
    profile = services.profile_of(request.user, pk)
    devices.become(user_or_404(request), profile)
    binders.open_own_binder(request, profile)
    messages.success(request, f"Hello, {profile}!")
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else "home")


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest) -> HttpResponse:
    user = user_or_none(request)
    others = services.profiles_of(request.user)
    form = PersonForm(request.POST or None, services.new_face(request.user), others)
    if form.is_valid():
        with refusals_on(form):
            if user:
                services.add_person(user, **form.person())
            else:
                services.change_person(user_or_guest(request).profile, **form.person())
            return redirect("household:people")
    return render(request, "household/person.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, pk: int) -> HttpResponse:
    profile = services.profile_of(request.user, pk)
    others = services.profiles_of(request.user).exclude(pk=pk)
    form = PersonForm(
        request.POST or None,
        read_face(profile.face) or services.new_face(request.user),
        others,
        Progress(profile).hats,
        name=profile.name if profile.is_set_up or not profile.owner.is_guest else "",
        cannot_read=profile.cannot_read,
    )
    if form.is_valid():
        with refusals_on(form):
            services.change_person(profile, **form.person())
            return redirect("household:people")
    context = {"form": form, "profile": profile, "can_remove": others.exists()}
    return render(request, "household/person.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    profile = services.profile_of(request.user, pk)
    if request.method != "POST":
        return render(request, "household/remove.html", {"profile": profile})
    services.remove_person(profile)
    messages.success(request, f"{profile} is removed. Their cards and games are still here.")
    return redirect("household:people")


@require_POST
def from_binder(request: HttpRequest) -> HttpResponse:
    user = user_or_404(request)
    binder = binder_of(user, cleaned(BinderForm(request.POST))["binder"])
    services.add_person(user, binders.person_in_name(binder), binder=binder.pk)
    return redirect("household:people")
