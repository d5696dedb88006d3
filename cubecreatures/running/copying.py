"""Copying every row of every model between two databases of the same shape and any kind."""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.db import connections
from django.db.models import BinaryField, JSONField, Model, TextField
from django.db.models.functions import Cast
from django.db.utils import ConnectionHandler, load_backend

from cubecreatures.common.children import progress

ROWS_AT_ONCE = 200


@contextlib.contextmanager
def sqlite_as(alias: str, path: Path) -> Iterator[None]:
    """On this thread, `alias` means that scratch file until the block ends."""
    engine = "django.db.backends.sqlite3"
    options = {"init_command": "PRAGMA synchronous=OFF"}
    database = {"ENGINE": engine, "NAME": path, "OPTIONS": options}
    complete = ConnectionHandler({"default": database}).settings["default"]
    usual = connections[alias] if alias in connections.settings else None
    connections[alias] = load_backend(engine).DatabaseWrapper(complete, alias)
    try:
        yield
    finally:
        connections[alias].close()
        del connections[alias]
        if usual:
            connections[alias] = usual


def models_of(apps: Apps) -> list[type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def copy_rows(apps: Apps, source: str, target: str, numbers_on: bool = False) -> None:
    """Replace the target's rows. Call it in a transaction, which defers the foreign keys.
    With `numbers_on`, the ids that the target has given out stay spent too."""
    for done, model in enumerate(models := models_of(apps)):
        progress(done, len(models))
        _copy_table(model, source, target)
        if model._meta.auto_field:
            aliases = (source, target) if numbers_on else (source,)
            if last := max(_last_id(model, alias) or 0 for alias in aliases):
                _set_last_id(model, target, last)


def _column(field: Any) -> Cast | str:
    """JSON and bytes go as they are stored: it is faster, and JSON's null stays JSON's."""
    if isinstance(field, JSONField | BinaryField):
        return Cast(field.name, TextField() if isinstance(field, JSONField) else BinaryField())
    return str(field.attname)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """In SQL, because saving a model would set its `auto_now` times and send signals."""
    into = connections[target]
    fields: list[Any] = [f for f in model._meta.local_concrete_fields if not f.generated]
    columns = [_column(field) for field in fields]
    rows = model._base_manager.using(source).order_by().values_list(*columns)
    stored = (
        [
            value if isinstance(column, Cast) else field.get_db_prep_save(value, into)
            for field, column, value in zip(fields, columns, row, strict=True)
        ]
        for row in rows.iterator(ROWS_AT_ONCE)
    )
    table = into.ops.quote_name(model._meta.db_table)
    names = ", ".join(into.ops.quote_name(field.column) for field in fields)
    insert = f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    with into.cursor() as cursor, contextlib.closing(stored):
        cursor.execute(f"DELETE FROM {table}")
        while batch := list(itertools.islice(stored, ROWS_AT_ONCE)):
            cursor.executemany(insert, batch)


# The last id given out is copied, not the highest in use, so that a link to something deleted
# never comes to mean something new.
def _last_id(model: type[Model], alias: str) -> int | None:
    table, column = model._meta.db_table, model._meta.pk.column
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(sql, [table, column])
        last: int | None = cursor.fetchone()[0]
        return last


def _set_last_id(model: type[Model], alias: str, last: int) -> None:
    table, column = model._meta.db_table, model._meta.pk.column
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            sql = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(sql, [table, column, last])
