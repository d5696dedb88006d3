from django.db import models

from cubecreatures.accounts.models import Profile
from games.models import Game


class Star(models.Model):
    """A feat that a person has done against a rival. The star for winning brings the hat too."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="stars")
    rival = models.CharField(max_length=40)
    feat = models.CharField(max_length=20)
    # The game that first earned it.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="stars")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["profile", "rival", "feat"], name="each_star_once"),
        )

    def __str__(self) -> str:
        return f"{self.rival}: {self.feat}"
