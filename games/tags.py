"""Page parts of the game that every template can use."""

from django import template

from games.rulebook.glossary import term

register = template.Library()


register.simple_tag(term)
