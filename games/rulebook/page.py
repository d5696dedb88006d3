"""The rules page: the outline in rules.md, filled in with the referee's answers and with cards."""

import re
from pathlib import Path
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt

from collection.cards.card import Card, Catalogue
from collection.cards.wording import WORDINGS, Family
from games.rulebook.book import Answer, answers
from games.rulebook.glossary import MEANINGS, headword, term

OUTLINE = Path(__file__).parent / "rules.md"
_MARKS = re.compile(r"\{(?P<answer>[\w-]+)\}|<!-- cards: (?P<cards>.*?) -->|<!-- effects -->")
_TERMS = re.compile(rf"\b({'|'.join(MEANINGS)})s?\b")


class Section(NamedTuple):
    id: str
    title: str
    body: SafeString
    more: list[Answer]
    """Its answers that the body doesn't quote."""


def sections(catalogue: Catalogue) -> list[Section]:
    outline = OUTLINE.read_text(encoding="utf-8")
    quoted = {mark["answer"] for mark in _MARKS.finditer(outline)}
    rest = [answer for answer in answers().values() if answer.id not in quoted]
    _, *parts = re.split("<h2>(.*?)</h2>", MarkdownIt().enable("table").render(outline))
    found = []
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        id = slugify(title)
        more = [answer for answer in rest if answer.section == id]
        found.append(Section(id, title, _filled_in(body, catalogue), more))
    return found


def _filled_in(html: str, catalogue: Catalogue) -> SafeString:
    explained = set()

    def explain_once(word: re.Match[str]) -> str:
        if headword(word[0]) in explained:
            return word[0]
        explained.add(headword(word[0]))
        return term(word[0])

    def expand(mark: re.Match[str]) -> str:
        if mark["answer"]:
            answer = answers()[mark["answer"]]
            sentence = mark_safe(_TERMS.sub(explain_once, escape(answer.sentence)))
            context = {"sentence": sentence, "ours": answer.ours}
            return render_to_string("games/rules_quote.html", context)
        if mark["cards"]:
            cards = [catalogue[number] for number in mark["cards"].split()]
            return render_to_string("games/rules_cards.html", {"cards": cards})
        return render_to_string("games/rules_effects.html", {"families": _families(catalogue)})

    return mark_safe(_MARKS.sub(expand, html))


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
