"""How a row looks (ticked, crossed, struck out or coloured), and what that says of its card."""

import re
from collections.abc import Iterator

from collection.lists.claims import Claim, quoted
from collection.lists.files.text import COLOUR, STRUCK, Row
from collection.lists.names import CardIndex, fold
from collection.lists.owning import CHECKS, CROSSES, EMPTY_BOXES
from collection.lists.questions import about_rows, slug
from collection.lists.reading import MAX_LINE_LENGTH, Question

_TICKED, _UNTICKED, _CROSSED = "✓", "☐", "✗"
_SIGNS = "".join(CHECKS | CROSSES | EMPTY_BOXES) + "🔴🟠🟡🟢🔵🟣🟤⚫⚪🟥🟧🟨🟩🟦🟪⬛👍👎🚫⛔❓"
_MARK = re.compile(rf"(\[[^\]\dfF]?\]|\([ xX✓✔]\)|[{_SIGNS}]+)\ufe0f?")
# A plain x is a mark only before a name or a padded number: "x 2" is a count.
_LETTER_X = re.compile(r"[xX✖✕]\ufe0f? (?=[^\W\d]|0\d\d)")
_WORD_AFTER = re.compile(
    r"(?<=[^\W\d]) [-–(]? ?(x|(?:got|have|own)(?: it)?|owned)\)?$", re.IGNORECASE
)
_ONE_DIGIT = re.compile(r"(?<!\d)\d(?!\d)")
_STRUCK = re.compile(r"(?:[-*•] )?(~~?)([^~]+)\1")
_ANY_MARK = re.compile(f"[~\u0336]|{_MARK.pattern}|^{_LETTER_X.pattern}")
_FILLER = " -–—*+>•:,;"
_BULLET = re.compile(r"(?:\d{1,5}[.)] )?[-–—*+>• ]*")
_BANDED_ROWS = 12


def unmarked(row: Row, index: CardIndex) -> Iterator[Row]:
    """The row with its typed marks turned into looks. A line of several boxes is several rows."""
    if len(row.text) > MAX_LINE_LENGTH:
        yield row
        return
    if not _ANY_MARK.search(row.text):
        yield _without_word_after(row, index)
        return
    filled = [cell for cell in row.cells if cell]
    pieces = [] if any(map(_MARK.fullmatch, filled)) else _pieces(", ".join(filled))
    if pieces[1:] and all(index.has_a_name(t) or re.search(r"\d", t) for t, _ in pieces):
        yield from (Row(row.line, text, [text], (look,)) for text, look in pieces)
        return
    cells, looks = list(row.cells), [*row.looks, *[""] * (len(row.cells) - len(row.looks))]
    for at, cell in enumerate(cells):
        pieces = _pieces(cell)
        if len(pieces) == 1 and (cell == filled[0] or index.has_a_name(cell)):
            cells[at], looks[at] = pieces[0][0], looks[at] if looks[at] == STRUCK else pieces[0][1]
    yield Row(row.line, row.text, cells, tuple(looks))


def _without_word_after(row: Row, index: CardIndex) -> Row:
    """In "017 Cubeman x" and "Cubeman (got)" the last word is a mark, which other lines lack."""
    if row.cells[1:] or not (word := _WORD_AFTER.search(row.text, max(len(row.text) - 12, 0))):
        return row
    text = row.text[: word.start()]
    is_cross = word[1] in "xX"
    # The word may end a card's name, and an x beside a count may mean foil.
    names = list(index.names_in(fold(row.text)))
    if len(names) != 1 or names[0][1] > len(text) or (is_cross and _ONE_DIGIT.search(text)):
        return row
    return Row(row.line, row.text, [text], ("x" if is_cross else _TICKED,))


def _pieces(text: str) -> list[tuple[str, str]]:
    """Each stretch of text with the look of its mark, if the marks all lead or all follow."""
    if struck := _STRUCK.fullmatch(text):
        return [(struck[2], STRUCK)]
    if "\u0336" in text:
        return [(text.replace("\u0336", ""), STRUCK)]
    if cross := _LETTER_X.match(text):
        return [(text[cross.end() :], "x")]
    parts = _MARK.split(text)
    texts, marks = parts[::2], parts[1::2]
    if not marks:
        return []
    if _BULLET.fullmatch(texts[0]):
        texts = texts[1:]
    elif not texts[-1].strip(_FILLER):
        texts = texts[:-1]
    elif len(marks) == 1 and not re.search(r"[a-zA-Z]{2}", texts[0]):
        texts = [" ".join(texts)]
    else:
        return []
    pieces = [(t.strip(" ,;").rstrip(_FILLER), _look(m)) for t, m in zip(texts, marks, strict=True)]
    return pieces if all(text for text, _ in pieces) else []


def _look(mark: str) -> str:
    inside = mark.strip("[]() _")
    if inside in CHECKS or inside in ("x", "X"):
        return _TICKED
    if not inside or inside in EMPTY_BOXES:
        return _UNTICKED
    return _CROSSED if inside in CROSSES else inside


def by_their_looks(claims: list[Claim]) -> list[Claim]:
    """Less those with an empty box. Where looks may tell owned from not, each is a question."""
    looks = {claim.look for claim in claims}
    if all(look.startswith(COLOUR) for look in looks - {""}) and (
        len(looks) < 2 or _is_banded(claims)
    ):
        return claims
    left_out = {_UNTICKED, _CROSSED} if _TICKED in looks else {_UNTICKED}
    taken = {_TICKED}
    # Some strike out or cross off what they have found, so then the rest are in doubt too.
    marks = looks - {"", *left_out}
    if (
        not marks
        or (marks == {_TICKED} and looks & left_out and all(c.counted or c.look for c in claims))
        or (marks <= {STRUCK, _CROSSED} and any(claim.counted for claim in claims))
    ):
        taken.add("")
    questions: dict[str, Question] = {}
    claims = [claim for claim in claims if claim.look not in left_out]
    for claim in claims:
        if claim.look not in taken:
            if claim.look not in questions:
                questions[claim.look] = _question(claim)
            claim.questions = (*claim.questions, questions[claim.look])
    return claims


def _is_banded(claims: list[Claim]) -> bool:
    """Whether the rows are only striped for the eye, as they usually are in grey or blue."""
    stripes = {(claim.line % 2, claim.look) for claim in claims}
    if len(stripes) != 2 or len({odd for odd, _ in stripes}) != 2 or len(claims) < 3:
        return False
    tints = [bytes.fromhex(rgb) for _, look in stripes for rgb in re.findall("[0-9A-F]{6}", look)]
    return len(claims) >= _BANDED_ROWS or all(tint[2] == max(tint) for tint in tints)


def _question(first: Claim) -> Question:
    look, row = first.look, quoted(first.text)
    if look == STRUCK:
        reason = f"Some rows are struck out, like {row}. Do those cards belong in the list?"
        return about_rows("struck-out", "Struck-out rows", reason)
    if look.startswith(COLOUR):
        reason = (
            f"Colours may tell these rows apart. Do those coloured like {row} belong in the list?"
        )
        return about_rows(slug(look), f"Rows coloured like {row}", reason)
    if look:
        reason = f"Some rows are marked {quoted(look)}. Do those cards belong in the list?"
        return about_rows(f"mark-{slug(look)}", f"Rows marked {quoted(look)}", reason)
    reason = f"Some rows have no mark or colour, like {row}. Do those cards belong in the list?"
    return about_rows("unmarked", "Unmarked rows", reason)
