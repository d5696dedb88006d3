"""Typed lists, and rows with no header: from lines of text to claims."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from collection.cards.card import FOIL
from collection.lists.claims import Claim, set_count
from collection.lists.files.text import Row
from collection.lists.headings import (
    Heading,
    could_be_heading,
    is_heading,
    is_subheading,
    stands_out,
)
from collection.lists.names import CardIndex, exported_name, fold, squash
from collection.lists.owning import is_status_of_not_owning
from collection.lists.reading import MAX_LINE_LENGTH, MAX_LINES, TOO_MANY_ENTRIES, ListRefused
from collection.lists.tables.columns import read_header
from collection.lists.tokens import TYPES, Line, Token, of_kind, tokenize
from collection.lists.typed.chats import TIME, counts_follow_colons
from collection.lists.typed.habits import Habits, is_pair, numbers_in
from collection.lists.typed.phrases import claim_of
from collection.lists.typed.ranges import dashes_mean_ranges, spelt_out

_BULLET = re.compile(r"(?:(?:[-–—*+>]\s|[•·◦▪●‣]|[-*](?=[^\W\d]{2}))\s*)+")
_ORDINAL = re.compile(r"([0-9]{1,5})[.)]\s+(?=\S)")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?://|```|#(?! ?[A-Za-z]{0,6}\d))")
_COUNT_AFTER = re.compile(r" ?[(:=] ?")
_TALLY = re.compile(r" *[1-9]\d?")
_TALLY_OR_CARD = "This could be a tally or a card. For a card, write three digits, like “017”."
_LONGEST_HEADING = 100
_SECTION = re.compile(r"([^\d:]*[^\W\d])[-–—:=,;\s]+(\d{1,3})(?: cards?)?", re.IGNORECASE)
_TYPE = re.compile(TYPES, re.IGNORECASE)
_NAMED_LIST = re.compile(r"(?:deck ?name|deck|title|name) ?:(.+)", re.IGNORECASE)
_REMINDER = re.compile(r"\W*(?:to ?do|fixme|check(?:ed)?|sorted|continued)\W*", re.IGNORECASE)
_WORDS_THEN_NUMBER = re.compile(r"([^\d:]+) (#?\d.*)")
_DIGIT = re.compile(r"\d")
_WITH_COUNT = re.compile(r"^\W*[1-9]\d? ?[x×]? |[x×] ?\d+$", re.IGNORECASE)
_EXPORTED = re.compile(r"([0-9]+)x (\S+) (.*)")


def read_lines(rows: list[Row], index: CardIndex) -> Iterator[Claim | Heading]:
    """Each row's one cell is the part of its text that is worth reading."""
    lines: list[tuple[str, Line]] = []
    ordinal, seen, count_at = 0, 0, None
    texts = [row.cells[0] for row in rows]
    colons, ranges = counts_follow_colons(texts), dashes_mean_ranges(texts)
    names = _names_between_cards(texts, index)

    # There are only so many cards, so a long list repeats its lines.
    @lru_cache(maxsize=1024)
    def tokens_of(text: str) -> tuple[str, list[Token]]:
        text = spelt_out(text, index) if ranges else text
        folded, tokens = tokenize(text.replace("[ ]", "☐"), index)
        return folded, _counts_after_numbers(folded, tokens)

    for at, row in enumerate(rows):
        number, shown, text, look = row.line, row.text, row.cells[0], row.look()
        if claim := _as_exported(number, shown, index):
            claim.look = look
            yield claim
            continue
        if len(text) > MAX_LINE_LENGTH:
            doubt = f"This line has over {MAX_LINE_LENGTH:,} characters. Put each card on a line."
            yield Claim(number, shown, doubt=doubt)
            continue
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        if (marker := _ORDINAL.match(text)) and int(marker[1]) in (1, ordinal + 1):
            text, ordinal = text[marker.end() :], int(marker[1])
        text, *comment = _COMMENT.split(text, maxsplit=1)
        if not colons and (time := TIME.search(text)):
            text = TIME.sub("", text).strip()
            if time.start() and squash(text) in index.named:
                doubt = "This could be a card, or who wrote a message. Add the card?"
                yield Claim(number, shown, name=text, doubt=doubt)
                continue
            if not _DIGIT.search(text) and not index.resembles_a_name(text):
                text = text if is_heading(text, index) else ""
        if heading := _heading(row, text, "".join(comment), at == 0, index):
            yield heading
            if len(words := heading.text.split()) == 2 and (header := read_header(words)):
                count_at = header[0].at.get("count")
            continue
        if at in names:
            yield Heading(number, text, tentative=True)
        elif heading := _possible_heading(rows, at, text, index):
            yield heading
        if comment:
            written = comment[0].strip() if text else shown
            yield from _commented_out(number, written, comment[0], index)
        label, colon, rest = _with_colon(text, index).partition(":")
        if colon and _is_label(label, rest, index):
            yield Heading(number, label, inline=True)
            text = rest
            if "pack" not in label.lower() and _TALLY.fullmatch(text):
                yield Claim(number, shown, number=text.strip(), doubt=_TALLY_OR_CARD)
                continue
        folded, tokens = tokens_of(text)
        if any(token.kind != "separator" for token in tokens):
            lines.append((look, Line(number, shown, folded, tokens)))
        if (seen := seen + len(tokens)) > 20 * MAX_LINES:
            raise ListRefused(TOO_MANY_ENTRIES)
    habits = Habits([line for _, line in lines], count_at, index)
    for look, line in lines:
        for claim in _claims(line, habits, index):
            claim.look = look
            yield claim


