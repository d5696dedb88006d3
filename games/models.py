from functools import cached_property

from django.db import models

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from collection.cardsets.models import CardSet
from collection.cardsets.services import cards_in
from cubecreatures.tables.models import Bot, Seat, Table
from games import engine
from games.engine import Ruleset, Setup
from games.packing import PackedJSONField


class Mode(models.TextChoices):
    STANDARD = "standard"
    FRIENDLY = "friendly"
    TEAM = "team", "Team Brawl"
    GRANDMA = "grandma", "Grandma's Rules"


class Purpose(models.TextChoices):
    PLAY = "play"
    GUIDED = "guided"
    ADVENTURE = "adventure"


class Game(Table):
    # How it began, which never changes.
    stored_setup = models.JSONField()
    # The setup's, repeated for the database to count with.
    mode = models.CharField(max_length=10, choices=Mode)
    # The cards as they were then, so that correcting a card changes no game.
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")
    deck_name = models.TextField()
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.PLAY)
    # What that purpose is about, such as the id of the adventure's rival.
    challenge = models.CharField(max_length=40, blank=True, default="")
    # The game that this is a rematch of, or the draft whose deck it plays.
    origin = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="sequels")
    open_hands = models.BooleanField(default=False)

    # The engine's whole state, secrets and all. Null until the deal.
    snapshot = models.JSONField(null=True)
    # The `version` and `snapshot` before each move that its player may still take back.
    undo_points = models.JSONField(default=list)
    # A side's letter, or "draw".
    winner = models.CharField(max_length=4, blank=True)
    # How many steps its replay has. The deal is the first.
    steps = models.PositiveIntegerField(default=0)

    # A snapshot and the state that it is of, so that one request loads it once.
    loaded: tuple[object, engine.Game] | None = None

    @cached_property
    def setup(self) -> Setup:
        return Setup.from_json(self.stored_setup)

    @property
    def ruleset(self) -> Ruleset:
        return self.setup.ruleset

    @cached_property
    def catalogue(self) -> Catalogue:
        return cards_in(self.card_set_id)

    @cached_property
    def cards(self) -> CardMap:
        return self.setup.deck(self.catalogue)

    @property
    def first_game(self) -> bool:
        return self.ruleset.first_game

    @property
    def is_dealt(self) -> bool:
        return self.steps > 0

    @property
    def is_guided(self) -> bool:
        return self.purpose == Purpose.GUIDED

    def side_of(self, letter: str) -> str:
        return self.ruleset.side[letter]

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat in self.seats.all() if self.side_of(seat.letter) == self.winner]


class MoveRow(models.Model):
    """The deal, a move or an undo. Rows are never deleted, and they hold secrets: they reach a
    viewer through services/seeing.py alone."""

    # Both indexes below begin with it.
    game = models.ForeignKey(Game, models.CASCADE, related_name="rows", db_index=False)
    # The version of the game that this row made.
    version = models.PositiveIntegerField()
    seat = models.CharField(max_length=1, blank=True)
    bot = models.CharField(max_length=10, choices=Bot, blank=True)
    move = models.CharField(max_length=100, blank=True)
    # An undo takes back every row after this version.
    back_to = models.PositiveIntegerField(null=True)
    # The step of the replay that shows it. Null for an undo, and for whatever one took back.
    step = models.PositiveIntegerField(null=True)
    # Of the fields below. services/storing.py upgrades older ones as they are read.
    format = models.PositiveSmallIntegerField()
    events = PackedJSONField()
    # The game as it then looked to a spectator, and what each player held.
    view = PackedJSONField()
    hands = PackedJSONField()

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="one_per_version")]
        indexes = [models.Index(fields=["game", "step"], name="replay_steps")]

    def __str__(self) -> str:
        return f"game {self.game_id}, version {self.version}"
