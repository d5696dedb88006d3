from typing import Any

from django import template

from collection.cards.card import Card, CardType
from games.bots.puzzles import LEVELS, YOU
from games.engine import View
from games.presentation.words import die_face
from games.puzzles.models import Attempt
from games.puzzles.progress import Progress

register = template.Library()
register.filter(die_face)


@register.simple_tag
def their_reactions(attempt: Attempt, view: View) -> list[Card]:
    opponents = attempt.ruleset.opponents[YOU]
    hands = (player["hand"] or () for player in view["players"] if player["seat"] in opponents)
    cards = (attempt.catalogue[number] for hand in hands for number in hand)
    return [card for card in cards if card.type is CardType.REACTION]


@register.simple_tag
def progress_after(attempt: Attempt) -> Progress:
    return Progress(attempt.effort.profile)


@register.inclusion_tag("puzzles/level.html")
def level_bulbs(level: int) -> dict[str, Any]:
    return {"level": level, "levels": LEVELS}
