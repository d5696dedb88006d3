import signal
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from collection.cardsets.models import CardSet
from collection.cardsets.services import forget_unused_sets
from collection.catalogue.services import store_cards
from collection.decks.services import create_deck
from cubecreatures.accounts.services import adopt_guest, make_guest
from cubecreatures.common.refusals import Refusal
from games import bots, engine
from games.lab import services, tasks
from games.lab.measures import GAMES
from games.lab.models import MAX_TRIES, Experiment, Run
from tests.support.lab import play_and_total
from tests.support.players import Player
from tests.support.sites import eventually

MORE = {"016": 1, "072": 1}


@pytest.fixture(autouse=True)
def few_games(settings, monkeypatch):
    settings.LAB_GAMES = 6
    monkeypatch.setattr(tasks, "SECONDS_IN_A_CHUNK", 0.05)
    yield
    tasks.thinkers.rest()


@pytest.fixture
def ask(parent, starter):
    def ask(user=parent, cards=starter | MORE, mode="grandma", players=2, first_game=False):
        return services.start_run(user, cards, "Mine", mode, players, first_game)

    return ask


def take_turns():
    """A chunk for each experiment that is waited for. False if there is none."""
    due = list(Experiment.objects.wanted().values_list("pk", "chunks"))
    for chunk in due:
        tasks.play_chunk(*chunk)
    return bool(due)


def work():
    while take_turns():
        pass


def test_a_run_through_the_api_ends_in_a_report(api, parent, starter):
    client, deck = api(parent), create_deck(parent, "Mine", starter | MORE)
    response = client.post("/api/v1/lab/runs/", {"deck": deck.pk})
    run = response.json()
    assert (response.status_code, run["status"], run["report"]) == (201, "running", None)
    work()
    run = client.get(f"/api/v1/lab/runs/{run['id']}/").json()
    assert (run["status"], run["played"], run["games"]) == ("finished", 12, 12)
    turns = run["report"]["turns"]
    assert turns["deck"]["low"] < turns["deck"]["value"] < turns["deck"]["high"]
    assert turns["deck"] != turns["against"] and len(run["report"]["cards"]) == len(deck.cards)
    assert [row["id"] for row in client.get("/api/v1/lab/runs/").json()["results"]] == [run["id"]]
    assert client.post(f"/api/v1/lab/runs/{run['id']}/cancel/").json()["code"] == "over"
    assert tasks.thinkers._pool is None


def test_a_chunk_played_twice_counts_once(ask):
    pk = ask().experiment.pk
    late = Experiment.objects.get(pk=pk)
    tasks.play_chunk(pk, 0)
    tasks.play_chunk(pk, 0)
    work()
    tasks._play_on(late)
    experiment = Experiment.objects.get(pk=pk)
    assert experiment.played == experiment.totals[GAMES]["played"] == 6


def test_endless_games_hold_nobody_up_and_cancel_stops_one_halfway(ask, parent, friend):
    slow = ask(cards={"018": 30, "073": 30}, mode="standard", players=5)
    quick = ask(friend)
    while services.run_of(friend, quick.pk).status == "running":
        take_turns()
    services.cancel_run(parent, slow.pk)
    stopped = Experiment.objects.get(pk=slow.experiment.pk)
    assert stopped.played == 0 and any(moves for _, moves in stopped.lanes)
    assert not take_turns()


def test_games_under_new_rules_are_not_added_to_the_old(ask, starter, monkeypatch):
    experiment = ask(cards=starter).experiment
    Experiment.objects.update(played=4, totals={GAMES: {"played": 4, "won": 99}})
    monkeypatch.setattr(engine, "VERSION", engine.VERSION + 1)
    work()
    assert Experiment.objects.get().totals == play_and_total(experiment.match, range(6))


def test_a_run_that_the_first_release_left_halfway_carries_on(ask, starter):
    match = ask(cards=starter).experiment.match
    Experiment.objects.update(played=3, totals=play_and_total(match, range(3)))
    work()
    assert Experiment.objects.get().totals == play_and_total(match, range(6))


def test_pruning_keeps_reports_and_recent_runs_and_what_they_need(ask, parent, friend, starter):
    def age(days):
        Run.objects.update(created=timezone.now() - timedelta(days=days))
        CardSet.objects.update(asked_for=timezone.now() - timedelta(days=days))
        services.prune()
        forget_unused_sets()
        return Run.objects.count(), Experiment.objects.count(), CardSet.objects.count()

    finished = ask(cards=starter)
    work()
    services.cancel_run(parent, ask().pk)
    ask(friend, {"017": 30, "073": 30})
    assert age(29) == (3, 3, 3)
    assert age(31) == (2, 2, 2)
    friend.delete()
    assert age(999) == (1, 1, 1)
    assert services.run_of(parent, finished.pk).status == "finished"


