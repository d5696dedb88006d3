from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from collection.binders.models import Count
from cubecreatures.accounts.models import User
from cubecreatures.accounts.services import sign_ups_open
from cubecreatures.accounts.visitors import user_or_none
from cubecreatures.tables.models import Status

register = template.Library()
SEEN_KEY = "saw_way_back"
TOLD_FOR = timedelta(days=30)
# Pages on which nobody is in the middle of something, and no cards would be pushed out of sight.
CALM_PAGES = ("home", "binders:more")


@register.inclusion_tag("household/notices.html", takes_context=True)
def notices(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    if not request or not (user := user_or_none(request)):
        return {}
    used = user.let_back_in
    is_news = (
        used and timezone.now() < used + TOLD_FOR and request.session.get(SEEN_KEY) != str(used)
    )
    is_calm = request.resolver_match and request.resolver_match.view_name in CALM_PAGES
    return {"let_back_in": is_news and used, "keep_safe": is_calm and _should_ask(user)}


def _should_ask(user: User) -> bool:
    if not user.is_guest or user.is_paired or user.asked_to_sign_up or user.profile.cannot_read:
        return False
    has_something = (
        Count.objects.filter(binder__owner=user, copies__gt=0).exists()
        or user.decks.exists()
        or user.seats.filter(table__status=Status.FINISHED).exists()
    )
    return has_something and sign_ups_open()
