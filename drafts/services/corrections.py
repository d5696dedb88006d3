"""Putting a real card or its owner right, at any time. A pair stays one card of each half, so
the deck stays legal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.http import Http404

from collection.binders import changes, ledger
from collection.binders.models import Pack as LoggedPack
from collection.cards.cardmap import CardMap, is_printed, tidy
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Conflict, Refusal
from cubecreatures.tables.models import LETTERS
from cubecreatures.tables.turns import check_version, locked
from drafts.models import MAX_OWNER_LENGTH, Draft, Pack, Pick
from drafts.rules import Copy, Half, Position, half_of
from drafts.services import owners
from drafts.services.progress import changing, freeze, remove

PRETEND = "A pretend card stays as it was opened."


class Place(NamedTuple):
    """Which card is meant: its key as it stands, in a pick or else in a pack."""

    card: str
    pick: int | None = None
    pack: int | None = None
    whose: str = ""
    """Tells twins in one pack apart."""


@dataclass(frozen=True)
class Correction:
    """Whatever is empty stays as it is."""

    really: str = ""
    owner: str = ""
    instead: str = ""
    """A card of a pool that takes its place in the deck, while it goes back to its own."""
    instead_from: str = ""
    in_binder: bool = True


class Found(NamedTuple):
    copy: Copy
    pick: Pick | None
    packs: list[Pack]
    """Those that it may have come from: none, if it was on the table."""
    stand_ins: list[Copy]
    """What could take its place in the deck."""


def find_card(draft: Draft, user: Visitor, place: Place) -> Found:
    """A real card that this person may correct."""
    position = draft.position
    packs = [pack for pack in draft.opened if place.pack in (None, pack.pk)]
    picks = [pick for pick in draft.log if place.pick in (None, pick.pk)]
    if place.pick is None:
        there = [copy for pack in packs for copy in pack.copies if pack.pk == place.pack]
    else:
        there = [copy for pick in picks for copy in pick.pair.known]
    copy = next((c for c in there if c.key == place.card and place.whose in ("", c.owner)), None)
    if copy is None:
        raise _moved_on(draft)
    packs = [pack for pack in packs if copy in pack.copies]
    if any(pack.simulated for pack in packs):
        raise Refusal(PRETEND, "not_real")
    if not packs and copy.seat not in position.unseen_seats:
        raise _moved_on(draft)
    owners.Rights(draft, user).check(copy.seat, copy.owner)
    if place.pick is None and copy in position.pools[copy.seat]:
        return Found(copy, None, packs, [])
    pick = next(pick for pick in reversed(picks) if copy in pick.pair)
    half = Half.CREATURE if copy == pick.pair.creature else Half.OTHER
    choices = position.choices_of(LETTERS.index(pick.seat), half) if packs else []
    return Found(copy, pick, packs, [other for other in choices if other[:2] != copy[:2]])


def correct_card(
    draft_id: int, user: User, place: Place, correction: Correction, version: int | None = None
) -> Draft:
    """A page sends no version, since the others go on picking while it is filled in."""
    with locked(Draft, draft_id, user) as draft, changing(draft):
        if version is not None:
            check_version(draft, version)
        found = find_card(draft, user, place)
        old, key = found.copy, correction.really or place.card
        if not is_printed(key, {**current_catalogue(), **draft.cards}):
            raise Refusal(f"There is no card “{key}”.", "unknown_card")
        freeze(draft, [key])
        position = draft.position
        new = Copy(key, old.seat, owners.typed_owner(draft, correction.owner) or old.owner)
        if new == old and not correction.instead:
            raise Refusal("Say what is wrong: the card, or whose it is.", "no_change")
        if correction.instead or found.pick:
            in_deck = _for_the_deck(position, found, new, correction)
            if found.pick:
                found.pick.put(old, in_deck)
            # With twins of two owners in a pool, it was the other twin that was picked.
            if key == old.key and in_deck == new and new in position.pools[old.seat]:
                return draft
        if found.packs and new != old:
            _retype(found.packs, old, new, correction.in_binder)
        return draft


def correctable_pack(draft: Draft, pack_id: int, user: Visitor) -> Pack:
    pack = next((pack for pack in draft.opened if pack.pk == pack_id), None)
    if pack is None:
        raise Http404
    if pack.simulated:
        raise Refusal(PRETEND, "not_real")
    owners.Rights(draft, user).check(LETTERS.index(pack.seat), pack.owner)
    return pack


def correct_pack(
    draft_id: int,
    user: User,
    pack_id: int,
    cards: CardMap,
    in_binder: bool = False,
    owner: str = "",
) -> Draft:
    """Says what the pack really held, and whose it is. With no cards, it takes the pack out."""
    with locked(Draft, draft_id, user) as draft, changing(draft):
        pack = correctable_pack(draft, pack_id, user)
        freeze(draft, cards)
        copies, swaps = _repacked(draft.position, pack, cards)
        if not copies:
            remove(draft, pack)
            return draft
        _hold(pack, copies, in_binder)
        _follow_in_deck(draft, swaps)
        if owner := owners.typed_owner(draft, owner):
            swaps = [(c, c._replace(owner=owner) if c.owner == pack.owner else c) for c in copies]
            pack.owner = owner
            pack.hold([new for _, new in swaps])
            _follow_in_deck(draft, swaps)
        return draft


def rename_owner(draft_id: int, user: User, owner: str, name: str) -> Draft:
    """All of an owner's cards take another name, which may be one that is on the list."""
    with locked(Draft, draft_id, user) as draft, changing(draft):
        seats = {copy.seat for copy in owners.real_copies(draft) if copy.owner == owner}
        if not seats:
            raise Refusal(f"No card here is {owner}'s.", "no_owner")
        for seat in seats:
            owners.Rights(draft, user).check(seat, owner)
        name = checked_name(name, "card owner", MAX_OWNER_LENGTH)
        is_respelt = name.casefold() == owner.casefold()
        owners.rename(draft, owner, name if is_respelt else owners.typed_owner(draft, name))
        return draft


