from functools import partial

from django.apps import AppConfig


class DecksConfig(AppConfig):
    name = "collection.decks"

    def ready(self) -> None:
        from collection.binders.services import SET_ASIDE
        from collection.decks.claims import set_aside_from
        from collection.decks.models import Deck
        from cubecreatures.accounts.services import BEFORE_ADOPTION, name_apart

        BEFORE_ADOPTION.append(partial(name_apart, Deck))
        SET_ASIDE.append(set_aside_from)
