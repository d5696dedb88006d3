"""A binder's counts are always the sum of its ledger. Only ledger.py writes either."""

from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cubecreatures.accounts.models import Profile
from cubecreatures.common.sharing import Shareable

FIRST_NAME = "My binder"
ENDING = "'s binder"
FIRST_SHARED_NAME = "A friend's binder"
MAX_NAME_LENGTH = 40
MAX_LABEL_LENGTH = 80
MAX_TOKEN_LENGTH = 64


class Binder(Shareable):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="binders")
    # With none, it is the family's shared box.
    profile = models.OneToOneField(Profile, models.SET_NULL, null=True, related_name="binder")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # What people outside the household see it called. Blank for the default.
    shared_as = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="")
    # Whether its link takes offers to trade. Withdrawing the link turns this off.
    takes_offers = models.BooleanField(default=False)
    # A removed binder is only put out of sight, so that it can be brought back whole.
    removed = models.BooleanField(default=False)
    # When it came to its owner.
    arrived = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("arrived", "pk")

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if self._state.adding:
            # A household's only binder is its first person's.
            if not self.profile and not self.owner.binders.filter(removed=False).exists():
                self.profile = self.owner.profiles.first()
            if self.profile:
                Binder.objects.filter(profile=self.profile, removed=True).update(profile=None)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"{reverse('binders:home')}?binder={self.pk}"

    @property
    def short_name(self) -> str:
        """Beside her face, “Mia's binder” is “Mia”."""
        return (self.profile_id and self.name.removesuffix(ENDING)) or self.name

    @property
    def shared_name(self) -> str:
        # A guest's first binder joins an account as “My binder 2”.
        unnamed = self.name.rstrip(" 0123456789") == FIRST_NAME
        return self.shared_as or (FIRST_SHARED_NAME if unnamed else self.name)


class Count(models.Model):
    binder = models.ForeignKey(Binder, models.CASCADE, related_name="counts")
    # A key of a card map.
    key = models.CharField(max_length=32)
    copies = models.PositiveIntegerField()
    # How many the binder's packs hold, so that its pulls are known without reading every pack.
    pulled = models.IntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("binder", "key"), name="one_count_a_card"),)

    def __str__(self) -> str:
        return f"{self.copies}x {self.key}"


class Pack(models.Model):
    binder = models.ForeignKey(Binder, models.CASCADE, related_name="packs")
    # An imported pack may have no date.
    date = models.DateField(null=True)
    label = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    # As last corrected. A removed pack has none.
    cards = models.JSONField(default=dict)

    class Meta:
        ordering = (models.F("date").desc(nulls_last=True), "-pk")

    def __str__(self) -> str:
        # An imported label may be a bare number.
        return f"Pack {self.label}".strip() if self.label[:1] in "0123456789" else self.label

    def get_absolute_url(self) -> str:
        return reverse("binders:pack", args=[self.pk])

    @property
    def size(self) -> int:
        return sum(self.cards.values())


class Entry(models.Model):
    """A line of the ledger. It never changes: undoing it writes another line."""

    class Kind(models.TextChoices):
        PACK = "pack"
        IMPORT = "import"
        GIFT = "gift"
        CORRECTION = "correction"
        TRADE = "trade"
        # With a friend who doesn't use the site, so only this side is known.
        SWAP = "swap"

    binder = models.ForeignKey(Binder, models.CASCADE, related_name="entries")
    kind = models.CharField(max_length=10, choices=Kind)
    note = models.CharField(max_length=200)
    # What it did to the counts: a card map whose numbers may be negative.
    cards = models.JSONField()
    # What it did to packs: by pack id, the pack's cards and date before and after.
    packs = models.JSONField(default=dict)
    created = models.DateTimeField(auto_now_add=True)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")
    # The other half of a gift, in the other binder.
    twin = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # Chosen by the sender, so that a request that arrives twice is written once.
    token = models.CharField(max_length=MAX_TOKEN_LENGTH, null=True)
    # Of an imported list, to warn when it comes again.
    fingerprint = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ("-pk",)
        constraints = (models.UniqueConstraint(fields=("binder", "token"), name="written_once"),)

    def __str__(self) -> str:
        return self.note

    @property
    def added(self) -> int:
        return sum(count for count in self.cards.values() if count > 0)

    @property
    def taken(self) -> int:
        return sum(-count for count in self.cards.values() if count < 0)


class Upload(models.Model):
    """A list that has been read, and waits for its owner's answers."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    # Where it is going. A list for a deck has none.
    binder = models.ForeignKey(Binder, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=MAX_LABEL_LENGTH)
    # JSON kept as text, since a list may hold characters that PostgreSQL's JSON refuses.
    reading = models.TextField()
    # By the number of each question, the card map that a person says it means.
    answers = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name
