"""Set files: the catalogue's own CSV format, one card a row."""

import csv
import io
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from types import MappingProxyType
from typing import TypeVar

from collection.cards.card import FOIL, STANDARD, Card, CardType, Catalogue, Effect, Rarity
from collection.cards.effects import MOST_POINTS, SHAPES

Row = Mapping[str, str]
Choice = TypeVar("Choice", bound=StrEnum)

REQUIRED_COLUMNS = ("number", "set", "name", "type", "rarity", "attack", "health", "effect")
COLUMNS = (
    *REQUIRED_COLUMNS,
    *("finishes", "starter_copies", "starter_finish", "illustrators", "inspired_by", "source"),
)
MAX_NUMBER_LENGTH = 12
MAX_NAME_LENGTH = 80
# A digit is required so that a move's words ("none", "armor") are never a card. A letter and
# one digit would be a spot ("B1").
NUMBER = re.compile(r"(?![A-E][1-4]$)[A-Z]{0,6}[0-9]{1,6}")


class SetFileError(ValueError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


@cache
def built_in_cards() -> Catalogue:
    text = files("collection.cards").joinpath("sets/cards.csv").read_text(encoding="utf-8")
    return MappingProxyType(read_set(text))


def read_set(text: str, known: Catalogue | None = None) -> dict[str, Card]:
    """Every card of the file, or a SetFileError that names each bad line.

    A correction to a `known` card keeps whatever the file has no column for.
    """
    reader = csv.DictReader(io.StringIO(text, newline=""), restval="")
    cards: dict[str, Card] = {}
    problems = []
    try:
        reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
        if missing := [name for name in REQUIRED_COLUMNS if name not in reader.fieldnames]:
            raise SetFileError([f"Line 1: these columns are missing: {', '.join(missing)}."])
        for row in reader:
            cells = {column: cell.strip() for column, cell in row.items() if column}
            if not any(cells.values()):
                continue
            try:
                if any(row.get(None, ())):
                    raise ValueError("there are more cells than columns")
                card = card_from_row(cells)
                if known and card.number in known:
                    card = card_from_row(row_from_card(known[card.number]) | cells)
                if cards.setdefault(card.number, card) is not card:
                    raise ValueError(f"the number {card.number} is used twice")
            except ValueError as error:
                problems.append(f"Line {reader.line_num}: {error}.")
    except csv.Error as error:
        problems.append(f"Line {reader.line_num}: {error}.")
    if problems or not cards:
        raise SetFileError(problems or ["The file has no cards."])
    return cards


def card_from_row(row: Row) -> Card:
    """A card from outside. Raises ValueError with a phrase that says what is wrong."""
    number = row["number"].upper()
    # Spreadsheets drop the leading zeros.
    number = number.zfill(3) if number.isdigit() else number
    if not NUMBER.fullmatch(number):
        raise ValueError(f"“{row['number']}” is not a card number such as 017 or LE005")
    for column in ("name", "set"):
        if not 0 < len(row[column]) <= MAX_NAME_LENGTH:
            raise ValueError(f"the {column} must have 1 to {MAX_NAME_LENGTH} characters")
    card_type = _choice(CardType, row["type"])
    attack, health = _whole(row["attack"], "Attack"), _whole(row["health"], "Health")
    if card_type is not CardType.CREATURE and (attack, health) != (None, None):
        raise ValueError("only a Creature has Attack and Health")
    if (attack is None) != (health is None) or health == 0:
        raise ValueError("a Creature needs Attack and at least 1 Health, or neither")
    finishes = _parts(row.get("finishes", "").lower()) or (STANDARD, FOIL)
    if not set(finishes) <= {STANDARD, FOIL}:
        raise ValueError("the finishes must be standard, foil or both")
    copies = _whole(row.get("starter_copies", ""), "starter_copies") or 0
    starter_finish = (row.get("starter_finish", "").lower() or finishes[0]) if copies else ""
    if copies and starter_finish not in finishes:
        raise ValueError("the starter_finish must be one of the card's finishes")
    rarity, effects = _choice(Rarity, row["rarity"]), _effects(row["effect"], card_type)
    for name, _ in effects:
        if (attack or 0) > (most := SHAPES[name].most_attack):
            raise ValueError(f"a Creature with {name} can have {most} Attack at most, not {attack}")
    return Card(
        number=number,
        set=row["set"],
        name=row["name"],
        type=card_type,
        rarity=rarity,
        attack=attack,
        health=health,
        effects=effects,
        finishes=finishes,
        starter_copies=copies,
        starter_finish=starter_finish,
        illustrators=_parts(row.get("illustrators", "")),
        inspired_by=row.get("inspired_by", ""),
        source=row.get("source", ""),
    )


def stored_card(row: Row) -> Card:
    """A card from a row that `row_from_card` wrote. It is not checked again, so that whatever a
    site has stored still opens when the rules for new cards change."""
    effects = (part.partition(" ") for part in _parts(row["effect"]))
    return Card(
        number=row["number"],
        set=row["set"],
        name=row["name"],
        type=CardType(row["type"]),
        rarity=Rarity(row["rarity"]),
        attack=int(row["attack"]) if row["attack"] else None,
        health=int(row["health"]) if row["health"] else None,
        effects=tuple(Effect(name, int(amount or 0)) for name, _, amount in effects),
        finishes=_parts(row["finishes"]),
        starter_copies=int(row["starter_copies"]),
        starter_finish=row["starter_finish"],
        illustrators=_parts(row["illustrators"]),
        inspired_by=row["inspired_by"],
        source=row["source"],
    )


def cards_from_rows(rows: Mapping[str, Row]) -> dict[str, Card]:
    """The cards that a game, draft or lab run froze, by number. Each request reads them again."""
    return {number: _remembered_card(*row.items()) for number, row in rows.items()}


@lru_cache(maxsize=4096)
def _remembered_card(*cells: tuple[str, str]) -> Card:
    return stored_card(dict(cells))


def row_from_card(card: Card) -> dict[str, str]:
    """The form in which a card is stored, which is also its line of a set file."""
    return {
        "number": card.number,
        "set": card.set,
        "name": card.name,
        "type": card.type.value,
        "rarity": card.rarity.value,
        "attack": "" if card.attack is None else str(card.attack),
        "health": "" if card.health is None else str(card.health),
        "effect": "; ".join(map(str, card.effects)),
        "finishes": "; ".join(card.finishes),
        "starter_copies": str(card.starter_copies),
        "starter_finish": card.starter_finish,
        "illustrators": "; ".join(card.illustrators),
        "inspired_by": card.inspired_by,
        "source": card.source,
    }


def _parts(cell: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in cell.split(";") if part.strip())


def _choice(choices: type[Choice], cell: str) -> Choice:
    for choice in choices:
        if choice.lower().replace("-", " ") == cell.lower().replace("-", " "):
            return choice
    raise ValueError(f"“{cell}” is not one of {', '.join(choices)}")


def _whole(cell: str, what: str, least: int = 0, most: int = MOST_POINTS) -> int | None:
    if cell and not (re.fullmatch(r"[0-9]{1,3}", cell) and least <= int(cell) <= most):
        raise ValueError(f"{what} must be a whole number from {least} to {most}, not “{cell}”")
    return int(cell) if cell else None


def _effects(cell: str, card_type: CardType) -> tuple[Effect, ...]:
    effects = tuple(_effect(part, card_type) for part in _parts(cell.lower()))
    follows = [effect.name == "discard_self" for effect in effects]
    if follows not in ([], [False], [False, True]):
        raise ValueError("a card has one effect, which discard_self may follow")
    if not effects and card_type is not CardType.CREATURE:
        raise ValueError("every card but a Creature needs an effect")
    return effects


def _effect(text: str, card_type: CardType) -> Effect:
    name, _, rest = text.partition(" ")
    shape = SHAPES.get(name)
    if shape is None:
        raise ValueError(f"“{name}” is not a known effect")
    if card_type not in shape.types:
        raise ValueError(f"{card_type} cards can't have the effect {name}")
    what, rest = f"the amount of {name}", rest.strip()
    if shape.amounts is None:
        if _whole(rest, what):
            raise ValueError(f"{name} takes no amount")
        return Effect(name)
    least, most = shape.amounts
    amount = _whole(rest, what, least, most)
    if amount is None:
        raise ValueError(f"{name} takes an amount from {least} to {most}")
    return Effect(name, amount)
