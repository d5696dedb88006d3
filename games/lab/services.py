import hashlib
import json
from dataclasses import replace
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number, starter_set
from collection.cardsets.services import keep_cards
from collection.catalogue.services import current_catalogue
from collection.decks.services import decks_of
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal
from games.engine import Ruleset, SetupError, check_deck, ruleset_for
from games.lab.findings import Report, report_of
from games.lab.models import MAX_TRIES, Experiment, Run, Status, edition, stats_of
from games.lab.tasks import wake

MAX_RUNNING = 3
STOPPED_RUNS_KEPT = timedelta(days=30)


def runs_of(user: Visitor) -> QuerySet[Run]:
    runs = Run.objects.filter(owner=user) if isinstance(user, User) else Run.objects.none()
    return runs.select_related("deck", "experiment", "starter")


def run_of(user: Visitor, pk: int) -> Run:
    return get_object_or_404(runs_of(user), pk=pk)


@transaction.atomic
def start_run(
    user: User,
    cards: CardMap,
    deck_name: str,
    mode: str,
    players: int,
    first_game: bool,
    deck_id: int | None = None,
) -> Run:
    """Asking the same again gives the same run, which carries on if it had stopped.
    `deck_id` is the deck that the cards are from, if it is this person's own."""
    catalogue = current_catalogue()
    try:
        ruleset = ruleset_for(mode, players, first_game)
        check_deck(cards, catalogue)
    except SetupError as error:
        raise Refusal(str(error), "cannot_play") from error
    lock(user)
    question = {
        "owner": user,
        "deck_name": deck_name,
        # It may have been deleted meanwhile.
        "deck": decks_of(user).select_for_update().filter(pk=deck_id).first() if deck_id else None,
        "starter": _experiment(starter_set(catalogue), catalogue, ruleset),
        "experiment": _experiment(cards, catalogue, ruleset),
    }
    # There can be two, once a guest has signed in to an account that had asked the same.
    run = Run.objects.filter(**question).first() or Run.objects.create(**question)
    return resume_run(user, run.pk)


@transaction.atomic
def resume_run(user: User, pk: int) -> Run:
    lock(user)
    run = run_of(user, pk)
    runs_of(user).filter(pk=pk).update(cancelled=False, created=timezone.now())
    unfinished = [experiment for experiment in run.experiments if experiment.wake_at]
    if unfinished and _count_running(runs_of(user).exclude(pk=pk)) >= MAX_RUNNING:
        raise Refusal(
            f"You already have {MAX_RUNNING} tests going. Wait for one to finish, or cancel one.",
            "too_many_runs",
        )
    for experiment in unfinished:
        Experiment.objects.filter(pk=experiment.pk, tries__gt=MAX_TRIES).update(tries=0)
        transaction.on_commit(partial(wake, experiment.pk, experiment.chunks), robust=True)
    return run_of(user, pk)


def lock(user: User) -> None:
    """One request at a time, so that two can't both take a last place, or both make a copy."""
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


def report_for(run: Run, catalogue: Catalogue) -> Report | None:
    """Its cards have today's names, and the stats that they were tested with."""
    if run.status != Status.FINISHED:
        return None
    ours = run.experiment
    cards = {n: replace(catalogue[n], **stats_of(card)) for n, card in ours.catalogue.items()}
    return report_of(ours.totals, run.starter.totals, cards, len(ours.ruleset.goals))


@transaction.atomic
def prune() -> None:
    """Forgets runs that stopped long ago, then the experiments that answer nobody's run.
    A finished report is kept for as long as its owner is."""
    stopped = Q(cancelled=True) | Q(experiment__tries__gt=MAX_TRIES)
    stopped |= Q(starter__tries__gt=MAX_TRIES)
    Run.objects.filter(stopped, created__lt=timezone.now() - STOPPED_RUNS_KEPT).delete()
    runs = Run.objects.filter(Q(experiment=OuterRef("pk")) | Q(starter=OuterRef("pk")))
    unused = Experiment.objects.exclude(Exists(runs)).select_for_update(skip_locked=True)
    Experiment.objects.filter(pk__in=list(unused.values_list("pk", flat=True))).delete()


def _experiment(cards: CardMap, catalogue: Catalogue, ruleset: Ruleset) -> Experiment:
    """The kept experiment that answers this question, or a new one."""
    deck = dict(sorted(by_number(cards).items()))
    stats = [stats_of(catalogue[number]) for number in deck]
    question = json.dumps([deck, stats, ruleset.to_json(), settings.LAB_GAMES, edition()])
    # Locked, so that it isn't pruned before its run is saved.
    kept: QuerySet[Experiment] = Experiment.objects.select_for_update()
    experiment, _ = kept.get_or_create(
        key=hashlib.sha256(question.encode()).hexdigest(),
        defaults={
            "edition": edition(),
            "card_set_id": lambda: keep_cards(catalogue[number] for number in deck),
            "deck": deck,
            "mode": ruleset.mode,
            "players": ruleset.players,
            "first_game": ruleset.first_game,
            "games": settings.LAB_GAMES,
        },
    )
    return experiment
