from django.db import models

from cubecreatures.accounts.models import User
from cubecreatures.common.sharing import Shareable

MAX_NAME_LENGTH = 80


class Deck(Shareable):
    """Games and drafts keep their own copy of the cards, so a deck is free to change or go."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # A card map.
    cards = models.JSONField(default=dict)
    drafted = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-changed", "-pk"]

    def __str__(self) -> str:
        return self.name
