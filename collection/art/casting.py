"""Chooses the recipe for a card or a face, and invents one where none is written."""

import tomllib
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from collection.art.colours import BRIGHT
from collection.cards.card import Card
from collection.cards.wording import Family, card_family

PORTRAIT = "@-6,16"


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads(files("collection.art").joinpath(f"{name}.toml").read_text("utf-8"))


def card_recipe(card: Card) -> str:
    # The name is in the key so that a card which takes over a number doesn't take its picture.
    key = f"{card.number} {card.name}"
    if key in _written():
        return _written()[key]
    spares, setting = table("spares"), Random(key)
    hue = setting.randrange(len(BRIGHT))
    backdrop = f"{setting.choice(spares['backdrops'])}:{BRIGHT[hue]}+"
    for other, recipe in _written().items():
        if other.partition(" ")[2] == card.name:
            return f"{backdrop} | {recipe.partition('|')[2]}"
    if card.is_creature:
        figure = _invent(Random(card.name), spares["face"] | spares["figure"])
        return f"{setting.choice(spares['scenes'])} | shadow | {figure}"
    family = card_family(card) or Family.POWERS
    effect = card.effects[0].name if card.effects else ""
    symbol = spares["effects"].get(effect, spares["families"][family.name])
    opposite = BRIGHT[hue - len(BRIGHT) // 2]
    return f"{backdrop} | {symbol.format(colour=opposite)}"


def face_recipe(name: str) -> str:
    if written := table("recipes")["faces"].get(name):
        return str(written)
    return _invent(Random(name), table("spares")["face"], PORTRAIT)


def _invent(random: Random, choices: dict[str, list[str]], place: str = "") -> str:
    return " ".join([f"cube:{random.choice(BRIGHT)}{place}", *map(random.choice, choices.values())])


@cache
def _written() -> dict[str, str]:
    recipes = table("recipes")
    return {key: text.format_map(recipes["characters"]) for key, text in recipes["cards"].items()}
