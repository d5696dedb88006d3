"""A tool is a button and whatever it leads to. The page follows them, and knows no rule."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from games.engine import FACES
from games.presentation.words import die_face


class Group(TypedDict):
    look: Literal["dial", "numbers", "dice", "tools"]
    title: str
    tools: list["Tool"]


class Tool(TypedDict, total=False):
    """A button. It takes a `step`, or it asks for one of `groups`, `places`, `number` or `cards`.

    The answer to the last three fills the first `#` of each `step` and `shows` within `next`.
    """

    label: str
    sign: str
    """A file in static/signs/."""
    face: str
    """A picture's address."""
    step: str
    stays: bool
    """The sheet stays open, for another tap."""
    spins: str
    """The seat whose panel it turns, on this device."""
    ask: str
    seat: str
    """Whom the question faces."""
    shows: str
    """The spots whose Creatures are shown with it."""
    groups: list[Group]
    places: list[str]
    hurries: bool
    """If there is only one place, it is taken unasked."""
    number: bool
    cards: Literal["Creature", "Upgrade"]
    next: "Tool"
    others: list["Tool"]
    """What else can be done while it asks."""


def group_of(tools: Iterable[Tool]) -> list[Group]:
    return [Group(look="tools", title="", tools=list(tools))]


def step_tool(label: str, sign: str, step: str) -> Tool:
    return Tool(label=label, sign=sign, step=step)


def number_tool(label: str, ask: str, then: Tool) -> Tool:
    return Tool(label=label, ask=ask, number=True, next=then)


def aim_tool(label: str, sign: str, ask: str, places: Iterable[str], step: str) -> Tool:
    return Tool(label=label, sign=sign, ask=ask, places=list(places), next=Tool(step=step))


def dice_group(step: str) -> Group:
    faces = [Tool(label=die_face(face), step=f"{step} {face}") for face in FACES]
    return Group(look="dice", title="", tools=faces)
