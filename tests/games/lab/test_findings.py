from collections import Counter
from dataclasses import replace

import pytest

from games.lab import findings, wording
from games.lab.findings import report_of
from games.lab.measures import GAMES, Record, Recorder, total
from games.simulation import play_games
from tests.support.lab import match_of, play_and_total
from tests.support.made_up import false_alarms, made_up_totals

DECK = dict.fromkeys(["001", "002", "008", "009", "017", "019"], 5) | {
    "085": 5, "094": 5, "078": 5, "079": 5, "091": 5, "110": 5,
}  # fmt: skip


def found(report, figure):
    return {row.card.number: f for row in report.cards if (f := getattr(row, figure).finding)}


@pytest.mark.slow
def test_of_500_sets_in_which_no_card_matters_at_most_8_percent_have_a_finding(catalogue):
    assert false_alarms(DECK, catalogue, games=100) <= 40


def test_without_allowing_for_the_many_comparisons_chance_would_pass_for_findings(
    catalogue, monkeypatch
):
    monkeypatch.setattr(findings, "FALSE_ALARMS", 0.05 * (2 * len(DECK) + 5))
    assert false_alarms(DECK, catalogue, games=100, sets=20) > 5


def test_a_card_planted_to_be_overpowering_is_found_in_real_games(catalogue, starter):
    planted = dict(catalogue) | {"001": replace(catalogue["001"], attack=60, health=150)}
    # Without the cards that steal or remove it, a few games are enough. The benchmark keeps them.
    deck = starter | {"042": 0, "002": 3, "085": 0, "088": 0, "089": 0, "094": 6}
    totals = play_and_total(match_of(planted, deck), range(120))
    report = report_of(totals, totals, planted, 2)
    assert wording.swings(report)[0].spotlights[0].card.number == "001"
    assert found(report, "wins")["001"] == 1


def test_a_card_is_judged_against_its_own_type(catalogue):
    totals = made_up_totals(DECK, catalogue, 3000, 1, "ABC", favoured="094")
    report = report_of(totals, totals, catalogue, 3)
    assert found(report, "wins") == {"094": 1, "085": -1}
    assert found(report, "unplayed") == {}


def records(count, **facts):
    return [Record({"A": [], "B": []}, **{"turns": 20, **facts}) for _ in range(count)]


def test_whole_games_are_set_beside_the_starter_sets(catalogue):
    ours = records(150, winner="A", leader="B", turns=10) + records(50, winner="B", leader="B")
    theirs = records(100, winner="A", leader="A") + records(100, winner="B", leader="B")
    theirs += records(50, stalled=True)
    report = report_of(total(ours, {}, catalogue), total(theirs, {}, catalogue), catalogue, 2)
    assert report.turns.deck == pytest.approx((12.5, 11.9, 13.1), abs=0.01)
    assert report.first_player_wins.deck == pytest.approx((0.75, 0.686, 0.805), abs=0.001)
    assert (report.first_player_edge, report.usual_turns) == (1, (10, 20))
    assert list(wording.differences(report).values()) == [
        "Games are quicker",
        "Whoever goes first wins more",
        "There are more comebacks",
        "Fewer games get stuck",
    ]


def test_a_deck_whose_games_all_stall_still_has_a_report(catalogue):
    totals = total(records(5, stalled=True), DECK, catalogue)
    answers = wording.answers(report_of(totals, totals, catalogue, 2), False, False, 5)
    assert "Too few" in answers[1].sentence and "In 100% of games" in answers[3].sentence
    usual = total(records(50, winner="A"), DECK, catalogue)
    assert "more Attack" in wording.cure(report_of(totals, usual, catalogue, 2))


def test_a_card_that_stays_in_hands_is_found(catalogue):
    games = records(40, played=Counter(["085", "001"]), left=Counter(["094"]))
    totals = total(games, DECK, catalogue)
    shown = wording.unplayed(report_of(totals, totals, catalogue, 2)).spotlights
    assert [spotlight.card.number for spotlight in shown] == ["094"]


@pytest.mark.parametrize(
    ("mode", "players", "sides", "cards"),
    [("standard", 3, "ABC", 7), ("team", 4, "AB", 14), ("grandma", 2, "AB", 1)],
)
def test_a_record_follows_its_game(catalogue, starter, mode, players, sides, cards):
    match, recorder = match_of(catalogue, starter, mode, players, "random"), Recorder()
    outcomes = list(play_games(match, range(10), recorder))
    for record, outcome in zip(recorder.records, outcomes, strict=True):
        assert (record.winner, record.turns) == (outcome.winner, outcome.turns)
        assert {s: len(hand) for s, hand in record.opening.items()} == dict.fromkeys(sides, cards)
        assert record.leader in sides and not record.stalled
    assert 0 < play_and_total(match, range(40))[GAMES]["won_from_behind"] < 20
