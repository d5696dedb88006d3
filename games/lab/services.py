import hashlib
import json
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number, starter_set
from collection.cards.setfile import row_from_card
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal
from games import bots
from games.engine import SetupError
from games.engine.start import check_deck
from games.engine.table import Table, table_for
from games.lab import measures
from games.lab.findings import Report, report_of
from games.lab.models import MAX_TRIES, Experiment, Run, Status
from games.lab.tasks import wake

MAX_RUNNING = 3


def runs_of(user: Visitor) -> QuerySet[Run]:
    runs = Run.objects.filter(owner=user) if isinstance(user, User) else Run.objects.none()
    return runs.select_related("experiment", "starter")


def run_of(user: Visitor, pk: int) -> Run:
    return get_object_or_404(runs_of(user), pk=pk)


@transaction.atomic
def start_run(
    user: User, cards: CardMap, deck_name: str, mode: str, players: int, first_game: bool
) -> Run:
    """Asking the same again gives the same run, which carries on if it had stopped."""
    catalogue = current_catalogue()
    try:
        table = table_for(mode, players, first_game)
        check_deck(cards, catalogue)
    except SetupError as error:
        raise Refusal(str(error), "cannot_play") from error
    _lock(user)
    question = {
        "owner": user,
        "deck_name": deck_name,
        "starter": _experiment(starter_set(catalogue), catalogue, table),
        "experiment": _experiment(cards, catalogue, table),
    }
    # There can be two, once a guest has signed in to an account that had asked the same.
    run = Run.objects.filter(**question).first() or Run(**question)
    run.created = timezone.now()
    run.save()
    return resume_run(user, run.pk)


@transaction.atomic
def resume_run(user: User, pk: int) -> Run:
    _lock(user)
    run = run_of(user, pk)
    runs_of(user).filter(pk=pk).update(cancelled=False)
    unfinished = [experiment for experiment in run.experiments if experiment.wake_at]
    if unfinished and _count_running(runs_of(user).exclude(pk=pk)) >= MAX_RUNNING:
        raise Refusal(
            f"You already have {MAX_RUNNING} tests going. Wait for one to finish, or cancel one.",
            "too_many_runs",
        )
    for experiment in unfinished:
        Experiment.objects.filter(pk=experiment.pk, tries__gt=MAX_TRIES).update(tries=0)
        transaction.on_commit(partial(wake, experiment.pk, experiment.played), robust=True)
    return run_of(user, pk)


def _lock(user: User) -> None:
    """Stops two requests at once from both taking a person's last place in the queue."""
    get_object_or_404(User.objects.select_for_update(), pk=user.pk)


def _count_running(runs: QuerySet[Run]) -> int:
    unfinished = Q(experiment__wake_at__isnull=False) | Q(starter__wake_at__isnull=False)
    return sum(run.status == Status.RUNNING for run in runs.filter(unfinished, cancelled=False))


def cancel_run(user: Visitor, pk: int) -> Run:
    """The games played so far are kept for whoever asks next."""
    run = run_of(user, pk)
    if run.status == Status.FINISHED:
        raise Refusal("This test has already finished.", "over")
    run.cancelled = True
    run.save(update_fields=["cancelled"])
    return run


def report_for(run: Run) -> Report | None:
    if run.status != Status.FINISHED:
        return None
    ours = run.experiment
    sides = len(set(ours.table.side.values()))
    return report_of(ours.totals, run.starter.totals, ours.catalogue, sides)


def _experiment(cards: CardMap, catalogue: Catalogue, table: Table) -> Experiment:
    """The kept experiment that answers this question, or a new one."""
    deck = {catalogue[number]: count for number, count in sorted(by_number(cards).items())}
    setting = {
        "mode": table.mode,
        "players": len(table.seats),
        "first_game": table.first_game,
        "games": settings.LAB_GAMES,
    }
    stats = [(c.number, c.type, c.attack, c.health, c.effects, count) for c, count in deck.items()]
    question = json.dumps([stats, setting, bots.VERSION, measures.VERSION])
    experiment, _ = Experiment.objects.get_or_create(
        key=hashlib.sha256(question.encode()).hexdigest(),
        defaults={
            "rows": {card.number: row_from_card(card) for card in deck},
            "deck": {card.number: count for card, count in deck.items()},
            **setting,
        },
    )
    return experiment
