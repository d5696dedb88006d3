"""Playing a puzzle. The other side replies at once, and a turn that doesn't win is taken back."""

from itertools import takewhile

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone

from collection.cards.setfile import built_in_cards
from collection.cardsets.services import keep_cards
from cubecreatures.accounts.models import Profile, User, Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Bot, Seat
from cubecreatures.tables.turns import check_version, deciding_seat, locked, save_change
from games import engine
from games.bots.hints import Hint, advice
from games.bots.puzzles import IDEAS, YOU, shipped
from games.bots.solver import Solver, TooBig
from games.models import Game
from games.puzzles.models import KIND, Attempt, Effort
from games.services.moves import already_did, play_move
from games.services.storing import luck_of, record_deal, record_undo, save_rows, state_of

ATTEMPTS_KEPT = 5
# A roll that a puzzle doesn't show must never help.
UNSHOWN_ROLLS = ("miss",) * 24
HIDDEN = ("draw", "shuffle", "steal", "discard_hand")


@transaction.atomic
def start(profile: Profile, key: str) -> Attempt:
    """A shipped puzzle with the built-in cards, or a missed win with its game's."""
    cards, others = dict(built_in_cards()), [Seat(name=Bot.NORMAL.label, face=Bot.NORMAL)]
    if not (puzzle := shipped().get(key)):
        found = profile.missed_wins.filter(scenario__contains=key).select_related("seat")
        if not (missed := next((one for one in found if one.puzzle.id == key), None)):
            raise Http404
        puzzle, game = missed.puzzle, Game.objects.get(pk=missed.seat.table_id)
        cards |= game.catalogue
        seats, own = list(game.seats.all()), missed.seat.index
        others = [
            Seat(name=seat.name, face=seat.face or seat.bot)
            for seat in seats[own + 1 :] + seats[:own]
        ]
    setup = engine.Setup.from_position(puzzle.position)
    attempt = Attempt.objects.create(
        kind=KIND,
        effort=Effort.objects.get_or_create(profile=profile, puzzle=key)[0],
        scenario=puzzle.scenario,
        stored_setup=setup.to_json(),
        mode=setup.ruleset.mode,
        card_set_id=keep_cards(cards[number] for number in setup.deck(cards)),
        deck_name="a puzzle's cards",
    )
    seats = [Seat(name=profile.name, face=profile.face, profile=profile), *others]
    for letter, seat in zip(engine.SEATS, seats, strict=False):
        seat.table, seat.letter = attempt, letter
    Seat.objects.bulk_create(seats)
    record_deal(attempt, _first_state(attempt), [])
    save_change(attempt)
    for old in Attempt.objects.filter(effort__profile=profile).order_by("-pk")[ATTEMPTS_KEPT:]:
        old.delete()
    return attempt


def _first_state(attempt: Attempt) -> engine.Game:
    state = attempt.setup.begin(attempt.catalogue, luck_of(attempt))
    state.dice += UNSHOWN_ROLLS
    return state


def make_move(pk: int, user: Visitor, version: int, move: str) -> Attempt:
    """Repeating the move made at that version changes nothing."""
    with locked(Attempt, pk, user) as attempt:
        if already_did(attempt, user, version, " ".join(move.split())):
            return attempt
        check_version(attempt, version)
        goes_on = _play(attempt, deciding_seat(attempt, user), move)
        while goes_on and attempt.decider != YOU and (seat := attempt.seat(attempt.decider)):
            goes_on = _play(attempt, seat, _reply(state_of(attempt)))
        if not goes_on:
            _unsolved(attempt).update(misses=F("misses") + 1)
            _rewind(attempt)
        return attempt


def _play(attempt: Attempt, seat: Seat, move: str) -> bool:
    """False if the turn is over, and not won."""
    row = play_move(attempt, seat, move)
    this_turn = list(takewhile(lambda event: event["type"] != "turn", row.events))
    if any(event["type"] in HIDDEN for event in this_turn):
        raise Refusal("That would take a hidden card, and no puzzle needs one.", "hidden_card")
    is_same_turn, row.events = this_turn == row.events, this_turn
    save_rows(attempt, [row])
    return is_same_turn and attempt.winner in ("", YOU)


def _reply(state: engine.Game) -> str:
    try:
        return engine.move_text(Solver(state).best_reply())
    except TooBig:
        return engine.move_text(engine.legal_moves(state)[-1])


def start_again(pk: int, user: Visitor, version: int) -> Attempt:
    with locked(Attempt, pk, user) as attempt:
        if not already_did(attempt, user, version, None):
            check_version(attempt, version)
            deciding_seat(attempt, user)
            _rewind(attempt)
        return attempt


def _rewind(attempt: Attempt) -> None:
    attempt.undo_points = [{"version": 1, "snapshot": engine.to_json(_first_state(attempt))}]
    save_rows(attempt, [record_undo(attempt, YOU)])


def has_just_missed(attempt: Attempt) -> bool:
    """Whether its latest change took back a turn that didn't win."""
    rows = list(attempt.rows.filter(version__gte=attempt.version - 1, version__lte=attempt.version))
    if rows[-1].back_to is None:
        return False
    return bool(rows[0].view["turn"] != YOU or rows[0].view["winner"])


def hint(attempt: Attempt, user: Visitor) -> Hint:
    """First the idea, with no move. After that, the next move from wherever they have got to."""
    deciding_seat(attempt, user)
    effort, state = attempt.effort, state_of(attempt)
    _unsolved(attempt).update(hints=F("hints") + 1)
    if attempt.steps == 1 and not (effort.hints or effort.solved or effort.profile.cannot_read):
        return Hint("", IDEAS[attempt.puzzle.idea])
    try:
        line = Solver(state).solve()
    except TooBig:
        line = None
    if not line:
        return Hint("", "I can't see a win from here. Tap the round arrow to start again.")
    move = engine.describe_move(state, line[0][1])
    return Hint(move["text"], f"{advice(state, move)}.")


def mark_solved(attempt: Attempt) -> None:
    if attempt.winner == YOU:
        _unsolved(attempt).update(solved=timezone.now())


def _unsolved(attempt: Attempt) -> QuerySet[Effort]:
    return Effort.objects.filter(pk=attempt.effort_id, solved=None)


def keep_solves(guest: User, user: User) -> None:
    """A guest with no face is about to become the account's only person, who keeps one effort for
    each puzzle. A solved one must not give way to one that was only opened."""
    if user.profiles.count() == 1:
        theirs = Effort.objects.filter(profile__owner=guest, profile__is_set_up=False)
        solved = theirs.filter(solved__isnull=False).values("puzzle")
        Effort.objects.filter(profile__owner=user, solved=None, puzzle__in=solved).delete()
