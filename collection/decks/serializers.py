from collections.abc import Iterator
from typing import Any

from rest_framework import serializers

from collection.binders.api.base import answers_field
from collection.cards.card import Catalogue
from collection.cards.deckrules import MAX_CARDS, judge_deck
from collection.decks.claims import Claims, claims_of
from collection.decks.models import MAX_NAME_LENGTH, Deck
from collection.decks.services import decks_of
from collection.decks.stock import Stock
from cubecreatures.accounts.models import User
from cubecreatures.common.api import CardMapField

STARTS = ("list", "file", "starter", "copy", "shared")


class NewDeckSerializer(serializers.Serializer):
    """Give one of `list`, `file`, `starter`, `copy` and `shared`, or none for an empty deck."""

    name = serializers.CharField(max_length=MAX_NAME_LENGTH, allow_blank=True, default="")
    list = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)
    file = serializers.FileField(required=False, help_text="A list, as a form upload.")
    answers = answers_field()
    starter = serializers.BooleanField(required=False, help_text="Start from the Starter Set.")
    copy = serializers.IntegerField(required=False, min_value=1, help_text="A deck of yours.")
    shared = serializers.CharField(required=False, help_text="The token of a share link.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if sum(bool(given.get(start)) for start in STARTS) > 1:
            raise serializers.ValidationError(f"Give only one of {', '.join(STARTS)}.")
        return given


class DeckDetailsSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)
    built = serializers.BooleanField(required=False, help_text="Sets its copies aside.")
    binders = serializers.ListField(
        child=serializers.IntegerField(),
        allow_null=True,
        required=False,
        help_text="The binders that it draws on. Null is all of yours.",
    )
    shared = serializers.BooleanField(required=False, help_text="False withdraws the link.")


class DeckEditSerializer(serializers.Serializer):
    cards = CardMapField(
        child=serializers.IntegerField(min_value=-MAX_CARDS, max_value=MAX_CARDS),
        help_text="Copies to add. A negative count takes them out.",
    )


class DeckFinishSerializer(serializers.Serializer):
    only_owned = serializers.BooleanField(default=True)


class SharedDeckSerializer(serializers.Serializer):
    name = serializers.CharField()
    cards = CardMapField()
    total = serializers.IntegerField()
    creatures = serializers.IntegerField()
    legal = serializers.BooleanField()
    problems = serializers.ListField(child=serializers.CharField())


class ListedDeckSerializer(SharedDeckSerializer):
    id = serializers.IntegerField()
    built = serializers.BooleanField()
    drafted = serializers.BooleanField()
    binders = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    share_token = serializers.CharField(allow_null=True)


class MissingCardSerializer(serializers.Serializer):
    number = serializers.CharField(source="card.number")
    not_owned = serializers.IntegerField()
    set_aside = serializers.IntegerField(help_text="Copies that other built decks hold.")


class DeckSerializer(ListedDeckSerializer):
    added = CardMapField(help_text="What finishing added, until a card is next changed by hand.")
    missing = MissingCardSerializer(many=True)


class DeckStrengthSerializer(serializers.Serializer):
    attack = serializers.IntegerField()
    health = serializers.IntegerField()
    copies = serializers.IntegerField()


class DeckFiguresSerializer(serializers.Serializer):
    types = serializers.DictField(child=serializers.IntegerField())
    rarities = serializers.DictField(child=serializers.IntegerField())
    effects = serializers.DictField(child=serializers.IntegerField())
    strengths = DeckStrengthSerializer(many=True)


class SampleHandSerializer(serializers.Serializer):
    hand = serializers.ListField(child=serializers.CharField())


def judged(deck: Deck, catalogue: Catalogue) -> dict[str, Any]:
    """More than any answer shows: each serializer takes its own fields."""
    verdict = judge_deck(deck.cards, catalogue)
    return vars(deck) | {
        "built": deck.built is not None,
        "total": verdict.total,
        "creatures": verdict.creatures,
        "legal": verdict.legal,
        "problems": verdict.problems,
    }


def deck_data(deck: Deck, catalogue: Catalogue) -> dict[str, Any]:
    return DeckSerializer(_in_full(deck, catalogue, claims_of(deck.owner_id))).data


def decks_data(user: User, catalogue: Catalogue) -> Iterator[tuple[Deck, dict[str, Any]]]:
    """Every deck with its `deck_data`, at a cost for each that doesn't grow with the others."""
    claims, serializer = claims_of(user.pk), DeckSerializer()
    for deck in decks_of(user):
        yield deck, serializer.to_representation(_in_full(deck, catalogue, claims))


def _in_full(deck: Deck, catalogue: Catalogue, claims: Claims) -> dict[str, Any]:
    return judged(deck, catalogue) | {"missing": Stock(deck, claims).missing(deck.cards, catalogue)}
