from django.apps import AppConfig


class DraftsConfig(AppConfig):
    name = "drafts"

    def ready(self) -> None:
        from cubecreatures.tables.kinds import Kind, register
        from drafts.models import Draft
        from drafts.services.lobby import seat_added, seats_filled
        from drafts.services.picks import play_bot

        register(
            Kind(
                Draft,
                has_secrets=False,
                seats_filled=seats_filled,
                seat_added=seat_added,
                play_bot=play_bot,
            )
        )
