from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


def leave_tables(instance: Any, **signal: Any) -> None:
    from cubecreatures.tables.seating import leave_for_good

    leave_for_good(instance)


class TablesConfig(AppConfig):
    name = "cubecreatures.tables"

    def ready(self) -> None:
        from cubecreatures.accounts.leaving import FIRST_STEPS
        from cubecreatures.accounts.services import BEFORE_ADOPTION
        from cubecreatures.common.live import WATCHED
        from cubecreatures.tables.handovers import keep_apart
        from cubecreatures.tables.seating import steps_to_leave

        WATCHED.append(self.get_model("Table"))
        BEFORE_ADOPTION.append(keep_apart)
        FIRST_STEPS.append(steps_to_leave)
        pre_delete.connect(leave_tables, sender=settings.AUTH_USER_MODEL)
