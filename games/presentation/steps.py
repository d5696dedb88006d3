"""A move is made in steps. The page is sent them all as a tree, and so needs no rule of its own."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from django.utils.html import escape

from games.engine import TargetInfo
from games.presentation.words import Words, die_face


class Button(TypedDict, total=False):
    label: str
    detail: str
    icon: str
    """A file in static/vendor/icons/."""
    tone: str
    card: str
    die: str
    next: "Step"


class Step(TypedDict, total=False):
    """`say` and `note` are HTML. A step with a `move` is the last, and makes it."""

    move: str
    say: str
    lift: str
    """The card to show large."""
    note: str
    marks: list[str]
    """The places that the move concerns so far."""
    places: dict[str, "Step"]
    """What glows on the table."""
    badge: str
    """Shown on the place that leads here."""
    tray: dict[str, "Step"]
    """Cards to choose from that aren't lying in view."""
    buttons: list[Button]
    why: dict[str, str]
    """Why a place doesn't glow."""


class Aim(NamedTuple):
    move: str
    targets: Sequence[TargetInfo]


_OPTIONS = {
    "none": ("Don't share", "x"),
    "done": ("Done", "check"),
    "swap": ("Places", "arrow-left-right"),
    "weapon": ("Weapons", "sword"),
    "armor": ("Armor", "shield"),
}


def place_of(target: TargetInfo) -> str | None:
    return {"spot": target["value"], "player": f"player-{target['value']}"}.get(target["type"])


def aiming(aims: Sequence[Aim], words: Words, lift: str, marks: list[str], depth: int = 0) -> Step:
    """The steps that tell these moves apart. A target with one option chooses itself."""
    if len({aim.move for aim in aims}) == 1:
        return {"move": aims[0].move}
    groups: dict[str, list[Aim]] = {}
    for aim in aims:
        groups.setdefault(aim.targets[depth]["value"], []).append(aim)
    step: Step = {"lift": lift, "marks": marks, "places": {}, "tray": {}, "buttons": []}
    for value, group in groups.items():
        target = group[0].targets[depth]
        place, card = place_of(target), target["card"]
        following = aiming(group, words, lift, [*marks, place] if place else marks, depth + 1)
        if len(groups) == 1:
            return following
        step["say"] = escape(f"Choose {target['ask']}.")
        if place:
            step["places"][place] = following
        elif card:
            step["tray"][card] = _look_first(card, following, words)
        else:
            step["buttons"].append(_button(target["type"], value) | {"next": following})
    return step


def _look_first(card: str, following: Step, words: Words) -> Step:
    """Reading a card never chooses it."""
    return {
        "say": escape(f"Do you want {words.card(card)}?"),
        "lift": card,
        "buttons": [{"label": "Choose it", "icon": "check", "next": following}],
    }


def _button(kind: str, value: str) -> Button:
    if kind == "roll":
        return {"die": die_face(value), "tone": "plain"}
    if kind == "amount":
        return {"label": value}
    label, icon = _OPTIONS[value]
    return {"label": label, "icon": icon}
