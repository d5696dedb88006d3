from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from collection.binders.profiles import binder_for
from cubecreatures.accounts.models import MAX_FACE_LENGTH, MAX_NAME_LENGTH, Profile
from cubecreatures.accounts.visitors import user_or_404
from cubecreatures.common.api import validated
from cubecreatures.household import services
from cubecreatures.tables import records


class RecordSerializer(serializers.Serializer):
    played = serializers.IntegerField()
    won = serializers.IntegerField()


class ProfileSerializer(serializers.ModelSerializer):
    binder = serializers.SerializerMethodField()
    record = serializers.SerializerMethodField()

    class Meta:
        model = Profile
        fields = read_only_fields = ("id", "name", "face", "cannot_read", "binder", "record")

    def get_binder(self, profile: Profile) -> int:
        return binder_for(profile).pk

    @extend_schema_field(RecordSerializer)
    def get_record(self, profile: Profile) -> dict[str, Any]:
        return RecordSerializer(records.record_of(profile)).data


class BotScoreSerializer(RecordSerializer):
    bot = serializers.CharField()


class PersonScoreSerializer(RecordSerializer):
    profile = serializers.IntegerField()
    lost = serializers.IntegerField(help_text="The games that this other person won.")


class BestHitSerializer(serializers.Serializer):
    damage = serializers.IntegerField(source="best_hit")
    card = serializers.CharField(source="best_card")


class ResultsSerializer(RecordSerializer):
    """All that a person's page says of their games."""

    bots = BotScoreSerializer(many=True)
    people = PersonScoreSerializer(many=True)
    best_hit = BestHitSerializer(allow_null=True)

    def to_representation(self, profile: Profile) -> dict[str, Any]:
        bots, people = records.against_bots(profile), records.against_people(profile)
        parts = {
            "bots": [{"bot": bot.value, **score._asdict()} for bot, score in bots.items()],
            "people": [{"profile": other.pk, **score._asdict()} for other, score in people.items()],
            "best_hit": records.best_hit_of(profile),
        }
        return super().to_representation(records.record_of(profile)._asdict() | parts)


class ProfileChangeSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)
    face = serializers.CharField(
        max_length=MAX_FACE_LENGTH, required=False, help_text="Such as `red-wink-grin-crown`."
    )
    cannot_read = serializers.BooleanField(required=False)


class NewProfileSerializer(ProfileChangeSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    binder = serializers.IntegerField(
        required=False, help_text="A binder that is nobody's yet. By default, a new one."
    )


class Profiles(generics.ListAPIView):
    """The people of your household, which always has at least one."""

    serializer_class = ProfileSerializer

    def get_queryset(self) -> QuerySet:
        return services.profiles_of(self.request.user)

    @extend_schema(request=NewProfileSerializer, responses={201: ProfileSerializer})
    def post(self, request: Request) -> Response:
        """Add a person, with a face and a binder of their own."""
        sent = validated(NewProfileSerializer, request.data)
        profile = services.add_person(user_or_404(request), **sent)
        return Response(ProfileSerializer(profile).data, 201)


class OneProfile(APIView):
    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request, id: int) -> Response:
        return Response(ProfileSerializer(services.profile_of(request.user, id)).data)

    @extend_schema(request=ProfileChangeSerializer, responses=ProfileSerializer)
    def patch(self, request: Request, id: int) -> Response:
        profile = services.profile_of(request.user, id)
        services.change_person(profile, **validated(ProfileChangeSerializer, request.data))
        return Response(ProfileSerializer(profile).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Remove a person. Their cards and games stay with the household."""
        services.remove_person(services.profile_of(request.user, id))
        return Response(status=204)


class ProfileRecord(APIView):
    @extend_schema(responses=ResultsSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Wins by opponent, and the best hit."""
        return Response(ResultsSerializer(services.profile_of(request.user, id)).data)


urlpatterns = [
    path("profiles/", Profiles.as_view(), name="profiles"),
    path("profiles/<int:id>/", OneProfile.as_view(), name="profile"),
    path("profiles/<int:id>/record/", ProfileRecord.as_view(), name="profile_record"),
]
