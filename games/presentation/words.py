"""What the table calls its players and cards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from django.utils.html import escape
from django.utils.text import capfirst, get_text_list

from games.engine import TargetInfo, events
from games.models import Game
from games.presentation.viewer import Viewer
from games.rulebook.glossary import term

# Not the whole glossary: a sentence in which every other word is underlined is hard to read.
_TERMS = re.compile(
    r"\b(Guard|Shield|Power|Reaction|Action|Upgrade|Weapon|Armor|Battlefield|Victory Pile)\b"
)


@lru_cache(maxsize=2048)
def with_terms(text: str) -> str:
    """The text as HTML, in which the game's words explain themselves."""
    parts = _TERMS.split(text)
    return "".join(term(part) if index % 2 else escape(part) for index, part in enumerate(parts))


def listed(things: Iterable[str], last: str = "and") -> str:
    return get_text_list(list(things), last)


def counted(count: int, thing: str = "card") -> str:
    return f"a {thing}" if count == 1 else f"{count} {thing}s"


def die_face(face: str) -> str:
    return {"2X": "×2", "miss": "Miss"}.get(face, face.replace("-", "−"))


class Words:
    """Phrases for one viewer. They begin in lower case where they can, for `capfirst`."""

    def __init__(self, game: Game, viewer: Viewer) -> None:
        self.game, self.viewer = game, viewer
        self.seats = {seat.letter: seat for seat in game.seats.all()}
        self.names = {letter: seat.name for letter, seat in self.seats.items()}

    def is_bot(self, seat: str) -> bool:
        return seat in self.seats and bool(self.seats[seat].bot)

    def seats_on(self, side: str) -> list[str]:
        """The viewer's comes first."""
        seats = [seat for seat in self.names if self.game.side_of(seat) == side]
        return sorted(seats, key=lambda seat: seat != self.viewer.you)

    def card(self, number: str) -> str:
        return self.game.catalogue[number].name

    def who(self, seat: str) -> str:
        return "you" if seat == self.viewer.you else self.names[seat]

    def whose(self, seat: str) -> str:
        return "your" if seat == self.viewer.you else f"{self.names[seat]}'s"

    def does(self, seat: str, verb: str) -> str:
        if seat == self.viewer.you:
            return f"you {verb}"
        return f"{self.names[seat]} {'is' if verb == 'are' else verb + 's'}"

    def to(self, seat: str, text: str) -> str:
        """A sentence for one player, who is named if others read the same screen."""
        return capfirst(text if seat == self.viewer.you else f"{self.names[seat]}, {text}")

    def addressing(self, seat: str) -> "Words":
        """For a sentence that has already said whom it is for."""
        return Words(self.game, replace(self.viewer, you=seat))

    def creature(self, spot: str, card: str) -> str:
        return f"{self.whose(spot[0])} {self.card(card).removeprefix('The ')}"

    def subject(self, event: events.OnCreature) -> str:
        """The Creature that an event concerns."""
        return self.creature(event["spot"], event["card"])

    def aimed_at(self, targets: Iterable[TargetInfo]) -> str:
        """Such as " on your Inkblot", or nothing."""
        names = [
            self.creature(target["value"], target["card"])
            if target["card"]
            else self.who(target["value"])
            for target in targets
            if target["type"] in ("spot", "player")
        ]
        return f" on {listed(names)}" if names else ""

    def outcome(self, winner: str) -> str:
        seats = self.seats_on(winner)
        if not seats:
            return "It's a draw!"
        if len(seats) == 1:
            return capfirst(f"{self.does(seats[0], 'win')}!")
        return capfirst(f"{listed(map(self.who, seats))} win!")
