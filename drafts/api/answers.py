"""What the API says of a draft."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from cubecreatures.common.api import CardMapField
from cubecreatures.tables.models import LETTERS, Status
from cubecreatures.tables.serializers import TableSerializer
from drafts.advice import suggest
from drafts.api.inputs import SOURCES, OddsSerializer
from drafts.models import Draft
from drafts.rules import Copy, Half, card_map
from drafts.services import lobby, picks, progress


class DraftChoicesSerializer(serializers.Serializer):
    creature = serializers.ListField(child=serializers.CharField())
    other = serializers.ListField(child=serializers.CharField())


class PickedCardSerializer(serializers.Serializer):
    card = serializers.CharField(source="key", help_text="Empty in an `untyped` draft.")
    pool = serializers.SerializerMethodField(help_text="The seat whose pool it came from.")
    owner = serializers.CharField(help_text="Empty for a simulated card.")

    def get_pool(self, copy: Copy) -> str:
        return LETTERS[copy.seat]


class PickSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    seat = serializers.CharField()
    name = serializers.CharField()
    creature = PickedCardSerializer(source="pair.creature")
    other = PickedCardSerializer(source="pair.other")


class DraftPackSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    seat = serializers.CharField()
    cards = CardMapField()
    simulated = serializers.BooleanField()
    owner = serializers.CharField()
    other_owners = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="A key and an owner for each card that is someone else's.",
    )


class DraftSuggestionSerializer(serializers.Serializer):
    creature = serializers.CharField(source="pair.creature.key")
    other = serializers.CharField(source="pair.other.key")
    reason = serializers.CharField()


class DraftSummarySerializer(TableSerializer):
    class Meta(TableSerializer.Meta):
        model = Draft
        fields = read_only_fields = [*TableSerializer.Meta.fields, "pairs", "packs_each", "first"]


class DraftSerializer(DraftSummarySerializer):
    """Reads a Seen."""

    odds = OddsSerializer()
    sources = serializers.ListField(child=serializers.ChoiceField(SOURCES))
    warning = serializers.CharField(allow_null=True, help_text="That the pools are too small.")
    turn = serializers.CharField(allow_null=True)
    pools = serializers.ListField(child=CardMapField())
    centre = CardMapField()
    choices = DraftChoicesSerializer()
    needs_pack = serializers.BooleanField(help_text="No known pool has what the next pick needs.")
    suggestion = DraftSuggestionSerializer(allow_null=True)
    packs = DraftPackSerializer(many=True, source="opened")
    picks = PickSerializer(many=True, source="log")
    can_take_back = serializers.IntegerField(allow_null=True, help_text="The id of a pick.")
    sort_back = serializers.DictField(child=CardMapField(), help_text="Real cards, by owner.")
    deck = serializers.IntegerField(allow_null=True)

    class Meta(DraftSummarySerializer.Meta):
        fields = [
            *DraftSummarySerializer.Meta.fields,
            *("odds", "sources", "warning", "turn", "pools", "centre", "choices", "needs_pack"),
            *("suggestion", "packs", "picks", "can_take_back", "sort_back", "deck"),
        ]


class Seen:
    """A draft, with what is worked out for the person who asks."""

    def __init__(self, draft: Draft, request: Request) -> None:
        position, yours = draft.position, picks.can_pick(draft, request.user)
        deck, undoable = progress.deck_of(draft, request.user), picks.undoable(draft, request.user)
        self.draft = draft
        self.warning = lobby.warning(draft) or None
        self.turn = draft.decider or None
        self.pools = [card_map(pool) for pool in position.pools]
        self.centre = position.centre
        self.choices = {h: list(card_map(position.choices(h))) if yours else [] for h in Half}
        self.needs_pack = draft.status == Status.PLAYING and bool(position.lacking)
        self.suggestion = suggest(position) if yours else None
        self.can_take_back = undoable and undoable.pk
        self.sort_back = position.sort_back()
        self.deck = deck and deck.pk

    def __getattr__(self, name: str) -> Any:
        return getattr(self.draft, name)
