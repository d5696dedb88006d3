"""The pages that belong to this computer: letting phones in, and becoming the owner."""

import time
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from cubecreatures.accounts import services, visitors
from cubecreatures.accounts.forms import PasswordForm, SignUpForm
from cubecreatures.accounts.models import MAX_NAME_LENGTH, User
from cubecreatures.accounts.views.joining import signed_up
from cubecreatures.common import home_network
from cubecreatures.common.forms import refusals_on
from cubecreatures.common.names import unused_name
from cubecreatures.running.phones import switch

SECONDS_BEFORE_HELP = 45


class FirstOwnerForm(SignUpForm):
    """The name is optional, and comes last."""

    field_order = ["password"]
    username = forms.CharField(
        label="Your name, to sign in with",
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "username"}),
    )

    def __init__(self, data: Any) -> None:
        taken = set(User.objects.filter(is_guest=False).values_list("username", flat=True))
        super().__init__(data, initial={"username": unused_name("Owner", taken, MAX_NAME_LENGTH)})
        self.fields["password"].label = "Choose a password"
        self.fields["password"].help_text = "At least 6 characters. Write it down somewhere safe."

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"] or self.initial["username"])


@require_http_methods(["GET", "HEAD", "POST"])
def phones(request: HttpRequest) -> HttpResponse:
    """Whoever sits at this computer may read it, since they may need the address or the help."""
    here = home_network.on_this_computer(request)
    if not home_network.at_home():
        raise Http404
    if request.method == "POST" or not here:
        visitors.owner_or_404(request)
    if request.method == "POST":
        switch(request, "allow" in request.POST, request.POST.get("ip", ""))
        return redirect(request.get_full_path())
    state = home_network.phones
    overdue = not state.one_came and time.monotonic() > state.since + SECONDS_BEFORE_HELP
    # Until a phone comes the page asks again and again, and is redrawn only if there is news.
    shown = request.GET.get("shown")
    if not state.one_came and (shown == "help" or (shown and not overdue)):
        return HttpResponse(status=204)
    context = {
        "phones": state,
        "here": here,
        "needs_help": overdue or "stuck" in request.GET,
        "next": _next(request),
    }
    return render(request, "site/phones.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def owner(request: HttpRequest) -> HttpResponse:
    """The way to the owner's pages. While there is no owner, a password makes one."""
    if not home_network.on_this_computer(request):
        raise Http404
    onward = _next(request) or reverse("accounts:house_rules")
    account = visitors.account_or_none(request)
    if account and account.is_owner:
        return redirect(onward)
    if (token := services.owner_link_token()) is None:
        messages.info(request, "This is for the site's owner. Sign in with their name.")
        return redirect_to_login(onward)
    data = request.POST if request.method == "POST" else None
    form: Any = PasswordForm(data) if account else FirstOwnerForm(data)
    if proven := _proven(request, account, form) if account else signed_up(request, form):
        services.become_owner(proven, token)
        messages.success(request, "You are the owner of this site now.")
        return redirect(onward)
    return render(request, "site/owner.html", {"form": form, "account": account})


def _proven(request: HttpRequest, account: User, form: forms.Form) -> User | None:
    """A child may be at the computer while a parent is signed in."""
    if form.is_valid():
        visitors.count_password_try(request, account.username)
        with refusals_on(form):
            services.check_password(account, form.cleaned_data["password"])
            return account
    return None


def _next(request: HttpRequest) -> str:
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""
