from django.apps import AppConfig


class CardSetsConfig(AppConfig):
    name = "collection.cardsets"

    def ready(self) -> None:
        from collection.cardsets.services import forget_unused_sets
        from cubecreatures.tables.sweep import TIDIES

        TIDIES.append(forget_unused_sets)
