from django.db import models

from collection.cards.setfile import MAX_NUMBER_LENGTH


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
