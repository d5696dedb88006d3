"""The one reader of card lists, for packs, binders and decks."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from collection.cards.card import FOIL, Catalogue
from collection.cards.cardmap import is_printed, key_of, tidy
from collection.lists.claims import Claim, quoted, settle
from collection.lists.files.text import Row, check_file, decode, split_lines
from collection.lists.files.workbooks import is_workbook, read_sheets
from collection.lists.marks import by_their_looks
from collection.lists.names import CardIndex, printable
from collection.lists.packs import packs_of
from collection.lists.questions import Answers
from collection.lists.reading import MAX_COUNT, ListRefused, Question, Reading, Unread
from collection.lists.rows import read_rows, split_rows
from collection.lists.sections import on_sheets, title_of, under_headings
from collection.lists.tables.columns import read_header
from collection.lists.typed.chats import without_chat


def read_list(
    data: bytes | str,
    catalogue: Catalogue,
    answers: Mapping[str, str] | None = None,
    binders: Mapping[str, int] | None = None,
) -> Reading:
    """Reads text, CSV, TSV or a workbook. The only error is ListRefused.

    By the id of a question, `answers` has one of its choices, and `binders` where its cards go.
    """
    index, sheets = CardIndex(catalogue), _sheets(data)
    has_table = any(read_header(row.cells) for rows in sheets.values() for row in rows)
    said = {
        name: Answers(answers or {}, binders or {}, f"{number}-" if len(sheets) > 1 else "")
        for number, name in enumerate(sheets, 1)
    }
    claims, title = {}, ""
    for name, rows in sheets.items():
        entries = read_rows(rows, has_table, index, said[name])
        title = title or title_of(entries)
        claims[name] = [
            claim
            for claim in by_their_looks(list(under_headings(entries)))
            if claim.count or claim.doubt or claim.questions
        ]
    if not any(claims.values()):
        raise ListRefused("There are no cards in this list. Put one on each line, like “2x 017”.")
    on_sheets(claims)
    settled: list[tuple[Claim, str | Unread]] = []
    questions, unanswered = [], []
    for name, on_sheet in claims.items():
        where = f"On the sheet {quoted(name)}: " if len(sheets) > 1 else ""
        for claim in said[name].allowed(on_sheet):
            key = settle(claim, index)
            if where and isinstance(key, Unread):
                key = replace(key, reason=where + key.reason)
            settled.append((claim, key))
        for question, governed in said[name].questions():
            if not question.id.endswith("sheet"):
                question = replace(question, reason=where + question.reason)
            questions.append(question)
            if not question.answer:
                unanswered.append(_as_unread(question, governed, index))
    cards, shares = _totals(settled)
    packs, unread = packs_of(settled)
    return Reading(cards, unanswered + unread, packs, questions, shares, printable(title))


def retyped(text: str, count: int, foil: bool, catalogue: Catalogue) -> str:
    """What was typed for an unread line, with that line's count and finish unless it has any."""
    index, rows = CardIndex(catalogue), _sheets(text)[""]
    claims = list(under_headings(read_rows(rows, False, index, Answers({}, {}))))
    if len(claims) != 1 or isinstance(key := settle(claims[0], index), Unread):
        return text
    [claim] = claims
    if foil and not claim.finish and is_printed(key_of(key, True), catalogue):
        key = f"{key} {FOIL}"
    return f"{claim.count if claim.counted else count}x {key}"


def _sheets(data: bytes | str) -> dict[str, list[Row]]:
    check_file(data.encode(errors="replace") if isinstance(data, str) else data)
    if isinstance(data, bytes) and is_workbook(data):
        return {title: rows for title, rows in read_sheets(data).items() if rows}
    lines = split_lines(data if isinstance(data, str) else decode(data))
    return {"": split_rows([without_chat(line) for line in lines])}


def _as_unread(question: Question, governed: list[Claim], index: CardIndex) -> Unread:
    """A question about a single card suggests it, as an unread line does."""
    unread = Unread(question.line, question.text, question.reason, question=question)
    if len(governed) > 1 or question.column is not None:
        return unread
    alone = settle(replace(governed[0], doubt=question.reason), index)
    return replace(alone, question=question) if isinstance(alone, Unread) else unread


def _totals(
    settled: list[tuple[Claim, str | Unread]],
) -> tuple[dict[str, int], dict[int, dict[str, int]]]:
    cards: Counter[str] = Counter()
    shares: dict[int, Counter[str]] = defaultdict(Counter)
    for claim, key in settled:
        if isinstance(key, Unread):
            # A huge number beside nothing like a card is no count at all.
            count = claim.count if key.suggestions else 0
        else:
            count = cards[key] = cards[key] + claim.count
            if claim.binder:
                shares[claim.binder][key] += claim.count
        if count > MAX_COUNT:
            raise ListRefused(
                f"Line {claim.line} takes a card's count over the limit of {MAX_COUNT:,}. "
                "Check that count."
            )
    return tidy(cards), {binder: tidy(share) for binder, share in shares.items()}
