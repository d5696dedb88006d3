"""The `cubecreatures` command, which is also manage.py."""

import os


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "cubecreatures.settings"
    # Imported late because every spawned child imports this module, and bots need no Django.
    from django.core.management import execute_from_command_line

    execute_from_command_line()
