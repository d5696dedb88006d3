"""Reading a list of names, and seating them at even tables, with no Django."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

MAX_PEOPLE = 40
SMALLEST_TABLE = 3
BEST_TABLE = 4
LARGEST_TABLE = 5

_BETWEEN_NAMES = re.compile(r"[\n\r\t,;，、]| and | & |\s(?=\d+[.)]\s)")
_NUMBERING = re.compile(r"^(?:[-*•·–—]\s*)?(?:[(#]?\d+(?:\s*[-–—.):]+|\s|$))?")


def read_names(pasted: str) -> list[str]:
    return tidy_names(_BETWEEN_NAMES.split(pasted))


def tidy_names(names: Iterable[str]) -> list[str]:
    """Without blanks, bullets or numbering."""
    tidied = (_NUMBERING.sub("", " ".join(name.split())).strip() for name in names)
    return [name for name in tidied if name]


def table_sizes(people: int) -> list[int]:
    """Largest first. Too few for a table still get one, to wait at."""
    tables = max(1, (people + BEST_TABLE // 2) // BEST_TABLE)
    return [people // tables + (table < people % tables) for table in range(tables)]


def evened_out(tables: Sequence[int | None]) -> list[int]:
    """Each person's table, from 0. Whoever has one keeps it while there is room."""
    room = Counter(dict(enumerate(table_sizes(len(tables)))))
    kept: list[int | None] = []
    for table in tables:
        if table is not None and room[table] > 0:
            room[table] -= 1
            kept.append(table)
        else:
            kept.append(None)
    free = room.elements()
    return [next(free) if table is None else table for table in kept]


def fitted_in(tables: Sequence[int | None]) -> list[int]:
    """The same, where the host has chosen: newcomers go to the smallest table and nobody moves,
    unless there is no room."""
    numbers = sorted({table for table in tables if table is not None})
    closed_up = [None if table is None else numbers.index(table) for table in tables]
    sizes = Counter(table for table in closed_up if table is not None)
    if None in tables and len(tables) > LARGEST_TABLE * len(sizes):
        return evened_out(closed_up)
    seated = []
    for table in closed_up:
        if table is None:
            table = min(sorted(sizes), key=sizes.__getitem__)
            sizes[table] += 1
        seated.append(table)
    return seated
