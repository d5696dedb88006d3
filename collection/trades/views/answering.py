"""One offer's page, and the answers to it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from collection.binders.ledger import counts_of
from collection.binders.progress import best_first
from collection.binders.views.choosing import go_to
from collection.binders.views.doubting import ask_first
from collection.binders.warnings import warnings_for
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from collection.trades import services
from collection.trades.models import Trade
from cubecreatures.accounts.visitors import user_or_404


@require_safe
def trade(request: HttpRequest, pk: int) -> HttpResponse:
    trade, catalogue = services.trade_of(request.user, pk), current_catalogue()
    if "waiting" in request.GET:
        return HttpResponse(status=204) if trade.is_open else HttpResponseClientRefresh()
    side = _side(request, trade, as_sender=request.GET.get("side") == "sender")
    context: dict[str, Any] = {
        "trade": trade,
        "side": side,
        "here": "" if side.binder.removed else f"?binder={side.binder.pk}",
        "get": best_first(side.get, catalogue),
        "give": best_first(side.give, catalogue),
    }
    if trade.is_open:
        context |= {
            "needed": by_number(side.get).keys() - by_number(counts_of(side.binder)).keys(),
            "lack": services.lack_in(trade),
            "warnings": warnings_for(side.binder, side.give, side.get),
        }
    return render(request, "trades/trade.html", context)


@require_POST
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    trade = services.trade_of(request.user, pk)
    side = _side(request, trade, as_sender=False)
    if trade.is_open and not side.is_sender and not services.lack_in(trade):
        ask_first(request, warnings_for(side.binder, side.give, side.get))
    services.accept(trade, request.user)
    return go_to(request, trade.get_absolute_url())


@require_POST
def decline(request: HttpRequest, pk: int) -> HttpResponse:
    services.decline(trade := services.trade_of(request.user, pk), request.user)
    return go_to(request, trade.get_absolute_url())


@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    services.withdraw(trade := services.trade_of(request.user, pk), request.user)
    return go_to(request, f"{trade.get_absolute_url()}?side=sender")


@require_POST
def block(request: HttpRequest, pk: int) -> HttpResponse:
    services.block(trade := services.trade_of(request.user, pk), user_or_404(request))
    return go_to(request, trade.get_absolute_url())


def _side(request: HttpRequest, trade: Trade, as_sender: bool) -> services.Side:
    """Between siblings both sides are the household's, and `as_sender` chooses."""
    binders = (trade.sender, trade.receiver) if as_sender else (trade.receiver, trade.sender)
    ours = next(binder for binder in binders if binder and services.owns(request.user, binder))
    return services.side_of(trade, ours)
