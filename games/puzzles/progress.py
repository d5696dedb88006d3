"""Which puzzle a person gets."""

from functools import cached_property

from django.utils import timezone

from cubecreatures.accounts.models import Profile, User
from games.bots.puzzles import LEVELS, Puzzle, shipped
from games.puzzles.models import MissedWin

WINS_TO_RISE = 3
MISSES_OF_A_STRUGGLE = 3
DAILY_LEVELS = (2, 3)
MISSED_WINS_OFFERED = 3


def puzzle_of_the_day(household: User | None) -> Puzzle:
    day = timezone.localdate(timezone=household.zone if household else None)
    puzzles = sorted((p for p in shipped().values() if p.level in DAILY_LEVELS), key=lambda p: p.id)
    return puzzles[day.toordinal() % len(puzzles)]


class Progress:
    """Of a person, or of a visitor who has done nothing yet."""

    def __init__(self, profile: Profile | None) -> None:
        self.profile = profile
        self.efforts = {e.puzzle: e for e in profile.efforts.all()} if profile else {}
        self.solved = {key for key, effort in self.efforts.items() if effort.solved}
        self.today = puzzle_of_the_day(profile.owner if profile else None)

    @cached_property
    def level(self) -> int:
        """It rises with puzzles solved unaided, and falls with a struggle."""
        points, most = 0, len(LEVELS) * WINS_TO_RISE - 1
        for key, effort in self.efforts.items():
            if not (puzzle := shipped().get(key)):
                continue
            floor = (puzzle.level - 1) * WINS_TO_RISE
            if effort.misses >= MISSES_OF_A_STRUGGLE or effort.hints >= puzzle.steps:
                if floor <= points:
                    points = max(0, points - 1)
            elif effort.solved and not effort.hints and points < floor + WINS_TO_RISE:
                points = min(most, max(points, floor - 1) + 1)
        return LEVELS[points // WINS_TO_RISE]

    @property
    def next(self) -> Puzzle:
        """Someone who can't read yet stays with the wordless ones while there are any."""
        return self.nearest(LEVELS[0] if self.profile and self.profile.cannot_read else self.level)

    def nearest(self, level: int) -> Puzzle:
        """An unsolved one if there is any, and a new one before one that was put aside."""
        return min(
            shipped().values(),
            key=lambda p: (p.id in self.solved, abs(p.level - level), p.id in self.efforts),
        )

    @property
    def missed_wins(self) -> list[MissedWin]:
        """The latest few, less those that are solved."""
        if self.profile is None:
            return []
        found = self.profile.missed_wins.filter(wake_at=None).select_related("seat__table")
        latest = found.order_by("-pk")[:MISSED_WINS_OFFERED]
        return [missed for missed in latest if missed.puzzle.id not in self.solved]
