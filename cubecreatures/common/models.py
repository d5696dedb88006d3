from django.db import models


class Tally(models.Model):
    """How often someone has done a limited thing in the current window."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    ends = models.BigIntegerField(help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return self.key


class Receipt(models.Model):
    """A write from a page that has arrived, and so must not be done again."""

    key = models.CharField(primary_key=True, max_length=64)
    arrived = models.DateTimeField(auto_now_add=True, db_index=True)
    # The answer's status, destination and cookies. Null until there is one.
    answer = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.key
