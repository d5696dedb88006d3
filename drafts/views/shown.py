"""A draft in the shapes that its templates show."""

from collections import Counter
from typing import Any, NamedTuple

from collection.cards.card import Card, CardType, Catalogue
from collection.cards.cardmap import CardMap, is_foil, number_of
from cubecreatures.accounts.models import Visitor
from cubecreatures.common.charts import Bar
from cubecreatures.tables.models import LETTERS, Seat
from drafts.advice import suggest
from drafts.forms import SOURCES
from drafts.models import Draft, Pick
from drafts.rules import Copy, Half, Position, Source, card_map, half_of
from drafts.services.packs import can_enter


class Stack(NamedTuple):
    """Copies of one card in one finish."""

    card: Card
    foil: bool
    copies: int = 1
    value: str = ""
    """What a tap on it sends."""
    lender: str = ""
    """Whose pool it is in, if not the picker's."""


class Player(NamedTuple):
    seat: Seat
    face: str
    source: Source
    source_label: str
    last_pair: list[Stack]
    packs: int
    dealt: bool
    pool: list[Stack]
    size: int
    can_enter: bool


class Added(NamedTuple):
    pick: Pick
    face: str
    pair: list[Stack]


def stacks(cards: CardMap, catalogue: Catalogue) -> list[Stack]:
    return [Stack(catalogue[number_of(key)], is_foil(key), n) for key, n in cards.items()]


def players(draft: Draft, position: Position, user: Visitor) -> list[Player]:
    last = {pick.seat: pick.pair.known for pick in draft.log}
    return [
        Player(
            seat,
            seat.face_url,
            source,
            SOURCES[source],
            [_stack(draft, position, copy, seat.index) for copy in last.get(seat.letter, ())],
            draft.packs_opened_at(seat.letter),
            any(pack.dealt for pack in draft.packs_at(seat.letter)),
            sorted(stacks(card_map(pool), position.cards), key=lambda s: not s.card.is_creature),
            len(pool),
            can_enter(draft, seat, user),
        )
        for seat, source, pool in zip(
            draft.seats.all(), position.sources, position.pools, strict=True
        )
    ]


def centre(draft: Draft, position: Position, people: list[Player]) -> dict[str, Any]:
    types = Counter(position.card(copy.key).type for copy in position.picked)
    added = []
    for pick in reversed(draft.log):
        seat = LETTERS.index(pick.seat)
        pair = [_stack(draft, position, copy, seat) for copy in pick.pair.known]
        added.append(Added(pick, people[seat].face, pair))
    mix = [Bar(f"{kind}s", types[kind], tone=kind, out_of=draft.pairs) for kind in CardType]
    return {"added": added, "mix": mix}


def picker(draft: Draft, position: Position) -> dict[str, Any]:
    """What the player whose turn it is chooses from."""
    on_table = position.turn in position.unseen_seats
    halves = []
    for half in Half:
        # Two owners' copies of a card in one pool are one thing to tap.
        counts = Counter(copy._replace(owner="") for copy in position.choices(half))
        run_out = position.has_run_out(half)
        halves.append(
            {
                "half": half,
                "stacks": [_stack(draft, position, c, position.turn, n) for c, n in counts.items()],
                "run_out": run_out,
                "typed": on_table or (run_out and bool(position.unseen_seats)),
            }
        )
    suggestion = suggest(position)
    pool = stacks(card_map(position.pools[position.turn]), position.cards)
    seats = list(draft.seats.all())
    return {
        "halves": halves,
        "on_table": on_table,
        "typed": any(half["typed"] for half in halves),
        "lenders": seats if on_table else [seats[seat] for seat in position.unseen_seats],
        "art_only": [stack for stack in pool if half_of(stack.card) is None],
        "reason": suggestion and suggestion.reason,
        "suggested": [_value(copy) for copy in suggestion.pair] if suggestion else [],
        "storage_key": f"draft-{draft.poll_token}-pick-{len(draft.log)}",
    }


def sealed_packs(
    draft: Draft, seat: Seat | None, cards: Catalogue
) -> list[tuple[int, list[Stack]]]:
    """The seat's simulated packs since its last pick, each with its best cards last."""
    if seat is None or seat.bot:
        return []
    since = max((pick.version for pick in draft.log if pick.seat == seat.letter), default=-1)
    return [
        (pack.pk, sorted(stacks(pack.cards, cards), key=lambda stack: stack.card.rarity.cubes))
        for pack in draft.packs_at(seat.letter)
        if pack.simulated and pack.version > since
    ]


def _stack(draft: Draft, position: Position, copy: Copy, picker: int, count: int = 1) -> Stack:
    lender = "" if copy.seat == picker else draft.seats.all()[copy.seat].name
    return Stack(position.card(copy.key), is_foil(copy.key), count, _value(copy), lender)


def _value(copy: Copy) -> str:
    return f"{copy.key}:{LETTERS[copy.seat]}"
