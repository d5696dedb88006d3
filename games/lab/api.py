from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.common.limits import LAB_RUNS, spend
from cubecreatures.tables.models import LETTERS, MIN_SEATS
from games.lab import improving, services
from games.lab.models import Run, Status
from games.lab.suggestions import Reason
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
    deck = serializers.IntegerField(
        source="deck_id", allow_null=True, help_text="Its id, if it is one of your own."
    )
    mode = serializers.CharField(source="experiment.mode")
    players = serializers.IntegerField(source="experiment.players")
    first_game = serializers.BooleanField(source="experiment.first_game")
    status = serializers.ChoiceField(Status.values)
    played = serializers.IntegerField()
    games = serializers.IntegerField(help_text="The deck's and the Starter Set's together.")


class RunSerializer(RunSummarySerializer):
    changed = serializers.SerializerMethodField(help_text="What is no longer as it was tested.")
    report = serializers.SerializerMethodField()

    def get_changed(self, run: Run) -> list[improving.Changed]:
        return improving.changed_since(run, current_catalogue())

    @extend_schema_field(ReportSerializer(allow_null=True))
    def get_report(self, run: Run) -> dict[str, Any] | None:
        report = services.report_for(run, current_catalogue())
        return ReportSerializer(report).data if report else None


class SwapOfferSerializer(serializers.Serializer):
    take_out = serializers.CharField(source="out.card.number")
    put_in = serializers.CharField(source="into.number")
    reason = serializers.ChoiceField(list(Reason), source="out.reason")
    spare = serializers.BooleanField(help_text="Whether you have a free copy to put in.")


class SwapOffersSerializer(serializers.Serializer):
    results = SwapOfferSerializer(many=True)


class SwapSerializer(serializers.Serializer):
    take_out = serializers.CharField()
    put_in = serializers.CharField()
    built = serializers.BooleanField(default=False, help_text="Needed to change a built deck.")


class Runs(ListAPIView):
    """Your deck lab runs, latest first."""

    serializer_class = RunSummarySerializer

    def get_queryset(self) -> QuerySet[Run]:
        return services.runs_of(self.request.user)

    @extend_schema(request=NewRunSerializer, responses={201: RunSerializer})
    def post(self, request: Request) -> Response:
        """Have bots play a deck many times. Asking the same again gives the same run."""
        user, setting = user_or_404(request), validated(NewRunSerializer, request.data)
        shared, pk = setting.pop("shared", ""), setting.pop("deck")
        deck = chosen_deck(user, pk, shared)
        spend(request, LAB_RUNS)
        run = services.start_run(user, deck.cards, deck.name, **setting, deck_id=pk)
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


class Swaps(APIView):
    @extend_schema(responses=SwapOffersSerializer)
    def get(self, request: Request, id: int) -> Response:
        """What to try, best first. None until it has finished, or once anything has changed."""
        run, catalogue = services.run_of(request.user, id), current_catalogue()
        report = services.report_for(run, catalogue)
        swaps = improving.swaps_for(run, report, catalogue) if report else []
        return Response(SwapOffersSerializer({"results": swaps}).data)

    @extend_schema(request=SwapSerializer, responses=RunSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Swap one copy in the run's deck, or in a new copy of a deck that isn't yours.
        A repeat changes nothing."""
        run = services.run_of(request.user, id)
        run = improving.swap(run.owner, id, **validated(SwapSerializer, request.data))
        return Response(RunSerializer(run).data)


urlpatterns = [
    path("lab/runs/", Runs.as_view(), name="lab_runs"),
    path("lab/runs/<int:id>/", OneRun.as_view(), name="lab_run"),
    path("lab/runs/<int:id>/cancel/", Cancel.as_view(), name="lab_cancel"),
    path("lab/runs/<int:id>/swaps/", Swaps.as_view(), name="lab_swaps"),
]
