"""Deleting what another device may be writing to."""

from collections.abc import Callable, Iterator
from functools import partial

from django.db import models, transaction
from django.db.models import Model, QuerySet

Step = Callable[[], None]

ROWS_IN_A_STEP = 100


def delete_locked(thing: Model, parts: QuerySet | None = None) -> None:
    """Deletes a thing, or only some of its parts. Its lock is taken first, as its writers take it:
    Django would begin with the parts, and on PostgreSQL the two would wait for each other."""
    itself = type(thing)._base_manager.filter(pk=thing.pk)
    with transaction.atomic():
        if list(itself.select_for_update().values_list("pk")):
            (itself if parts is None else parts).delete()


def dependants(thing: Model) -> Iterator[QuerySet]:
    """The rows that are deleted with it, of each kind."""
    for relation in thing._meta.related_objects:
        if relation.on_delete is models.CASCADE:
            model: type[Model] = relation.related_model  # type: ignore[assignment]
            yield model._base_manager.filter(**{relation.field.name: thing})


def steps_to_delete(thing: Model) -> Iterator[Step]:
    """Each is a short transaction, however big the thing is, and is harmless twice."""
    for parts in dependants(thing):
        ids = list(parts.order_by("-pk").values_list("pk", flat=True))
        # The last few go with the thing itself.
        for start in range(0, len(ids) - ROWS_IN_A_STEP, ROWS_IN_A_STEP):
            some = parts.filter(pk__in=ids[start : start + ROWS_IN_A_STEP])
            yield partial(delete_locked, thing, some)
    yield partial(delete_locked, thing)
