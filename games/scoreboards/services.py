"""Starting a scoreboard, and taking its steps."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import QuerySet

from collection.cards.cardmap import by_number
from collection.cardsets.services import keep_cards
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.luck import site_random
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.kinds import Standing
from cubecreatures.tables.models import LETTERS, MIN_SEATS, Status, Table
from cubecreatures.tables.results import forget_results, record_results
from cubecreatures.tables.seating import (
    INVITE,
    ME,
    SeatPlan,
    accept_invitation,
    open_table,
    same_seats,
)
from cubecreatures.tables.turns import (
    check_not_over,
    check_version,
    locked,
    save_change,
    tell_pages,
)
from drafts.models import Draft
from games import engine
from games.scoreboards.models import Scoreboard, StepRow
from games.services.offers import DeckChoice, ways_for
from games.services.starting import shuffled

MAX_STEPS = 5000
MAX_STEP_LENGTH = 100
UNDO = "undo"


def scoreboards_of(user: Visitor) -> QuerySet[Scoreboard]:
    scoreboards: QuerySet[Scoreboard] = Scoreboard.objects.of(user).prefetch_related("seats")
    return scoreboards


@transaction.atomic
def start(
    host: User,
    seats: Sequence[SeatPlan],
    mode: str,
    deck: DeckChoice,
    winner: str = "",
    origin: Table | None = None,
) -> Scoreboard:
    """It begins at once, even with an invitation out. With a `winner` it is a result alone.
    An `origin` must be locked."""
    catalogue = current_catalogue()
    ruleset = shuffled({}, mode, len(seats)).ruleset
    scoreboard = Scoreboard(
        status=Status.PLAYING,
        mode=ruleset.mode,
        card_set_id=keep_cards(catalogue.values()),
        deck=sorted(by_number(deck.cards)),
        deck_name=deck.name,
        origin=origin,
        snapshot=engine.Cardboard.begin(ruleset, catalogue).saved,
    )
    open_table(scoreboard, host, seats)
    if origin:
        tell_pages(origin)
    if winner:
        return take_step(scoreboard.pk, host, scoreboard.version, f"win {winner}")
    return scoreboard


def from_draft(draft_id: int, user: User, mode: str) -> Scoreboard:
    """A bot can't hold cards, so the people play without it. Visitors make up the numbers."""
    with locked(Draft, draft_id, user) as draft:
        if draft.status != Status.FINISHED:
            raise Refusal("This draft has no finished deck to play with.", "not_finished")
        seats = [plan for plan in same_seats(draft) if plan.player == ME]
        fits = mode in [way.mode for way in ways_for(max(len(seats), MIN_SEATS))]
        least = MIN_SEATS if fits else len(draft.seats.all())
        seats += [SeatPlan(ME, face=letter) for letter in LETTERS[len(seats) : least]]
        if draft.scoreboards.exists():
            seats = _inviting_others(seats, user)
        deck = DeckChoice("Draft deck", draft.centre)
        return _join(draft, user) or start(user, seats, mode, deck, origin=draft)


def play_again(scoreboard_id: int, user: User) -> Scoreboard:
    with locked(Scoreboard, scoreboard_id, user) as last:
        if not last.is_over:
            raise Refusal("Finish this game first, then play again.", "not_over")
        seats = _inviting_others(same_seats(last), user)
        deck = DeckChoice(last.deck_name, dict.fromkeys(last.deck, 1))
        return _join(last, user) or start(user, seats, last.mode, deck, origin=last)


def _inviting_others(seats: Iterable[SeatPlan], user: User) -> list[SeatPlan]:
    """Nobody may fill another household's record with game after game."""
    return [
        plan if plan.user_id in (None, user.pk) else SeatPlan(INVITE, plan.name, face=plan.face)
        for plan in seats
    ]


def _join(origin: Table, user: User) -> Scoreboard | None:
    """The scoreboard that someone at this table has begun already, if it has room for the user."""
    begun = origin.scoreboards.filter(status=Status.PLAYING).order_by("pk").last()
    if begun is None:
        return None
    names = {seat.name: seat.profile_id for seat in origin.household_seats(user)}
    for seat in begun.seats.filter(name__in=names, user=None).exclude(invitation=None):
        accept_invitation(seat.invitation, user, seat.name, names[seat.name], own_device=False)
    return scoreboards_of(user).filter(pk=begun.pk).first()


def take_step(scoreboard_id: int, user: Visitor, version: int, text: str) -> Scoreboard:
    """Repeating the step that was taken at that version, from any device, changes nothing."""
    step = " ".join(text.split())
    with locked(Scoreboard, scoreboard_id, user) as scoreboard:
        rows = scoreboard.rows
        if 0 <= version < scoreboard.version and rows.filter(version=version + 1, step=step):
            return scoreboard
        check_version(scoreboard, version)
        if scoreboard.status == Status.ABANDONED:
            check_not_over(scoreboard)
        row = _undo(scoreboard) if step == UNDO else _apply(scoreboard, step)
        row.scoreboard, row.version = scoreboard, scoreboard.version + 1
        row.save()
        if scoreboard.status == Status.FINISHED:
            forget_results(scoreboard)
        scoreboard.status = Status.FINISHED if scoreboard.winner else Status.PLAYING
        scoreboard.snapshot = scoreboard.cardboard.saved
        save_change(scoreboard)
        return scoreboard


def _apply(scoreboard: Scoreboard, step: str) -> StepRow:
    if scoreboard.steps >= MAX_STEPS:
        raise Refusal(
            f"A scoreboard takes {MAX_STEPS:,} steps, and this one is full. Start another.",
            "too_many_steps",
        )
    luck = engine.SeededLuck(site_random("scoreboard", scoreboard.pk, scoreboard.version))
    try:
        scoreboard.cardboard, events = scoreboard.cardboard.after(step, luck)
    except engine.MoveError as error:
        malformed = isinstance(error, engine.MalformedMove)
        raise Refusal(str(error), "malformed_step" if malformed else "illegal_step") from error
    scoreboard.steps += 1
    return StepRow(step=step, events=events, before=scoreboard.snapshot)


def _undo(scoreboard: Scoreboard) -> StepRow:
    last = standing_steps(scoreboard).last()
    if last is None or last.before is None:
        raise Refusal("There is nothing to undo.", "cannot_undo")
    scoreboard.cardboard = engine.Cardboard.from_json(last.before, scoreboard.catalogue)
    last.before = None
    last.save(update_fields=["before"])
    return StepRow(step=UNDO, events=last.events)


def standing_steps(scoreboard: Scoreboard) -> QuerySet[StepRow]:
    """Those that have not been taken back, oldest first."""
    return scoreboard.rows.filter(before__isnull=False)


def finished(scoreboard: Scoreboard) -> None:
    record_results(scoreboard, scoreboard.winner or "", {})


def standings(ids: list[int]) -> dict[int, Standing]:
    views = {one.pk: one.cardboard.view for one in Scoreboard.objects.filter(pk__in=ids)}
    return {
        pk: Standing(view["turn"], {one["seat"]: len(one["pile"]) for one in view["players"]})
        for pk, view in views.items()
    }
