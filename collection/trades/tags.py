"""The parts that other apps' pages show."""

from contextlib import suppress
from typing import Any

from django import template
from django.db.models import Count, Max, QuerySet
from django.http import Http404

from collection.binders.models import Binder
from collection.binders.services import binders_of
from collection.binders.views.choosing import chosen
from collection.trades import services
from collection.trades.matching import match_of
from collection.trades.models import Trade

register = template.Library()


@register.simple_tag(takes_context=True)
def binders_with_offers(context: template.Context, only: Binder | None = None) -> QuerySet[Binder]:
    """Of the visitor's binders, each with how many offers are `waiting`, and the `newest`."""
    binders = binders_of(context["request"].user).select_related("profile")
    return (
        (binders.filter(pk=only.pk) if only else binders)
        .filter(offers_received__status=Trade.Status.OFFERED)
        .annotate(waiting=Count("offers_received"), newest=Max("offers_received"))
        .order_by("pk")
    )


@register.simple_tag(takes_context=True)
def visit_to(context: template.Context, theirs: Binder) -> dict[str, Any] | None:
    """How a shared binder matches its visitor's own, if they have another."""
    request = context["request"]
    with suppress(Http404):
        if (ours := chosen(request)) and ours != theirs:
            can_offer = services.can_offer(request.user, theirs)
            return {"binder": ours, "match": match_of(ours, theirs), "can_offer": can_offer}
    return None
