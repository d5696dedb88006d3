"""Signing up, signing in, and becoming the owner."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cubecreatures.accounts import devices, services
from cubecreatures.accounts.forms import SignInForm, SignUpForm
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import (
    account_or_none,
    bring_guest_along,
    count_password_try,
    guest_or_none,
    user_or_none,
)
from cubecreatures.common import limits
from cubecreatures.common.forms import refusals_on


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        count_password_try(request, request.POST.get("username", ""))
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        profile = bring_guest_along(self.request, form.get_user())
        response = super().form_valid(form)
        if profile:
            devices.become(form.get_user(), profile)
        return response


def sign_up(request: HttpRequest) -> HttpResponse:
    if guest := guest_or_none(request):
        devices.check_not_paired(guest)
    form = SignUpForm(request.POST or None)
    if account_or_none(request):
        return redirect("home")
    if user := signed_up(request, form):
        messages.success(request, f"Welcome, {user}!")
        return redirect("home")
    context = {"form": form, "sign_ups_open": services.sign_ups_open()}
    return render(request, "accounts/sign_up.html", context)


def become_owner(request: HttpRequest, token: str) -> HttpResponse:
    services.check_owner_link(token)
    if user := user_or_none(request):
        devices.check_not_paired(user)
    account = account_or_none(request)
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and (owner := account or signed_up(request, form)):
        services.become_owner(owner, token)
        messages.success(request, "You are the owner of this site now.")
        return redirect("accounts:house_rules")
    return render(request, "accounts/become_owner.html", {"form": form, "account": account})


def signed_up(request: HttpRequest, form: SignUpForm) -> User | None:
    if form.is_valid():
        limits.spend(request, limits.SIGN_UPS)
        with refusals_on(form):
            guest = guest_or_none(request)
            user = services.sign_up(**form.cleaned_data, guest=guest)
            if guest:
                devices.stay_signed_in(request, user)
            else:
                login(request, user)
            return user
    return None
