"""The rules page: rules.md, with its terms, cards and list of effects brought to life."""

import re
from pathlib import Path

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from collection.cards.card import Card, Catalogue
from collection.cards.wording import WORDINGS, Family
from games.rulebook.glossary import term

SOURCE = Path(__file__).parent / "rules.md"


def opening_and_sections(catalogue: Catalogue) -> tuple[SafeString, list[tuple[str, str]]]:
    """The HTML before the first heading, then each heading with the HTML under it."""
    html = MarkdownIt().enable("table").render(SOURCE.read_text(encoding="utf-8"))
    opening, *parts = re.split("<h2>(.*?)</h2>", html)
    sections = [
        (title, _illustrated(body, catalogue))
        for title, body in zip(parts[::2], parts[1::2], strict=True)
    ]
    return mark_safe(opening), sections


def _illustrated(html: str, catalogue: Catalogue) -> str:
    def expand(mark: re.Match[str]) -> str:
        if mark["term"]:
            return term(mark["term"])
        if mark["cards"]:
            cards = [catalogue[number] for number in mark["cards"].split()]
            return render_to_string("games/rules_cards.html", {"cards": cards})
        return render_to_string("games/rules_effects.html", {"families": _families(catalogue)})

    marks = "<strong>(?P<term>.*?)</strong>|<!-- cards: (?P<cards>.*?) -->|<!-- effects -->"
    return mark_safe(re.sub(marks, expand, html))


def _families(catalogue: Catalogue) -> list[tuple[Family, list[tuple[Card, str]]]]:
    """Every effect by its family, as a card that has it and our ruling on it."""
    examples: dict[str, Card] = {}
    # Cards with one effect come first, as they show it best.
    for card in sorted(catalogue.values(), key=lambda card: len(card.effects)):
        for effect in card.effects:
            examples.setdefault(effect.name, card)
    return [
        (
            family,
            [
                (examples[name], wording.ruling)
                for name, wording in WORDINGS.items()
                if wording.family is family and name in examples
            ],
        )
        for family in Family
    ]
