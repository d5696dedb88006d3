from django.db import models

from cubecreatures.tables.models import Table
from games.models import Game


class Sequel(models.Model):
    origin = models.ForeignKey(Table, models.CASCADE, related_name="sequels")
    game = models.OneToOneField(Game, models.CASCADE, related_name="follows")

    def __str__(self) -> str:
        return f"game {self.game_id}, after table {self.origin_id}"
