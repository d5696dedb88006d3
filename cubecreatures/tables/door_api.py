from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.common.sharing import link_to
from cubecreatures.tables import doors
from cubecreatures.tables.codes import door_with_code
from cubecreatures.tables.models import Table
from cubecreatures.tables.serializers import TableSerializer
from cubecreatures.tables.turns import check_host, table_of


class DoorSerializer(serializers.Serializer):
    open = serializers.BooleanField()
    code = serializers.CharField(read_only=True, allow_null=True, help_text="Until it runs out.")
    link = serializers.CharField(read_only=True, allow_null=True)


class ArrivalSerializer(serializers.Serializer):
    code = serializers.CharField(max_length=20)
    name = serializers.CharField(
        max_length=MAX_NAME_LENGTH, help_text="An expected name is claimed, and any other added."
    )
    sharing = serializers.BooleanField(default=False, help_text="For a second person of yours.")


def _shown(request: Request, table: Table) -> dict[str, Any]:
    if (door := doors.open_door_of(table)) is None:
        return {"open": False, "code": None, "link": None}
    link = link_to(request, door.get_absolute_url())
    return {"open": True, "code": door.code or None, "link": link}


class TableDoor(APIView):
    @extend_schema(responses=DoorSerializer)
    def get(self, request: Request, id: int) -> Response:
        """For the host: the one link and code of a game, draft, scoreboard or party."""
        table = table_of(Table, id, request.user)
        check_host(table, request.user)
        return Response(_shown(request, table))

    @extend_schema(request=DoorSerializer, responses=DoorSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Close the door, or open it. Opening it also replaces a code that has run out."""
        table_of(Table, id, request.user)
        is_open = validated(DoorSerializer, request.data)["open"]
        return Response(_shown(request, doors.set_door(id, user_or_404(request), is_open)))


class Join(APIView):
    @extend_schema(request=ArrivalSerializer, responses=TableSerializer)
    def post(self, request: Request) -> Response:
        """Come in by a door's code."""
        sent = validated(ArrivalSerializer, request.data)
        door, name = door_with_code(request, sent["code"]), sent["name"]
        expected = doors.entrance_of(door.table).expected(door.table)
        is_expected = any(one.name == name for one in expected)
        doors.come_in(door.token, user_or_404(request), name, is_expected, sent["sharing"])
        table = Table.objects.get(pk=door.table_id)
        return Response(TableSerializer(table, context={"request": request}).data)


urlpatterns = [
    path("tables/<int:id>/door/", TableDoor.as_view(), name="table_door"),
    path("join/", Join.as_view(), name="join"),
]
