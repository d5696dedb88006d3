"""Splitting text into cells, and finding the tables in a run of rows."""

import csv
import re
from collections.abc import Iterator
from itertools import chain

from collection.lists.claims import Claim, quoted, settle
from collection.lists.files.text import Row
from collection.lists.headings import Entry, Heading, could_be_heading, is_heading
from collection.lists.marks import unmarked
from collection.lists.names import CardIndex, squash
from collection.lists.owning import suggests_not_owning
from collection.lists.questions import Answers, about_rows, slug
from collection.lists.reading import Unread, not_too_many
from collection.lists.sections import confirmed, under_headings
from collection.lists.tables.columns import Columns, read_header
from collection.lists.tables.headed import Table, read_tables
from collection.lists.tables.headerless import Grid, as_lines
from collection.lists.tokens import tokenize
from collection.lists.typed.lines import read_lines

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_DATE = re.compile(r"\d[-/.]\d\d?[-/.]\d")
_WORDS = re.compile(r"[^\W\d][^\d:]*")
_HEADER_WITHIN = 100
_MAX_LINES_IN_A_ROW = 30


def split_rows(lines: list[str]) -> list[Row]:
    """The lines as rows of cells. A typed list has one cell in each."""
    stated = ""
    if match := _SEP_LINE.fullmatch(lines[0].strip(" ")):
        stated, lines = match[1].strip('"'), ["", *lines[1:]]
    separator = _separator(lines, stated + _SEPARATORS)
    rows, at = [], 0
    while at < len(lines):
        cells, used = _record(lines[at : at + _MAX_LINES_IN_A_ROW], separator)
        if any(cells):
            rows.append(Row(at + 1, " ".join(lines[at : at + used]).strip(), cells))
        at += used
    return rows


def _separator(lines: list[str], choices: str) -> str:
    sample = [line for line in lines if line.strip(' ,;\t"')][:_HEADER_WITHIN]
    for line in sample:
        for separator in sorted(choices, key=line.count, reverse=True):
            if separator in line and read_header(_record([line], separator)[0]):
                return separator
    for separator in choices:
        if 2 * sum(separator in line for line in sample) > len(sample):
            return separator
    return ""


def _record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it took."""
    if not separator:
        return [lines[0].strip()], 1
    cells, used = lines[0].split(separator), 1
    if '"' in lines[0]:
        ended = (f"{line}\n" for line in lines)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # A stray quote must not swallow the rows below it.
            cells = [cell.strip(' "') for cell in cells]
    return [" ".join(cell.split()) for cell in cells], used


def read_rows(rows: list[Row], has_table: bool, index: CardIndex, answers: Answers) -> list[Entry]:
    """The sheet's claims and headings, in order. `has_table` is whether any sheet has a header."""
    return confirmed(not_too_many(_entries(rows, has_table, index, answers)))


def _entries(
    rows: list[Row], has_table: bool, index: CardIndex, answers: Answers
) -> Iterator[Entry]:
    above: list[Row] = []
    typed: list[Row] = []
    tables: list[Table] = []
    titled: list[tuple[str, Table]] = []
    header: list[Columns] = []
    body = above
    for row in not_too_many(chain.from_iterable(unmarked(each, index) for each in rows)):
        if found := read_header(row.cells, row.line):
            header, titles, body = found, _take_titles(body, found, index), []
            tables += [(columns, body) for columns in header if not titles]
            titled += [(title, (each, body)) for title, each in zip(titles, header, strict=False)]
        elif header and len(row.cells) == 1 and not _is_one_card(row, header, index):
            typed.append(row)
        else:
            body.append(row)
    entries = list(_without_header(above, index, answers))
    _ask_if_title(entries, above, bool(header), index)
    # What is nothing like a card is a title above a header, or a sheet of notes beside a table.
    if header or (has_table and all(_is_prose(entry, index) for entry in entries)):
        entries = [_as_title(entry) if _is_prose(entry, index) else entry for entry in entries]
    yield from entries
    yield from read_lines(typed, index)
    for row in typed:
        # Words alone between a table's rows are likelier a heading than a card.
        text = row.cells[0]
        if _WORDS.fullmatch(text) and not is_heading(text, index) and could_be_heading(text, index):
            yield Heading(row.line, text, tentative=True)
    yield from read_tables(tables, index, answers)
    for title, table in titled:
        yield from _under(title, read_tables([table], index, answers))


