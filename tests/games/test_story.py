import random
import re

import pytest

from cubecreatures.tables.seating import SeatPlan
from games import engine, services
from games.presentation.choices import Choices
from games.presentation.lessons import LESSONS, lesson_for
from games.presentation.story import beats_of
from games.presentation.viewer import Viewer
from games.presentation.words import Words
from games.services.guide import start_guided_game
from tests.support.steps import moves_in
from tests.support.tables import at_position, fresh, move, update

NOTATION = re.compile(r"\b([A-E][1-4]|0\d\d|LE\d+|None)\b|_|[{}]")


@pytest.fixture
def screen(pages, parent, friend):
    """What Parent is sent after these moves, each made by whoever decides."""

    def after(position, *moves):
        game = at_position(position, parent, parent, friend)
        for text in moves:
            game = move(game, parent if game.decider == "A" else friend, text)
        return update(pages(parent), game)

    return after


def plain(html):
    return re.sub(r'<span class="term-meaning.*?</button></span>|<.*?>', "", html)


def test_an_attack_is_told_a_step_at_a_time(screen):
    told = screen("A field 017+078; B field 002; dice 2X; deck 001", "attack A1 B1")
    beats = told["frames"][-1]["beats"]
    assert [beat["say"] for beat in beats] == [
        "Your Cubeman attacks Friend's Inkblot!",
        "The die says ×2. 6 + 5 = 11, then 11 × 2 = 22. 22 damage!",
        "Friend's Inkblot takes 22 damage.",
        "Inkblot is defeated! It goes to your Victory Pile.",
        "Friend's turn.",
        "Friend draws a card.",
    ]
    assert [line["right"] for line in beats[1]["sum"]] == [
        {"number": 5, "picture": "sword"},
        {"number": 2, "picture": "die"},
    ]


def test_an_unknown_event_is_never_dropped(parent):
    words = Words(at_position("A field 017; B field 002", parent, "me", "me"), Viewer())
    with pytest.raises(AssertionError, match="earthquake"):
        beats_of([{"type": "earthquake"}], words)


def test_a_reaction_prompt_says_what_is_coming_and_what_each_answer_does(screen):
    position = "turn B; A field 002; A hand 110 096; B field 024; dice 2X"
    step = screen(position, "attack B1 A1")["step"]
    assert step["say"] == "14 damage is about to hit your Inkblot."
    assert {button["label"]: button["detail"] for button in step["buttons"]} == {
        "Attack Nope": "No damage at all.",
        "Blockjaw": "Bounce 5 back at Elktricity. 9 still hits.",
        "Let it happen": "Inkblot is defeated.",
    }


def test_an_attack_gives_its_chance_and_what_is_still_playable(screen):
    step = screen("A field 017; A hand 078; B field 002:7")["step"]["places"]["A1"]["places"]["B1"]
    assert (step["badge"], step["say"]) == ("50%", "Attack Inkblot? This ends your turn.")
    assert step["note"].endswith("You could still play an Upgrade or use a Power first.")


def test_several_kinds_of_card_that_are_still_playable_are_named_as_one(screen):
    step = screen("A field 017; A hand 078 002; B field 002:7")["step"]["places"]["A1"]
    assert step["places"]["B1"]["note"].endswith("could still play a card or use a Power first.")


def test_what_does_not_glow_says_why(screen):
    step = screen("A field 017 001 002; A hand 019; B field 002 003")["step"]
    assert plain(step["why"]["card-019"]) == "Your Battlefield is full."
    assert plain(step["places"]["A1"]["why"]["B2"]).startswith("Their Guard is in the way")


def test_a_choice_with_one_option_makes_itself_but_the_die_waits(screen):
    assert screen("A field -; A hand 019; B field 002")["step"]["move"] == "play 019"
    assert list(screen("mode grandma; A field 017; B field 002")["step"]["places"]) == ["die"]


@pytest.mark.parametrize(("mode", "players"), [("standard", 2), ("team", 4), ("friendly", 5)])
def test_in_random_play_each_move_can_be_touched_and_each_event_is_worded(
    parent, catalogue, mode, players
):
    creatures = [n for n, card in catalogue.items() if card.is_creature and card.playable]
    others = [n for n, card in catalogue.items() if not card.is_creature]
    deck = dict.fromkeys(creatures, 1) | dict.fromkeys(others, 2)
    deck["097"] += len(creatures) - 2 * len(others)
    game = services.start_game(parent, deck, "All", mode, [SeatPlan("me")] * players)
    chance = random.Random(1)
    for seed in range(8):
        state = engine.new_game(catalogue, deck, mode, players, False, engine.SeededLuck(seed))
        while seat := state.decider:
            view, words = engine.view_of(state, seat), Words(game, Viewer(seat, seat, seat))
            step = Choices(state, view, words, view["moves"]).first_step()
            assert moves_in(step) == set(view["moves"])
            events = engine.play(state, seat, chance.choice(view["moves"]))
            told = [
                event for event in engine.visible_events(events, seat) if event["type"] != "pass"
            ]
            beats = beats_of(told, words)
            assert len(beats) == len(told)
            assert not NOTATION.search(" ".join(beat["say"] for beat in beats))


@pytest.mark.parametrize("seed", range(4))
def test_the_guide_gives_every_lesson_whatever_the_learner_taps(parent, run_bots, seed):
    game, chance, given = start_guided_game(parent), random.Random(seed), []
    while len(given) < len(LESSONS):
        lesson, moves = lesson_for(services.view_for(fresh(game), "A"))
        given.append(lesson)
        move(game, parent, chance.choice(moves))
        run_bots()
    assert given == [lesson.text for lesson in LESSONS]
    assert len(fresh(game).snapshot["piles"]["A"]) >= 4


def test_a_lifted_creature_without_a_power_says_so(screen):
    assert "It has no" in screen("A field 015; B field 002")["cards"]["015"]["about"]
