from functools import cached_property

from django.db import models

from collection.cards.card import Card
from collection.cards.setfile import cards_from_rows
from cubecreatures.tables.models import Bot, Seat, Table
from games.engine.table import side_of


class Mode(models.TextChoices):
    STANDARD = "standard"
    FRIENDLY = "friendly"
    TEAM = "team", "Team Brawl"
    GRANDMA = "grandma", "Grandma's Rules"


class Game(Table):
    # The setup, which never changes.
    deck_name = models.TextField()
    cards = models.JSONField()
    # The set-file row of each card as it was then, so that correcting a card changes no game.
    card_rows = models.JSONField()
    mode = models.CharField(max_length=10, choices=Mode)
    first_game = models.BooleanField(default=False)
    open_hands = models.BooleanField(default=False)
    # Only the guided game has one: the `top` of the deck, and the first `dice`.
    fixed_deal = models.JSONField(default=dict)

    # The engine's whole state, secrets and all. Null until the deal.
    snapshot = models.JSONField(null=True)
    # The `version` and `snapshot` before each move that its player may still take back.
    undo_points = models.JSONField(default=list)
    # A side's letter, or "draw".
    winner = models.CharField(max_length=4, blank=True)

    @cached_property
    def catalogue(self) -> dict[str, Card]:
        return cards_from_rows(self.card_rows)

    @property
    def is_guided(self) -> bool:
        return bool(self.fixed_deal)

    def side_of(self, letter: str) -> str:
        return side_of(self.mode, letter)

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat in self.seats.all() if self.side_of(seat.letter) == self.winner]


class MoveRow(models.Model):
    """The deal, a move or an undo. Rows are only ever added, and they hold secrets: they reach
    a viewer through services.moments_after alone."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rows")
    # The version of the game that this row made.
    version = models.PositiveIntegerField()
    seat = models.CharField(max_length=1, blank=True)
    bot = models.CharField(max_length=10, choices=Bot, blank=True)
    move = models.CharField(max_length=100, blank=True)
    # An undo takes back every row after this version.
    back_to = models.PositiveIntegerField(null=True)
    events = models.JSONField()
    # The table as it then looked to a spectator, and what each player held.
    view = models.JSONField()
    hands = models.JSONField()

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="one_per_version")]

    def __str__(self) -> str:
        return f"game {self.game_id}, version {self.version}"
