"""Queries whose SQL is built once, for the few that every move makes.

Django takes several times longer to build a small query than the database takes to run it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Model, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

Row = TypeVar("Row", bound=Model)


class _Blank(NamedTuple):
    argument: int


class Prepared(Generic[Row]):
    """Decorates a function that only filters by its arguments, which are ids, counts or text.

    Calling it gives a list. The queryset may `select_related`, but not prefetch or annotate.
    """

    def __init__(self, queryset: Callable[..., QuerySet[Row]]) -> None:
        self._queryset = queryset
        self._by_vendor: dict[str, _Compiled] = {}

    def __call__(self, *arguments: int | str) -> list[Row]:
        if any(isinstance(n, int) and abs(n) > BigIntegerField.MAX_BIGINT for n in arguments):
            return []
        connection = connections[DEFAULT_DB_ALIAS]
        if (query := self._by_vendor.get(connection.vendor)) is None:
            count = len(signature(self._queryset).parameters)
            blanks = (RawSQL("%s", [_Blank(n)]) for n in range(count))
            query = self._by_vendor[connection.vendor] = _Compiled(self._queryset(*blanks))
        values = [arguments[v.argument] if isinstance(v, _Blank) else v for v in query.values]
        with connection.cursor() as cursor:
            cursor.execute(query.sql, values)
            return query.instances(cursor.fetchall())


class _Compiled:
    def __init__(self, queryset: QuerySet) -> None:
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.values = compiler.as_sql()
        self.model, self.compiler = queryset.model, compiler
        columns = [column for column, *_ in compiler.select]
        self.names = [columns[n].target.attname for n in compiler.klass_info["select_fields"]]
        self.converters = compiler.get_converters(columns)
        self.related = get_related_populators(
            compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
        )

    def instances(self, rows: Iterable[Sequence[Any]]) -> list[Any]:
        instances = []
        for row in self.compiler.apply_converters(rows, self.converters):
            instance = self.model.from_db(DEFAULT_DB_ALIAS, self.names, row[: len(self.names)])
            for related in self.related:
                related.populate(row, instance)
            instances.append(instance)
        return instances


def set_prefetched(parent: Model, name: str, children: Sequence[Model]) -> None:
    """Leaves the parent as `prefetch_related(name)` would."""
    manager = getattr(parent, name)
    for child in children:
        manager.field.set_cached_value(child, parent)
    queryset = manager.all()
    queryset._result_cache, queryset._prefetch_done = list(children), True
    parent._prefetched_objects_cache = {name: queryset}  # type: ignore[attr-defined]


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for a few rows of one model. They don't learn their ids."""
    connection, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields: list[Any] = [field for field in meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    values = [value for row in rows for value in _values(row, fields, connection)]
    with connection.cursor() as cursor:
        cursor.execute(f'INSERT INTO "{meta.db_table}" ({columns}) VALUES {blanks}', values)


def update(row: Model, names: tuple[str, ...]) -> None:
    """As `save(update_fields=names)`."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        for sql, fields in _updates(type(row), names):
            cursor.execute(sql, [*_values(row, fields, connection), row.pk])


@cache
def _updates(model: type[Model], names: tuple[str, ...]) -> list[tuple[str, list[Any]]]:
    """One for each table that holds any of them, since a model may inherit some."""
    by_table: dict[Any, list[Any]] = {}
    for field in map(model._meta.get_field, names):
        by_table.setdefault(field.model._meta, []).append(field)
    updates = []
    for meta, fields in by_table.items():
        columns = ", ".join(f'"{field.column}" = %s' for field in fields)
        sql = f'UPDATE "{meta.db_table}" SET {columns} WHERE "{meta.pk.column}" = %s'
        updates.append((sql, fields))
    return updates


def _values(row: Model, fields: list[Any], connection: Any) -> list[Any]:
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
