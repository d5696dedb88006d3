from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cubecreatures.accounts import services
from cubecreatures.accounts.forms import SignInForm, SignUpForm
from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_none
from cubecreatures.common.refusals import Refusal


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        visitor = user_or_none(self.request)
        if visitor and visitor.is_guest:
            services.adopt_guest(visitor, form.get_user())
        return super().form_valid(form)


def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(request.POST or None)
    if _account(request) or _signed_up(request, form):
        return redirect("home")
    return render(request, "accounts/sign_up.html", {"form": form})


def become_owner(request: HttpRequest, token: str) -> HttpResponse:
    services.check_owner_link(token)
    account = _account(request)
    form = SignUpForm(request.POST or None)
    if request.method == "POST" and (owner := account or _signed_up(request, form)):
        services.become_owner(owner, token)
        messages.success(request, "You are the owner of this site now.")
        return redirect("home")
    return render(request, "accounts/become_owner.html", {"form": form, "account": account})


def _account(request: HttpRequest) -> User | None:
    user = user_or_none(request)
    return user if user and not user.is_guest else None


def _signed_up(request: HttpRequest, form: SignUpForm) -> User | None:
    if not form.is_valid():
        return None
    try:
        user = services.sign_up(**form.cleaned_data, guest=user_or_none(request))
    except Refusal as refusal:
        form.add_error(None, refusal.detail)
        return None
    login(request, user)
    messages.success(request, f"Welcome, {user}!")
    return user
