"""What the API is sent."""

from typing import Any

from rest_framework import serializers

from collection.binders.api.base import answers_field
from collection.cards.boosters import Odds
from cubecreatures.tables.models import LETTERS
from cubecreatures.tables.serializers import SeatPlanSerializer, seats_field
from drafts.models import MAX_OWNER_LENGTH
from drafts.rules import Source

SOURCES = [source.value for source in Source]
MAX_ID = 2**63 - 1
MAX_KEY_LENGTH = 32
USUAL_ODDS = Odds()


def seat_field(**options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(list(LETTERS), **options)


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MAX_ID, **options)


def owner_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_OWNER_LENGTH, default="", allow_blank=True, **options
    )


class OddsSerializer(serializers.Serializer):
    """What a simulated pack holds. The defaults are our assumption, not the publisher's word."""

    commons = serializers.IntegerField(default=USUAL_ODDS.commons)
    uncommons = serializers.IntegerField(default=USUAL_ODDS.uncommons)
    rares = serializers.IntegerField(default=USUAL_ODDS.rares)
    ultra_rare_one_in = serializers.IntegerField(default=USUAL_ODDS.ultra_rare_one_in)
    foils = serializers.IntegerField(default=USUAL_ODDS.foils)

    def validate(self, attrs: dict[str, int]) -> Odds:
        return Odds(**attrs)


class DraftSeatSerializer(SeatPlanSerializer):
    source = serializers.ChoiceField(SOURCES, required=False)  # type: ignore[assignment]


class CommonSettingsSerializer(serializers.Serializer):
    pairs = serializers.IntegerField(required=False)
    equal_picks = serializers.BooleanField(
        default=False, help_text="Moves `pairs` to the nearest total that the seats share evenly."
    )
    packs_each = serializers.IntegerField(required=False)
    first = seat_field(required=False)
    odds = OddsSerializer(required=False)


class NewDraftSerializer(CommonSettingsSerializer):
    seats = seats_field(DraftSeatSerializer)
    source = serializers.ChoiceField(  # type: ignore[assignment]
        SOURCES, default=Source.SIMULATED.value, help_text="For each seat that names none."
    )


class DraftSettingsSerializer(CommonSettingsSerializer):
    sources = serializers.ListField(child=serializers.ChoiceField(SOURCES), required=False)


class VersionSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=-MAX_ID, max_value=MAX_ID)


class NewPickSerializer(VersionSerializer):
    creature = serializers.CharField(max_length=MAX_KEY_LENGTH)
    other = serializers.CharField(max_length=MAX_KEY_LENGTH)
    creature_from = seat_field(required=False, help_text="Whose pool, under the shortage rule.")
    other_from = seat_field(required=False)
    owner = owner_field(help_text="Whose the cards on the table at this seat are, from now on.")


class DraftCorrectionSerializer(VersionSerializer):
    card = serializers.CharField(max_length=MAX_KEY_LENGTH, help_text="Its key, as it stands.")
    pick = id_field(required=False, help_text="The pick that it is in.")
    pack = id_field(required=False, help_text="Its pack: needed without a `pick`, or for twins.")
    whose = owner_field(help_text="Its owner as it stands, to tell twins in one pack apart.")
    really = serializers.CharField(max_length=MAX_KEY_LENGTH, required=False)
    owner = owner_field()
    instead = serializers.CharField(
        max_length=MAX_KEY_LENGTH,
        required=False,
        help_text="A card of a pool that takes its place in the deck.",
    )
    instead_from = seat_field(required=False)
    in_binder = serializers.BooleanField(default=True, help_text="Correct the logged pack too.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"pick", "pack"}:
            raise serializers.ValidationError("Say which pick or pack the card is in.")
        return attrs


class OwnerNameSerializer(serializers.Serializer):
    owner = serializers.CharField(max_length=MAX_OWNER_LENGTH)
    name = serializers.CharField(max_length=MAX_OWNER_LENGTH)


class DraftPackListSerializer(serializers.Serializer):
    list = serializers.CharField(help_text="The pack's cards, as card-list text.")
    answers = answers_field()
    in_binder = serializers.BooleanField(default=False, help_text="Correct the logged pack too.")
    owner = owner_field()


class NewDraftPackSerializer(VersionSerializer):
    """A real pack, by its `list` or by the id of a `pack` that you logged before."""

    seat = seat_field()
    list = serializers.CharField(required=False)
    answers = answers_field()
    binder = id_field(required=False, help_text="Logs the `list` into this binder too.")
    pack = id_field(required=False)
    owner = owner_field()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("list" in attrs) == ("pack" in attrs):
            raise serializers.ValidationError("Send either a list or a pack.")
        return attrs


class DealSerializer(serializers.Serializer):
    binder = id_field(required=False, help_text="Leave it out to deal the Starter Set.")
