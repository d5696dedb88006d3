"""What the referee's box is asked, and what it shows in return."""

from typing import Any

from django.http import QueryDict

from collection.cards.card import Card, Catalogue
from collection.catalogue.matching import matching
from cubecreatures.common.refusals import Refusal
from games.rulebook import referee


def picked_cards(numbers: list[str], catalogue: Catalogue) -> list[Card]:
    if len(numbers) > 2:
        raise Refusal("Pick one card or two.")
    for number in numbers:
        if number not in catalogue:
            raise Refusal(f"There is no card with the number “{number[:20]}”.")
    return [catalogue[number] for number in numbers]


def consultation(query: QueryDict, catalogue: Catalogue) -> dict[str, Any]:
    """The context of games/referee/found.html. While cards are picked, `q` looks for a card."""
    question = query.get("q", "").strip()
    if len(question) > referee.LONGEST_QUESTION:
        raise Refusal(f"A question can have {referee.LONGEST_QUESTION} letters at most.")
    if query.get("by") != "cards":
        return {"question": question, "found": referee.ask(question, catalogue) if question else []}
    picked = picked_cards(query.getlist("card"), catalogue)
    # Creatures come last, as most questions are about the other cards.
    every = sorted(catalogue.values(), key=lambda card: card.is_creature)
    choices = matching(question, catalogue).cards if question else every
    return {
        "question": question,
        "picking": True,
        "picked": picked,
        "choices": choices if len(picked) < 2 else [],
        "found": referee.about(picked),
        "unrelated": len(picked) == 2 and not referee.between(picked),
    }
