"""The words of a step. Each reader gives back what a word means, or says why it makes no sense."""

import re

from collection.cards.card import Card, CardType, Rarity
from collection.cards.effects import MOST_POINTS
from games.engine.checked import IllegalMove, MalformedMove
from games.engine.layout import BIT
from games.engine.luck import FACES
from games.engine.state import Game

BARE = "?"
"""Begins the number of a bare dial's made-up card: `?5/12` has Attack 5 and Health 12."""


class WithBareDials(dict[str, Card]):
    """A catalogue that makes up a card for any bare dial."""

    def __missing__(self, number: str) -> Card:
        if not number.startswith(BARE):
            raise KeyError(number)
        attack, health = map(int, number.removeprefix(BARE).split("/"))
        return Card(
            number, "", "Mystery Creature", CardType.CREATURE, Rarity.COMMON, attack, health
        )


def read_seat(game: Game, word: str) -> str:
    if word not in game.rules.seats:
        raise IllegalMove(f"There is no player “{word}”. Use {', '.join(game.rules.seats)}.")
    return word


def read_spot(game: Game, word: str) -> str:
    if word not in BIT:
        raise MalformedMove(f"“{word}” isn't a spot. A spot is a player and 1 to 4, such as B1.")
    read_seat(game, word[0])
    return word


def read_creature(game: Game, word: str) -> str:
    """A spot that holds one."""
    if read_spot(game, word) not in game.board:
        raise IllegalMove(f"There is no Creature on {word}: that spot is empty.")
    return word


def read_card(game: Game, word: str, kind: str) -> str:
    spec = game.specs.get(word)
    if spec is None:
        raise IllegalMove(f"No card that can be played has the number “{word}”.")
    if spec.kind != kind:
        wanted = "a Creature" if kind == "creature" else "an Upgrade"
        raise IllegalMove(f"{spec.name} ({word}) isn't {wanted}.")
    return word


def read_face(word: str) -> str:
    if word not in FACES:
        raise MalformedMove(f"The die has no face “{word}”. It has {' '.join(FACES)}.")
    return word


def read_amount(word: str, least: int = 1, most: int = MOST_POINTS) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,4}", word) or not least <= int(word) <= most:
        raise MalformedMove(f"“{word}” isn't a whole number from {least} to {most}.")
    return int(word)


def read_choice(word: str, *choices: str) -> str:
    if word not in choices:
        raise MalformedMove(f"“{word}” makes no sense there. Use {' or '.join(choices)}.")
    return word