def _heading(row: Row, text: str, comment: str, is_first: bool, index: CardIndex) -> Heading | None:
    if not text:
        # A comment of a word or two, such as "## Mia", heads what follows.
        may_head = is_first or (len(comment.split()) <= 2 and not _REMINDER.fullmatch(comment))
        heads = is_heading(comment, index) or (may_head and could_be_heading(comment, index))
        if heads and not row.text.startswith("```"):
            return Heading(row.line, comment, names_list=True)
    elif is_heading(text, index):
        return Heading(row.line, text)
    elif is_first and (named := _NAMED_LIST.fullmatch(text)) and could_be_heading(named[1], index):
        return Heading(row.line, text, names_list=True)
    return None


def _possible_heading(rows: list[Row], at: int, text: str, index: CardIndex) -> Heading | None:
    """A line that is read as cards unless those below it show it to be their heading."""
    line = rows[at].line
    if len(text) > _LONGEST_HEADING:
        return None
    if text.endswith(":") and not _DIGIT.search(text):
        return Heading(line, text, tentative=True)
    if (section := _SECTION.fullmatch(text)) and could_be_heading(section[1], index):
        label, tally = section[1], int(section[2])
        plain = ":" in text or is_subheading(label) or is_heading(label, index)
        if plain and not section[2].startswith("0", 0, -1):
            any_count = tally and _TYPE.fullmatch(label) and ":" in text
            return Heading(line, label, tentative=True, tally=None if any_count else tally)
    plainly = not _DIGIT.search(text) and stands_out(text, at == 0)
    if (plainly or _is_set_off(rows, at)) and could_be_heading(text, index):
        return Heading(line, text, tentative=True) if plainly or not index.hints_at(text) else None
    return None


def _names_between_cards(texts: list[str], index: CardIndex) -> set[int]:
    """The places of "Mia" and "Leo", in a list that starts with one and has cards under each."""

    def is_name(text: str) -> bool:
        return text.isalpha() and not is_heading(text, index) and not index.hints_at(text)

    if not (texts and is_name(texts[0])):
        return set()
    places = [*(at for at, text in enumerate(texts) if is_name(text)), len(texts)]
    apart = len(places) > 2 and all(below - above > 1 for above, below in pairwise(places))
    return set(places) if apart else set()


def _is_set_off(rows: list[Row], at: int) -> bool:
    """Whether a line heads a paragraph, or stands where lines with counts give way to bare ones."""
    if not 0 < at < len(rows) - 1:
        return False
    if rows[at - 1].line + 1 < rows[at].line == rows[at + 1].line - 1:
        return True
    if _DIGIT.search(rows[at].text):
        return False
    counted = [bool(_WITH_COUNT.search(row.text)) for row in rows[max(at - 2, 0) : at + 3]]
    return counted == [True, True, False, False, False]


def _with_colon(text: str, index: CardIndex) -> str:
    """Reads "Need 20, 30" as "Need: 20, 30"."""
    match = _WORDS_THEN_NUMBER.fullmatch(text)
    if match and is_status_of_not_owning(match[1]) and not index.resembles_a_name(match[1]):
        return f"{match[1]}: {match[2]}"
    return text


def _is_label(label: str, rest: str, index: CardIndex) -> bool:
    """Like "Foils" in "Foils: 17, 20", or "Mia" in "Mia: 2 Cubeman". "Zork: 2" has none."""
    if is_heading(label, index):
        return True
    cards = any(index.names_in(fold(rest))) or re.search(r"\d\d\d|\d, ?\d", rest)
    return bool(cards) and could_be_heading(label, index)


