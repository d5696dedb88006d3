"""A beat, and what it can show.

A place is where something is on the page: a spot, `on-A1` for that spot's Upgrades, `deck`,
`discard`, `die`, `hand-A`, `pile-A`, `player-A`, or `card-017` in the viewer's hand.
"""

from typing import Literal, NamedTuple, TypedDict, Unpack

from django.utils.text import capfirst

from games.presentation.story.sums import Line

Flight = tuple[str | None, str, str]
"""A card (None is face down), from a place, to a place."""
Mood = Literal["think", "cheer", "wince"]


class Motion(NamedTuple):
    name: str
    """Of a function in static/js/games/table/motion.js."""
    ms: int
    """At normal speed. A bot's ordinary turn must add up to less than six seconds."""
    sound: str = ""
    """From static/js/games/show/sounds.js, unless the motion makes its own."""


TURN = Motion("announce", 400, "turn")
NEWS = Motion("announce", 1600, "turn")
MATCH_POINT = Motion("announce", 1300, "matchPoint")
RIFFLE = Motion("riffle", 800, "shuffle")
DEAL = Motion("fly", 300)
PLAY = Motion("fly", 450)
CARRY = Motion("fly", 800)
HOLD_UP = Motion("holdUp", 900, "magic")
ANSWER = Motion("slam", 1400, "reaction")
LUNGE = Motion("lunge", 450, "lunge")
BOUNCE = Motion("lunge", 900, "bounce")
ROLL = Motion("roll", 850)
HIT = Motion("hit", 700)
GUARD = Motion("guard", 1000, "shield")
STOP = Motion("guard", 1000, "stop")
GROW = Motion("pulse", 500, "grow")
FADE = Motion("pulse", 900, "nope")
NOTE = Motion("pulse", 700, "tap")
SHATTER = Motion("shatter", 900, "defeat")
WIN = Motion("celebrate", 2200, "win")
GOOD_GAME = Motion("announce", 1800, "goodGame")


class Show(TypedDict, total=False):
    fly: list[Flight]
    card: str
    """Held up for all to read."""
    origin: str
    """The place that the `card` has left."""
    dice: list[str]
    face: str
    """The one of the dice that counts."""
    sum: list[Line]
    lunge: tuple[str, str]
    at: str
    pop: str
    """A word or number that pops up `at` a place."""
    picture: str
    """Beside the `pop` or the announcement: a file in static/signs/."""
    damage: int
    health: int
    turn: bool
    """Heads a part of the story."""
    faces: list[str]
    """The seats that an announcement is about."""
    moods: dict[str, Mood]
    """By seat. Nobody cheers at another's loss."""
    then: "Beat"
    """What follows from it, though no event says so."""


class Beat(Show):
    say: str
    motion: str
    ms: int
    sound: str


def beat(say: str, motion: Motion, longer: int = 0, **show: Unpack[Show]) -> Beat:
    name, ms, sound = motion
    return {"say": capfirst(say), "motion": name, "ms": ms + longer, "sound": sound, **show}
