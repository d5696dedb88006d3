"""Changing a deck. Each change is made to the deck as it stands under its lock, never to a
page's copy of it, so edits from two tabs are both kept. Each gives back what it did, in words."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from collection.binders.services import binders_of
from collection.cards.card import FOIL, Card, Catalogue
from collection.cards.cardmap import CardMap, by_number, is_printed, key_of, plainest_key, tidy
from collection.cards.deckrules import counted
from collection.cards.finishing import CannotFinish, Short, finish_deck
from collection.decks.models import MAX_NAME_LENGTH, Deck
from collection.decks.services import check_size
from collection.decks.stock import stock_for
from cubecreatures.common.luck import site_random
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Refusal

UNDO_STEPS = 200


def edit_cards(deck: Deck, delta: CardMap, catalogue: Catalogue) -> str:
    """`delta` is a card map whose negative counts take cards out."""
    with _locked(deck):
        cards = Counter(deck.cards)
        for key, count in delta.items():
            if not (key in cards or is_printed(key, catalogue)):
                raise Refusal(f"There is no card {key[:40]!r}.", "unknown_card")
            if cards[key] + count < 0:
                raise Refusal(f"This deck has only {cards[key]} of {key}.", "not_in_deck")
            cards[key] += count
        return _save_cards(deck, f"Changed {counted(sum(map(abs, delta.values())), 'card')}", cards)


def add_copy(deck: Deck, card: Card) -> str:
    with _locked(deck):
        cards = Counter(deck.cards)
        cards[_next_key(card, cards, stock_for(deck).free_keys)] += 1
        return _save_cards(deck, f"Added {card.name}", cards)


def remove_copy(deck: Deck, card: Card) -> str:
    with _locked(deck):
        cards = Counter(deck.cards)
        if not (key := _last_key(card, cards, stock_for(deck).free_keys)):
            return f"No {card.name} is left in this deck"
        cards[key] -= 1
        return _save_cards(deck, f"Took out {card.name}", cards)


def swap_copy(deck: Deck, out: Card, into: Card) -> str:
    """One copy for another, as one step to undo."""
    with _locked(deck):
        cards, free = Counter(deck.cards), stock_for(deck).free_keys
        if not (key := _last_key(out, cards, free)):
            raise Refusal(f"No {out.name} is left in this deck.", "not_in_deck")
        cards[key] -= 1
        cards[_next_key(into, cards, free)] += 1
        return _save_cards(deck, f"Swapped {out.name} for {into.name}", cards)


def finish(deck: Deck, catalogue: Catalogue, only_owned: bool) -> str:
    """Finishing again swaps what was added last time for another offer."""
    with _locked(deck):
        chosen, last = Counter(deck.cards) - Counter(deck.swappable), by_number(deck.swappable)
        stock = stock_for(deck)
        free = stock.free if only_owned else None
        luck = site_random("finish", deck.pk, deck.added)
        try:
            numbers = finish_deck(by_number(chosen), catalogue, free, luck, unlike=last)
        except Short as short:
            lacking = {"creatures": short.creatures, "others": short.others}
            raise Refusal(str(short), "short", **lacking) from short
        except CannotFinish as error:
            raise Refusal(str(error), "cannot_finish") from error
        if numbers == last:
            return "Your cards finish it no other way" if last else "This deck is finished already"
        cards = chosen.copy()
        for number in numbers.elements():
            cards[_next_key(catalogue[number], cards, stock.free_keys)] += 1
        said = f"Added {counted(numbers.total(), 'card')}"
        added = tidy(cards - chosen)
        return _save(deck, said, cards=tidy(cards), added=added, any_cards=not only_owned)


def describe(deck: Deck, **details: Any) -> str:
    """Sets any of `name`, `built` (true or false) and `binders` (ids, or None for all)."""
    with _locked(deck):
        said = []
        if "name" in details:
            details["name"] = checked_name(details["name"], "deck", MAX_NAME_LENGTH)
            said.append("changed the name")
        if "built" in details:
            said.append("set its cards aside" if details["built"] else "put its cards back")
            details["built"] = (deck.built or timezone.now()) if details["built"] else None
        if "binders" in details:
            if details["binders"] is not None:
                details["binders"] = sorted(set(details["binders"]))
                if set(details["binders"]) - {binder.pk for binder in binders_of(deck.owner)}:
                    raise Refusal("One of those binders isn't yours, or is gone.", "bad_binder")
            said.append("changed its binders")
        return _save(deck, " and ".join(said).capitalize(), **details)


def retype_name(deck: Deck, name: str) -> str:
    """A name is saved while it is typed, and is undone in one step."""
    with _locked(deck):
        last = deck.changes.first()
        said = describe(deck, name=name)
        if last and last.before.keys() == {"name"}:
            deck.changes.filter(pk__gt=last.pk).delete()
        return said


def draw_on(deck: Deck, binder_id: int, wanted: bool) -> str:
    """Ticks one binder, or unticks it. With every one ticked, later binders are used too."""
    with _locked(deck):
        every = [binder.pk for binder in binders_of(deck.owner)]
        chosen = {pk for pk in every if deck.draws_on(pk)} - {binder_id}
        chosen |= {binder_id} if wanted else set()
        return describe(deck, binders=None if chosen == set(every) else chosen)


def undo(deck: Deck) -> str:
    with _locked(deck):
        change = deck.changes.first()
        if change is None:
            raise Refusal("There is nothing to undo.", "nothing_to_undo")
        Deck.objects.filter(pk=deck.pk).update(**change.before, changed=timezone.now())
        change.delete()
        deck.refresh_from_db()
        return f"Undone: {change.said}"


def set_shared(deck: Deck, shared: bool) -> None:
    with _locked(deck):
        deck.set_shared(shared)
        Deck.objects.filter(pk=deck.pk).update(untouched=False)


def delete(deck: Deck) -> None:
    """Under the lock, so that no edit adds a step to undo while the others are being deleted."""
    with _locked(deck):
        deck.delete()


@contextmanager
def _locked(deck: Deck) -> Iterator[None]:
    with transaction.atomic():
        try:
            deck.refresh_from_db(from_queryset=Deck.objects.select_for_update())
        except Deck.DoesNotExist as error:
            raise Http404 from error
        yield


def _next_key(card: Card, cards: Counter[str], free: CardMap) -> str:
    """The plain finish, unless the only copy that is still free is a foil."""
    plain, foil = plainest_key(card), key_of(card.number, FOIL in card.finishes)
    return next((key for key in (plain, foil) if free.get(key, 0) > cards[key]), plain)


def _last_key(card: Card, cards: Counter[str], free: CardMap) -> str | None:
    """The finish that is furthest beyond what is free goes first."""
    keys = [key for foil in (True, False) if cards[key := key_of(card.number, foil)]]
    return max(keys, key=lambda key: cards[key] - free.get(key, 0), default=None)


def _save_cards(deck: Deck, said: str, cards: CardMap) -> str:
    """A change by hand makes every card in the deck a chosen one."""
    check_size(cards)
    return said if tidy(cards) == deck.cards else _save(deck, said, cards=tidy(cards), added={})


def _save(deck: Deck, said: str, **values: Any) -> str:
    if before := {name: old for name in values if (old := getattr(deck, name)) != values[name]}:
        deck.changes.create(said=said, before=json.loads(json.dumps(before, default=str)))
        deck.changes.filter(pk__in=deck.changes.values("pk")[UNDO_STEPS:]).delete()
        for name in before:
            setattr(deck, name, values[name])
        deck.untouched = False
        deck.save(update_fields=[*before, "untouched", "changed"])
    return said
