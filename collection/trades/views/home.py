"""A binder's offers, and the ways to start a trade."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from collection.binders.progress import pockets_of
from collection.binders.services import set_takes_offers, share_as
from collection.binders.views.choosing import chosen, chosen_for_saving, go_to, page_context
from collection.catalogue.services import current_catalogue
from collection.trades import services
from collection.trades.matching import Match
from collection.trades.models import Trade

TRADES_A_PAGE = 10


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    context = page_context(request, binder) | {"most_sent": services.MOST_SENT}
    if binder:
        trades = services.trades_of(request.user).filter(Q(sender=binder) | Q(receiver=binder))
        is_open = Q(status=Trade.Status.OFFERED)
        past = Paginator(trades.exclude(is_open), TRADES_A_PAGE).get_page(request.GET.get("page"))
        open_now = [services.side_of(trade, binder) for trade in trades.filter(is_open)]
        ours = pockets_of(binder, catalogue)
        context |= {
            "open": sorted(open_now, key=lambda side: side.is_sender),
            "page": past,
            "past": [services.side_of(trade, binder) for trade in past],
            "siblings": [
                (other, Match(ours, pockets_of(other, catalogue)))
                for other in context["binders"]
                if other != binder
            ],
            "blocks": services.blocks_of(request.user),
        }
    return render(request, "trades/home.html", context)


@require_safe
def needs_and_spares(request: HttpRequest) -> HttpResponse:
    binder = chosen(request)
    pockets = pockets_of(binder, current_catalogue())
    lists = {
        "needs": [pocket for pocket in pockets if not pocket.total],
        "spares": [pocket for pocket in pockets if pocket.spare],
    }
    return render(request, "trades/print.html", page_context(request, binder) | lists)


@require_POST
def link_settings(request: HttpRequest) -> HttpResponse:
    binder = chosen_for_saving(request)
    if "shared_as" in request.POST:
        share_as(binder, request.POST["shared_as"])
        messages.success(request, f"Friends see “{binder.shared_name}”.")
    else:
        set_takes_offers(binder, bool(request.POST.get("takes_offers")))
    return go_to(request, f"{reverse('binders:more')}?binder={binder.pk}#share")


@require_POST
def unblock(request: HttpRequest, pk: int) -> HttpResponse:
    block = get_object_or_404(services.blocks_of(request.user), pk=pk)
    block.delete()
    messages.success(request, f"“{block}” can make offers again.")
    return go_to(request, reverse("trades:home"))
