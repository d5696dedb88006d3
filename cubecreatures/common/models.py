from django.db import models


class Tally(models.Model):
    """How often someone has done a limited thing in the current window."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    ends = models.BigIntegerField(help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return self.key
