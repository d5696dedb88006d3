from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import live
from cubecreatures.common.api import validated
from cubecreatures.tables.seating import SeatPlan
from cubecreatures.tables.turns import table_of
from games.scoreboards import services
from games.scoreboards.models import Scoreboard
from games.scoreboards.serializers import (
    NewScoreboardSerializer,
    ScoreboardSerializer,
    StepSerializer,
)
from games.services.offers import chosen_deck


def _answer(request: Request, scoreboard: Scoreboard, status: int = 200) -> Response:
    return Response(ScoreboardSerializer(scoreboard, context={"request": request}).data, status)


class Scoreboards(ListAPIView):
    """The scoreboards that you host or sit at, latest first."""

    serializer_class = ScoreboardSerializer

    def get_queryset(self) -> QuerySet[Scoreboard]:
        return services.scoreboards_of(self.request.user)

    @extend_schema(request=NewScoreboardSerializer, responses={201: ScoreboardSerializer})
    def post(self, request: Request) -> Response:
        """Keep the score of a game that is played with real cards. A seat can't be a bot's."""
        user, data = user_or_404(request), validated(NewScoreboardSerializer, request.data)
        deck = chosen_deck(user, data.pop("deck"), data.pop("shared", ""))
        seats = [SeatPlan(**seat) for seat in data.pop("seats")]
        return _answer(request, services.start(user, seats, deck=deck, **data), 201)


class OneScoreboard(APIView):
    @extend_schema(parameters=[live.AFTER], responses=ScoreboardSerializer)
    def get(self, request: Request, id: int) -> HttpResponse:
        scoreboard = table_of(Scoreboard, id, request.user)
        return live.wait(request, scoreboard) or _answer(request, scoreboard)


class Steps(APIView):
    @extend_schema(request=StepSerializer, responses=ScoreboardSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Say what happened, or `undo`. Repeating it at the same version changes nothing."""
        data = validated(StepSerializer, request.data)
        return _answer(request, services.take_step(id, request.user, data["version"], data["step"]))


urlpatterns = [
    path("scoreboards/", Scoreboards.as_view(), name="scoreboards"),
    path("scoreboards/<int:id>/", OneScoreboard.as_view(), name="scoreboard"),
    path("scoreboards/<int:id>/steps/", Steps.as_view(), name="scoreboard_steps"),
]
