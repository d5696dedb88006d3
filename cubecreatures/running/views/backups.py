"""The owner's pages for backups."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cubecreatures.accounts.forms import PasswordForm
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import owner_or_404
from cubecreatures.common.forms import refusals_on
from cubecreatures.common.storage import sqlite_file
from cubecreatures.running import housekeeping, owner_backups
from cubecreatures.running.bodies import MAX_BODY_BYTES
from cubecreatures.running.health import DETAILS, current_trouble
from cubecreatures.running.kept import kept_backups

# The rest of the form needs a little room too.
MEGABYTES = MAX_BODY_BYTES // 2**20 - 1
shown_and_sent = require_http_methods(["GET", "HEAD", "POST"])


class FileForm(PasswordForm):
    field_order = ["file"]
    file = forms.FileField(
        label="The backup", widget=forms.FileInput({"data-max-megabytes": MEGABYTES})
    )


@shown_and_sent
def backups(request: HttpRequest) -> HttpResponse:
    owner_or_404(request)
    if request.method == "POST":
        owner_backups.back_up_now()
        messages.success(request, "Everything is backed up.")
        return redirect("site:backups")
    kept, trouble = kept_backups(), current_trouble()
    context = {
        "at_home": bool(sqlite_file()),
        "latest": kept[0] if kept else None,
        "earlier": kept[1:],
        "folder": settings.BACKUPS,
        "warning": DETAILS[trouble] if trouble else housekeeping.last_failure,
        "folder_is_away": bool(kept) and kept[0].stands_in,
    }
    return render(request, "site/backups.html", context)


@shown_and_sent
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    owner_or_404(request)
    backup, form = owner_backups.backup_named(name), PasswordForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return owner_backups.download(request, backup, form.cleaned_data["password"])
    return render(request, "site/download.html", {"backup": backup, "form": form})


@shown_and_sent
def restore(request: HttpRequest, name: str = "") -> HttpResponse:
    """One of the kept backups, or with no name, a file that is sent."""
    owner_or_404(request)
    backup = owner_backups.backup_named(name) if name else None
    form = (PasswordForm if backup else FileForm)(request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            source, password = backup or form.cleaned_data["file"], form.cleaned_data["password"]
            return _restored(request, owner_backups.restore(request, source, password))
    context = {"backup": backup, "form": form, "megabytes": MEGABYTES, "folder": settings.BACKUPS}
    return render(request, "site/restore.html", context)


def _restored(request: HttpRequest, owner: User | None) -> HttpResponse:
    if owner:
        messages.success(request, "The backup is restored. What was here before is saved too.")
        return redirect("site:backups")
    messages.success(request, "The backup is restored. Sign in with a name that it knows.")
    return redirect("accounts:sign_in")
