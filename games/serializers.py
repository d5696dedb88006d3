"""Games as the API reads and writes them."""

from types import SimpleNamespace
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import LETTERS, Seat
from cubecreatures.tables.serializers import TableSerializer, seats_field
from games.engine import DRAW, CreatureView
from games.models import Game, Mode
from games.services import can_undo, view_for


class WaySerializer(serializers.Serializer):
    mode = serializers.ChoiceField(
        Mode.values,
        default=Mode.STANDARD.value,
        error_messages={"invalid_choice": f"A mode is one of: {', '.join(Mode.values)}."},
    )
    first_game = serializers.BooleanField(default=False)


class DeckAndWaySerializer(WaySerializer):
    deck = serializers.IntegerField(
        default=None, allow_null=True, help_text="One of your decks. By default, the Starter Set."
    )
    shared = serializers.CharField(
        max_length=32,
        required=False,
        help_text="In place of `deck`: the last part of a shared deck's link.",
    )

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if data["deck"] is not None and "shared" in data:
            raise serializers.ValidationError("Give `deck` or `shared`, not both.")
        return data


class NewGameSerializer(DeckAndWaySerializer):
    seats = seats_field()
    open_hands = serializers.BooleanField(default=False)


class GameVersionSerializer(serializers.Serializer):
    version = serializers.IntegerField()


class MoveSerializer(GameVersionSerializer):
    move = serializers.CharField()


class HintSerializer(MoveSerializer):
    reason = serializers.CharField()


class LogSerializer(serializers.Serializer):
    events = serializers.ListField(child=serializers.DictField())


def _cards(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class CreatureSerializer(serializers.Serializer):
    card = serializers.CharField()
    attack = serializers.IntegerField()
    health = serializers.IntegerField()
    weapon = serializers.CharField(allow_null=True)
    armor = serializers.CharField(allow_null=True)
    power_used = serializers.BooleanField()


@extend_schema_field(CreatureSerializer)
class SpotField(serializers.Field):
    """A field of its own, since the schema forgets that a list's serializer may be null."""

    creature = CreatureSerializer()

    def to_representation(self, value: CreatureView) -> dict[str, Any]:
        return self.creature.to_representation(value)


class PlayerSerializer(serializers.Serializer):
    seat = serializers.CharField()
    field = serializers.ListField(child=SpotField(allow_null=True))
    pile = _cards()
    hand_size = serializers.IntegerField()
    hand = _cards(allow_null=True)


class GameSummarySerializer(TableSerializer):
    winner = serializers.SerializerMethodField(help_text=f"Null, a seat, or `{DRAW}`.")

    class Meta:
        model = Game
        fields = read_only_fields = [
            *TableSerializer.Meta.fields,
            *("deck_name", "mode", "first_game", "open_hands", "winner"),
        ]

    def get_winner(self, game: Game) -> str | None:
        return game.winner or None


class GameSerializer(GameSummarySerializer):
    """A game as the `seat` in its context sees it."""

    you = serializers.ChoiceField(list(LETTERS), allow_null=True)
    turn = serializers.ChoiceField(list(LETTERS), allow_null=True)
    moves = serializers.ListField(child=serializers.CharField())
    can_undo = serializers.BooleanField()
    deck_size = serializers.IntegerField()
    discard = _cards()
    players = PlayerSerializer(many=True)

    class Meta(GameSummarySerializer.Meta):
        fields = [
            *GameSummarySerializer.Meta.fields,
            *("you", "turn", "moves", "can_undo", "deck_size", "discard", "players"),
        ]

    def to_representation(self, game: Game) -> dict[str, Any]:
        stored = {name: getattr(game, name) for name in GameSummarySerializer.Meta.fields}
        seen = _seen(game, self.context["request"].user, self.context["seat"])
        return super().to_representation(SimpleNamespace(**seen | stored))


def _seen(game: Game, user: Visitor, seat: Seat | None) -> dict[str, Any]:
    you = seat.letter if seat else None
    seen = dict(view_for(game, you) or _before_the_deal(game, you))
    deciding = you == game.decider and game.waits_for(user)
    moves = seen["moves"] if deciding else []
    return seen | {"you": you, "moves": moves, "can_undo": deciding and can_undo(game, user)}


def _before_the_deal(game: Game, you: str | None) -> dict[str, Any]:
    players = [
        {
            "seat": seat.letter,
            "field": [None] * 3,
            "pile": [],
            "hand_size": 0,
            "hand": [] if seat.letter == you else None,
        }
        for seat in game.seats.all()
    ]
    return {"turn": None, "deck_size": 0, "discard": [], "players": players}
