"""The list of devices, and both sides of adding one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from cubecreatures.accounts import codes, devices
from cubecreatures.accounts.forms import CodeForm
from cubecreatures.accounts.models import Code
from cubecreatures.accounts.visitors import unpaired_or_404, user_or_404, user_or_guest
from cubecreatures.common.forms import refusals_on


@login_required
@require_safe
def device_list(request: HttpRequest) -> HttpResponse:
    listed = devices.devices_of(user_or_404(request))
    return render(request, "accounts/devices.html", {"devices": listed})


@require_POST
def sign_out(request: HttpRequest, pk: int) -> HttpResponse:
    user = user_or_404(request)
    device = devices.sign_out(user, pk)
    messages.success(request, f"“{device}” is signed out.")
    return redirect("home" if device == user.device else "accounts:devices")


@require_POST
def add(request: HttpRequest) -> HttpResponse:
    user = user_or_guest(request)
    devices.check_not_paired(user)
    return redirect("accounts:pairing", codes.make_code(user, Code.Kind.PAIRING).pk)


@require_http_methods(["GET", "HEAD", "POST"])
def pairing(request: HttpRequest, pk: int) -> HttpResponse:
    user = unpaired_or_404(request)
    if "stage" in request.GET and not user.codes.filter(pk=pk).exists():
        # Another tab has made a newer code, and this one must stop asking.
        return HttpResponseClientRedirect(resolve_url("accounts:devices"))
    code = codes.pairing_of(user, pk)
    if request.method == "POST":
        if "agree" not in request.POST:
            code.delete()
            return redirect("accounts:devices")
        codes.agree(code)
        return redirect("accounts:pairing", pk)
    stage = "expired" if code.has_expired and code.stage != Code.Stage.USED else code.stage
    if request.GET.get("stage") == stage:
        return HttpResponse(status=204)
    return render(request, "accounts/pairing.html", {"code": code, "stage": stage})


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, letters: str = "") -> HttpResponse:
    """Opening a code's link checks nothing and uses nothing, as a link's preview does that too."""
    form = CodeForm(request.POST or None, initial={"code": letters})
    if form.is_valid():
        with refusals_on(form):
            codes.ask_to_join(request, form.cleaned_data["code"])
            return redirect(_next_address(request) or "accounts:waiting")
    # A device with things of its own is asked, or a stranger's link could carry them off.
    at_once = letters and not form.is_bound and not request.user.is_authenticated
    return render(request, "accounts/join.html", {"form": form, "at_once": at_once})


@require_http_methods(["GET", "HEAD", "POST"])
def waiting(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/waiting.html")
    address = _next_address(request)
    return HttpResponseClientRedirect(address) if address else HttpResponse(status=204)


def _next_address(request: HttpRequest) -> str | None:
    """Where a device that has asked to join goes now. None while it must wait."""
    if codes.ASKER_KEY not in request.session:
        return resolve_url("home")
    code = codes.asked_with(request)
    if code is None:
        messages.error(request, "The other device didn't say yes. Ask it for a new code.")
        return resolve_url("accounts:join")
    if household := codes.let_in(request, code):
        messages.success(request, "This device is in!")
        return resolve_url("household:people" if household.profiles.count() > 1 else "home")
    return None
