from django import template

from cubecreatures.accounts.models import Visitor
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
