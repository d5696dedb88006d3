from django.apps import AppConfig


class BindersConfig(AppConfig):
    name = "collection.binders"

    def ready(self) -> None:
        from collection.binders.services import binders_of, cards_in, join_account
        from collection.catalogue import ownership
        from cubecreatures.accounts.services import BEFORE_ADOPTION

        BEFORE_ADOPTION.append(join_account)
        ownership.SOURCES.append(lambda user: cards_in(binders_of(user)))