def test_cancelling_stops_the_games_unless_someone_else_waits_for_them(ask, parent, friend):
    run = ask()
    theirs = ask(friend, run.starter.deck)
    assert services.cancel_run(parent, run.pk).status == "cancelled"
    assert list(Experiment.objects.wanted()) == [theirs.experiment] == [run.starter]
    tasks.play_chunk(run.experiment.pk, 0)
    assert services.run_of(parent, run.pk).played == 0
    assert (ask(), ask().status) == (run, "running")


def test_results_are_kept_by_stats_settings_bots_and_rules(
    ask, friend, starter, catalogue, monkeypatch
):
    first = ask()
    assert ask(friend, starter | {"016 foil": 1, "072": 1}).experiments == first.experiments
    monkeypatch.setattr(services, "MAX_RUNNING", 99)
    others = [ask(players=3), ask(mode="standard"), ask(mode="standard", first_game=True)]
    store_cards([replace(catalogue["016"], attack=1)])
    corrected = ask()
    assert corrected.starter == first.starter
    monkeypatch.setattr(bots, "VERSION", bots.VERSION + 1)
    new_bots = ask()
    monkeypatch.setattr(engine, "VERSION", engine.VERSION + 1)
    runs = [first, *others, corrected, new_bots, ask()]
    assert len({run.experiment for run in runs}) == len(runs)
    assert Experiment.objects.get(pk=first.experiment.pk).catalogue["016"].attack == 20


def test_one_person_can_queue_only_a_few(ask, parent, friend):
    runs = [ask(players=players) for players in (2, 3, 4)]
    with pytest.raises(Refusal, match="already have 3"):
        ask(players=5)
    assert (Run.objects.count(), Experiment.objects.count()) == (3, 6)
    assert ask(players=4) == runs[2] and ask(friend, players=5).status == "running"
    services.cancel_run(parent, runs[0].pk)
    assert ask(players=5).status == "running"
    with pytest.raises(Refusal, match="already have 3"):
        services.resume_run(parent, runs[0].pk)


def test_a_run_that_keeps_failing_says_so_and_can_be_tried_again(ask, parent, pages):
    run = ask()
    broken = Experiment.objects.filter(pk=run.experiment.pk)
    broken.update(deck={})
    for _ in range(MAX_TRIES):
        with pytest.raises(ValueError, match="can't be played"):
            tasks.play_chunk(run.experiment.pk, 0)
    tasks.play_chunk(run.experiment.pk, 0)
    assert "Something went wrong" in pages(parent).get(run.get_absolute_url()).text
    pages(parent).post(f"/lab/{run.pk}/resume/")
    assert broken.wanted().exists()


@pytest.mark.parametrize(
    ("choices", "said"), [({"mode": "team"}, "exactly 4"), ({"players": 9}, "valid choice")]
)
def test_a_bad_setting_says_why(pages, choices, said):
    response = pages().post(
        "/lab/", {"deck": "starter", "mode": "standard", "players": 2} | choices
    )
    assert response.status_code == 400 and said in response.text


def test_a_guests_run_joins_the_same_run_of_their_account(ask, parent):
    guest = make_guest()
    runs = [ask(), ask(guest)]
    adopt_guest(guest, parent)
    assert ask() in runs


def test_an_illegal_deck_is_refused(ask):
    with pytest.raises(Refusal, match="can't be played"):
        ask(cards={"001": 2})


def test_someone_elses_run_does_not_exist(ask, api, pages, outsider):
    pk, browser, client = ask().pk, pages(outsider), api(outsider)
    responses = [browser.get(f"/lab/{pk}/{path}") for path in ("", "progress/")]
    responses += [browser.post(f"/lab/{pk}/{path}") for path in ("cancel/", "resume/", "swap/")]
    responses += [
        client.get(f"/api/v1/lab/runs/{pk}/"),
        client.post(f"/api/v1/lab/runs/{pk}/cancel/"),
    ]
    assert {response.status_code for response in responses} == {404}
    assert "Mine" not in browser.get("/lab/").text


@pytest.mark.slow
def test_a_run_carries_on_after_the_site_is_killed(start_site):
    site = start_site(CUBECREATURES_LAB_GAMES="400")
    player = Player.sign_up(site, seconds_to_retry=5)
    pk = player.call("lab/runs/", {})["id"]

    def run():
        return player.call(f"lab/runs/{pk}/")

    assert eventually(lambda: run()["played"]) < 400
    site.stop(signal.SIGKILL)
    site.start()
    assert eventually(lambda: run()["report"])["games"] == 400
