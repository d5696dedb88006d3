"""From a report back to its deck: what has changed since, swapping a card, and testing again."""

from collections import Counter
from enum import StrEnum

from django.db import transaction
from django.shortcuts import get_object_or_404

from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import by_number, plainest_key, starter_set
from collection.catalogue.services import current_catalogue
from collection.decks import editing
from collection.decks.models import Deck
from collection.decks.services import copy_deck, decks_of, starter_deck
from collection.decks.stock import stock_for
from cubecreatures.accounts.models import User
from cubecreatures.common.refusals import Conflict, Refusal
from games.lab import suggestions
from games.lab.findings import Report
from games.lab.models import Run, Status, edition, stats_of
from games.lab.services import lock, run_of, start_run


class Changed(StrEnum):
    DECK = "deck"
    CARDS = "cards"
    RULES = "rules"


def changed_since(run: Run, catalogue: Catalogue) -> list[Changed]:
    """Whatever would make the same test come out differently today."""
    tested = [card for experiment in run.experiments for card in experiment.catalogue.values()]
    changed = {
        Changed.DECK: run.deck and by_number(run.deck.cards) != Counter(run.experiment.deck),
        Changed.CARDS: any(stats_of(card) != stats_of(catalogue[card.number]) for card in tested)
        or by_number(starter_set(catalogue)) != Counter(run.starter.deck),
        Changed.RULES: any(experiment.edition != edition() for experiment in run.experiments),
    }
    return [what for what, so in changed.items() if so]


def swaps_for(run: Run, report: Report, catalogue: Catalogue) -> list[suggestions.Swap]:
    """None from a report that is out of date."""
    if changed_since(run, catalogue):
        return []
    free = stock_for(run.deck or Deck(owner_id=run.owner_id)).free
    return suggestions.swaps(report, catalogue, free - Counter(run.experiment.deck))


@transaction.atomic
def own_deck(user: User, pk: int) -> Deck:
    """The run's deck, locked. If that wasn't this person's, or has gone, a copy becomes it."""
    lock(user)
    run, catalogue = run_of(user, pk), current_catalogue()
    if run.deck is None:
        if run.is_starter:
            run.deck = starter_deck(user, catalogue)
        else:
            cards = {plainest_key(catalogue[n]): count for n, count in run.experiment.deck.items()}
            run.deck = copy_deck(user, Deck(name=run.deck_name, cards=cards))
        run.save(update_fields=["deck"])
    return get_object_or_404(decks_of(user).select_for_update(), pk=run.deck.pk)


@transaction.atomic
def swap(user: User, pk: int, take_out: str, put_in: str, built: bool = False) -> Run:
    """One copy for another, in the deck as it was tested, so a repeat changes nothing.
    `built` says that the person knows that there are real cards to swap too."""
    run, catalogue = run_of(user, pk), current_catalogue()
    if run.status != Status.FINISHED:
        raise Refusal("This test hasn't finished yet.", "not_finished")
    tested = Counter(run.experiment.deck)
    if take_out not in tested:
        raise Refusal("The card to take out isn't in the deck that was tested.", "not_in_deck")
    out = catalogue[take_out]
    into = _checked_replacement(out, catalogue.get(put_in))
    deck = own_deck(user, pk)
    now = by_number(deck.cards)
    if now != tested - Counter([take_out]) + Counter([put_in]):
        if now != tested:
            raise Conflict("This deck has changed since this report. Test it again first.", "stale")
        if deck.built and not built:
            raise Conflict(
                "This deck is built with real cards, which would need swapping too.", "built"
            )
        editing.swap_copy(deck, out, into)
    return run_of(user, pk)


def _checked_replacement(out: Card, into: Card | None) -> Card:
    if into is None:
        raise Refusal("The card to put in doesn't exist.", "unknown_card")
    if into == out or into.type is not out.type or not into.playable:
        raise Refusal(f"Swap {out.name} for another {out.type} that can be played.", "bad_swap")
    return into


def run_again(user: User, pk: int) -> Run:
    """The same question, about the deck, the cards and the rules as they are today."""
    run = run_of(user, pk)
    before = run.experiment
    cards = starter_set(current_catalogue()) if run.is_starter else before.deck
    setting = before.mode, before.players, before.first_game
    return start_run(user, run.deck.cards if run.deck else cards, run.name, *setting, run.deck_id)
