from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from cubecreatures.tables.kinds import Kind, register
        from cubecreatures.tables.models import Bot
        from games.models import Game
        from games.services.bots import play_bot
        from games.services.history import standings
        from games.services.results import finished
        from games.services.starting import deal

        register(
            Kind(
                Game,
                has_secrets=True,
                seats_filled=deal,
                play_bot=play_bot,
                slow_bots=(Bot.HARD,),
                finished=finished,
                standings=standings,
            )
        )
