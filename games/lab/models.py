from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from collection.cards.card import Card, Catalogue
from collection.cardsets.models import CardSet
from collection.cardsets.services import cards_in
from collection.decks.models import MAX_NAME_LENGTH, Deck
from cubecreatures.accounts.models import User
from games import bots, engine
from games.lab import measures
from games.models import Mode
from games.simulation import Match

BOT = "normal"
MAX_TRIES = 5


def edition() -> str:
    """Games that were played in different editions can't be added up, or stand for each other."""
    return f"{engine.VERSION}.{bots.VERSION}.{measures.VERSION}"


def stats_of(card: Card) -> dict[str, Any]:
    """All of a card that can change a game."""
    return {name: getattr(card, name) for name in ("type", "attack", "health", "effects")}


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
    edition = models.CharField(max_length=20)
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")
    # The copies of each card, by number.
    deck = models.JSONField()
    mode = models.CharField(max_length=10, choices=Mode)
    players = models.PositiveSmallIntegerField()
    first_game = models.BooleanField()
    games = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    totals = models.JSONField(default=dict)
    # How many chunks have been played, and until the last, each Lane.
    chunks = models.PositiveIntegerField(default=0)
    lanes = models.JSONField(default=list)
    # Until it is finished: when the sweep should wake it, and how often this chunk has been tried.
    wake_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    tries = models.PositiveIntegerField(default=0)

    objects = ExperimentQuerySet.as_manager()

    def __str__(self) -> str:
        return f"experiment {self.pk}"

    @property
    def catalogue(self) -> Catalogue:
        return cards_in(self.card_set_id)

    @property
    def ruleset(self) -> engine.Ruleset:
        return engine.ruleset_for(self.mode, self.players, self.first_game)

    @property
    def match(self) -> Match:
        setup = engine.Setup(self.ruleset, engine.Deal(self.deck))
        return Match(dict(self.catalogue), setup, (BOT,) * self.players, int(self.key[:12], 16))


class Run(models.Model):
    """One person's question about a deck, answered by two experiments."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="lab_runs")
    deck_name = models.CharField(max_length=MAX_NAME_LENGTH)
    # Null for the Starter Set, somebody else's deck, or one that has been deleted.
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="+")
    experiment = models.ForeignKey(Experiment, models.PROTECT, related_name="+")
    starter = models.ForeignKey(Experiment, models.PROTECT, related_name="+")
    cancelled = models.BooleanField(default=False)
    # When it was last asked for.
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created", "-pk"]

    def __str__(self) -> str:
        return self.deck_name

    def get_absolute_url(self) -> str:
        return reverse("lab:run", args=[self.pk])

    @property
    def name(self) -> str:
        return self.deck.name if self.deck else self.deck_name

    @property
    def is_starter(self) -> bool:
        return self.experiment_id == self.starter_id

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
