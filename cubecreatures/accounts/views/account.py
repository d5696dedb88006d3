"""A person's own account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cubecreatures.accounts import devices, services
from cubecreatures.accounts.forms import ChangePasswordForm, PasswordForm
from cubecreatures.accounts.visitors import count_password_try, unpaired_or_404
from cubecreatures.common.forms import refusals_on


@login_required
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    user, form = unpaired_or_404(request), ChangePasswordForm(request.POST or None)
    if form.is_valid():
        count_password_try(request, user.username)
        with refusals_on(form):
            services.change_password(user, **form.cleaned_data)
            devices.stay_signed_in(request, user)
            if services.has_token(user):
                return redirect(f"{reverse('accounts:account')}?password=changed")
            messages.success(request, "Your password is changed.")
            return redirect("accounts:account")
    return render(request, "accounts/change_password.html", {"form": form})


@login_required
@require_POST
def replace_token(request: HttpRequest) -> HttpResponse:
    token = services.replace_token(unpaired_or_404(request))
    return render(request, "accounts/account.html", {"token": token})


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user, form = unpaired_or_404(request), PasswordForm(request.POST or None)
    if user.is_guest:
        del form.fields["password"]
    if form.is_valid():
        count_password_try(request, user.username)
        with refusals_on(form):
            services.delete_account(user, form.cleaned_data.get("password", ""))
            logout(request)
            messages.success(request, "Your account is deleted. Goodbye!")
            return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})
