"""Scoreboards as the API reads and writes them."""

from typing import Any

from rest_framework import serializers

from cubecreatures.tables.models import LETTERS
from cubecreatures.tables.serializers import TableSerializer, seats_field
from games.engine import DRAW, PlayerView
from games.scoreboards.models import Scoreboard
from games.scoreboards.services import MAX_STEP_LENGTH, standing_steps
from games.serializers import DeckAndWaySerializer, GameVersionSerializer, SpotField


class NewScoreboardSerializer(DeckAndWaySerializer):
    first_game = None  # type: ignore[assignment]
    seats = seats_field()
    winner = serializers.ChoiceField(
        [*LETTERS, DRAW], required=False, help_text="Records a result alone."
    )


class StepSerializer(GameVersionSerializer):
    step = serializers.CharField(max_length=MAX_STEP_LENGTH, help_text="See docs/engine.md.")


class ScorerSerializer(serializers.Serializer):
    seat = serializers.CharField()
    score = serializers.SerializerMethodField(help_text="Teammates both show their side's.")
    field = serializers.ListField(child=SpotField(allow_null=True))
    pile = serializers.ListField(child=serializers.CharField())

    def get_score(self, player: PlayerView) -> int:
        return len(player["pile"])


class ScoreboardSerializer(TableSerializer):
    turn = serializers.ChoiceField(list(LETTERS), source="cardboard.view.turn")
    winner = serializers.CharField(allow_null=True, help_text=f"Null, a seat, or `{DRAW}`.")
    players = ScorerSerializer(many=True, source="cardboard.view.players")
    goals = serializers.DictField(source="ruleset.goals", child=serializers.IntegerField())

    class Meta:
        model = Scoreboard
        fields = (
            *TableSerializer.Meta.fields,
            *("mode", "deck_name", "origin", "turn", "winner", "goals", "players"),
        )


def with_steps(scoreboard: Scoreboard, request: Any) -> dict[str, Any]:
    """For a person's download."""
    steps = standing_steps(scoreboard).values("step", "events")
    return ScoreboardSerializer(scoreboard, context={"request": request}).data | {"steps": [*steps]}
