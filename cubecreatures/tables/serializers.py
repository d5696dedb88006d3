"""Seats as the API reads and writes them, for games and drafts alike."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers

from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.common.sharing import link_to
from cubecreatures.tables.models import LETTERS, MIN_SEATS, Seat, SeatChange, Table
from cubecreatures.tables.seating import PLAYERS, SEAT_LIMIT


def profile_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, allow_null=True, help_text="For `me`: which of your profiles sits there."
    )


class SeatPlanSerializer(serializers.Serializer):
    """A seat is a word (`me`, `invite` or a bot), or an object that has the word as `player`."""

    player = serializers.ChoiceField(
        PLAYERS, error_messages={"invalid_choice": f"A seat is one of: {', '.join(PLAYERS)}."}
    )
    name = serializers.CharField(max_length=MAX_NAME_LENGTH, allow_blank=True, default="")
    profile = profile_field()
    own_device = serializers.BooleanField(
        required=False, help_text="With `profile`: only that person's devices play the seat."
    )

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value({"player": data} if isinstance(data, str) else data)


class SeatPlanSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call,unused-ignore]
    target_class = SeatPlanSerializer
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        as_object = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        return {"oneOf": [{"type": "string", "enum": list(PLAYERS)}, as_object]}


def seats_field(plan: type[SeatPlanSerializer] = SeatPlanSerializer) -> serializers.ListField:
    return serializers.ListField(
        child=plan(),
        min_length=MIN_SEATS,
        max_length=len(LETTERS),
        error_messages={"min_length": SEAT_LIMIT, "max_length": SEAT_LIMIT},
    )


class SeatSerializer(serializers.Serializer):
    """Needs the request in its context."""

    seat = serializers.CharField(source="letter")
    name = serializers.CharField()
    bot = serializers.SerializerMethodField()
    yours = serializers.SerializerMethodField()
    profile = serializers.SerializerMethodField(help_text="Only for your household's seats.")
    own_device = serializers.BooleanField(source="is_apart")
    open = serializers.BooleanField(source="is_open")
    invitation = serializers.SerializerMethodField(help_text="The link, for the host alone.")

    def get_bot(self, seat: Seat) -> str | None:
        return seat.bot or None

    def get_yours(self, seat: Seat) -> bool:
        return seat in seat.table.seats_of(self.context["request"].user)

    def get_profile(self, seat: Seat) -> int | None:
        is_ours = seat in seat.table.household_seats(self.context["request"].user)
        return seat.profile_id if is_ours else None

    def get_invitation(self, seat: Seat) -> str | None:
        request, path = self.context["request"], seat.invitation_path
        if path is None or not seat.table.is_hosted_by(request.user):
            return None
        return link_to(request, path)


class SeatChangeSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    seat = serializers.CharField(source="letter")
    what = serializers.ChoiceField(SeatChange.What.values)
    sentence = serializers.CharField()


class TableSerializer(serializers.ModelSerializer):
    """What the answers for a game and for a draft begin with."""

    seats = SeatSerializer(many=True)

    class Meta:
        model = Table
        fields = read_only_fields = ["id", "kind", "version", "status", "seats"]
