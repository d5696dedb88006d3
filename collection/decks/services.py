from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from collection.cards.cardmap import CardMap, tidy
from collection.decks.models import MAX_NAME_LENGTH, Deck
from cubecreatures.accounts.models import User

Visitor = User | AnonymousUser | None


def decks_of(user: Visitor) -> QuerySet[Deck]:
    """Latest first."""
    return Deck.objects.filter(owner=user) if isinstance(user, User) else Deck.objects.none()


def deck_of(user: Visitor, pk: int) -> Deck:
    return get_object_or_404(decks_of(user), pk=pk)


def shared_deck(token: str) -> Deck:
    return get_object_or_404(Deck, share_token=token)


def create_deck(owner: User, name: str, cards: CardMap, drafted: bool = False) -> Deck:
    return Deck.objects.create(
        owner=owner, name=name[:MAX_NAME_LENGTH], cards=tidy(cards), drafted=drafted
    )
