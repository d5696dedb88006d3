"""A draft in the shapes that its templates show."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from collection.cards.card import Card, CardType, Catalogue
from collection.cards.cardmap import CardMap, is_foil, number_of
from cubecreatures.accounts.models import Visitor
from cubecreatures.common.charts import Bar
from cubecreatures.tables.models import LETTERS, Bot, Seat
from drafts.advice import suggest
from drafts.forms import SOURCES
from drafts.models import Draft, Pick
from drafts.rules import Copy, Half, Position, Source, card_map, half_of
from drafts.services.owners import table_owners
from drafts.services.packs import can_enter


class Stack(NamedTuple):
    """Copies of one card in one finish."""

    card: Card
    foil: bool
    number: int = 1
    value: str = ""
    """What a tap on it sends."""
    lender: str = ""
    """Whose pool it is in, if not the picker's."""


class Player(NamedTuple):
    seat: Seat
    source: Source
    source_label: str
    last_pair: list[Stack]
    packs: int
    dealt: bool
    pool: list[Stack]
    size: int
    can_enter: bool
    is_you: bool
    """It is the only seat on this device."""

    @property
    def name(self) -> str:
        return "You" if self.is_you else self.seat.name

    @property
    def whose(self) -> str:
        return "Your" if self.is_you else f"{self.seat.name}'s"


class Added(NamedTuple):
    name: str
    face: str
    pair: list[Stack]


def stacks(cards: CardMap, catalogue: Catalogue) -> list[Stack]:
    return [Stack(catalogue[number_of(key)], is_foil(key), n) for key, n in cards.items()]


def stack_of(position: Position, copy: Copy) -> Stack:
    return Stack(position.card(copy.key), is_foil(copy.key), value=_value(copy))


def choices(draft: Draft, position: Position, copies: Iterable[Copy], picker: int) -> list[Stack]:
    # Two owners' copies of a card in one pool are one thing to tap.
    counts = Counter(copy._replace(owner="") for copy in copies)
    return [_stack(draft, position, copy, picker)._replace(number=n) for copy, n in counts.items()]


def players(draft: Draft, position: Position, user: Visitor) -> list[Player]:
    last = {pick.seat: pick.pair.known for pick in draft.log}
    return [
        Player(
            seat,
            source,
            SOURCES[source],
            [_stack(draft, position, copy, seat.index) for copy in last.get(seat.letter, ())],
            draft.packs_opened_at(seat.letter),
            any(pack.dealt for pack in draft.packs_at(seat.letter)),
            sorted(stacks(card_map(pool), position.cards), key=lambda s: not s.card.is_creature),
            len(pool),
            can_enter(draft, seat, user),
            draft.seats_of(user) == [seat],
        )
        for seat, source, pool in zip(
            draft.seats.all(), position.sources, position.pools, strict=True
        )
    ]


def centre(draft: Draft, position: Position, players: list[Player]) -> dict[str, Any]:
    types = Counter(position.card(copy.key).type for copy in position.picked)
    added = []
    for pick in reversed(draft.log):
        seat = LETTERS.index(pick.seat)
        pair = [_stack(draft, position, copy, seat) for copy in pick.pair.known]
        name = players[seat].name if pick.name == players[seat].seat.name else pick.name
        added.append(Added(name, pick.face or _former_face(draft, pick), pair))
    mix = [Bar(f"{kind}s", types[kind], tone=kind, out_of=draft.pairs) for kind in CardType]
    return {"added": added, "mix": mix}


def picker(draft: Draft, position: Position) -> dict[str, Any]:
    """What the player whose turn it is chooses from."""
    on_table = position.turn in position.unseen_seats
    halves = []
    for half in Half:
        run_out = position.has_run_out(half)
        halves.append(
            {
                "half": half,
                "stacks": choices(draft, position, position.choices(half), position.turn),
                "run_out": run_out,
                "typed": on_table or (run_out and bool(position.unseen_seats)),
            }
        )
    suggestion = suggest(position)
    pool = stacks(card_map(position.pools[position.turn]), position.cards)
    seats, unseen = list(draft.seats.all()), position.unseen_seats
    return {
        "halves": halves,
        "on_table": on_table,
        "typed": any(half["typed"] for half in halves),
        "lenders": [
            (seat, draft.owners[seat.index] if seat.index in unseen else seat.name)
            for seat in seats
            if on_table or seat.index in unseen
        ],
        "owners": table_owners(draft, seats[position.turn]) if on_table else [],
        "art_only": [stack for stack in pool if half_of(stack.card) is None],
        "reason": suggestion and suggestion.reason,
        "suggested": [_value(copy) for copy in suggestion.pair] if suggestion else [],
        "storage_key": f"draft-{draft.poll_token}-pick-{len(draft.log)}",
    }


def take_back_question(draft: Draft, pick: Pick, user: Visitor) -> str:
    """Nothing, for one's own pick of this round."""
    since = len(draft.log) - draft.log.index(pick) - 1
    if since >= len(draft.sources):
        return f"Undo {pick.name}'s last pair, and the {since} that bots have picked since?"
    if draft.is_over or pick.user_id != user.pk:
        return f"Undo {pick.name}'s last pair, so that they pick again?"
    return ""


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


def _stack(draft: Draft, position: Position, copy: Copy, picker: int) -> Stack:
    lender = "" if copy.seat == picker else copy.owner or draft.seats.all()[copy.seat].name
    return stack_of(position, copy)._replace(lender=lender)


def _former_face(draft: Draft, pick: Pick) -> str:
    seat = draft.seats.all()[LETTERS.index(pick.seat)]
    if pick.by_bot:
        return seat.bot or Bot.NORMAL
    return (seat.face if seat.name == pick.name else "") or pick.seat


def _value(copy: Copy) -> str:
    return f"{copy.key}:{LETTERS[copy.seat]}"
