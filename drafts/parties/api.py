from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import path, reverse
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.common.sharing import link_to
from cubecreatures.tables.models import Table
from cubecreatures.tables.turns import table_of
from drafts.api.inputs import SOURCES, CommonSettingsSerializer, id_field
from drafts.parties.models import Member, Party, parties_of
from drafts.parties.planning import read_names, tidy_names
from drafts.parties.services import hosting, members, screen
from drafts.rules import Source
from drafts.services.lobby import Settings

_TEXT = {"type": "string"}


@extend_schema_field({"oneOf": [{"type": "array", "items": _TEXT}, _TEXT]})
class NamesField(serializers.Field):
    def to_internal_value(self, data: Any) -> list[str]:
        if isinstance(data, str):
            return read_names(data)
        if isinstance(data, list) and all(isinstance(name, str) for name in data):
            return tidy_names(data)
        raise serializers.ValidationError("Send a list of names, or the text of one.")


class PartyPeopleSerializer(serializers.Serializer):
    names = NamesField(default=list, help_text="A list, or pasted text.")
    profiles = serializers.ListField(child=id_field(), default=list, max_length=100)


class NewPartySerializer(PartyPeopleSerializer, CommonSettingsSerializer):
    first = None  # type: ignore[assignment]
    source = serializers.ChoiceField(SOURCES, default=Source.SIMULATED.value)  # type: ignore[assignment]
    start = serializers.BooleanField(default=True, help_text="False waits for people to join.")


class PartyMemberChangeSerializer(serializers.Serializer):
    table = serializers.IntegerField(required=False, help_text="One past the last is a new table.")
    free = serializers.BooleanField(default=False, help_text="Lets the name be claimed again.")


class PartyMemberSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    table = serializers.IntegerField()
    claimed = serializers.SerializerMethodField()

    def get_claimed(self, member: Member) -> bool:
        return member.claimer_id is not None


class PartySerializer(serializers.ModelSerializer):
    members = PartyMemberSerializer(source="people", many=True)
    drafts = serializers.SerializerMethodField(help_text="Their ids, from table 1 on.")
    packs_to_bring = serializers.IntegerField()

    class Meta:
        model = Party
        fields = read_only_fields = (
            "id",
            "version",
            "status",
            "members",
            "drafts",
            "packs_to_bring",
        )

    def get_drafts(self, party: Party) -> list[int]:
        return [draft.pk for draft in party.started]


class BigScreenSerializer(serializers.Serializer):
    shown = serializers.BooleanField()
    link = serializers.CharField(read_only=True, allow_null=True)


def _answer(party: Party, status: int = 200) -> Response:
    return Response(PartySerializer(party).data, status)


class Parties(ListAPIView):
    """The parties that you host or have joined, latest first."""

    serializer_class = PartySerializer

    def get_queryset(self) -> QuerySet[Party]:
        return parties_of(self.request.user)

    @extend_schema(request=NewPartySerializer, responses={201: PartySerializer})
    def post(self, request: Request) -> Response:
        """Seats everyone at even tables. You play for each name until it is claimed."""
        data, host = validated(NewPartySerializer, request.data), user_or_404(request)
        names, profiles, source, starts = map(data.pop, ("names", "profiles", "source", "start"))
        with transaction.atomic():
            party = hosting.create_party(host, names, profiles, source, Settings(**data))
            return _answer(hosting.start(party.pk, host) if starts else party, 201)


class OneParty(APIView):
    @extend_schema(responses=PartySerializer)
    def get(self, request: Request, id: int) -> Response:
        return _answer(hosting.party_of(id, request.user))


class Start(APIView):
    @extend_schema(request=None, responses=PartySerializer)
    def post(self, request: Request, id: int) -> Response:
        """Starts a draft at each table that has none."""
        return _answer(hosting.start(id, user_or_404(request)))


class Finish(APIView):
    @extend_schema(request=None, responses=PartySerializer)
    def post(self, request: Request, id: int) -> Response:
        """Ends the party. Its drafts and games can still be finished."""
        return _answer(hosting.finish(id, user_or_404(request)))


class Members(APIView):
    @extend_schema(request=PartyPeopleSerializer, responses=PartySerializer)
    def post(self, request: Request, id: int) -> Response:
        """Adds people. After the start they join a draft that has room, or wait for their own."""
        sent = validated(PartyPeopleSerializer, request.data)
        return _answer(members.add(id, user_or_404(request), **sent))


class OneMember(APIView):
    @extend_schema(request=PartyMemberChangeSerializer, responses=PartySerializer)
    def patch(self, request: Request, id: int, member: int) -> Response:
        """Moves someone, or frees their name."""
        sent, host = validated(PartyMemberChangeSerializer, request.data), user_or_404(request)
        with transaction.atomic():
            party = table_of(Party, id, host)
            if sent["free"]:
                party = members.free_name(id, host, member)
            if "table" in sent:
                party = members.move(id, host, member, sent["table"])
        return _answer(party)

    @extend_schema(responses={200: PartySerializer})
    def delete(self, request: Request, id: int, member: int) -> Response:
        """Removes someone. Once their table has picked, a bot takes their seat."""
        return _answer(members.remove(id, user_or_404(request), member))


class BigScreen(APIView):
    @extend_schema(responses=BigScreenSerializer)
    def get(self, request: Request, id: int) -> Response:
        """For the host of a party or a draft: its big screen's link, which needs no login."""
        return self._answer(screen.screened(id, request.user))

    @extend_schema(request=BigScreenSerializer, responses=BigScreenSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Makes the link, or withdraws it."""
        screen.screened(id, request.user)
        is_shown = validated(BigScreenSerializer, request.data)["shown"]
        return self._answer(screen.set_shown(id, user_or_404(request), is_shown))

    def _answer(self, table: Table) -> Response:
        if table.share_token is None:
            return Response({"shown": False, "link": None})
        link = link_to(self.request, reverse("parties:screen", args=[table.share_token]))
        return Response({"shown": True, "link": link})


urlpatterns = [
    path("parties/", Parties.as_view(), name="parties"),
    path("parties/<int:id>/", OneParty.as_view(), name="party"),
    path("parties/<int:id>/start/", Start.as_view(), name="party_start"),
    path("parties/<int:id>/finish/", Finish.as_view(), name="party_finish"),
    path("parties/<int:id>/members/", Members.as_view(), name="party_members"),
    path("parties/<int:id>/members/<int:member>/", OneMember.as_view(), name="party_member"),
    path("tables/<int:id>/screen/", BigScreen.as_view(), name="big_screen"),
]
