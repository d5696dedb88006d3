from django.db import models
from django.urls import reverse

from cubecreatures.accounts.models import User
from cubecreatures.common.sharing import Shareable

MAX_NAME_LENGTH = 80


class Deck(Shareable):
    """Games and drafts keep their own copy of the cards, so a deck is free to change or go."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # A card map.
    cards = models.JSONField(default=dict)
    # The part of `cards` that Finish my deck added, until a card is next changed by hand.
    added = models.JSONField(default=dict)
    # Whether Finish my deck last chose from any cards, rather than from those owned.
    any_cards = models.BooleanField(default=False)
    # Begun empty on the page, and never changed. It is in no list, so backing out leaves nothing.
    untouched = models.BooleanField(default=False)
    # The ids of the binders that it draws on. Null is all of them, and any that come later.
    binders = models.JSONField(null=True)
    # When it was marked as physically built. The deck built first has first claim on a copy.
    built = models.DateTimeField(null=True)
    drafted = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("-changed", "-pk")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("decks:deck", args=[self.pk])

    @property
    def share_path(self) -> str | None:
        return self.share_token and reverse("decks:shared", args=[self.share_token])

    @property
    def swappable(self) -> dict[str, int]:
        """What Try another would take out. A built deck's cards are in its box, and stay."""
        return {} if self.built else self.added

    def draws_on(self, binder_id: int) -> bool:
        return self.binders is None or binder_id in self.binders


class Change(models.Model):
    """A step that can be undone. Only the latest is ever undone, so its values are never stale."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="changes")
    said = models.TextField()
    # The fields that it changed, as they were.
    before = models.JSONField()

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.said
