from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from collection.cards.card import Card
from collection.cards.setfile import cards_from_rows
from collection.decks.models import MAX_NAME_LENGTH
from cubecreatures.accounts.models import User
from games.engine.table import Table, table_for
from games.models import Mode
from games.simulation import Match

BOT = "normal"
MAX_TRIES = 5


class Status(models.TextChoices):
    RUNNING = "running", "Testing"
    FINISHED = "finished", "Done"
    CANCELLED = "cancelled", "Stopped"
    FAILED = "failed", "Went wrong"


class ExperimentQuerySet(models.QuerySet):
    def wanted(self) -> Self:
        """Those that somebody is waiting for, and that haven't kept failing."""
        runs = Run.objects.filter(cancelled=False)
        this = models.OuterRef("pk")
        awaited = models.Exists(runs.filter(Q(experiment=this) | Q(starter=this)))
        return self.filter(awaited, wake_at__isnull=False, tries__lte=MAX_TRIES)


class Experiment(models.Model):
    """The games of one deck under one setting. It is nobody's: whoever asks the same shares it."""

    key = models.CharField(max_length=64, unique=True)
    # The cards' rows as they were, and the copies of each, both by number.
    rows = models.JSONField()
    deck = models.JSONField()
    mode = models.CharField(max_length=10, choices=Mode)
    players = models.PositiveSmallIntegerField()
    first_game = models.BooleanField()
    games = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    totals = models.JSONField(default=dict)
    # Until it is finished: when the sweep should wake it, and how often this chunk has been tried.
    wake_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    tries = models.PositiveIntegerField(default=0)

    objects = ExperimentQuerySet.as_manager()

    def __str__(self) -> str:
        return f"experiment {self.pk}"

    @cached_property
    def catalogue(self) -> dict[str, Card]:
        return cards_from_rows(self.rows)

    @property
    def table(self) -> Table:
        return table_for(self.mode, self.players, self.first_game)

    @property
    def match(self) -> Match:
        seed = int(self.key[:12], 16)
        bots = (BOT,) * self.players
        return Match(self.catalogue, self.deck, bots, self.mode, self.first_game, seed)


class Run(models.Model):
    """One person's question about a deck, answered by two experiments."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="lab_runs")
    deck_name = models.CharField(max_length=MAX_NAME_LENGTH)
    experiment = models.ForeignKey(Experiment, models.PROTECT, related_name="+")
    starter = models.ForeignKey(Experiment, models.PROTECT, related_name="+")
    cancelled = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created", "-pk"]

    def __str__(self) -> str:
        return self.deck_name

    def get_absolute_url(self) -> str:
        return reverse("lab:run", args=[self.pk])

    @property
    def experiments(self) -> set[Experiment]:
        """Just one, if the deck is the Starter Set."""
        return {self.experiment, self.starter}

    @property
    def played(self) -> int:
        return sum(experiment.played for experiment in self.experiments)

    @property
    def games(self) -> int:
        return sum(experiment.games for experiment in self.experiments)

    @property
    def status(self) -> Status:
        if self.cancelled:
            return Status.CANCELLED
        if self.played == self.games:
            return Status.FINISHED
        failed = any(experiment.tries > MAX_TRIES for experiment in self.experiments)
        return Status.FAILED if failed else Status.RUNNING
