from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders import changes, importing, ledger, lists, progress, services
from collection.binders.api.base import (
    JSON_OR_UPLOAD,
    LIST_FILE,
    EntrySerializer,
    InBinderSerializer,
    ListFileView,
    binder_to_change,
    binder_to_read,
    list_field,
)
from collection.binders.uploads import Plan
from collection.catalogue.services import current_catalogue
from collection.lists import FORMATS, MAX_COUNT
from cubecreatures.common.api import CardMapField, validated
from cubecreatures.common.refusals import Refusal


class CollectionSerializer(serializers.Serializer):
    cards = CardMapField()


class ExportSerializer(InBinderSerializer):
    format = serializers.ChoiceField(list(FORMATS), default="txt")
    show = serializers.ChoiceField(progress.SHOWS, default="all")


class ImportSerializer(InBinderSerializer):
    list = list_field(required=False)
    file = serializers.FileField(required=False, help_text="In place of `list`, as a form upload.")
    mode = serializers.ChoiceField(importing.MODES, default=importing.ADD)
    preview = serializers.BooleanField(default=False, help_text="Say what would happen, and stop.")
    skip_unread = serializers.BooleanField(default=False)
    again = serializers.BooleanField(default=False, help_text="Add a list that was added before.")


class UnreadLineSerializer(serializers.Serializer):
    line = serializers.IntegerField()
    text = serializers.CharField()
    reason = serializers.CharField()
    suggestions = serializers.ListField(child=serializers.CharField())
    count = serializers.IntegerField()


class ImportPreviewSerializer(serializers.Serializer):
    cards = CardMapField(help_text="What it would add. What it would take out is negative.")
    packs = serializers.IntegerField()
    unread = UnreadLineSerializer(many=True)
    imported_before = serializers.BooleanField()


class CorrectionSerializer(InBinderSerializer):
    cards = CardMapField(
        child=serializers.IntegerField(min_value=-MAX_COUNT, max_value=MAX_COUNT),
        help_text="What to add. What to take out is negative.",
    )


class GiftSerializer(InBinderSerializer):
    to = serializers.IntegerField(help_text="Another of your binders.")
    list = list_field()


class Collection(APIView):
    @extend_schema(parameters=[InBinderSerializer], responses=CollectionSerializer)
    def get(self, request: Request) -> Response:
        """The cards in a binder."""
        binder = binder_to_read(request)
        return Response({"cards": ledger.counts_of(binder) if binder else {}})


class Export(ListFileView):
    @extend_schema(parameters=[ExportSerializer], responses=LIST_FILE)
    def get(self, request: Request) -> HttpResponse:
        """A binder's cards, needs or spares as a file."""
        asked = validated(ExportSerializer, request.query_params)
        return lists.export(binder_to_read(request), asked["format"], asked["show"])


class Imports(APIView):
    parser_classes = JSON_OR_UPLOAD

    @extend_schema(
        request=ImportSerializer, responses={200: ImportPreviewSerializer, 201: EntrySerializer}
    )
    def post(self, request: Request) -> Response:
        """Add a list's cards, or set the counts to the list's. Pack and Date columns log packs."""
        data = validated(ImportSerializer, request.data)
        file, mode = data.get("file"), data["mode"]
        if ("list" in data) == bool(file):
            raise Refusal("Send either a `list` or a `file`.")
        reading = lists.read(file or data["list"], current_catalogue())
        if not (data["preview"] or data["skip_unread"]):
            lists.refuse_unread(reading.unread)
        binder, plan = binder_to_change(request, data), Plan.of_reading(reading)
        if not data["preview"]:
            entry = importing.save(
                binder, plan, mode, file.name if file else "", again=data["again"]
            )
            return Response(EntrySerializer(entry).data, 201)
        preview = {
            "cards": importing.change_by(plan, ledger.counts_of(binder), mode),
            "packs": len(importing.new_packs(plan, binder, mode)),
            "unread": [line.as_json() for line in reading.unread],
            "imported_before": bool(ledger.standing(binder, plan.fingerprint)),
        }
        return Response(preview)


class Corrections(APIView):
    @extend_schema(request=CorrectionSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Add cards to a binder, or take them out."""
        data = validated(CorrectionSerializer, request.data)
        entry = changes.adjust(binder_to_change(request, data), data["cards"])
        return Response(EntrySerializer(entry).data, 201)


class Gifts(APIView):
    @extend_schema(request=GiftSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Give cards from one of your binders to another."""
        data = validated(GiftSerializer, request.data)
        taker = services.binder_of(request.user, data["to"])
        cards = lists.read_cards(data["list"], current_catalogue())
        entry = changes.give(binder_to_change(request, data), taker, cards)
        return Response(EntrySerializer(entry).data, 201)


class StarterSet(APIView):
    @extend_schema(request=InBinderSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Add the cards of one Starter Set."""
        binder = binder_to_change(request, validated(InBinderSerializer, request.data))
        return Response(EntrySerializer(changes.add_starter_set(binder)).data, 201)
