"""The game's own words, each explained for a young reader."""

import secrets

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.rulebook.book import answers

MEANINGS = {answer.term: answer.sentence for answer in answers().values() if answer.term}
_HEADWORDS = {word.lower() + ending: word for word in MEANINGS for ending in ("", "s")}


def headword(text: str) -> str | None:
    """The entry that explains this word, whatever its case or number."""
    return _HEADWORDS.get(text.lower())


def term(text: str) -> SafeString:
    """A word of the glossary that explains itself on a tap. It is a button: keep it out of one."""
    word = headword(text)
    if word is None:
        raise LookupError(f"The glossary doesn't explain “{text}”.")
    # Random, since a fragment swapped into a page can't know which ids are taken.
    context = {"text": text, "word": word, "meaning": MEANINGS[word], "id": secrets.token_hex(6)}
    return mark_safe(render_to_string("games/term.html", context).strip())
