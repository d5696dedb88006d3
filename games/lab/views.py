from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import refusals_on
from cubecreatures.common.limits import LAB_RUNS, spend
from games.lab import services, wording
from games.lab.findings import Report
from games.lab.forms import NewRunForm
from games.lab.models import Run, Status
from games.models import Mode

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
            return redirect(services.start_run(user, deck.cards, deck.name, **setting))
    runs = services.runs_of(request.user)[:RUNS_SHOWN]
    context = {"form": form, "runs": runs, "games": settings.LAB_GAMES}
    return render(request, "lab/new.html", context, status=400 if form.errors else 200)


@require_safe
def run(request: HttpRequest, pk: int) -> HttpResponse:
    run = services.run_of(request.user, pk)
    if report := services.report_for(run):
        return render(request, "lab/report.html", _in_words(run, report))
    return render(request, "lab/running.html", {"run": run})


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


def _in_words(run: Run, report: Report) -> dict[str, Any]:
    table, is_starter = run.experiment.table, run.experiment == run.starter
    swings, unplayed = wording.swings(report), wording.unplayed(report)
    return {
        "run": run,
        "report": report,
        "is_starter": is_starter,
        "has_hands": table.mode != Mode.GRANDMA,
        "differences": wording.differences(report).values(),
        "answers": wording.answers(report, is_starter, table.mode == Mode.TEAM, table.goal),
        "fair_share": wording.percent(report.fair_share),
        "swings": swings,
        "unplayed": unplayed,
        "every_card": [
            (row, wording.with_range(row.wins.deck), wording.with_range(row.unplayed.deck))
            for row in report.cards
        ],
    }
