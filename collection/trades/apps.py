from django.apps import AppConfig
from django.db.models.signals import post_delete


class TradesConfig(AppConfig):
    name = "collection.trades"

    def ready(self) -> None:
        from collection.binders.services import LINK_WITHDRAWN
        from collection.trades import services

        LINK_WITHDRAWN.append(services.withdraw_offers_of)
        post_delete.connect(services.end_stranded_trades, sender="binders.Binder")
