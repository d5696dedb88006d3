"""An attack's arithmetic, one operation to a line, as a child would write it."""

import operator
from typing import TypedDict

from games.engine import events

_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul}


class Term(TypedDict):
    number: int
    picture: str
    """Where the number comes from: a file in static/signs/."""


class Line(TypedDict):
    left: Term
    sign: str
    right: Term
    gives: str
    """`=`, or an arrow where the game stops at 0 and `=` would be untrue."""
    total: Term


def attack_sum(
    printed: int, weapon: int, face: str, damage: int, boost: int = 0, double: bool = False
) -> list[Line]:
    """`face` is the engine's name for it. A miss needs no sum."""
    if face == "miss":
        return []
    steps = [(*_adding(weapon), "sword")] if weapon else []
    if boost:
        steps.append((*_adding(boost), "star"))
    if double:
        steps.append(("×", 2, "star"))
    steps.append(("×", 2, "die") if face == "2X" else (*_adding(int(face)), "die"))
    lines: list[Line] = []
    left = Term(number=printed, picture="cube")
    for sign, number, picture in steps:
        exact = _OPERATIONS[sign](left["number"], number)
        total = (
            Term(number=damage, picture="burst")
            if picture == "die"
            else Term(number=max(exact, 0), picture="cube")
        )
        gives = "=" if total["number"] == exact else "→"
        right = Term(number=number, picture=picture)
        lines.append(Line(left=left, sign=sign, right=right, gives=gives, total=total))
        left = total
    return lines


def sum_of(roll: events.Roll) -> list[Line]:
    return attack_sum(
        roll["printed"], roll["weapon"], roll["face"], roll["damage"], roll["boost"], roll["double"]
    )


def written(lines: list[Line]) -> str:
    """Such as `6 + 5 = 11, then 11 × 2 = 22`."""
    return ", then ".join(map(_written, lines))


def _written(line: Line) -> str:
    question = f"{line['left']['number']} {line['sign']} {line['right']['number']}"
    if line["gives"] == "=":
        return f"{question} = {line['total']['number']}"
    return f"{question} leaves nothing"


def _adding(amount: int) -> tuple[str, int]:
    return "+" if amount > 0 else "−", abs(amount)
