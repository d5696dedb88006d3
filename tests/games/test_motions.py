"""What is seen and heard with the story."""

import random
import re
from itertools import pairwise
from statistics import quantiles
from typing import get_args, get_type_hints

import pytest

from collection.art.moods import MOODS
from collection.cards.cardmap import starter_set
from cubecreatures.tables.seating import SeatPlan
from games import engine, services
from games.bots import bot_move
from games.presentation.story import beats, beats_of
from games.presentation.story.sums import attack_sum, written
from games.presentation.viewer import Viewer
from games.presentation.words import Words, die_face
from tests.support.sites import ROOT
from tests.support.tables import at_position, start

STATIC = ROOT / "cubecreatures/static"
# What each motion has nothing to move without.
NEEDS = {
    "announce": {"faces"},
    "celebrate": {"faces"},
    "fly": {"fly", "at"},
    "guard": {"at"},
    "hit": {"at"},
    "holdUp": {"card"},
    "lunge": {"lunge"},
    "pulse": {"at"},
    "riffle": {"at"},
    "roll": {"dice"},
    "shatter": {"fly"},
    "slam": {"card"},
}


def keys_of(script, name):
    source = (STATIC / "js/games" / script).read_text()
    body = source.partition(f"const {name} = {{")[2].partition("\n};")[0]
    return set(re.findall(r'^  "?([^\s"/:,(){}\[\]]+)', body, re.MULTILINE))


def test_the_page_has_every_motion_sound_mood_and_face_that_the_site_names():
    motions = [each for each in vars(beats).values() if isinstance(each, beats.Motion)]
    assert {each.name for each in motions} == keys_of("table/motion.js", "MOTIONS") == set(NEEDS)
    assert {each.sound for each in motions} - {""} <= keys_of("show/sounds.js", "SOUNDS")
    assert set(get_args(beats.Mood)) == keys_of("table/faces.js", "GESTURES") == set(MOODS)
    assert set(map(die_face, engine.FACES)) == keys_of("show/die.js", "FACES")


def test_every_kind_of_event_has_its_motion(parent, catalogue):
    creatures = [n for n, card in catalogue.items() if card.is_creature and card.playable]
    others = [n for n, card in catalogue.items() if not card.is_creature]
    deck = dict.fromkeys(creatures, 1) | dict.fromkeys(others, 2)
    deck["091"] += len(creatures) - 2 * len(others)
    game = services.start_game(parent, deck, "All", "standard", [SeatPlan("me")] * 3)
    words, chance = Words(game, Viewer("A", "A", "A")), random.Random(1)
    events = [
        {"type": "undo", "seat": "A"},
        {"type": "end", "seat": "A"},
        {"type": "redraw", "seat": "A", "count": 5},
        {"type": "turn_up", "seat": "A", "spot": "A1", "card": "017"},
        {"type": "deflection_lost", "spot": "A1", "card": "017", "damage": 3},
    ]
    for seed in range(40):
        state = engine.new_game(catalogue, deck, "standard", 3, False, engine.SeededLuck(seed))
        while seat := state.decider:
            move = chance.choice(engine.view_of(state, seat)["moves"])
            events += engine.visible_events(engine.play(state, seat, move), "A")
    kinds = {get_args(get_type_hints(kind)["type"])[0] for kind in get_args(engine.Event)}
    assert {event["type"] for event in events} | {"pass"} == kinds
    for beat in beats_of(events, words):
        assert any(beat.get(key) for key in NEEDS[beat["motion"]]), beat
        assert (STATIC / f"signs/{beat.get('picture', 'cube')}.svg").exists()


@pytest.mark.parametrize(
    ("attack", "working"),
    [
        ((6, 5, "2X", 22), "6 + 5 = 11, then 11 × 2 = 22"),
        ((1, 0, "+2", 3), "1 + 2 = 3"),
        ((2, 0, "-2", 0), "2 − 2 = 0"),
        ((1, 0, "-2", 0), "1 − 2 leaves nothing"),
        ((6, 3, "-1", 17, 0, True), "6 + 3 = 9, then 9 × 2 = 18, then 18 − 1 = 17"),
        ((2, 0, "+1", 1, -5), "2 − 5 leaves nothing, then 0 + 1 = 1"),
        ((9, 5, "miss", 0), ""),
    ],
)
def test_a_sum_is_worked_a_true_line_at_a_time(attack, working):
    assert written(attack_sum(*attack)) == working


def told(parent, position, move, players=("me", "easy")):
    game = at_position(position, parent, *players)
    state = services.storing.state_of(game)
    events = engine.visible_events(engine.play(state, state.decider, move), "A")
    return beats_of(events, Words(game, Viewer("A", "A", "A")), engine.view_of(state, "A"))


@pytest.mark.parametrize(
    ("pile", "announced"),
    [(2, []), (3, ["Match point! You need just one more."]), (4, [])],
)
def test_match_point_is_announced_one_defeat_from_the_goal(parent, pile, announced):
    position = f"A field 015; B field 002 003; dice +1; deck 001; A pile {'004 ' * pile}"
    story = told(parent, position, "attack A1 B1")
    assert [beat["then"]["say"] for beat in story if "then" in beat] == announced


def test_a_bot_cheers_a_persons_win_and_never_its_own(parent):
    position = "A field 015:1; B field 016:1; dice 2X; turn {0}; {0} pile 001 002 003 004"
    won = told(parent, position.format("A"), "attack A1 B1")
    assert [beat["moods"]["B"] for beat in won[-3:]] == ["wince", "wince", "cheer"]
    lost = told(parent, position.format("B"), "attack B1 A1")
    assert not any("B" in beat.get("moods", ()) for beat in lost)
    assert (won[-1]["sound"], lost[-1]["sound"]) == ("win", "goodGame")


def bots_turns(game, catalogue, level, games):
    """How many milliseconds each of B's turns is given, as A watches without a Reaction."""
    words, deck = Words(game, Viewer("A", "A", "A")), starter_set(catalogue)
    for seed in range(games):
        state = engine.new_game(catalogue, deck, game.mode, 2, False, engine.SeededLuck(seed))
        events = []
        while seat := state.decider:
            move = bot_move(level, engine.view_of(state, seat), deck, catalogue, seed)
            events += engine.visible_events(engine.play(state, seat, move), "A")
        starts = [index for index, event in enumerate(events) if event["type"] == "turn"]
        for begin, end in pairwise(starts):
            interrupted = any(event["type"] == "reaction" for event in events[begin:end])
            if events[begin]["seat"] == "B" and not interrupted:
                yield sum(beat["ms"] for beat in beats_of(events[begin:end], words))


def test_a_bots_ordinary_turn_is_told_in_under_six_seconds(parent, catalogue):
    """The longest are those with several cards and a Power, and are not ordinary."""
    turns = list(bots_turns(start(parent, "me", "normal"), catalogue, "normal", games=15))
    assert quantiles(turns, n=4)[-1] < 6000
