from typing import Any

from django import template

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.kinds import KINDS
from drafts.models import Draft
from drafts.parties.models import Party, parties_of

register = template.Library()
MOST_LISTED = 3


@register.filter
def latest_parties(user: Visitor) -> list[Party]:
    return list(parties_of(user)[:MOST_LISTED])


@register.filter
def number_at(draft: Draft, party: Party) -> int:
    """The number of its table."""
    return party.started.index(draft) + 1


@register.inclusion_tag("parties/back_to_draft.html", takes_context=True)
def back_to_draft(context: template.Context, game: Any) -> dict[str, Any]:
    """From a game or a scoreboard to the draft that it follows, or for its host to the party."""
    user = context["request"].user
    while origin := getattr(game, "origin", None):
        game = KINDS[origin.kind].model._default_manager.get(pk=origin.pk)
    draft = Draft.objects.of(user).filter(pk=game.pk).first()
    return {"back": draft and (draft.parties.filter(host=user).first() or draft)}
