from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_serializer, inline_serializer
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import CardMapField, validated
from games.adventure import services
from games.adventure.feats import feats_of
from games.adventure.progress import Progress
from games.api import NEW_OR_JOINED, started
from games.bots.rivals import RIVALS


class RivalSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    hello = serializers.CharField()
    mode = serializers.CharField()
    first_game = serializers.BooleanField()
    deck_name = serializers.CharField()
    deck = CardMapField()
    skill = serializers.FloatField(help_text="0 to 3: `easy` is 1, `normal` 2 and `hard` 3.")
    seats = serializers.ListField(
        child=serializers.CharField(), help_text="From A on: `you`, and rivals' ids."
    )
    goals = serializers.DictField(
        child=serializers.IntegerField(), help_text="By side, the Victory Pile that wins."
    )
    feats = serializers.DictField(child=serializers.CharField(), help_text="Each earns a star.")
    hat = serializers.CharField(help_text="The part of a face that a win earns.")


@extend_schema_serializer(component_name="AdventureProgress")
class ProgressSerializer(serializers.Serializer):
    next = serializers.CharField(source="next.id", allow_null=True, help_text="A rival's id.")
    stars = serializers.SerializerMethodField(help_text="By rival beaten, the feats done.")
    hats = serializers.ListField(child=serializers.CharField())

    def get_stars(self, progress: Progress) -> dict[str, list[str]]:
        return {key: sorted(stop.earned) for key, stop in progress.stops.items() if stop.earned}


class ChallengeSerializer(serializers.Serializer):
    profile = serializers.IntegerField(default=None, allow_null=True, help_text="Who plays.")
    easier = serializers.BooleanField(default=False, help_text="Open after three losses.")


class Rivals(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(responses=inline_serializer("Rivals", {"results": RivalSerializer(many=True)}))
    def get(self, request: Request) -> Response:
        """The adventure's rivals, in the order that they are met."""
        catalogue = current_catalogue()
        rows: list[dict[str, Any]] = [
            vars(rival)
            | {
                "deck": rival.deck(catalogue),
                "goals": rival.ruleset().goals,
                "feats": {feat.name: feat.text for feat in feats_of(rival)},
            }
            for rival in RIVALS.values()
        ]
        return Response({"results": RivalSerializer(rows, many=True).data})


class RivalGames(APIView):
    @extend_schema(request=ChallengeSerializer, responses=NEW_OR_JOINED)
    def post(self, request: Request, key: str) -> Response:
        """Play a rival for stars. 200 carries on a game that is under way."""
        user, rival = user_or_404(request), services.rival_called(key)
        data = validated(ChallengeSerializer, request.data)
        profile = services.player_of(user, data["profile"])
        return started(request, *services.play(user, profile, rival, data["easier"]))


class ProfileProgress(APIView):
    @extend_schema(responses=ProgressSerializer)
    def get(self, request: Request, id: int) -> Response:
        """A person's stars and hats, and whom they meet next."""
        profile = get_object_or_404(user_or_404(request).profiles, pk=id)
        return Response(ProgressSerializer(Progress(profile)).data)


urlpatterns = [
    path("rivals/", Rivals.as_view(), name="rivals"),
    path("rivals/<slug:key>/games/", RivalGames.as_view(), name="rival_games"),
    path("profiles/<int:id>/adventure/", ProfileProgress.as_view(), name="profile_adventure"),
]
