"""The game's own words, each explained for a young reader."""

import secrets

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

MEANINGS = {
    "Action": "A card that does one thing and is then discarded. You can play one each turn.",
    "Armor": "An Upgrade that gives a Creature more Health. A Creature can wear one.",
    "Attack": "How hard a Creature hits. It is the number beside the sword.",
    "Battlefield": "The three spots in front of you, where your Creatures stand.",
    "Creature": "A card that fights for you. You can play one each turn.",
    "Defeated": "Out of Health. The Creature goes to the Victory Pile of the opponent who did it.",
    "Discard pile": "Where used cards go, face up. It becomes the new deck when the deck runs out.",
    "Guard": "Your Creature at the front. Attacks must hit it, so it keeps the others safe.",
    "Hand": "The cards that you hold. Only you and your teammate may see them.",
    "Health": "How much damage a Creature can still take. It is the number beside the heart.",
    "Opponent": "Any player who is not on your side.",
    "Power": "A Creature's special trick. It works once, and you can use one Power each turn.",
    "Reaction": "A surprise card that answers an opponent's move, even in their turn.",
    "Shield": "An Upgrade that stops all of the next damage, then breaks. It counts as Armor.",
    "Upgrade": "A Weapon, Armor or Shield. You can put one on a Creature each turn.",
    "Victory Pile": "The Creatures that you have defeated. Fill it first, and you win!",
    "Weapon": "An Upgrade that gives a Creature more Attack. A Creature can hold one.",
}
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
