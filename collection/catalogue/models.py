from django.db import models

from collection.cards.setfile import MAX_NUMBER_LENGTH
from cubecreatures.accounts.models import User


class StoredCard(models.Model):
    number = models.CharField(primary_key=True, max_length=MAX_NUMBER_LENGTH)
    # The card's line of a set file, by column.
    row = models.JSONField()
    # Loading the built-in cards leaves alone whatever the owner has added or corrected.
    edited = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = "card"

    def __str__(self) -> str:
        return f"{self.number} {self.row['name']}"


class Photo(models.Model):
    """Shown in place of a card's picture, to its owner alone."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="photos")
    card = models.ForeignKey(StoredCard, models.PROTECT, related_name="+")
    # A small WebP. Kept here, it is saved, backed up and deleted with everything else.
    image = models.BinaryField()
    # A Frame, and the part of the image inside it. With none, a card shows the image's middle.
    frame = models.JSONField(null=True)
    framed = models.BinaryField(null=True)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "card"], name="one_photo_a_card")]

    def __str__(self) -> str:
        return f"Photo of {self.card_id}"


class SparePhoto(models.Model):
    """Not shown, until its owner chooses it in place of their photo of that card."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="spare_photos")
    card = models.ForeignKey(StoredCard, models.PROTECT, related_name="+")
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Spare photo of {self.card_id}"
