"""Which release's shape a database has, and moving it to another's."""

import contextlib
from collections.abc import Iterator

from django.apps.registry import Apps
from django.core.management import call_command
from django.db import connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

Migration = tuple[str, str]


class Schema:
    def __init__(self, alias: str = "default") -> None:
        self._loader = loader = MigrationLoader(connections[alias])
        self.applied: set[Migration] = set(loader.applied_migrations)

    @property
    def is_behind(self) -> bool:
        return bool(self._loader.graph.nodes.keys() - self.applied)

    @property
    def is_newer(self) -> bool:
        on_disk = self._loader.disk_migrations
        squashed = {old for migration in on_disk.values() for old in migration.replaces}
        return bool(self.applied - on_disk.keys() - squashed)

    @property
    def _latest(self) -> list[Migration]:
        """Those applied that no other applied one builds on."""
        nodes = self._loader.graph.node_map
        done = self.applied & nodes.keys()
        return sorted(key for key in done if not any(c.key in done for c in nodes[key].children))

    @property
    def apps(self) -> Apps:
        """The models as the database has them, which may be older than this release's."""
        return self._loader.project_state(self._latest).apps

    def build_in(self, alias: str) -> None:
        """Give an empty database the same tables."""
        MigrationExecutor(connections[alias]).migrate(self._latest)


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False)


@contextlib.contextmanager
def changing_schema() -> Iterator[None]:
    """One transaction, in one process at a time. Left to itself, Django records a migration
    after committing it, and a kill between the two would break every later start."""
    connection = connections["default"]
    # SQLite can't put its foreign keys off once the transaction has begun.
    with connection.constraint_checks_disabled(), transaction.atomic():
        # SQLite's transaction is a lock already.
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext('cubecreatures schema'))")
        yield
