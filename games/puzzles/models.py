from functools import cached_property

from django.db import models
from django.utils import timezone

from cubecreatures.accounts.models import Profile, Visitor
from cubecreatures.tables.models import Seat
from games.bots.puzzles import YOU, Puzzle, read_puzzles
from games.models import Game

KIND = "puzzle"


class Effort(models.Model):
    """What a person has done with one puzzle. The counts stop once it is solved."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="efforts")
    puzzle = models.CharField(max_length=16)
    misses = models.PositiveIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)
    opened = models.DateTimeField(default=timezone.now)
    solved = models.DateTimeField(null=True)

    class Meta:
        ordering = ("opened", "pk")
        constraints = (models.UniqueConstraint(fields=["profile", "puzzle"], name="one_effort"),)

    def __str__(self) -> str:
        return f"puzzle {self.puzzle}"


class Attempt(Game):
    """A puzzle on the table. It has no host and no seat has a user, so it is in no list of games
    and in no record, and the addresses of games don't reach it."""

    effort = models.ForeignKey(Effort, models.CASCADE, related_name="attempts")
    scenario = models.TextField()

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_puzzles(self.scenario)[0]

    def household_seats(self, user: Visitor) -> list[Seat]:
        is_theirs = self.effort.profile.owner_id == user.pk
        return [seat for seat in self.seats.all() if is_theirs and seat.letter == YOU]


class MissedWin(models.Model):
    """A turn that could have won a game that this person lost, or the search for one."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="missed_wins")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="missed_win")
    # Empty until it is found. If there is none, the row is deleted.
    scenario = models.TextField(blank=True)
    # While searching: when the sweep should wake the search again, and how often it has tried.
    wake_at = models.DateTimeField(null=True, db_index=True)
    tries = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"a missed win of {self.seat}"

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_puzzles(self.scenario)[0]
