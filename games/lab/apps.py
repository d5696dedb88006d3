from django.apps import AppConfig


class LabConfig(AppConfig):
    name = "games.lab"

    def ready(self) -> None:
        from cubecreatures.tables.sweep import CHORES, TIDIES
        from games.lab.services import prune
        from games.lab.tasks import wake_overdue_experiments

        CHORES.append(wake_overdue_experiments)
        TIDIES.append(prune)
