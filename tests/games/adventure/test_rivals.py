import json
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from collection.art import is_face
from collection.art.faces import choices, read_face
from collection.cards.deckrules import judge_deck
from games import engine
from games.adventure.feats import feats_of
from games.bots import bot_move
from games.bots.rivals import LANDS, RIVALS, YOU
from games.simulation import Match, simulate


@pytest.mark.parametrize("rival", RIVALS.values(), ids=str)
def test_a_rival_is_whole(rival, catalogue):
    for easier in (False, True):
        rival.setup(catalogue, easier).check(catalogue)
    assert set(rival.deck(catalogue)) == set(rival.cards.split())
    assert is_face(rival.id) and rival.land in LANDS
    assert read_face(f"red-round-smile-{rival.hat}") and rival.hat not in choices("hat")
    assert len({feat.text for feat in feats_of(rival)}) == 3
    met = list(RIVALS)[: list(RIVALS).index(rival.id) + 1]
    assert {YOU, rival.id} <= set(rival.seats) <= {YOU, *met}


def test_twenty_rivals_bring_every_main_set_card_into_someones_hand(catalogue):
    dealt = {
        number
        for rival in RIVALS.values()
        if rival.ruleset().has_hands
        for number in rival.ruleset().cards_in_play(rival.deck(catalogue), catalogue)
    }
    assert dealt == {number for number, card in catalogue.items() if card.set == "main"}
    assert len({rival.hat for rival in RIVALS.values()}) == len(RIVALS) >= 20


def test_the_path_brings_in_one_idea_after_another(catalogue):
    first_met = {}
    for rival in RIVALS.values():
        rules = rival.ruleset()
        kinds = {catalogue[n].type for n in rules.cards_in_play(rival.deck(catalogue), catalogue)}
        for idea in (*kinds, rules.players):
            first_met.setdefault(idea, rival)
    order = ["Creature", "Action", "Upgrade", "Reaction", 3, 4]
    places = [list(RIVALS).index(first_met[idea].id) for idea in order]
    assert places == sorted(set(places))
    assert all(first_met[idea].tips for idea in order)


def test_no_correction_makes_a_deck_illegal(catalogue):
    for rival in RIVALS.values():
        numbers = rival.cards.split()
        flipped = {n: replace(catalogue["094"], number=n) for n in numbers[:2]}
        art_only = {n: replace(catalogue["LE008"], number=n) for n in numbers}
        for corrected in (dict(catalogue) | flipped, dict(catalogue) | art_only):
            assert judge_deck(rival.deck(corrected), corrected).legal


def test_more_skill_wins_more(catalogue, starter):
    setup = engine.Setup(engine.ruleset_for("standard", 2), engine.Deal(starter))
    wins = [simulate(Match(dict(catalogue), setup, (s, "easy")), 40).wins[0] for s in (0, 1.3, 2)]
    assert wins[0] < 20 < wins[1] < wins[2]


def test_the_least_skill_never_heals_or_arms_an_opponent(catalogue):
    rival = RIVALS["sir_clank"]
    game, chance = rival.setup(catalogue).begin(catalogue, engine.SeededLuck(1)), Random(1)
    while seat := game.decider:
        view = engine.view_of(game, seat)
        move = bot_move(0, view, rival.deck(catalogue), catalogue, chance.getrandbits(32))
        for event in engine.play(game, seat, move):
            if event["type"] == "attach" or event.get("cause") == "heal":
                assert event["spot"][0] == seat


def simulated(*arguments):
    out = StringIO()
    call_command("simulate", "--seed", "1", "--json", *arguments, stdout=out)
    return json.loads(out.getvalue())


def test_random_beats_the_first_rival_three_times_in_four():
    report = simulated("--rival", "dozy", "--bots", "random", "--games", "200")
    assert report["wins"][0] == report["first_player_wins"] >= 150
    assert sum(report["wins"]) == 200


@pytest.mark.parametrize("key", ["jingle", "helga", "queen_cubella"])
def test_wins_are_the_bots_and_then_the_rivals_wherever_they_sit(key):
    assert simulated("--rival", key, "--bots", "random", "--games", "1")["wins"] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--rival nobody --bots easy", "no rival called “nobody”"),
        ("--rival dozy --bots easy,easy", "name one bot"),
        ("--rival dozy --bots clever", "no bot called “clever”"),
        ("--rival dozy --bots easy --mode team", "its own game"),
    ],
)
def test_simulate_says_what_is_wrong(arguments, why):
    with pytest.raises(CommandError, match=why) as refused:
        simulated("--games", "1", *arguments.split())
    assert refused.value.returncode == 2
