from collections import Counter
from typing import Any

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
    JSONDictField,
    ListFileView,
    answers_field,
    binder_to_change,
    binder_to_read,
    list_field,
)
from collection.binders.forecast import Forecast
from collection.binders.models import Binder
from collection.binders.plans import Plan
from collection.cards.cardmap import tidy
from collection.catalogue.services import current_catalogue
from collection.lists import FORMATS, MAX_COUNT
from cubecreatures.common.api import CardMapField, validated
from cubecreatures.common.refusals import Refusal


class CollectionSerializer(serializers.Serializer):
    cards = CardMapField()


class ForecastSerializer(serializers.Serializer):
    missing = serializers.IntegerField(help_text="How many of the main set's cards are missing.")
    cards = CardMapField(help_text="Which they are.")
    not_in_packs = serializers.IntegerField(
        help_text="How many of them no booster holds. The figures below leave those out."
    )
    median_packs = serializers.IntegerField(help_text="More packs: enough half of the time.")
    packs_90 = serializers.IntegerField(help_text="More packs: enough nine times in ten.")
    chance_of_new = serializers.FloatField(
        min_value=0, max_value=1, help_text="That the next pack has a missing card."
    )


class ExportSerializer(InBinderSerializer):
    format = serializers.ChoiceField(list(FORMATS), default="txt")
    show = serializers.ChoiceField(progress.SHOWS, default="all")


class ImportSerializer(InBinderSerializer):
    list = list_field(required=False)
    file = serializers.FileField(required=False, help_text="In place of `list`, as a form upload.")
    mode = serializers.ChoiceField(importing.MODES, default=importing.ADD)
    preview = serializers.BooleanField(default=False, help_text="Say what would happen, and stop.")
    answers = answers_field()
    binders = JSONDictField(
        child=serializers.IntegerField(),
        required=False,
        help_text="By `question`, the binder that its cards go to, if not `binder`.",
    )
    skip_unread = serializers.BooleanField(default=False, help_text="Skips no `question`.")
    again = serializers.BooleanField(default=False, help_text="Add a list that was added before.")


class UnreadLineSerializer(serializers.Serializer):
    line = serializers.IntegerField()
    text = serializers.CharField()
    reason = serializers.CharField()
    suggestions = serializers.ListField(child=serializers.CharField())
    count = serializers.IntegerField()
    question = serializers.CharField(
        required=False, help_text="Set if it is about a column, heading or sheet."
    )
    choices = serializers.ListField(child=serializers.CharField(), required=False)


class ImportPreviewSerializer(serializers.Serializer):
    cards = CardMapField(help_text="What it would add. What it would take out is negative.")
    packs = serializers.IntegerField()
    unread = UnreadLineSerializer(many=True)
    imported_before = serializers.BooleanField()
    binders = serializers.DictField(
        child=CardMapField(), required=False, help_text="With `binders`: `cards`, binder by binder."
    )


class ImportedSerializer(EntrySerializer):
    others = EntrySerializer(many=True, required=False, help_text="Its lines in other binders.")

    class Meta(EntrySerializer.Meta):
        fields = (*EntrySerializer.Meta.fields, "others")  # type: ignore[assignment]


class CorrectionSerializer(InBinderSerializer):
    cards = CardMapField(
        child=serializers.IntegerField(min_value=-MAX_COUNT, max_value=MAX_COUNT),
        help_text="What to add. What to take out is negative.",
    )


class GiftSerializer(InBinderSerializer):
    to = serializers.IntegerField(help_text="Another of your binders.")
    list = list_field()
    answers = answers_field()


class Collection(APIView):
    @extend_schema(parameters=[InBinderSerializer], responses=CollectionSerializer)
    def get(self, request: Request) -> Response:
        """The cards in a binder."""
        binder = binder_to_read(request)
        return Response({"cards": ledger.counts_of(binder) if binder else {}})


class SetForecast(APIView):
    @extend_schema(parameters=[InBinderSerializer], responses=ForecastSerializer)
    def get(self, request: Request) -> Response:
        """How far to the full main set. The odds are the pretend packs', which we assume."""
        binder, catalogue = binder_to_read(request), current_catalogue()
        main = progress.main_set_of(ledger.counts_of(binder) if binder else {}, catalogue)
        forecast = Forecast(main.missing, catalogue)
        return Response(
            {
                "missing": len(main.missing),
                "cards": main.needs,
                "not_in_packs": forecast.not_in_packs,
                "median_packs": forecast.median_packs,
                "packs_90": forecast.packs_90,
                "chance_of_new": forecast.chance_of_new,
            }
        )


class Export(ListFileView):
    @extend_schema(parameters=[ExportSerializer], responses=LIST_FILE)
    def get(self, request: Request) -> HttpResponse:
        """A binder's cards, needs or spares as a file."""
        asked = validated(ExportSerializer, request.query_params)
        return lists.export(binder_to_read(request), asked["format"], asked["show"])


class Imports(APIView):
    parser_classes = JSON_OR_UPLOAD

    @extend_schema(
        request=ImportSerializer, responses={200: ImportPreviewSerializer, 201: ImportedSerializer}
    )
    def post(self, request: Request) -> Response:
        """Add a list's cards, or set the counts to the list's. Pack and Date columns log packs."""
        data = validated(ImportSerializer, request.data)
        file, mode = data.get("file"), data["mode"]
        if ("list" in data) == bool(file):
            raise Refusal("Send either a `list` or a `file`.")
        given = data.get("binders", {})
        for pk in set(given.values()):
            services.binder_of(request.user, pk)
        usual = binder_to_read(request, data)
        elsewhere = {question: pk for question, pk in given.items() if usual and pk != usual.pk}
        catalogue = current_catalogue()
        reading = lists.read(file or data["list"], catalogue, data.get("answers"), elsewhere)
        if not data["preview"]:
            lists.refuse_unread(
                [u for u in reading.unread if u.question or not data["skip_unread"]]
            )
        binder, plan = binder_to_change(request, data), Plan.of_reading(reading)
        if data["preview"]:
            unread = [line.as_json() for line in reading.unread]
            return Response(_preview(binder, plan, mode, bool(given)) | {"unread": unread})
        name = file.name if file else ""
        entries = importing.save(binder, plan, mode, name, again=data["again"])
        first, *others = EntrySerializer(entries, many=True).data
        return Response(first | {"others": others} if given else first, 201)


def _preview(binder: Binder, plan: Plan, mode: str, by_binder: bool) -> dict[str, Any]:
    parts = importing.parts_of(plan, binder)
    moves = {b.pk: importing.change_by(part, ledger.counts_of(b), mode) for b, part in parts}
    cards: Counter[str] = Counter()
    for change in moves.values():
        cards.update(change)
    return {
        "cards": tidy(cards),
        "packs": sum(len(importing.new_packs(part, each, mode)) for each, part in parts),
        "imported_before": any(importing.imported_before(*part) for part in parts),
    } | ({"binders": moves} if by_binder else {})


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
        cards = lists.read_cards(data["list"], current_catalogue(), data.get("answers"))
        entry = changes.give(binder_to_change(request, data), taker, cards)
        return Response(EntrySerializer(entry).data, 201)


class StarterSet(APIView):
    @extend_schema(request=InBinderSerializer, responses={201: EntrySerializer})
    def post(self, request: Request) -> Response:
        """Add the cards of one Starter Set."""
        binder = binder_to_change(request, validated(InBinderSerializer, request.data))
        return Response(EntrySerializer(changes.add_starter_set(binder)).data, 201)
