"""Views, events and move descriptions."""

import json
import re

import pytest

from games import engine
from games.engine import blocks_undo, view_of, visible_events

TEAMS = (
    "mode team\nA field 020\nA hand 099\nB field 015\nB hand 085\n"
    "C field 017\nC hand 078\nD field 025"
)


@pytest.fixture
def position(catalogue):
    return lambda text: engine.from_position(text, catalogue, engine.SeededLuck(1))


def test_hands_show_to_teammates_only(position):
    game = position(TEAMS)
    assert [p["hand"] for p in view_of(game, "C")["players"]] == [["099"], None, ["078"], None]
    assert [p["hand"] for p in view_of(game, None)["players"]] == [None] * 4


def test_nobody_else_learns_who_is_asked_or_who_passed(position):
    game = position("A field 017\nA hand 093\nB field 015\nB hand 086\nC field 025\nC hand 086")
    engine.play(game, "A", "play 093")
    before = [view_of(game, seat) for seat in ("A", None)]
    assert [view_of(game, seat)["decider"] for seat in "ABC"] == [None, "B", None]
    events = engine.play(game, "B", "pass")
    assert [view_of(game, seat) for seat in ("A", None)] == before
    assert [len(visible_events(events, seat)) for seat in ("A", "B", "C", None)] == [0, 1, 0, 0]


def test_drawn_cards_are_counted_for_all_and_named_for_their_side(position):
    game = position(TEAMS + "\ndeck 110 091 096 100")
    events = engine.play(game, "A", "power A1")
    assert view_of(game, "B")["pending"][-1] == {
        "type": "keep",
        "seat": "A",
        "count": 3,
        "cards": None,
    }
    events += engine.play(game, "A", "choose 091")
    assert visible_events(events, "C")[1]["cards"] == ["110", "091", "096"]
    for seat in ("B", None):
        assert visible_events(events, seat)[1]["count"] == 3
        assert not re.search("110|091|096", json.dumps(visible_events(events, seat)))


def test_a_stolen_card_is_named_only_to_the_two_players(position):
    game = position("A field 001\nA hand 099\nB field 015\nB hand 085\nC field 025")
    events = engine.play(game, "A", "play 099 B")
    assert ["085" in json.dumps(visible_events(events, s)) for s in "ABC"] == [True, True, False]


def test_an_attack_tells_every_part_of_its_sum(position):
    game = position("A field 017+078\nB field 002+082\ndice -1")
    engine.play(game, "A", "power A1")
    _, roll, hit, defeat, turn, *_ = engine.play(game, "A", "attack A1 B1")
    parts = ("printed", "weapon", "boost", "double", "points", "face", "damage")
    assert [roll[part] for part in parts] == [6, 5, 0, True, 22, "-1", 21]
    assert (hit["card"], hit["before"], hit["after"]) == ("002", 14, 0)
    assert (defeat["pile"], defeat["upgrades"], turn["seat"]) == ("A", ["082"], "B")


@pytest.mark.parametrize(
    ("move", "blocks"),
    [
        ("play 001", False), ("play 078 A1", False), ("guard A2", False), ("power A1", False),
        ("play 085 B1", False), ("power A2", True), ("attack A1 B1", True), ("play 098 B", True),
        ("play 099 B", True), ("play 109 B", True),
    ],
)  # fmt: skip
def test_undo_stops_at_luck_and_new_cards(move, blocks, position):
    game = position("A field 017 021\nA hand 001 078 085 098 099 109\nB field 015\nB hand 002")
    assert blocks_undo(engine.play(game, "A", move)) is blocks


@pytest.mark.parametrize(
    ("ours", "move", "theirs", "chance"),
    [
        ("017", None, "001", 2 / 6),
        ("017", None, "001:1", 5 / 6),
        ("017", None, "001+076:1", 0),
        ("017", "power A1", "001", 5 / 6),
        ("022", "power A1", "001", 1 - (4 / 6) ** 2),
        ("056", "power A1", "001+076:1", (5 / 6) ** 2),
        ("017", "play 090", "015:21", 1 / 36),
    ],
)
def test_the_chance_of_a_defeat(ours, move, theirs, chance, position):
    game = position(f"A field {ours}\nA hand 090\nB field {theirs}")
    if move:
        engine.play(game, "A", move)
    assert engine.defeat_chance(view_of(game, None), "A1", "B1") == pytest.approx(chance)


@pytest.mark.parametrize(
    ("move", "kind", "targets"),
    [
        (
            "play 087 001 B 015",
            "action",
            [("hand_card", "001"), ("player", None), ("pile_card", "015")],
        ),
        ("power A1 A2 B1 armor", "power", [("spot", "030"), ("spot", "025"), ("slot", "082")]),
        ("power A3 A1 A2 4", "power", [("spot", "050"), ("spot", "030"), ("amount", None)]),
        ("attack A1 B1", "attack", [("spot", "025")]),
    ],
)
def test_a_move_describes_its_typed_targets(move, kind, targets, position):
    game = position("A field 050 030 014\nA hand 087 001\nB field 025+082\nB pile 015")
    info = engine.describe_move(game, engine.parse_move(move))
    assert (info["kind"], [(t["type"], t["card"]) for t in info["targets"]]) == (kind, targets)


def test_a_deck_list_that_does_not_fit_the_view_is_refused(position, catalogue, starter):
    with pytest.raises(engine.SetupError, match="doesn't match"):
        engine.deal_from_view(
            view_of(position(TEAMS), "A"), starter, catalogue, engine.SeededLuck(1)
        )


@pytest.mark.parametrize("target", ["015", "001", "001:7", "001+076:1"])
def test_a_hit_lands_as_foreseen(target, position):
    game = position(f"A field 017\nB field {target}\nB hand 110\ndice +1")
    engine.play(game, "A", "attack A1 B1")
    view = view_of(game, "B")
    foreseen = engine.if_it_lands(view, view["pending"][-1])
    landed = engine.play(game, "B", "pass")[1]
    health = game.board["B1"].health if "B1" in game.board else 0
    assert foreseen == (landed["type"] == "shield", health)


@pytest.mark.parametrize(
    ("card", "face", "parts"),
    [("096", "+1", (5, 2)), ("096", "-2", (4, 0)), ("091", "2X", (12, 0))],
)
def test_a_deflection_goes_as_foreseen(card, face, parts, position, catalogue):
    game = position(f"A field 017\nB field 015\nB hand {card}\ndice {face}")
    damage = engine.play(game, "A", "attack A1 B1")[1]["damage"]
    told = engine.play(game, "B", f"play {card}")[1]
    assert engine.deflection(catalogue[card], damage) == (told["damage"], told["left"]) == parts
