from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common import limits
from cubecreatures.common.api import validated
from cubecreatures.tables import door_api, seating
from cubecreatures.tables.models import SeatChange, Table
from cubecreatures.tables.serializers import (
    SeatChangeSerializer,
    SeatPlanSerializer,
    TableSerializer,
    profile_field,
)
from cubecreatures.tables.turns import table_of


class AcceptanceSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)
    profile = profile_field()


def _answer(request: Request, table: Table) -> Response:
    return Response(TableSerializer(table, context={"request": request}).data)


class Invitation(APIView):
    @extend_schema(request=AcceptanceSerializer, responses=TableSerializer)
    def post(self, request: Request, token: str) -> Response:
        """Take the seat. The token is the last part of the invitation's link."""
        limits.spend(request, limits.INVITATIONS)
        user = user_or_404(request)
        sent = validated(AcceptanceSerializer, request.data)
        name = sent.pop(
            "name", str(user.profiles.filter(pk=sent.get("profile") or 0).first() or user)
        )
        return _answer(request, seating.accept_invitation(token, user, name, **sent))


class TableSeat(APIView):
    @extend_schema(request=SeatPlanSerializer, responses=TableSerializer)
    def put(self, request: Request, id: int, seat: str) -> Response:
        """Give a seat of a game or draft to a bot, take it back, or invite someone else to it."""
        plan = validated(SeatPlanSerializer, request.data)
        return _answer(request, seating.change_seat(id, user_or_404(request), seat, **plan))


class SeatChanges(ListAPIView):
    """Each time that a seat changed hands in play, oldest first."""

    serializer_class = SeatChangeSerializer

    def get_queryset(self) -> QuerySet[SeatChange]:
        return table_of(Table, self.kwargs["id"], self.request.user).seat_changes.all()


class Abandon(APIView):
    @extend_schema(request=None, responses=TableSerializer)
    def post(self, request: Request, id: int) -> Response:
        """End a game or draft unfinished. Only its host can."""
        return _answer(request, seating.abandon(id, user_or_404(request)))


urlpatterns = [
    path("invitations/<slug:token>/", Invitation.as_view(), name="invitation"),
    path("tables/<int:id>/seats/<slug:seat>/", TableSeat.as_view(), name="table_seat"),
    path("tables/<int:id>/seat-changes/", SeatChanges.as_view(), name="table_seat_changes"),
    path("tables/<int:id>/abandon/", Abandon.as_view(), name="table_abandon"),
    *door_api.urlpatterns,
]
