"""Answering what `{% notices %}` puts at the top of a page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from cubecreatures.accounts.models import User
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.household.tags import SEEN_KEY


@require_POST
def keep_safe(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=user_or_404(request).pk).update(asked_to_sign_up=True)
    return redirect("accounts:sign_up") if "sign_up" in request.POST else HttpResponse()


@require_POST
def saw_way_back(request: HttpRequest) -> HttpResponse:
    """For this device alone, so that whoever used the code can't hide that from the others."""
    request.session[SEEN_KEY] = str(user_or_404(request).let_back_in)
    return HttpResponse()
