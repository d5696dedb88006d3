"""How many of a row's card there are, in which finish and for which binder."""

from collections.abc import Iterator
from dataclasses import replace

from collection.cards.card import FOIL, STANDARD
from collection.lists.claims import Claim, quoted, set_count
from collection.lists.names import CardIndex
from collection.lists.owning import says_owned
from collection.lists.questions import about_rows, slug
from collection.lists.reading import Meaning
from collection.lists.tables.cells import Column
from collection.lists.tables.meanings import Layout
from collection.lists.tokens import finish_named, of_kind, tokenize


def counted(claim: Claim, row: int, layout: Layout, index: CardIndex) -> list[Claim]:
    """The claims of the table's `row`th card. One that isn't owned has a count of 0."""
    claim.questions = tuple(layout.questions.values())
    if None in layout.meanings.values():
        claim.counted = layout.main is not None
        return [claim]
    _set_finish(claim, row, layout, index)
    claims = _by_count(claim, row, layout)
    if layout.meanings:
        claims = list(_by_owner(claims, row, layout))
    return claims or [replace(claim, count=0, doubt="")]


def _set_finish(claim: Claim, row: int, layout: Layout, index: CardIndex) -> None:
    said = {claim.finish}
    said.update(FOIL for column in layout.naming_foils if column.cells[row] in column.foil_values)
    if _foils_are_ticked(row, layout):
        said.add(FOIL)
    if (column := layout.role("finish")) and (text := column.cells[row]):
        if column.amounts.get(text) in (0, 1):
            said.add(FOIL if column.amounts[text] else STANDARD)
        else:
            tokens = tokenize(text[:100], index)[1]
            said |= {token.value for token in of_kind(tokens, "finish")}
            if not tokens or of_kind(tokens, "finish") != tokens:
                claim.doubt = f"We can't tell whether {quoted(text)} means foil. Use yes or no."
                claim.finish_unsure = True
    for column in layout.meaning(Meaning.FOIL):
        text = column.cells[row]
        if column.amounts.get(text) or finish_named(text) == FOIL:
            said.add(FOIL)
        elif text in column.texts and not finish_named(text):
            _ask_about_word(claim, column, row, layout)
    said.discard("")
    if len(said) > 1:
        claim.doubt = "This row says both foil and standard. Which is it?"
        claim.finish_unsure = True
    claim.finish = min(said, default="")


def _foils_are_ticked(row: int, layout: Layout) -> bool:
    """A tick under Foils, beside a count, makes foils of that count."""
    foils, count = layout.role("foils"), layout.role("count")
    if not (foils and count and count.cells[row]) or "standard" in layout.at:
        return False
    return foils.ticks.get(foils.cells[row], False)


def _ask_about_word(claim: Claim, column: Column, row: int, layout: Layout) -> None:
    """A word that we don't know is asked about once, for all the rows that hold it."""
    if not column.is_notes:
        word = column.cells[row]
        question = about_rows(
            f"{layout.questions[column.at].id}-{slug(word)}",
            f"Rows that say {quoted(word)}",
            f"Some rows say {quoted(word)}. Do those cards belong in the list?",
            word,
        )
        claim.questions = (*claim.questions, question)


def _count(claim: Claim, column: Column, row: int, layout: Layout, finish: str = "") -> Claim:
    each = replace(claim, finish=finish or claim.finish, binder=layout.binders.get(column.at))
    _set_count(each, column, row)
    return each


def _set_count(claim: Claim, column: Column, row: int) -> None:
    text = column.cells[row]
    owned = (
        says_owned(text) if text in column.texts and text[0].isalpha() else column.ticks.get(text)
    )
    set_count(claim, text if owned is None else str(int(owned)))


def _by_count(claim: Claim, row: int, layout: Layout) -> list[Claim]:
    main, foils = layout.main, None if _foils_are_ticked(row, layout) else layout.role("foils")
    count = layout.role("count")
    if count and count is main and not count.cells[row] and not (foils and foils.cells[row]):
        return [replace(claim, doubt=claim.doubt or "The count is empty. How many are there?")]
    if main and not (foils or layout.meanings or "standard" in layout.at):
        # Most tables are this plain, and their claims need no copying.
        _set_count(claim, main, row)
        return [claim] if claim.count else []
    finish = STANDARD if "standard" in layout.at else ""
    counts = [main] if main else layout.meaning(Meaning.COUNT)
    claims = [_count(claim, column, row, layout, finish) for column in counts]
    if not counts and not (foils and not layout.meaning(Meaning.HAS)):
        claims = [claim]
    within, beside = layout.meaning(Meaning.FOILS_WITHIN), layout.meaning(Meaning.FOILS_BESIDE)
    if foils:
        (within if main and main.at == layout.at.get("total") else beside).append(foils)
    shiny = [_count(claim, column, row, layout, FOIL) for column in within + beside]
    for column, each in zip(within + beside, shiny, strict=True):
        # Foils belong to the count for the same binder, or else to the nearest on their left.
        whole = max(
            zip(counts, claims, strict=False),
            key=lambda pair: (
                each.binder is not None and pair[1].binder == each.binder,
                pair[0].at if pair[0].at < column.at else -1,
            ),
            default=(column, claim),
        )[1]
        each.binder = each.binder or whole.binder
        if column in within:
            if each.count > whole.count and counts:
                each.doubt = each.doubt or "This row has more foils than its count. Check them."
            whole.count = max(whole.count - each.count, 0)
    if foils:
        claims = _checked_against_total(claim, claims + shiny, row, layout)
    else:
        claims += shiny
    # An empty cell is no card to ask about, however its name is spelt.
    return [each for each in claims if each.count or each.doubt != claim.doubt]


def _checked_against_total(
    claim: Claim, claims: list[Claim], row: int, layout: Layout
) -> list[Claim]:
    """A Total or Quantity column beside one for each finish is their sum."""
    column = layout.role("total") or ("standard" in layout.at and layout.role("count"))
    total = column.cells[row] if column else ""
    if not total.isdecimal() or total == str(sum(each.count for each in claims)):
        return claims
    doubt = f"The counts on this row don't add up to its total of {quoted(total)}. Check them."
    return [replace(c, doubt=doubt) for c in [c for c in claims if c.count] or [claim]]


def _by_owner(claims: list[Claim], row: int, layout: Layout) -> Iterator[Claim]:
    wants, has = layout.meaning(Meaning.WANTS), layout.meaning(Meaning.HAS)
    for claim in claims:
        if not all(_is_owned(claim, column, row, layout, ticked=False) for column in wants):
            continue
        if not has:
            yield claim
        binders = set()
        for column in has:
            each = replace(claim, binder=claim.binder or layout.binders[column.at])
            # Each tick is a copy, but a stated count goes into a binder only once.
            again = claim.counted and each.binder in binders
            if not again and _is_owned(each, column, row, layout, ticked=True):
                binders.add(each.binder)
                yield each


def _is_owned(claim: Claim, column: Column, row: int, layout: Layout, ticked: bool) -> bool:
    """`ticked` is whether a tick in the column means that the card is owned."""
    text = column.cells[row]
    if text in column.amounts:
        return bool(column.amounts[text]) == ticked
    if text in column.dates_and_prices:
        return ticked
    if (owned := says_owned(text)) is None:
        _ask_about_word(claim, column, row, layout)
    return owned is not False
