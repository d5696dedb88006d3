"""Games as the API reads and writes them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import LETTERS, Seat
from cubecreatures.tables.serializers import TableSerializer, seats_field
from games.engine import DRAW, CreatureView, PlayerView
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
    rivals = serializers.DictField(
        child=serializers.CharField(),
        required=False,
        help_text="By the letter of a bot's seat, the id of a met rival who takes its place.",
    )
    open_hands = serializers.BooleanField(default=False)


class GameVersionSerializer(serializers.Serializer):
    version = serializers.IntegerField()


class MoveSerializer(GameVersionSerializer):
    move = serializers.CharField()


class HintSerializer(MoveSerializer):
    reason = serializers.CharField()


class LogSerializer(serializers.Serializer):
    events = serializers.ListField(child=serializers.DictField())


class WordsField(serializers.ListField):
    """Cards or moves, which are text already."""

    child = serializers.CharField()

    def to_representation(self, data: Any) -> list[str]:
        return list(data)


class PartOfView(serializers.Serializer):
    # A view is JSON already, and taking each value through its field is slow.
    def to_representation(self, seen: Any) -> dict[str, Any]:
        return {name: seen[name] for name in self._declared_fields}


class CreatureSerializer(PartOfView):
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


class PlayerSerializer(PartOfView):
    seat = serializers.CharField()
    field = serializers.ListField(child=SpotField(allow_null=True))
    pile = WordsField()
    hand_size = serializers.IntegerField()
    hand = WordsField(allow_null=True)

    def to_representation(self, seen: Any) -> dict[str, Any]:
        field = self.fields["field"].to_representation(seen["field"])
        return super().to_representation(seen) | {"field": field}


class GameSummarySerializer(TableSerializer):
    winner = serializers.SerializerMethodField(help_text=f"Null, a seat, or `{DRAW}`.")
    first_game = serializers.BooleanField(read_only=True)
    origin = serializers.IntegerField(
        source="origin_id",
        read_only=True,
        allow_null=True,
        help_text="The game that this is a rematch of, or the draft whose deck it plays.",
    )

    class Meta:
        model = Game
        fields = read_only_fields = [
            *TableSerializer.Meta.fields,
            *("deck_name", "mode", "first_game", "open_hands", "winner", "purpose", "origin"),
            "challenge",
        ]

    def get_winner(self, game: Game) -> str | None:
        return game.winner or None


class GameSerializer(GameSummarySerializer):
    """A game as the `seat` in its context sees it."""

    you = serializers.ChoiceField(list(LETTERS), allow_null=True)
    turn = serializers.ChoiceField(list(LETTERS), allow_null=True)
    moves = WordsField()
    can_undo = serializers.BooleanField()
    deck_size = serializers.IntegerField()
    discard = WordsField()
    players = PlayerSerializer(many=True)
    goals = serializers.DictField(
        source="ruleset.goals",
        child=serializers.IntegerField(),
        help_text="By side, how big a Victory Pile wins. A team's side is its first seat.",
    )

    class Meta(GameSummarySerializer.Meta):
        fields = [
            *GameSummarySerializer.Meta.fields,
            *("you", "turn", "moves", "can_undo", "deck_size", "discard", "players", "goals"),
        ]

    def to_representation(self, game: Game) -> dict[str, Any]:
        seen = _Seen(game, self.context["request"].user, self.context["seat"])
        return super().to_representation(seen)


class _Seen:
    """A game's own fields, and what one seat sees of it now."""

    def __init__(self, game: Game, user: Visitor, seat: Seat | None) -> None:
        self.game, self.you = game, seat.letter if seat else None
        view = view_for(game, self.you)
        deciding = self.you == game.decider and game.waits_for(user)
        self.moves = view["moves"] if view and deciding else []
        self.can_undo = deciding and can_undo(game, user)
        self.turn = view["turn"] if view else None
        self.deck_size = view["deck_size"] if view else 0
        self.discard = view["discard"] if view else []
        self.players = view["players"] if view else _before_the_deal(game, self.you)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.game, name)


def _before_the_deal(game: Game, you: str | None) -> list[PlayerView]:
    return [
        {
            "seat": seat,
            "side": game.side_of(seat),
            "field": [None] * 3,
            "pile": [],
            "hand_size": 0,
            "hand": [] if seat == you else None,
        }
        for seat in game.ruleset.seats
    ]
