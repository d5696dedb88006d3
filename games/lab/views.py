from collections import Counter
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from collection.cards.card import Catalogue
from collection.cards.cardmap import by_number
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import refusals_on
from cubecreatures.common.limits import LAB_RUNS, spend
from cubecreatures.common.refusals import Conflict
from games.lab import improving, services, wording
from games.lab.findings import Report
from games.lab.forms import NewRunForm
from games.lab.models import Run, Status
from games.lab.suggestions import standouts

RUNS_SHOWN = 24


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = NewRunForm.asked_for(request, {})
    elif (form := NewRunForm(request.user, request.POST)).is_valid():
        setting = dict(form.cleaned_data)
        deck = setting.pop("deck")
        with refusals_on(form):
            spend(request, LAB_RUNS)
            user = user_or_guest(request)
            return redirect(
                services.start_run(user, deck.cards, deck.name, **setting, deck_id=form.deck_id)
            )
    catalogue, latest = current_catalogue(), services.runs_of(request.user)[:RUNS_SHOWN]
    runs = [(run, improving.changed_since(run, catalogue)) for run in latest]
    context = {"form": form, "runs": runs, "games": settings.LAB_GAMES}
    return render(request, "lab/new.html", context, status=400 if form.errors else 200)


@require_safe
def run(request: HttpRequest, pk: int) -> HttpResponse:
    run, catalogue = services.run_of(request.user, pk), current_catalogue()
    if report := services.report_for(run, catalogue):
        context = _what_to_change(run, report, catalogue) | _in_words(run, report)
        return render(request, "lab/report.html", context)
    return render(request, "lab/running.html", {"run": run, "kept": services.STOPPED_RUNS_KEPT})


@require_safe
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    run = services.run_of(request.user, pk)
    if run.status != Status.RUNNING:
        return HttpResponseClientRefresh()
    return render(request, "lab/progress.html", {"run": run})


@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    run = services.run_of(request.user, pk)
    # A tap that comes just too late shows the report, which is better than an error.
    return redirect(run if run.status == Status.FINISHED else services.cancel_run(request.user, pk))


@require_POST
def resume(request: HttpRequest, pk: int) -> HttpResponse:
    spend(request, LAB_RUNS)
    return redirect(services.resume_run(user_or_404(request), pk))


@require_POST
def again(request: HttpRequest, pk: int) -> HttpResponse:
    spend(request, LAB_RUNS)
    return redirect(improving.run_again(user_or_404(request), pk))


@require_POST
def copy(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect("decks:build", improving.own_deck(user_or_404(request), pk).pk)


@require_POST
def swap(request: HttpRequest, pk: int) -> HttpResponse:
    cards = request.POST.get("take_out", ""), request.POST.get("put_in", "")
    try:
        improving.swap(user_or_404(request), pk, *cards, built="built" in request.POST)
    except Conflict as conflict:
        # The page was out of date, and shows what can be done once it is drawn again.
        messages.error(request, conflict.detail)
    return redirect("lab:run", pk)


def _what_to_change(run: Run, report: Report, catalogue: Catalogue) -> dict[str, Any]:
    found, swaps = standouts(report), improving.swaps_for(run, report, catalogue)
    tested = Counter(run.experiment.deck)
    now = by_number(run.deck.cards) if run.deck else tested
    return {
        "changed": improving.changed_since(run, catalogue),
        "taken_out": [(catalogue[n], count) for n, count in (tested - now).items()],
        "put_in": [(catalogue[n], count) for n, count in (now - tested).items()],
        "headline": found and wording.about(found[0], wording.HEADLINES),
        "cure": wording.cure(report),
        "swaps": [(swap, wording.about(swap.out, wording.REASONS)) for swap in swaps],
    }


def _in_words(run: Run, report: Report) -> dict[str, Any]:
    ruleset = run.experiment.ruleset
    teams = len(ruleset.goals) < ruleset.players
    swings, unplayed = wording.swings(report), wording.unplayed(report)
    return {
        "run": run,
        "report": report,
        "has_hands": ruleset.has_hands,
        "differences": wording.differences(report).values(),
        "answers": wording.answers(report, run.is_starter, teams, ruleset.goals["A"]),
        "fair_share": wording.percent(report.fair_share),
        "swings": swings,
        "unplayed": unplayed,
        "every_card": [
            (row, wording.with_range(row.wins.deck), wording.with_range(row.unplayed.deck))
            for row in report.cards
        ],
    }
