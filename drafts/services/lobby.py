"""A draft's settings, and its start."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import mode

from django.db import transaction
from django.utils.text import get_text_list

from collection.cards.boosters import Odds, odds_problem
from collection.cards.deckrules import counted
from collection.cardsets.services import keep_cards
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import LETTERS, Bot, Status
from cubecreatures.tables.seating import SeatPlan, open_table
from cubecreatures.tables.turns import check_host, check_not_over, locked, save_change
from drafts import rules
from drafts.models import Draft
from drafts.rules import Half, Source
from drafts.services.owners import usual_owner
from drafts.services.progress import advance, changing, open_simulated_packs, source_of


@dataclass(frozen=True)
class Settings:
    """Whatever is None keeps its value, or in a new draft takes its default."""

    pairs: int | None = None
    equal_picks: bool = False
    packs_each: int | None = None
    first: str | None = None
    odds: Odds | None = None
    sources: Sequence[str] | None = None


@transaction.atomic
def create_draft(host: User, plans: Sequence[SeatPlan], settings: Settings) -> Draft:
    draft = Draft(
        pairs=rules.DEFAULT_PAIRS,
        packs_each=rules.DEFAULT_PACKS_EACH.get(len(plans), 1),
        odds=asdict(Odds()),
        sources=[Source.SIMULATED] * len(plans),
        card_set_id=keep_cards(current_catalogue().values()),
    )
    _apply(draft, settings, [plan.player in Bot.values for plan in plans])
    open_table(draft, host, plans)
    return draft


def change_settings(draft_id: int, user: User, settings: Settings) -> Draft:
    """Once picking has begun only the number of pairs can change, as when the packs run out.
    More pairs take a finished draft up again."""
    with locked(Draft, draft_id, user) as draft:
        check_host(draft, user)
        if draft.status in (Status.PLAYING, Status.FINISHED):
            with changing(draft):
                _resize(draft, settings)
            return draft
        check_not_over(draft)
        seats = draft.seats.all()
        _apply(draft, settings, [bool(seat.bot) for seat in seats])
        for seat in seats:
            if draft.packs_at(seat.letter) and source_of(draft, seat) is not Source.REAL:
                raise Refusal(f"Take {seat.name}'s real packs out first.", "has_packs")
        if not any(seat.is_open for seat in seats):
            seats_filled(draft)
        save_change(draft)
        return draft


def seats_filled(draft: Draft) -> None:
    """Only the host can tell when the last real pack is in, so such a draft waits for them."""
    if Source.REAL not in draft.sources:
        _begin(draft)


def seat_added(draft: Draft) -> None:
    """A latecomer has the last seat, with cards like the others'. The turn stays where it is."""
    seat, turn = list(draft.seats.all())[-1], draft.position.turn
    draft.sources = [*draft.sources, mode(draft.sources)]
    if draft.status == Status.WAITING:
        return
    draft.owners = [*draft.owners, usual_owner(draft, seat)]
    draft.give_turn_to(turn)
    if draft.status == Status.PLAYING:
        if source_of(draft, seat) is Source.SIMULATED:
            open_simulated_packs(draft, seat, draft.packs_each)
        advance(draft)


def start(draft_id: int, user: User) -> Draft:
    with locked(Draft, draft_id, user) as draft:
        check_host(draft, user)
        check_not_over(draft)
        if draft.status == Status.WAITING:
            if reason := why_waiting(draft):
                raise Refusal(reason, "not_ready")
            _begin(draft)
            save_change(draft)
        return draft


def why_waiting(draft: Draft) -> str:
    seats = draft.seats.all()
    if absent := [seat.name for seat in seats if seat.is_open]:
        return f"Waiting for {get_text_list(absent, 'and')} to join."
    real = [seat for seat in seats if source_of(draft, seat) is Source.REAL]
    if bare := [seat.name for seat in real if not draft.packs_at(seat.letter)]:
        return f"Waiting for cards for {get_text_list(bare, 'and')}."
    return ""


def warning(draft: Draft) -> str:
    """That the pools can't fill the deck, as far as can be known."""
    position = draft.position
    if draft.status != Status.WAITING or position.unseen_seats:
        return ""
    # A pool that is still to be opened counts for as many cards as its packs should have.
    closed = sum(not draft.packs_at(seat.letter) for seat in draft.seats.all())
    to_come = closed * draft.packs_each * draft.pack_odds.size
    short = {half: position.shortfall(half) for half in Half}
    if sum(short.values()) <= to_come:
        return ""
    counts = [counted(n, f"more {half.label}") for half, n in short.items() if n]
    needed = (
        f"at least {sum(short.values()) - to_come} more cards"
        if closed
        else get_text_list(counts, "and")
    )
    packs = "real packs" if position.is_all_real else "packs"
    return (
        f"These cards can't fill a deck of {draft.pairs} pairs: it needs {needed}. "
        f"More {packs} will have to be opened."
    )


def _apply(draft: Draft, settings: Settings, bots: Sequence[bool]) -> None:
    for name in ("pairs", "packs_each", "first", "sources"):
        if (value := getattr(settings, name)) is not None:
            setattr(draft, name, value)
    if settings.odds:
        draft.odds = asdict(settings.odds)
    if problem := rules.settings_problem(draft.pairs, draft.packs_each):
        raise Refusal(problem, "bad_settings")
    if settings.equal_picks and bots:
        draft.pairs = rules.equal_pairs(draft.pairs, len(bots), len(draft.log) if draft.pk else 0)
    if draft.first not in LETTERS[: len(bots) or 1]:
        raise Refusal("Nobody is in the seat that you chose to go first.", "bad_settings")
    if len(draft.sources) != len(bots):
        raise Refusal("Say where the cards come from once for each seat.", "bad_settings")
    if settings.sources and draft.is_untyped:
        _check_untyped(draft.sources, bots)
    if settings.sources and (Source.TABLE, True) in zip(draft.sources, bots, strict=True):
        raise Refusal(
            "A bot can't see cards on the table. Give it real packs that you type in, or "
            "pretend ones.",
            "bad_settings",
        )
    if settings.odds and (problem := odds_problem(settings.odds, current_catalogue())):
        raise Refusal(problem, "bad_odds")


def _check_untyped(sources: Sequence[str], bots: Sequence[bool]) -> None:
    if len(set(sources)) > 1:
        raise Refusal("“No typing at all” is for the whole table, or for nobody.", "bad_settings")
    if any(bots):
        raise Refusal(
            "A bot can't pick from cards that nobody types in. Take the bots out, or choose "
            "other cards.",
            "bad_settings",
        )


def _resize(draft: Draft, settings: Settings) -> None:
    if settings != Settings(settings.pairs, settings.equal_picks):
        raise Refusal("Picking has begun, so only the number of pairs can change.", "started")
    _apply(draft, settings, [False] * len(draft.sources))
    if draft.pairs < len(draft.log):
        raise Refusal(f"{len(draft.log)} pairs are in the deck already.", "bad_settings")


def _begin(draft: Draft) -> None:
    draft.status = Status.PLAYING
    draft.owners = [usual_owner(draft, seat) for seat in draft.seats.all()]
    for pack in draft.opened:
        if not pack.owner:
            pack.owner = pack.holder = draft.owners[LETTERS.index(pack.seat)]
            pack.save()
    for seat in draft.seats.all():
        if source_of(draft, seat) is Source.SIMULATED:
            open_simulated_packs(draft, seat, draft.packs_each)
    advance(draft)
