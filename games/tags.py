"""Page parts of the game that every template can use."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rulebook.glossary import term

register = template.Library()


register.simple_tag(term)


@register.simple_tag
def card_named(number: str) -> SafeString:
    """Where a table's page puts a card that it has been sent: see js/games/table/cards.js."""
    return format_html('<i data-card="{}"></i>', number)
