from django.apps import AppConfig


class PartiesConfig(AppConfig):
    name = "drafts.parties"

    def ready(self) -> None:
        from cubecreatures.tables.doors import ENTRANCES
        from cubecreatures.tables.kinds import Kind, register
        from drafts.parties.models import Party
        from drafts.parties.services.members import PartyEntrance

        register(Kind(Party, has_secrets=False))
        ENTRANCES["party"] = PartyEntrance()
