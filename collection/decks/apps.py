from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "collection.decks"

    def ready(self) -> None:
        from collection.binders.services import SET_ASIDE
        from collection.decks.stock import set_aside_from

        SET_ASIDE.append(set_aside_from)
