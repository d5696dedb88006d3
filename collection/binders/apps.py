from django.apps import AppConfig


class BindersConfig(AppConfig):
    name = "collection.binders"

    def ready(self) -> None:
        from collection.binders.models import Binder
        from collection.binders.services import binders_of, cards_in
        from collection.catalogue import ownership
        from cubecreatures.accounts.services import NAMED_APART

        NAMED_APART.append(Binder)
        ownership.SOURCES.append(lambda user: cards_in(binders_of(user)))
