"""A puzzle as data, and as a scenario. puzzles.txt holds those that are shipped."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files

from games.engine.position import subject_of
from games.engine.scenario import read_scenarios

YOU, THEM = "A", "B"
LEVELS = range(1, 6)
IDEAS = {
    "reaction": "They hold a Reaction. Find a way that it can't stop.",
    "spread": "One attack can hurt two Creatures.",
    "twice": "Two rolls are better than one.",
    "swap": "A swap can change everything.",
    "borrow": "The card or Power that you need is somewhere else.",
    "armor": "Get rid of what protects it.",
    "guard": "Get past the Guard.",
    "damage": "Do some damage before you attack.",
    "boost": "Make your attack bigger.",
    "weapon": "A Weapon makes a Creature stronger.",
    "creature": "The right Creature can do it.",
}
"""Each idea's nudge. A puzzle with several is tagged with the first."""


@dataclass(frozen=True)
class Puzzle:
    position: str
    """With A to move."""
    solution: tuple[str, ...]
    """A shortest one, as a scenario's steps, with B's best replies."""
    idea: str
    level: int

    @cached_property
    def id(self) -> str:
        """It follows from the position, so progress outlasts any change to the shipped list."""
        return sha256(self.position.encode()).hexdigest()[:8]

    @property
    def steps(self) -> int:
        return sum(step.startswith(YOU) for step in self.solution)

    @property
    def dice(self) -> list[str]:
        lines = (line.split() for line in self.position.splitlines())
        return next((words[1:] for words in lines if words[0] == "dice"), [])

    @property
    def scenario(self) -> str:
        title = f"== Puzzle {self.id}, level {self.level}: {self.idea}"
        return "\n".join((title, self.position, *self.solution, f"expect winner {YOU}\n"))


def read_puzzles(text: str) -> list[Puzzle]:
    puzzles = []
    for scenario in read_scenarios(text):
        *_, level, idea = scenario.title.replace(":", "").split()
        lines = [words for _, words in scenario.lines[:-1]]
        position = "\n".join(" ".join(words) for words in lines if subject_of(words))
        solution = tuple(" ".join(words) for words in lines if not subject_of(words))
        puzzles.append(Puzzle(position, solution, idea, int(level)))
    return puzzles


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, easiest first. They are played with the built-in cards."""
    text = files("games.bots").joinpath("puzzles.txt").read_text("utf-8")
    return {puzzle.id: puzzle for puzzle in read_puzzles(text)}