def logged_as(pack: Pack) -> LoggedPack | None:
    """The same pack in the binder of whoever brought it to the draft."""
    logged = LoggedPack.objects.exclude(cards={})
    return logged.filter(pk=pack.logged_pack).first() if pack.logged_pack else None


def _moved_on(draft: Draft) -> Conflict:
    return Conflict(
        "That card has been fixed, or its pick undone. Look again.", "stale", version=draft.version
    )


def _for_the_deck(position: Position, found: Found, new: Copy, correction: Correction) -> Copy:
    if correction.instead:
        for copy in found.stand_ins:
            is_there = correction.instead_from in ("", LETTERS[copy.seat])
            if copy.key == correction.instead and is_there:
                return copy
        raise Refusal("That card isn't left to take its place. Look again.", "not_in_pool")
    card, half = position.card(new.key), half_of(position.card(found.copy.key))
    if half is None or half_of(card) is half:
        return new
    if found.stand_ins:
        advice = f"Choose which {half.label} goes in the deck instead."
    elif found.packs:
        advice = f"No pool has one left, so first add the {half.label} that will go in to a pack."
    else:
        advice = f"Take it out of the deck, and enter the {half.label} that goes in instead."
    raise Refusal(
        f"{card.name} can't be this pair's {half.label}, or the deck wouldn't be legal. {advice}",
        "wrong_kind",
    )


def _retype(packs: Sequence[Pack], old: Copy, new: Copy, in_binder: bool) -> None:
    if len(packs) > 1 and new.key != old.key and any(pack.logged_pack for pack in packs):
        raise Refusal("That card is in more than one pack. Say which is wrong.", "which_pack")
    copies = packs[-1].copies
    copies[copies.index(old)] = new
    _hold(packs[-1], copies, in_binder)


def _repacked(
    position: Position, pack: Pack, cards: CardMap
) -> tuple[list[Copy], list[tuple[Copy, Copy]]]:
    """The pack's copies once it holds these cards, and what each that leaves the deck becomes."""
    seat, held = LETTERS.index(pack.seat), Counter(pack.copies)
    surplus = Counter(pack.cards) - Counter(cards)
    added = list((Counter(cards) - Counter(pack.cards)).elements())
    in_pool = held & Counter(position.pools[seat])
    unpicked, picked = (_take(surplus, pile, pack.owner) for pile in (in_pool, held - in_pool))
    swaps = []
    for half in Half:
        olds = [copy for copy in picked if half_of(position.card(copy.key)) is half]
        keys = [key for key in added if half_of(position.card(key)) is half]
        is_like_for_like = len(keys) == len(olds) and len({old.owner for old in olds}) == 1
        if olds and not (is_like_for_like or (len(keys) >= len(olds) and len(set(keys)) == 1)):
            raise Refusal(
                f"{position.card(olds[0].key).name} ({olds[0].key}) is in the deck, and this "
                "doesn't say which card takes its place. Fix that card by itself first.",
                "picked",
            )
        for old, key in zip(olds, keys, strict=False):
            added.remove(key)
            swaps.append((old, old._replace(key=key)))
    owner = unpicked[0].owner if len(unpicked) == len(added) == 1 else pack.owner
    kept = (held - Counter(unpicked + picked)).elements()
    return [*kept, *(new for _, new in swaps), *(Copy(key, seat, owner) for key in added)], swaps


def _take(wanted: Counter[str], pile: Counter[Copy], owner: str) -> list[Copy]:
    """As many of the wanted keys as the pile has, this owner's first. Counts `wanted` down."""
    taken = []
    for copy in sorted(pile.elements(), key=lambda copy: copy.owner != owner):
        if wanted[copy.key]:
            wanted[copy.key] -= 1
            taken.append(copy)
    return taken


def _follow_in_deck(draft: Draft, swaps: Sequence[tuple[Copy, Copy]]) -> None:
    """A picked card that is in no pack any more becomes what it was corrected to."""
    position = draft.position
    missing = Counter(position.picked) - Counter(position.entered)
    for old, new in swaps:
        if missing[old]:
            missing[old] -= 1
            next(pick for pick in reversed(draft.log) if old in pick.pair).put(old, new)


def _hold(pack: Pack, copies: Sequence[Copy], in_binder: bool) -> None:
    """The logged pack gets the same change, unless it has had it there already."""
    before = Counter(pack.cards)
    pack.hold(copies)
    after = Counter(pack.cards)
    if not (in_binder and after != before and (logged := logged_as(pack))):
        return
    with ledger.locked(logged.binder):
        logged.refresh_from_db(fields=["cards"])
        cards, gone = Counter(logged.cards), before - after
        if cards == after or gone - cards:
            return
        try:
            changes.correct_pack(logged, tidy(cards - gone + (after - before)))
        except Refusal as refusal:
            # Its own words would show one household's binder to another.
            raise Refusal(
                "The binder that this pack is logged in can't follow, as the card has left it. "
                "Fix it without the binder.",
                "binder_differs",
            ) from refusal
