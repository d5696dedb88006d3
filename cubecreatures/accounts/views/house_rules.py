"""What the site's owner can do."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cubecreatures.accounts import services
from cubecreatures.accounts.forms import ResetPasswordForm
from cubecreatures.accounts.visitors import owner_or_404
from cubecreatures.common.forms import refusals_on


def house_rules(request: HttpRequest) -> HttpResponse:
    owner_or_404(request)
    form = ResetPasswordForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            person = services.reset_password(**form.cleaned_data)
            messages.success(request, f"{person} can sign in with the new password.")
            return redirect("accounts:account")
    context = {"form": form, "sign_ups_open": services.sign_ups_open()}
    return render(request, "accounts/house_rules.html", context)


@require_POST
def sign_ups(request: HttpRequest) -> HttpResponse:
    owner_or_404(request)
    services.set_sign_ups_open("open" in request.POST)
    return redirect("accounts:house_rules")
