from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


def load_cards(**signal: Any) -> None:
    from collection.catalogue.services import load_built_in_cards

    load_built_in_cards()


class CatalogueConfig(AppConfig):
    name = "collection.catalogue"

    def ready(self) -> None:
        from collection.catalogue.readings.services import look_after_readings
        from collection.catalogue.spare_photos import keep_both
        from cubecreatures.accounts.services import BEFORE_ADOPTION
        from cubecreatures.tables.sweep import CHORES

        BEFORE_ADOPTION.append(keep_both)
        CHORES.append(look_after_readings)
        post_migrate.connect(load_cards, sender=self)
