"""The API's one error shape."""

import threading
from collections.abc import Iterator
from typing import Any, TypeVar

from django.http import Http404
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from cubecreatures.common.errors import NOT_FOUND
from cubecreatures.common.refusals import Refusal

Input = TypeVar("Input", bound=serializers.Serializer)

_this_thread = threading.local()


class ErrorSerializer(serializers.Serializer):
    detail = serializers.CharField()
    code = serializers.CharField()


class CardMapField(serializers.DictField):
    """Counts by number and finish, such as {"017": 2, "015 foil": 1}."""

    child = serializers.IntegerField()


def validated(serializer: type[Input], data: Any) -> dict[str, Any]:
    """The checked input. Anything wrong with it becomes a 400."""
    checked = serializer(data=data)
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


def represented(serializer: type[Input], instance: Any, **context: Any) -> dict[str, Any]:
    """As `serializer(instance, context=context).data`, for the answers that are sent most."""
    reused = _reused(serializer)
    reused.context.update(context)
    try:
        return reused.to_representation(instance)
    finally:
        reused.context.clear()


def _reused(serializer: type[Input]) -> Input:
    """This thread's own, since building its fields costs several times more than using them."""
    made: dict[Any, Input] = vars(_this_thread)
    if serializer not in made:
        made[serializer] = serializer()
    return made[serializer]


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        body = {"detail": error.detail, "code": error.code, **error.fields}
        return Response(body, error.status, headers=error.headers)
    if isinstance(error, Http404):
        error = exceptions.NotFound(NOT_FOUND)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, exceptions.ValidationError):
        detail = " ".join(_sentences(error.detail))
        response.data = {"detail": detail, "code": "invalid", "fields": error.detail}
    else:
        response.data["code"] = response.data["detail"].code
    return response


def _sentences(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            path = field if name == "non_field_errors" else f"{field}.{name}".lstrip(".")
            yield from _sentences(inner, path)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)
