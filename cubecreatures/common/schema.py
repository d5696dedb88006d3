"""Adds the error shape to every operation of the API's description."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

from cubecreatures.common.api import ErrorSerializer


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            error = self.resolve_serializer(ErrorSerializer, "response").ref
            operation["responses"]["4XX"] = {
                "description": "Refused, and nothing was changed.",
                "content": {"application/json": {"schema": error}},
            }
        return operation
