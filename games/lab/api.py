from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.common.limits import LAB_RUNS, spend
from cubecreatures.tables.models import LETTERS, MIN_SEATS
from games.lab import services
from games.lab.models import Run, Status
from games.serializers import DeckAndWaySerializer
from games.services.offers import chosen_deck


class NewRunSerializer(DeckAndWaySerializer):
    players = serializers.IntegerField(
        min_value=MIN_SEATS, max_value=len(LETTERS), default=MIN_SEATS
    )


class EstimateSerializer(serializers.Serializer):
    """A figure with its 95% interval."""

    value = serializers.FloatField()
    low = serializers.FloatField()
    high = serializers.FloatField()


class FigureSerializer(serializers.Serializer):
    deck = EstimateSerializer(allow_null=True)
    against = EstimateSerializer(
        allow_null=True, help_text="The Starter Set's; for a card, the others of its type."
    )
    finding = serializers.IntegerField(help_text="1 higher, -1 lower, 0 could be chance.")


class CardFiguresSerializer(serializers.Serializer):
    card = serializers.CharField(source="card.number")
    wins = FigureSerializer()
    unplayed = FigureSerializer()


class ReportSerializer(serializers.Serializer):
    games = serializers.IntegerField()
    turns = FigureSerializer()
    first_player_wins = FigureSerializer()
    fair_share = serializers.FloatField()
    first_player_edge = serializers.IntegerField(help_text="A finding, against the fair share.")
    comebacks = FigureSerializer()
    stalls = FigureSerializer()
    cards = CardFiguresSerializer(many=True)


class RunSummarySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    deck_name = serializers.CharField()
    mode = serializers.CharField(source="experiment.mode")
    players = serializers.IntegerField(source="experiment.players")
    first_game = serializers.BooleanField(source="experiment.first_game")
    status = serializers.ChoiceField(Status.values)
    played = serializers.IntegerField()
    games = serializers.IntegerField(help_text="The deck's and the Starter Set's together.")


class RunSerializer(RunSummarySerializer):
    report = serializers.SerializerMethodField()

    @extend_schema_field(ReportSerializer(allow_null=True))
    def get_report(self, run: Run) -> dict[str, Any] | None:
        report = services.report_for(run)
        return ReportSerializer(report).data if report else None


class Runs(ListAPIView):
    """Your deck lab runs, latest first."""

    serializer_class = RunSummarySerializer

    def get_queryset(self) -> QuerySet[Run]:
        return services.runs_of(self.request.user)

    @extend_schema(request=NewRunSerializer, responses={201: RunSerializer})
    def post(self, request: Request) -> Response:
        """Have bots play a deck many times. Asking the same again gives the same run."""
        user, setting = user_or_404(request), validated(NewRunSerializer, request.data)
        deck = chosen_deck(user, setting.pop("deck"), setting.pop("shared", ""))
        spend(request, LAB_RUNS)
        run = services.start_run(user, deck.cards, deck.name, **setting)
        return Response(RunSerializer(run).data, 201)


class OneRun(APIView):
    @extend_schema(responses=RunSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Its progress, and its report once it is finished."""
        return Response(RunSerializer(services.run_of(request.user, id)).data)


class Cancel(APIView):
    @extend_schema(request=None, responses=RunSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Stop a run. Asking for it again carries on from where it stopped."""
        return Response(RunSerializer(services.cancel_run(request.user, id)).data)


urlpatterns = [
    path("lab/runs/", Runs.as_view(), name="lab_runs"),
    path("lab/runs/<int:id>/", OneRun.as_view(), name="lab_run"),
    path("lab/runs/<int:id>/cancel/", Cancel.as_view(), name="lab_cancel"),
]
