"""Chooses the recipe for a card or a face, and invents one where none is written."""

import tomllib
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from collection.art.colours import BRIGHT
from collection.cards.card import Card
from collection.cards.wording import card_family

PORTRAIT = "@-6,17"


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads(files("collection.art").joinpath(f"{name}.toml").read_text("utf-8"))


def card_recipe(card: Card) -> str:
    recipes, spares = table("recipes"), table("spares")
    # The name is in the key so that a card which takes over a number doesn't take its picture.
    if written := recipes["cards"].get(f"{card.number} {card.name}"):
        return str(written.format_map(recipes["characters"]))
    looks, setting = Random(card.name), Random(f"{card.number} {card.name}")
    if card.is_creature:
        scene = setting.choice(spares["scenes"])
        return f"{scene} | shadow | {_invent(looks, spares['face'] | spares['figure'])}"
    symbol = spares["effects"].get(card.effects[0].name) if card.effects else None
    symbol = symbol or spares["families"].get(getattr(card_family(card), "name", ""), "star")
    scene = f"{setting.choice(spares['backdrops'])}:{setting.choice(BRIGHT)}+"
    return f"{scene} | {symbol.format(colour=looks.choice(BRIGHT))}"


def face_recipe(name: str) -> str:
    if written := table("recipes")["faces"].get(name):
        return str(written)
    return _invent(Random(name), table("spares")["face"], PORTRAIT)


def _invent(random: Random, choices: dict[str, list[str]], place: str = "") -> str:
    return " ".join([f"cube:{random.choice(BRIGHT)}{place}", *map(random.choice, choices.values())])
