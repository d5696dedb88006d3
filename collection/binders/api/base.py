"""What the calls share: a binder to be about, a list of cards, a line of the ledger."""

import json
from contextlib import suppress
from typing import Any

from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from collection.binders import services
from collection.binders.models import Binder, Entry
from collection.lists import FORMATS, Meaning
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import CardMapField, validated
from cubecreatures.common.parsers import ShallowJSONParser

JSON_OR_UPLOAD = (ShallowJSONParser, MultiPartParser)
LIST_FILE = {(200, kind.partition(";")[0]): OpenApiTypes.BINARY for kind in FORMATS.values()}


class ListFileView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`format` chooses the file, whatever the request accepts."""
        return super().perform_content_negotiation(request, force=True)


class InBinderSerializer(serializers.Serializer):
    binder = serializers.IntegerField(required=False, help_text="By default, your first binder.")


class EntrySerializer(serializers.ModelSerializer):
    cards = CardMapField(help_text="What it added. What it took out is negative.")

    class Meta:
        model = Entry
        fields = ("id", "binder", "kind", "note", "cards", "created", "undoes")


class JSONDictField(serializers.DictField):
    """Beside an uploaded file, it is sent as a form field that holds JSON."""

    def get_value(self, dictionary: Any) -> Any:
        return dictionary.get(self.field_name, serializers.empty)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str):
            # What isn't JSON stays text, and is refused as no dictionary.
            with suppress(ValueError, RecursionError):
                data = json.loads(data)
        return super().to_internal_value(data)


def answers_field() -> JSONDictField:
    return JSONDictField(
        child=serializers.ChoiceField([meaning.value for meaning in Meaning]),
        required=False,
        help_text="By the `question` of an entry in `unread`, one of its `choices`.",
    )


def list_field(required: bool = True) -> serializers.CharField:
    # Trimming would move the numbers of unread lines.
    return serializers.CharField(trim_whitespace=False, required=required, help_text="A card list.")


def binder_to_read(request: Request, data: dict[str, Any] | None = None) -> Binder | None:
    return _asked(request, data or {}) or services.binders_of(request.user).first()


def binder_to_change(request: Request, data: dict[str, Any]) -> Binder:
    return _asked(request, data) or services.first_binder(user_or_404(request))


def _asked(request: Request, data: dict[str, Any]) -> Binder | None:
    asked = validated(InBinderSerializer, request.query_params) | data
    return services.binder_of(request.user, asked["binder"]) if "binder" in asked else None
