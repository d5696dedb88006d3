from django.conf import settings
from django.db import models
from django.urls import reverse

from collection.binders.models import MAX_NAME_LENGTH, Binder


class Trade(models.Model):
    """An offer, and what became of it. It holds no cards: they move only when it is accepted."""

    class Status(models.TextChoices):
        OFFERED = "offered"
        DONE = "done"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    # Either side keeps its record when the other's account is deleted.
    sender = models.ForeignKey(Binder, models.SET_NULL, null=True, related_name="offers_sent")
    receiver = models.ForeignKey(Binder, models.SET_NULL, null=True, related_name="offers_received")
    # As they were when it was offered, so that renaming a binder sends no message.
    sender_name = models.CharField(max_length=MAX_NAME_LENGTH)
    receiver_name = models.CharField(max_length=MAX_NAME_LENGTH)
    by_link = models.BooleanField()
    # Card maps, both from the sender's side.
    give = models.JSONField()
    get = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OFFERED)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return f"{self.sender_name} to {self.receiver_name}"

    def get_absolute_url(self) -> str:
        return reverse("trades:trade", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OFFERED

    @property
    def between_siblings(self) -> bool:
        return bool(
            self.sender and self.receiver and self.sender.owner_id == self.receiver.owner_id
        )


class Block(models.Model):
    """A household that takes no offers from another."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    # What their offer called them, which is all that the owner knows of them.
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=("owner", "sender"), name="blocked_once"),)

    def __str__(self) -> str:
        return self.name
