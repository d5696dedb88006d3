import hashlib
import json
from collections.abc import Mapping

from django.db import models
from django.utils import timezone

FORMAT = 1
"""Each card is its row of a set file. `services.UPGRADES` leads from older formats to this."""


class CardSet(models.Model):
    """Cards as they once were. A set never changes, so correcting a card changes no game."""

    key = models.CharField(primary_key=True, max_length=64)
    format = models.PositiveSmallIntegerField()
    # By number.
    rows = models.JSONField()
    # To within a day. A set that was just asked for is about to be pointed at.
    asked_for = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"card set {self.key}"


def content_key(format: int, rows: Mapping[str, object]) -> str:
    return hashlib.sha256(json.dumps([format, rows], sort_keys=True).encode()).hexdigest()
