from django.apps import AppConfig


class AdventureConfig(AppConfig):
    name = "games.adventure"

    def ready(self) -> None:
        from games.adventure.services import award_stars
        from games.services.results import AFTER_RESULTS

        AFTER_RESULTS.append(award_stars)
