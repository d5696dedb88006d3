"""Finding and making decks. Changing them is in editing.py."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from collection.binders.profiles import binder_for
from collection.binders.services import binders_of
from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, key_of, starter_set, tidy
from collection.cards.deckrules import MAX_CARDS
from collection.decks.models import MAX_NAME_LENGTH, Deck
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal

UNTOUCHED_KEPT_FOR = timedelta(days=30)


def decks_of(user: Visitor) -> QuerySet[Deck]:
    """Latest first."""
    return _every_deck_of(user).filter(untouched=False)


def deck_of(user: Visitor, pk: int) -> Deck:
    return get_object_or_404(_every_deck_of(user), pk=pk)


def _every_deck_of(user: Visitor) -> QuerySet[Deck]:
    return Deck.objects.filter(owner=user) if isinstance(user, User) else Deck.objects.none()


def shared_deck(token: str) -> Deck:
    if not token.isprintable():
        raise Http404
    return get_object_or_404(Deck, share_token=token)


def visible_deck(user: Visitor, pk: int = 0, token: str = "") -> Deck:
    """One's own by its id, or anyone's by its link."""
    return shared_deck(token) if token else deck_of(user, pk)


def decks_using(user: Visitor, number: str) -> list[tuple[Deck, int]]:
    """Each deck that holds the card, with how many copies."""
    keys = key_of(number, False), key_of(number, True)
    held = ((deck, sum(deck.cards.get(key, 0) for key in keys)) for deck in decks_of(user))
    return [(deck, copies) for deck, copies in held if copies]


def create_deck(owner: User, name: str, cards: CardMap, drafted: bool = False) -> Deck:
    """A deck with no name is given one."""
    check_size(cards)
    name = checked_name(name.strip() or unused_deck_name(owner, "My deck"), "deck", MAX_NAME_LENGTH)
    binders = None if drafted else _builders_binders(owner)
    return Deck.objects.create(
        owner=owner, name=name, cards=tidy(cards), drafted=drafted, binders=binders
    )


def begin_deck(owner: User) -> Deck:
    """An empty deck, which joins the owner's decks with its first change."""
    forgotten = timezone.now() - UNTOUCHED_KEPT_FOR
    _every_deck_of(owner).filter(untouched=True, changed__lt=forgotten).delete()
    return Deck.objects.create(
        owner=owner,
        name=unused_deck_name(owner, "My deck"),
        untouched=True,
        binders=_builders_binders(owner),
    )


def _builders_binders(owner: User) -> list[int] | None:
    """The binder of whoever is at this device. A program is nobody, and gets every binder."""
    if owner.device is None or binders_of(owner).count() < 2:
        return None
    return [binder_for(owner.profile).pk]


def starter_deck(owner: User, catalogue: Catalogue, name: str = "") -> Deck:
    return create_deck(
        owner, name or unused_deck_name(owner, "My Starter Set"), starter_set(catalogue)
    )


def copy_deck(owner: User, deck: Deck, name: str = "") -> Deck:
    """The cards alone: not the binders, the link or the mark of being built."""
    return create_deck(owner, name or unused_deck_name(owner, deck.name), deck.cards)


def unused_deck_name(owner: User, wanted: str) -> str:
    return unused_name(wanted, set(decks_of(owner).values_list("name", flat=True)), MAX_NAME_LENGTH)


def check_size(cards: CardMap) -> None:
    if (total := sum(cards.values())) > MAX_CARDS:
        raise Refusal(
            f"A deck holds up to {MAX_CARDS} cards, and this would make {total:,}.", "too_big"
        )
