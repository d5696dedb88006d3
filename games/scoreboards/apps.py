from django.apps import AppConfig


class ScoreboardsConfig(AppConfig):
    name = "games.scoreboards"

    def ready(self) -> None:
        from cubecreatures.tables.kinds import Kind, register
        from games.scoreboards.models import Scoreboard
        from games.scoreboards.services import finished, standings

        register(Kind(Scoreboard, has_secrets=False, finished=finished, standings=standings))
