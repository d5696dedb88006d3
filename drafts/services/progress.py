"""What follows any change: simulated packs open, the turn moves on, and the deck is saved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from collection.cards.boosters import open_pack
from collection.cards.cardmap import CardMap, number_of
from collection.cards.deckrules import MAX_CARDS
from collection.cardsets.services import cards_in, keep_cards
from collection.catalogue.services import current_catalogue
from collection.decks.models import Deck
from collection.decks.services import create_deck
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.luck import site_random
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import LETTERS, Seat, Status
from cubecreatures.tables.turns import locked, save_change
from drafts.models import Draft, Pack
from drafts.rules import Source
from drafts.services.owners import name_the_host, usual_owner

# Strange odds could go on for ever without a card of the half that is needed.
MAX_PACKS_AT_ONCE = 50
MAX_REAL_CARDS = 5 * MAX_CARDS


@contextmanager
def changing(draft: Draft) -> Iterator[None]:
    """Round a change to a locked draft's cards or size, which it then carries through and saves.
    A finished deck that is no longer full is picked for again."""
    if draft.status == Status.FINISHED:
        draft.deck_cards = draft.centre
    yield
    if sum(pack.size for pack in draft.opened if not pack.simulated) > MAX_REAL_CARDS:
        raise Refusal(f"A draft has room for {MAX_REAL_CARDS:,} real cards.", "too_many")
    if draft.status == Status.FINISHED and draft.position.is_complete:
        _update_decks(draft)
    elif draft.status in (Status.PLAYING, Status.FINISHED):
        draft.status = Status.PLAYING
        advance(draft)
    save_change(draft)


def freeze(draft: Draft, keys: Iterable[str]) -> None:
    """Keeps the stats of cards that are new to the draft. The keys must be of real cards."""
    if new := {number_of(key) for key in keys} - draft.cards.keys():
        catalogue, kept = current_catalogue(), cards_in(draft.card_set_id)
        draft.cards.update({number: catalogue[number] for number in new})
        if any(kept.get(number) != catalogue[number] for number in new):
            draft.card_set_id = keep_cards({**catalogue, **draft.cards}.values())


def enter(draft: Draft, seat: Seat, cards: CardMap, **details: Any) -> Pack:
    freeze(draft, cards)
    opened = draft.opened
    if not details.get("simulated"):
        details["holder"] = usual_owner(draft, seat)
        details["owner"] = details.get("owner") or details["holder"]
    pack = draft.packs.create(version=draft.version, seat=seat.letter, cards=cards, **details)
    opened.append(pack)
    return pack


def remove(draft: Draft, pack: Pack) -> None:
    draft.opened.remove(pack)
    pack.delete()


def open_simulated_packs(draft: Draft, seat: Seat, count: int = 1) -> None:
    catalogue = current_catalogue()
    luck = site_random("draft pack", draft.pk, len(draft.opened))
    for _ in range(count):
        enter(draft, seat, open_pack(catalogue, draft.pack_odds, luck), simulated=True)


def source_of(draft: Draft, seat: Seat) -> Source:
    return Source(draft.sources[seat.index])


def advance(draft: Draft) -> None:
    """Makes a locked draft ready for its next pick, or finishes it. The caller saves it."""
    name_the_host(draft)
    position = draft.position
    if position.is_complete:
        _finish(draft)
        return
    draft.decider = LETTERS[position.turn]
    seat = draft.seats.all()[position.turn]
    # A person looks through the pools on the table first, which a bot can't do.
    if source_of(draft, seat) is Source.SIMULATED and (seat.bot or not position.unseen_seats):
        for _ in range(MAX_PACKS_AT_ONCE):
            if not position.lacking:
                break
            open_simulated_packs(draft, seat)
            position = draft.position


def deck_of(draft: Draft, user: Visitor) -> Deck | None:
    if draft.status != Status.FINISHED or not isinstance(user, User):
        return None
    return draft.decks.filter(owner=user).first()


def check_has_deck(draft: Draft) -> None:
    if draft.is_untyped:
        raise Refusal(
            "No card of this draft was typed in, so its deck is only on your table.", "untyped"
        )


def save_deck_again(draft_id: int, user: User) -> Deck:
    """For someone who has deleted their copy."""
    with locked(Draft, draft_id, user) as draft:
        if draft.status != Status.FINISHED:
            raise Refusal("The deck is saved when the last pair is picked.", "not_finished")
        check_has_deck(draft)
        return deck_of(draft, user) or _save_deck(draft, user)


def _finish(draft: Draft) -> None:
    draft.status = Status.FINISHED
    if draft.is_untyped:
        return
    # Someone who picked and then gave up their seat took part too.
    people = {draft.host_id, *(seat.user_id for seat in draft.seats.all())}
    people.update(pick.user_id for pick in draft.log)
    people.difference_update(_update_decks(draft))
    for user in User.objects.filter(pk__in=[pk for pk in people if pk]):
        _save_deck(draft, user)


def _update_decks(draft: Draft) -> set[int]:
    """The copies that nobody has edited follow the draft. Returns who has a copy."""
    decks = list(draft.decks.select_for_update(of=["self"]).order_by("pk"))
    centre = draft.centre
    for deck in decks:
        if deck.cards == draft.deck_cards != centre:
            deck.cards = centre
            deck.save(update_fields=["cards", "changed"])
    return {deck.owner_id for deck in decks}


def _save_deck(draft: Draft, user: User) -> Deck:
    day = draft.created.astimezone(user.zone)
    name = f"Draft deck, {day.day} {day:%B %Y}"
    deck = create_deck(user, name, draft.centre, drafted=True)
    draft.decks.add(deck)
    return deck