def _take_titles(before: list[Row], header: list[Columns], index: CardIndex) -> list[str]:
    """Takes the row that gives a title to each of some tables side by side, if there is one."""
    if len(header) < 2 or not before:
        return []
    titles = [before[-1].part(each.span.start, each.span.stop).text for each in header]
    if not any(titles[1:]) or any(index.numbered(cell) for cell in before[-1].cells):
        return []
    if any(map(index.resembles_a_name, titles)) and any(map(str.isdigit, before[-1].cells)):
        return []
    before.pop()
    return titles


def _under(title: str, entries: Iterator[Entry]) -> Iterator[Claim]:
    """One of some lists side by side, which share their lines but not their headings."""
    return under_headings([Heading(0, title), *confirmed(entries)], titled=False)


def _without_header(rows: list[Row], index: CardIndex, answers: Answers) -> Iterator[Entry]:
    grid = Grid(rows, index)
    if lists := grid.lists():
        rows = grid.above
        for title, cards in lists:
            yield from _under(title, read_lines([row for row in cards if row.text], index))
    elif columns := grid.table():
        rows = grid.above
        for role in ("name", "number"):
            if role in columns.at and suggests_not_owning(columns.header(columns.at[role])):
                yield Heading(columns.line, columns.header(columns.at[role]))
        yield from read_tables([(columns, grid.body)], index, answers)
    yield from read_lines(not_too_many(as_lines(rows, index)), index)


def _ask_if_title(
    entries: list[Entry], rows: list[Row], has_header: bool, index: CardIndex
) -> None:
    """A name alone, above a header or above lines that all have counts, may be a title."""
    claims = sorted((e for e in entries if isinstance(e, Claim)), key=lambda claim: claim.line)
    if not claims or not rows:
        return
    first, rest = claims[0], claims[1:]
    if first.counted or first.number or first.look or squash(first.text) not in index.named:
        return
    if has_header:
        stands_out = all(claim.counted or _is_prose(claim, index) for claim in rest)
    else:
        set_apart = len(rest) > 1 and rest[0].line - first.line > rest[1].line - rest[0].line
        counts_singles = any(claim.count == 1 for claim in rest) and all(
            claim.text[0].isdigit() for claim in rest
        )
        stands_out = (
            first.line == rows[0].line
            and len(rest) > 1
            and all(claim.counted and not claim.doubt for claim in rest)
            and (set_apart or counts_singles)
        )
    if stands_out:
        name = quoted(first.name)
        reason = f"{name} could be a card or the list's title. Does that card belong in the list?"
        first.questions = (about_rows(f"title-{slug(first.name)}", f"The title {name}", reason),)


def _as_title(entry: Entry) -> Heading:
    if isinstance(entry, Heading):
        return entry._replace(names_list=True) if entry.tentative else entry
    return Heading(entry.line, entry.text.strip(' ,;|\t"'), names_list=True)


def _is_one_card(row: Row, header: list[Columns], index: CardIndex) -> bool:
    """Whether a row of one cell was only cut short, rather than typed in under the table."""
    at = header[0].at
    if at.get("number") == 0:
        return index.numbered(row.cells[0]) is not None
    return at.get("name") == 0 and [t.kind for t in tokenize(row.text[:200], index)[1]] == ["name"]


def _is_prose(claim: Entry, index: CardIndex) -> bool:
    if isinstance(claim, Heading):
        return True
    if not isinstance(settle(claim, index), Unread) or re.search(r"\d ?[x×] ", claim.text):
        return False
    if claim.name:
        numbered = claim.number.startswith("0") and not _DATE.search(claim.text)
        return not index.resembles_a_name(claim.name) and not numbered
    return not claim.number or (claim.number.isdigit() and len(claim.number) > 3)
