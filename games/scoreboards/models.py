from functools import cached_property

from django.db import models

from collection.cards.card import Catalogue
from collection.cardsets.models import CardSet
from collection.cardsets.services import cards_in
from cubecreatures.tables.models import Seat, Table
from games.engine import Cardboard, Ruleset, WithBareDials, ruleset_of, side_of
from games.models import Mode


class Scoreboard(Table):
    """Anyone at it may take any step at any time, so it has no decider."""

    mode = models.CharField(max_length=10, choices=Mode)
    # Every card as it was then, since any of them may turn up.
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")
    # The numbers of the cards that are offered as pictures.
    deck = models.JSONField()
    deck_name = models.TextField()
    # The draft whose deck it plays, or the scoreboard that it follows.
    origin = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="scoreboards")
    snapshot = models.JSONField()
    # How many have been taken, whether undone or not.
    steps = models.PositiveIntegerField(default=0)

    @cached_property
    def catalogue(self) -> Catalogue:
        return WithBareDials(cards_in(self.card_set_id))

    @cached_property
    def cardboard(self) -> Cardboard:
        return Cardboard.from_json(self.snapshot, self.catalogue)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.cardboard.view)

    @property
    def winner(self) -> str | None:
        """A side's letter, or "draw"."""
        return self.cardboard.view["winner"]

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat in self.seats.all() if self.side_of(seat.letter) == self.winner]

    def side_of(self, letter: str) -> str:
        return side_of(self.mode, letter)


class StepRow(models.Model):
    """A step, or an undo."""

    scoreboard = models.ForeignKey(Scoreboard, models.CASCADE, related_name="rows")
    # The version of the scoreboard that this row made.
    version = models.PositiveIntegerField()
    step = models.CharField(max_length=100)
    # What happened; for an undo, what was taken back.
    events = models.JSONField()
    # The snapshot to go back to. Null for an undo, and for whatever one took back.
    before = models.JSONField(null=True)

    class Meta:
        ordering = ("version",)
        constraints = (
            models.UniqueConstraint(fields=["scoreboard", "version"], name="one_step_per_version"),
        )

    def __str__(self) -> str:
        return self.step
