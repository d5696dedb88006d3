"""What a table's header says each column holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from collection.lists.names import fold, squash
from collection.lists.owning import CHECKS, suggests_not_owning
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
    ]
]


@dataclass(frozen=True, slots=True)
class Columns:
    """Where each role stands in the rows under the header on `line`."""

    at: dict[str, int]
    span: range
    headers: list[str]
    line: int

    @property
    def is_last(self) -> bool:
        return self.span.stop == len(self.headers)

    def header(self, at: int) -> str:
        return "".join(self.headers[at : at + 1])


def letters_of(at: int) -> str:
    """A column as a spreadsheet names it: A to Z, then AA."""
    return (letters_of(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def rank_of(header: str) -> int:
    return _role(header)[0]


def role_of(header: str) -> str:
    return _role(header)[1]


@lru_cache(maxsize=1024)
def _role(header: str) -> tuple[int, str]:
    if len(header) >= 60 or suggests_not_owning(header):
        return len(_ROLES), ""
    if fold(header).strip("? ") in CHECKS:
        return _role("Have")
    word = squash(re.sub(r"#|n[°º]", "number", header.lower()))
    plain = squash(header.partition("(")[0]) or word
    for candidate in dict.fromkeys((word, plain)):
        for rank, (role, pattern) in enumerate(_ROLES):
            if pattern.fullmatch(candidate):
                return rank, role
    return len(_ROLES), ""


def read_header(cells: list[str], line: int = 0) -> list[Columns]:
    """The tables that the row heads (several can stand side by side), or none."""
    if not 2 <= len(cells) <= MAX_COLUMNS or any(map(_NUMBER.fullmatch, cells)):
        return []
    roles = [_role(cell[:60]) for cell in cells]
    known = [role for _, role in roles if role]
    # The "no" of "Cubeman,no" is an answer, not short for "number".
    naming = [
        cell
        for at, (cell, (_, role)) in enumerate(zip(cells, roles, strict=True))
        if role in ("name", "number", "id") and not (at and cell.lower() == "no")
    ]
    if not naming or sum(map(bool, cells)) < 2:
        return []
    first = next(at for at, (_, role) in enumerate(roles) if role)
    starts = [at for at, role in enumerate(roles) if role == roles[first]]
    if known.count("name") < 2 and known.count("number") < 2:
        starts = [first]
    spans = zip([0, *starts[1:]], [*starts[1:], len(cells)], strict=True)
    return [columns_of(cells, cells, line, range(start, end)) for start, end in spans]


def columns_of(
    names: list[str], headers: list[str], line: int, span: range | None = None
) -> Columns:
    """`names` decide the roles, and `headers` are what the person wrote."""
    roles, span = [_role(name[:60]) for name in names], span or range(len(names))
    at: dict[str, int] = {}
    for column in sorted(span, key=lambda column: roles[column]):
        at.setdefault(roles[column][1], column)
    if "id" in at and not at.keys() & {"name", "number"}:
        at["number"] = at["id"]
    if "standard" in at and "foils" not in at and "finish" in at:
        at["foils"] = at.pop("finish")
    if "total" in at and not at.keys() & {"count", "owned", "standard"}:
        at["count"] = at["total"]
    at = {role: column for role, column in at.items() if role not in ("", "id")}
    return Columns(at, span, headers, line)