def _as_exported(number: int, text: str, index: CardIndex) -> Claim | None:
    """Our own lines are matched whole, since a name can look like anything: "Foil x2"."""
    if (match := _EXPORTED.fullmatch(text)) and (card := index.catalogue.get(match[2])):
        name = exported_name(card.name)
        if match[3] in (name, f"{name} {FOIL}"):
            claim = Claim(number, text, number=card.number, finish="" if match[3] == name else FOIL)
            set_count(claim, match[1])
            return claim
    return None


def _commented_out(number: int, shown: str, comment: str, index: CardIndex) -> Iterator[Claim]:
    folded, tokens = tokenize(comment, index)
    if of_kind(tokens, "name", "number") and not of_kind(tokens, "word", "odd"):
        line = Line(number, shown, folded, tokens)
        for claim in _claims(line, Habits([], None, index), index):
            yield replace(claim, doubt="This is marked as a comment, but it names a card. Add it?")


def _counts_after_numbers(folded: str, tokens: list[Token]) -> list[Token]:
    """In "017 (2), 078: 3" the small numbers are counts, and not two more cards."""
    if of_kind(tokens, "name", "word"):
        return tokens
    marked = tokens[:1]
    for before, token in pairwise(tokens):
        follows = before.kind in ("number", "bare") or (before.kind == "finish" and marked[1:])
        small = token.kind == "bare" and len(token.value) <= min(2, len(before.value))
        if follows and small and _COUNT_AFTER.fullmatch(folded, before.end, token.start):
            token = token._replace(kind="count", start=before.end)
        marked.append(token)
    return marked


def _claims(line: Line, habits: Habits, index: CardIndex) -> Iterator[Claim]:
    if is_pair(line):
        tokens, doubt = habits.settle_pair(line.tokens)
        claim = claim_of(line._replace(tokens=tokens), index)
        yield replace(claim, doubt=doubt or claim.doubt)
        return
    pieces = _named_pieces(line, index) if of_kind(line.tokens, "name", "word") else _list(line)
    for tokens in pieces:
        shown = line.shown if len(pieces) == 1 else line.folded[tokens[0].start : tokens[-1].end]
        tokens, doubt = habits.settle_bare(tokens)
        claim = claim_of(Line(line.number, shown, line.folded, tokens), index)
        claim.doubt = claim.doubt or doubt
        yield claim


def _named_pieces(line: Line, index: CardIndex) -> list[list[Token]]:
    """Splits "Cubeman, 2 Roly, 078" at its commas, but not "017, Cubeman, 2"."""
    if not of_kind(line.tokens, "separator"):
        return [line.tokens]
    runs = groupby(line.tokens, lambda token: token.kind == "separator")
    pieces = [list(run) for separator, run in runs if not separator]
    if len(pieces) < 2:
        return [line.tokens]
    named = [
        bool(of_kind(piece, "name"))
        or index.resembles_a_name(" ".join(token.value for token in of_kind(piece, "word")))
        for piece in pieces
    ]
    numbered = [bool(of_kind(piece, "number")) for piece in pieces]
    # "017, Cubeman, 078, Fire Sword" is two cards, and not four.
    names = {token.value for token in of_kind(line.tokens, "name")}
    alone = (t for piece in pieces if not of_kind(piece, "name") for t in of_kind(piece, "number"))
    twice = any((card := index.numbered(t.value)) and squash(card.name) in names for t in alone)
    each_a_card = all(map(max, named, numbered)) and not twice
    return pieces if each_a_card and (sum(named) > 1 or sum(numbered) > 1) else [line.tokens]


def _list(line: Line) -> list[list[Token]]:
    """Splits "017 2x 018 015 foil, 078 x3" into a piece for each number."""
    if len(numbers_in(line.tokens)) < 2:
        return [line.tokens]
    pieces: list[list[Token]] = [[]]
    for token in line.tokens:
        leads = token.kind == "count" and line.folded[token.start] not in "x* (:="
        if token.kind in ("separator", "number", "bare", "odd") or leads:
            pieces += [[]] if of_kind(pieces[-1], "number", "bare", "odd") else []
        if token.kind != "separator":
            pieces[-1].append(token)
    pieces = [piece for piece in pieces if piece]
    # In "017, 018, foil" nothing says which cards the last word is about.
    return pieces if of_kind(pieces[-1], "number", "bare", "odd") else [line.tokens]
