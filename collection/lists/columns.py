"""What a table's header says each column holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from collection.lists.names import squash
from collection.lists.reading import MAX_COLUMNS

_NUMBER = re.compile(r"\W?\d[\d.,/]*")
_COUNT = "(?:quantity|qty|qnty|count|copies|amount|howmany|owned|have|got)"
_STANDARD = "(?:standard|std|normal|regular|reg|plain|nonfoil|notfoil|nonholo)s?"
_FOIL = "(?:foil|holo|shiny)s?"
# Where two columns could play a role, the one that matches the earlier pattern does.
_ROLES = [
    (role, re.compile(pattern))
    for role, pattern in [
        ("number", "(?:card|collectors?|collection|set)(?:number|num|no|nr)s?"),
        ("number", "(?:number|num|no|nr)s?"),
        ("name", "(?:card|product|english|simple)(?:name|title)s?|nameof(?:the)?card"),
        ("name", "names?"),
        ("name", "card|title|item|product"),
        ("count", "(?:card|my)?(?:quantity|qty|qnty|count|copies|amount|howmany)(?:owned)?"),
        (
            "count",
            f"(?:total|(?:number|no)(?:of)?)(?:{_COUNT}|cards)|howmany.*|(?:qty|quantity)in.*",
        ),
        ("owned", "(?:[iw]e?)?(?:own|owned|have|got|collected)(?:it)?|(?:in)?stock|onhand"),
        ("total", "total"),
        ("standard", f"{_STANDARD}{_COUNT}?|(?:{_COUNT}|numberof){_STANDARD}"),
        ("foils", f"{_FOIL}{_COUNT}|(?:{_COUNT}|numberof){_FOIL}|foils"),
        ("finish", f"(?:is)?(?:it)?{_FOIL}(?:yn|yesno)?|(?:card)?finish|printing|foiling|premium"),
        ("finish", f"{_STANDARD}(?:or)?{_FOIL}|{_FOIL}(?:or)?{_STANDARD}"),
        ("rarity", "(?:card)?rarity|cubes"),
        ("set", "(?:set|edition)code"),
        ("set", "(?:set|edition|expansion)(?:name)?"),
        ("type", "(?:card)?type"),
        ("attack", "attack|atk"),
        ("health", "health|hp"),
        ("pack", "(?:booster)?pack(?:number|no|name|id|label)?"),
        ("date", "(?:pack|open|opened|opening)?date(?:opened)?|opened(?:on)?"),
        ("id", "(?:card)?(?:id|code)"),
        ("other", ".*(?:price|value|cost|paid|trade|spare|want|wish|need|year|page|row|index).*"),
        ("other", ".*(?:condition|grade|note|comment|language|folder|binder|box|deck|slot|id).*"),
    ]
]


@dataclass(frozen=True, slots=True)
class Columns:
    """Where each role stands in a row. `unknown` holds the headers that we make nothing of."""

    at: dict[str, int]
    unknown: dict[int, str]
    span: range
    is_last: bool


@lru_cache(maxsize=1024)
def _role(header: str) -> tuple[int, str]:
    word = squash(re.sub(r"#|n[°º]", "number", header.lower()))
    plain = squash(header.partition("(")[0]) or word
    for candidate in dict.fromkeys((word, plain)):
        for rank, (role, pattern) in enumerate(_ROLES):
            if pattern.fullmatch(candidate):
                return rank, role
    return len(_ROLES), ""


def read_header(cells: list[str]) -> list[Columns]:
    """The tables that the row heads (several can stand side by side), or none."""
    if not 2 <= len(cells) <= MAX_COLUMNS or any(map(_NUMBER.fullmatch, cells)):
        return []
    roles = [_role(cell) if len(cell) < 60 else (len(_ROLES), "other") for cell in cells]
    known = [role for _, role in roles if role and role != "other"]
    # The "no" of "Cubeman,no" is an answer, not short for "number".
    naming = [
        cell
        for at, (cell, (_, role)) in enumerate(zip(cells, roles, strict=True))
        if role in ("name", "number", "id") and not (at and cell.lower() == "no")
    ]
    if not naming or sum(map(bool, cells)) < 2:
        return []
    first = next(at for at, (_, role) in enumerate(roles) if role in known)
    starts = [at for at, role in enumerate(roles) if role == roles[first]]
    if sum(role == "name" for role in known) < 2 and sum(role == "number" for role in known) < 2:
        starts = [first]
    spans = zip([0, *starts[1:]], [*starts[1:], len(cells)], strict=True)
    return [_columns(cells, roles, range(start, end)) for start, end in spans]


def _columns(cells: list[str], roles: list[tuple[int, str]], span: range) -> Columns:
    at: dict[str, int] = {}
    for column in sorted(span, key=lambda column: roles[column]):
        at.setdefault(roles[column][1], column)
    if "id" in at and not at.keys() & {"name", "number"}:
        at["number"] = at["id"]
    if "standard" in at and "foils" not in at and "finish" in at:
        at["foils"] = at.pop("finish")
    if "total" in at and not at.keys() & {"count", "owned", "standard"}:
        at["count"] = at["total"]
    at = {role: column for role, column in at.items() if role not in ("", "other", "id")}
    unknown = {column: cells[column] for column in span if not roles[column][1]}
    return Columns(at, unknown, span, span.stop == len(cells))
