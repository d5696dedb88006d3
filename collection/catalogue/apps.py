from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


def load_cards(**signal: Any) -> None:
    from collection.catalogue.services import load_built_in_cards

    load_built_in_cards()


class CatalogueConfig(AppConfig):
    name = "collection.catalogue"

    def ready(self) -> None:
        from collection.catalogue.spare_photos import keep_both
        from cubecreatures.accounts.services import BEFORE_ADOPTION

        BEFORE_ADOPTION.append(keep_both)
        post_migrate.connect(load_cards, sender=self)
