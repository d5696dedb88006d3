"""Page parts of the game that every template can use."""

import secrets

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.glossary import MEANINGS, headword

register = template.Library()


@register.simple_tag
def term(text: str) -> SafeString:
    """A word of the glossary that explains itself on a tap. It is a button: keep it out of one."""
    word = headword(text)
    if word is None:
        raise LookupError(f"The glossary doesn't explain “{text}”.")
    # Random, since a fragment swapped into a page can't know which ids are taken.
    context = {"text": text, "word": word, "meaning": MEANINGS[word], "id": secrets.token_hex(6)}
    return mark_safe(render_to_string("games/term.html", context).strip())
