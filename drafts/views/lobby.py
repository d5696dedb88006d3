"""Setting a draft up."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from collection.cards.publisher import DRAFT_GUIDE_URL
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import cleaned, refusals_on
from cubecreatures.tables.models import Status
from cubecreatures.tables.turns import check_host, check_not_over, table_of
from drafts.forms import NewDraftForm, PairsForm, settings_form
from drafts.models import Draft
from drafts.rules import DEFAULT_PACKS_EACH, GUIDE_PLAYERS
from drafts.services import lobby

DRAFTS_A_PAGE = 24
SHOWN_PAIR = ("017", "091")


@require_safe
def drafts(request: HttpRequest) -> HttpResponse:
    mine = Draft.objects.of(request.user).prefetch_related("seats")
    page = Paginator(mine.order_by("-changed"), DRAFTS_A_PAGE).get_page(request.GET.get("page"))
    catalogue = current_catalogue()
    pair = [catalogue[number] for number in SHOWN_PAIR]
    return render(request, "drafts/list.html", {"page": page, "pair": pair})


def new(request: HttpRequest) -> HttpResponse:
    form = NewDraftForm(request.POST or None, request.user)
    if form.is_valid():
        with refusals_on(form):
            seats = form.cleaned_data["seats"]
            return redirect(lobby.create_draft(user_or_guest(request), seats, form.settings()))
    usual = {"packs": DEFAULT_PACKS_EACH, "guidePlayers": GUIDE_PLAYERS}
    return render(
        request, "drafts/new.html", {"form": form, "usual": usual, "guide_url": DRAFT_GUIDE_URL}
    )


def settings(request: HttpRequest, pk: int) -> HttpResponse:
    draft = table_of(Draft, pk, request.user)
    check_host(draft, request.user)
    if draft.status != Status.FINISHED:
        check_not_over(draft)
    form = settings_form(request.POST or None, draft)
    if form.is_valid():
        with refusals_on(form):
            return redirect(lobby.change_settings(pk, user_or_404(request), form.settings()))
    return render(request, "drafts/settings.html", {"draft": draft, "form": form})


@require_POST
def resize(request: HttpRequest, pk: int) -> HttpResponse:
    pairs = cleaned(PairsForm(request.POST))["pairs"]
    return redirect(lobby.change_settings(pk, user_or_404(request), lobby.Settings(pairs)))


@require_POST
def start(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(lobby.start(pk, user_or_404(request)))
