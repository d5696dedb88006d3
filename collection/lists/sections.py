"""What headings and the names of sheets say of the cards under them."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, groupby, takewhile

from collection.lists.claims import Claim, quoted
from collection.lists.headings import (
    Entry,
    Heading,
    finish_under,
    is_plainly_mine,
    is_subheading,
    is_title,
    owner_in,
)
from collection.lists.owning import plain_words, suggests_not_owning
from collection.lists.questions import about_rows, slug
from collection.lists.reading import Question

_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil|feuille|hoja|blad|table|tab|cards|list)[ \d]*")
_REFERENCE = re.compile(r"\b(?:all|full|complete|master|every|checklist|set|card list)\b")
_OURS = re.compile(r"\b(?:my|our)\b")


def confirmed(found: Iterable[Entry]) -> list[Entry]:
    """In order, with each line that might be a heading settled by the cards that follow it."""
    # A line's heading comes before its cards.
    entries = sorted(found, key=lambda entry: (entry.line, isinstance(entry, Claim)))
    kept: list[list[Entry]] = []
    below: list[Claim] = []
    for _, group in groupby(reversed(entries), lambda entry: entry.line):
        line = list(group)[::-1]
        headings = [entry for entry in line if isinstance(entry, Heading)]
        if maybe := next((heading for heading in headings if heading.tentative), None):
            sums = len(below), sum(claim.count for claim in below)
            fits = bool(below) if maybe.tally is None else maybe.tally in sums
            line = [maybe] if fits else [entry for entry in line if entry is not maybe]
        if headings:
            below = []
        else:
            below += [entry for entry in line if isinstance(entry, Claim)]
        kept.append(line)
    return [entry for line in reversed(kept) for entry in line]


def under_headings(entries: list[Entry], titled: bool = True) -> Iterator[Claim]:
    """The claims, as foils under "Foils:", and held by a question under "Looking for".

    `titled` is whether headings above the first card may just be the list's title.
    """
    owners = {owner_in(entry.text) for entry in entries if isinstance(entry, Heading)} - {""}
    finish, question = "", None
    # "Mia" at the top is no title if "Leo" heads the cards further down.
    later = (e.text for e in dropwhile(_is_heading, entries) if isinstance(e, Heading))
    shared = any(map(_is_a_name, later))
    # The title's owner may be named again, as on each printed page.
    titles = (e.text for e in takewhile(_is_heading, entries) if titled)
    one_owner = len(owners) == 1 and any(map(owner_in, titles))
    sender = _only_sender(entries) if titled else ""
    label: tuple[int, str, Question | None] = (-1, "", None)
    for entry in entries:
        if isinstance(entry, Claim):
            said, asked = label[1:] if entry.line == label[0] else (finish, question)
            entry.finish = entry.finish or said
            entry.questions = (asked, *entry.questions) if asked else entry.questions
            titled = False
            yield entry
            continue
        asked = question
        if not is_subheading(entry.text) and entry.text != sender:
            is_mine = is_plainly_mine(entry.text) or (
                titled and is_title(entry) and not (shared and _is_a_name(entry.text))
            )
            whose = owner_in(entry.text) and not one_owner
            asked = None if is_mine and not whose else _about_heading(entry.text)
        said = finish_under(entry.text, finish)
        if not entry.inline:
            finish, question = said, asked
            continue
        label = entry.line, said, asked
        if asked and suggests_not_owning(entry.text):
            question = _about_lines_after(entry.text)


def _only_sender(entries: list[Entry]) -> str:
    """The name that leads every line of cards, as in a chat that is pasted without its times."""
    labels = {e.line: e.text for e in entries if isinstance(e, Heading) and e.inline}
    names = set(labels.values())
    if len(labels) < 2 or len(names) > 1 or any(entry.line not in labels for entry in entries):
        return ""
    return next(filter(_is_a_name, names), "")


def _is_heading(entry: Entry) -> bool:
    return isinstance(entry, Heading)


def _is_a_name(text: str) -> bool:
    known = is_subheading(text) or is_plainly_mine(text) or suggests_not_owning(text)
    return len(text.split()) == 1 and not known


def _about_heading(text: str) -> Question:
    text = text.strip(" :#/*=-")
    name = quoted(text)
    reason = f"Some cards are under {name}. Do they belong in the list?"
    return about_rows(f"heading-{slug(text)}", f"Under {name}", reason, text)


def _about_lines_after(text: str) -> Question:
    name = quoted(text.strip())
    reason = f"Some cards follow the line that starts with {name}. Do they belong in the list?"
    return about_rows(f"after-{slug(text)}", f"After {name}", reason)


def on_sheets(sheets: dict[str, list[Claim]]) -> None:
    """A lone sheet of cards is the list, unless its name says otherwise. Of several, each must
    be plainly the person's own: a sheet of all the cards there are often stands beside theirs."""
    with_cards = [claims for claims in sheets.values() if claims]
    any_counted = any(map(_has_counts, with_cards))
    one_owner = len({owner_in(title) for title, claims in sheets.items() if claims}) == 1
    for title, claims in sheets.items():
        words = plain_words(title)
        if _REFERENCE.search(words) and not _OURS.search(words):
            is_mine = len(sheets) == 1 or (len(with_cards) == 1 and any_counted)
        elif _UNNAMED_SHEET.fullmatch(words):
            is_mine = _has_counts(claims) or not any_counted
        else:
            is_theirs = owner_in(title) and not one_owner
            is_mine = len(with_cards) == 1 or (is_plainly_mine(title) and not is_theirs)
        finish, name = finish_under(title, ""), quoted(title)
        reason = f"Do the cards on the sheet {name} belong in the list?"
        asked = about_rows("sheet", f"The sheet {name}", reason, title)
        is_mine = is_mine and not suggests_not_owning(title)
        for claim in claims:
            claim.finish = claim.finish or finish
            if not is_mine:
                claim.questions = (asked, *claim.questions)


def _has_counts(claims: Iterable[Claim]) -> bool:
    return any(claim.counted for claim in claims)


def title_of(entries: list[Entry]) -> str:
    """What the list calls itself, above its first card."""
    for entry in entries:
        if isinstance(entry, Claim):
            break
        text = re.sub(r"(?i)^(?:deck ?name|deck|title|name) ?: ?", "", entry.text.strip(" #/*=-"))
        bare = plain_words(text) in ("", "deck", "main", "main deck", "mainboard", "cards", "have")
        if not (bare or entry.inline or is_subheading(text) or suggests_not_owning(text)):
            return text.strip(" :,;")
    return ""
